//! Chinese checkers on the star, with any jump rule and the default ending.

use std::sync::LazyLock;

use dames_chinoises::hexboard::Direction;
use dames_chinoises::{Colour, Hole, Position, Rules};

/// The edge is one more cell, which is neither empty nor a peg and leads back to itself.
const EDGE: u8 = Hole::COUNT as u8;
const EMPTY: u8 = 6;
const WALL: u8 = 7;

struct Star {
    next: [[u8; 6]; 128],
    /// The colour whose goal a hole is in.
    goal_of: [u8; 128],
}

static STAR: LazyLock<Star> = LazyLock::new(|| {
    let mut star = Star { next: [[EDGE; 6]; 128], goal_of: [EMPTY; 128] };
    for hole in Hole::ALL {
        star.next[hole.index()] =
            Direction::ALL.map(|way| hole.neighbour(way).map_or(EDGE, |next| next.index() as u8));
        let owner =
            Colour::ALL.into_iter().find(|&colour| Rules::default().goal(colour).contains(hole));
        star.goal_of[hole.index()] = owner.map_or(EMPTY, |colour| colour.index() as u8);
    }
    star
});

pub(crate) struct List {
    /// An origin and a destination. The pass is from the edge to the edge.
    pub(crate) moves: [[u8; 2]; 640],
    pub(crate) len: usize,
}

impl List {
    pub(crate) const EMPTY: Self = Self { moves: [[0; 2]; 640], len: 0 };

    fn push(&mut self, from: u8, to: u8) {
        self.moves[self.len] = [from, to];
        self.len += 1;
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Board {
    cells: [u8; 128],
    /// By colour: its pegs outside its goal.
    away: [u8; 6],
    mover: u8,
    longest_gap: usize,
}

impl Board {
    pub(crate) fn of(position: &Position) -> Self {
        let cell = |index: usize| {
            Hole::from_index(index).map_or(WALL, |hole| {
                position.colour_at(hole).map_or(EMPTY, |peg| peg.index() as u8)
            })
        };
        let away = Colour::ALL
            .map(|colour| (position.pegs(colour) - position.rules().goal(colour)).len() as u8);
        Self {
            cells: std::array::from_fn(cell),
            away,
            mover: position.side_to_play().index() as u8,
            longest_gap: position.rules().jumps().longest_gap(),
        }
    }

    pub(crate) fn list(&self, list: &mut List) {
        let star = &*STAR;
        let mut cells = self.cells;
        list.len = 0;
        if self.away[usize::from(self.mover)] == 0 {
            return;
        }
        for origin in (0..EDGE).filter(|&hole| self.cells[usize::from(hole)] == self.mover) {
            for near in star.next[usize::from(origin)] {
                if cells[usize::from(near)] == EMPTY {
                    list.push(origin, near);
                }
            }
            cells[usize::from(origin)] = EMPTY;
            let mut is_seen = [false; 128];
            let mut stack = [origin; 64];
            let mut height = 1;
            is_seen[usize::from(origin)] = true;
            while height > 0 {
                height -= 1;
                let from = stack[height];
                for way in 0..6 {
                    if let Some(landing) = self.jump(star, &cells, from, way)
                        && !std::mem::replace(&mut is_seen[usize::from(landing)], true)
                    {
                        (stack[height], height) = (landing, height + 1);
                        list.push(origin, landing);
                    }
                }
            }
            cells[usize::from(origin)] = self.mover;
        }
        if list.len == 0 {
            list.push(EDGE, EDGE);
        }
    }

    /// Hands `visit` a shortest route for each move, as the indexes of its holes.
    pub(crate) fn routes(&self, mut visit: impl FnMut(&[u8])) {
        let star = &*STAR;
        let mut cells = self.cells;
        // These serve every peg in turn: a search reads only what it has written.
        let mut queue = [0; 64];
        let mut parents = [0; 128];
        let mut route = [0; 64];
        for origin in (0..EDGE).filter(|&hole| self.cells[usize::from(hole)] == self.mover) {
            for near in star.next[usize::from(origin)] {
                if cells[usize::from(near)] == EMPTY {
                    visit(&[origin, near]);
                }
            }
            cells[usize::from(origin)] = EMPTY;
            let mut is_seen = [false; 128];
            is_seen[usize::from(origin)] = true;
            queue[0] = origin;
            let mut head = 0;
            let mut tail = 1;
            while head < tail {
                let from = queue[head];
                head += 1;
                for way in 0..6 {
                    if let Some(landing) = self.jump(star, &cells, from, way)
                        && !std::mem::replace(&mut is_seen[usize::from(landing)], true)
                    {
                        parents[usize::from(landing)] = from;
                        queue[tail] = landing;
                        tail += 1;
                        visit(trace_back(&parents, origin, landing, &mut route));
                    }
                }
            }
            cells[usize::from(origin)] = self.mover;
        }
    }

    #[inline]
    fn jump(&self, star: &Star, cells: &[u8; 128], from: u8, way: usize) -> Option<u8> {
        let next = |hole: u8| star.next[usize::from(hole) % 128][way];
        let cell = |hole: u8| cells[usize::from(hole) % 128];
        let mut pivot = next(from);
        let mut gap = 0;
        while gap < self.longest_gap && cell(pivot) == EMPTY {
            (pivot, gap) = (next(pivot), gap + 1);
        }
        if cell(pivot) >= EMPTY {
            return None;
        }
        (0..=gap)
            .try_fold(pivot, |hole, _| Some(next(hole)).filter(|&behind| cell(behind) == EMPTY))
    }

    pub(crate) fn after(mut self, ends: [u8; 2]) -> Self {
        let [from, to] = ends.map(usize::from);
        let mover = self.mover;
        self.cells.swap(from, to);
        let away = &mut self.away[usize::from(mover)];
        *away = *away + u8::from(STAR.goal_of[from] == mover) - u8::from(STAR.goal_of[to] == mover);
        self.mover = (1..=6)
            .map(|turn| (mover + turn) % 6)
            .find(|&next| self.away[usize::from(next)] > 0)
            .unwrap_or(mover);
        self
    }

    /// It takes one list for each move of depth, and counts the last by its length.
    pub(crate) fn perft(&self, lists: &mut [List]) -> u64 {
        let [list, deeper @ ..] = lists else { return 1 };
        self.list(list);
        match deeper {
            [] => list.len as u64,
            _ => list.moves[..list.len].iter().map(|&ends| self.after(ends).perft(deeper)).sum(),
        }
    }
}

/// Writes the holes from `origin` to `landing` at the end of `route`, and returns them.
fn trace_back<'a>(
    parents: &[u8; 128],
    origin: u8,
    landing: u8,
    route: &'a mut [u8; 64],
) -> &'a [u8] {
    let mut start = route.len() - 1;
    route[start] = landing;
    while route[start] != origin {
        route[start - 1] = parents[usize::from(route[start]) % 128];
        start -= 1;
    }
    &route[start..]
}
