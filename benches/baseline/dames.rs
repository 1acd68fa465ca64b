//! A plain move generator for dames chinoises on the star, with any jump rule and the default
//! ending. Holes and colours are given by their indexes.

use std::sync::LazyLock;

use dames_chinoises::hexboard::Direction;
use dames_chinoises::{Colour, Hole, Position, Rules};

const COLOURS: u8 = 6;
const DIRECTIONS: usize = 6;

/// The length of a table that is indexed by hole. It is a power of two, so that an index taken
/// modulo this length is cheap and needs no bounds check.
const CELLS: usize = 128;

/// One extra hole stands for everything off the board. It holds a [`WALL`], and every step from it
/// leads back to it.
const OFF_BOARD: u8 = Hole::COUNT as u8;

// A cell holds the colour of its peg, or one of these two.
const EMPTY: u8 = COLOURS;
const WALL: u8 = COLOURS + 1;

/// More moves than any position has.
const MAX_MOVES: usize = 640;

/// More holes than one peg can reach by jumping.
const MAX_LANDINGS: usize = 64;

/// The geometry of the board.
struct Star {
    /// The next hole from each hole, in each direction.
    next: [[u8; DIRECTIONS]; CELLS],
    /// For each hole, the colour whose goal it is in, or [`EMPTY`] if it is in no goal.
    goal_of: [u8; CELLS],
}

static STAR: LazyLock<Star> = LazyLock::new(|| {
    let mut star = Star { next: [[OFF_BOARD; DIRECTIONS]; CELLS], goal_of: [EMPTY; CELLS] };
    for hole in Hole::ALL {
        star.next[hole.index()] = Direction::ALL.map(|direction| match hole.neighbour(direction) {
            Some(neighbour) => neighbour.index() as u8,
            None => OFF_BOARD,
        });
        for colour in Colour::ALL {
            if Rules::default().goal(colour).contains(hole) {
                star.goal_of[hole.index()] = colour.index() as u8;
            }
        }
    }
    star
});

/// A buffer for the moves of one position.
pub(crate) struct MoveList {
    /// Each move is `[from, to]`. A pass goes from [`OFF_BOARD`] to [`OFF_BOARD`].
    pub(crate) moves: [[u8; 2]; MAX_MOVES],
    pub(crate) len: usize,
}

impl MoveList {
    pub(crate) const EMPTY: Self = Self { moves: [[0; 2]; MAX_MOVES], len: 0 };

    fn push(&mut self, from: u8, to: u8) {
        self.moves[self.len] = [from, to];
        self.len += 1;
    }
}

/// A position.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    cells: [u8; CELLS],
    /// For each colour, the number of its pegs that are outside its goal.
    pegs_away: [u8; COLOURS as usize],
    mover: u8,
    /// The most empty holes that a jump may cross before the peg that it jumps over.
    longest_gap: usize,
}

impl Board {
    /// Copies a position of the library.
    pub(crate) fn of(position: &Position) -> Self {
        let mut cells = [WALL; CELLS];
        for hole in Hole::ALL {
            cells[hole.index()] = position.colour_at(hole).map_or(EMPTY, |peg| peg.index() as u8);
        }
        let pegs_away = Colour::ALL
            .map(|colour| (position.pegs(colour) - position.rules().goal(colour)).len() as u8);
        Self {
            cells,
            pegs_away,
            mover: position.side_to_play().index() as u8,
            longest_gap: position.rules().jumps().longest_gap(),
        }
    }

    /// Fills the list with the legal moves. The jumps of each peg are found by depth-first search.
    pub(crate) fn list_moves(&self, list: &mut MoveList) {
        let star = &*STAR;
        let mut cells = self.cells;
        list.len = 0;
        // The mover has finished only if every colour has.
        if self.pegs_away[usize::from(self.mover)] == 0 {
            return;
        }

        for origin in (0..OFF_BOARD).filter(|&hole| self.cells[usize::from(hole)] == self.mover) {
            for neighbour in star.next[usize::from(origin)] {
                if cells[usize::from(neighbour)] == EMPTY {
                    list.push(origin, neighbour);
                }
            }

            // The peg is lifted while it jumps, so that it cannot jump over itself.
            cells[usize::from(origin)] = EMPTY;
            let mut is_seen = [false; CELLS];
            let mut stack = [origin; MAX_LANDINGS];
            let mut stack_len = 1;
            is_seen[usize::from(origin)] = true;
            while stack_len > 0 {
                stack_len -= 1;
                let from = stack[stack_len];
                for direction in 0..DIRECTIONS {
                    if let Some(landing) = self.jump(star, &cells, from, direction)
                        && mark_as_seen(&mut is_seen, landing)
                    {
                        stack[stack_len] = landing;
                        stack_len += 1;
                        list.push(origin, landing);
                    }
                }
            }
            cells[usize::from(origin)] = self.mover;
        }

        if list.len == 0 {
            list.push(OFF_BOARD, OFF_BOARD);
        }
    }

    /// Calls `visit` with the holes of a shortest route for each move. The jumps of each peg are
    /// found by breadth-first search.
    pub(crate) fn visit_routes(&self, mut visit: impl FnMut(&[u8])) {
        let star = &*STAR;
        let mut cells = self.cells;
        // These are not cleared between pegs, because a search reads only what it has written.
        let mut queue = [0; MAX_LANDINGS];
        let mut came_from = [0; CELLS];
        let mut route = [0; MAX_LANDINGS];

        for origin in (0..OFF_BOARD).filter(|&hole| self.cells[usize::from(hole)] == self.mover) {
            for neighbour in star.next[usize::from(origin)] {
                if cells[usize::from(neighbour)] == EMPTY {
                    visit(&[origin, neighbour]);
                }
            }

            // The peg is lifted while it jumps, so that it cannot jump over itself.
            cells[usize::from(origin)] = EMPTY;
            let mut is_seen = [false; CELLS];
            is_seen[usize::from(origin)] = true;
            queue[0] = origin;
            let mut head = 0;
            let mut tail = 1;
            while head < tail {
                let from = queue[head];
                head += 1;
                for direction in 0..DIRECTIONS {
                    if let Some(landing) = self.jump(star, &cells, from, direction)
                        && mark_as_seen(&mut is_seen, landing)
                    {
                        came_from[usize::from(landing)] = from;
                        queue[tail] = landing;
                        tail += 1;
                        visit(trace_back(&came_from, origin, landing, &mut route));
                    }
                }
            }
            cells[usize::from(origin)] = self.mover;
        }
    }

    /// Returns the hole where a jump in this direction lands, if there is such a jump.
    #[inline]
    fn jump(&self, star: &Star, cells: &[u8; CELLS], from: u8, direction: usize) -> Option<u8> {
        let next = |hole: u8| star.next[usize::from(hole) % CELLS][direction];
        let cell = |hole: u8| cells[usize::from(hole) % CELLS];

        // The pivot is the peg that is jumped over, and the gap is the empty holes before it.
        let mut pivot = next(from);
        let mut gap = 0;
        while gap < self.longest_gap && cell(pivot) == EMPTY {
            pivot = next(pivot);
            gap += 1;
        }
        let is_peg = cell(pivot) < COLOURS;
        if !is_peg {
            return None;
        }

        // The same gap must be empty behind the pivot, and so must the landing hole after it.
        (0..=gap).try_fold(pivot, |hole, _| {
            let behind = next(hole);
            if cell(behind) == EMPTY { Some(behind) } else { None }
        })
    }

    /// Returns the position after a move. The turn passes to the next colour that has not finished.
    pub(crate) fn after(mut self, chosen: [u8; 2]) -> Self {
        let [from, to] = chosen.map(usize::from);
        let mover = self.mover;
        self.cells.swap(from, to);

        // Leaving the goal adds one to this count, and entering it takes one away.
        let pegs_away = &mut self.pegs_away[usize::from(mover)];
        *pegs_away = *pegs_away + u8::from(STAR.goal_of[from] == mover)
            - u8::from(STAR.goal_of[to] == mover);

        self.mover = (1..=COLOURS)
            .map(|seats_on| (mover + seats_on) % COLOURS)
            .find(|&colour| self.pegs_away[usize::from(colour)] > 0)
            .unwrap_or(mover);
        self
    }

    /// Counts the lines of play, to a depth of one move for each of the lists. The last moves are
    /// listed but not played.
    pub(crate) fn perft(&self, lists: &mut [MoveList]) -> u64 {
        let [list, deeper_lists @ ..] = lists else { return 1 };
        self.list_moves(list);
        if deeper_lists.is_empty() {
            return list.len as u64;
        }
        list.moves[..list.len].iter().map(|&chosen| self.after(chosen).perft(deeper_lists)).sum()
    }
}

/// Marks a hole as seen, and returns whether this is the first time.
#[inline]
fn mark_as_seen(is_seen: &mut [bool; CELLS], hole: u8) -> bool {
    !std::mem::replace(&mut is_seen[usize::from(hole)], true)
}

/// Writes the holes from `origin` to `landing` at the end of `route`, and returns them.
fn trace_back<'route>(
    came_from: &[u8; CELLS],
    origin: u8,
    landing: u8,
    route: &'route mut [u8; MAX_LANDINGS],
) -> &'route [u8] {
    let mut start = route.len() - 1;
    route[start] = landing;
    while route[start] != origin {
        route[start - 1] = came_from[usize::from(route[start]) % CELLS];
        start -= 1;
    }
    &route[start..]
}
