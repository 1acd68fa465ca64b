//! The rules written as plainly as can be, with an array of holes and no bit tricks. The tests and
//! the fuzzer compare the library with it.

use std::{collections::VecDeque, sync::LazyLock};

use dames_chinoises::hexboard::Direction;
use dames_chinoises::{Board, Colour, Hole, Jumps, Move, Position, Rules};

/// By hole and direction: the indexes of the holes in line, up to the edge of the star.
static RAYS: LazyLock<[[Vec<usize>; 6]; Hole::COUNT]> = LazyLock::new(|| {
    Hole::ALL
        .map(|hole| Direction::ALL.map(|direction| hole.ray(direction).map(Hole::index).collect()))
});

/// The rows in a corner of a board, and whether it is a diamond.
fn dimensions(board: Board) -> (i32, bool) {
    match board {
        Board::Star => (4, false),
        Board::Star73 => (3, false),
        Board::Star37 => (2, false),
        Board::Diamond9 => (4, true),
        Board::Diamond7 => (3, true),
        _ => (2, true),
    }
}

fn is_on(board: Board, hole: usize) -> bool {
    let ((n, is_diamond), cell) = (dimensions(board), Hole::ALL[hole].hex());
    let all = [cell.q, cell.r, cell.s()];
    if is_diamond {
        cell.q.abs() <= n && cell.s().abs() <= n
    } else {
        all.iter().all(|&x| x <= n) || all.iter().all(|&x| x >= -n)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Plain {
    holes: [Option<Colour>; Hole::COUNT],
    mover: Option<Colour>,
    playing: [bool; 6],
    rules: Rules,
}

impl Plain {
    pub(crate) fn of(position: &Position) -> Self {
        let holes = Hole::ALL.map(|hole| position.colour_at(hole));
        let playing = Colour::ALL.map(|colour| position.playing().contains(colour));
        Self { holes, mover: position.mover(), playing, rules: position.rules() }
    }

    /// The position after a legal move. It knows the default ending alone.
    pub(crate) fn after(mut self, played: Move) -> Self {
        let mover = self.mover.expect("the game goes on");
        let goal = self.rules.goal(mover);
        if let Some((from, to)) = played.ends() {
            self.holes.swap(from.index(), to.index());
            let is_away =
                |hole: &Hole| self.holes[hole.index()] == Some(mover) && !goal.contains(*hole);
            self.playing[mover.index()] = !goal.contains(to) || Hole::ALL.iter().any(is_away);
        }
        let mut clockwise = (1..=6).map(|turn| Colour::ALL[(mover.index() + turn) % 6]);
        self.mover = clockwise.find(|colour| self.playing[colour.index()]);
        self
    }

    pub(crate) fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.moves().len() as u64,
            _ => self.moves().into_iter().map(|next| self.after(next).perft(depth - 1)).sum(),
        }
    }

    /// Where one jump from `from` can land, for the peg that has left `origin`.
    pub(crate) fn jumps(&self, origin: usize, from: usize) -> impl Iterator<Item = usize> {
        let longest_gap = match self.rules.jumps() {
            Jumps::Classic => 0,
            Jumps::Symmetry => 3,
            _ => Hole::COUNT,
        };
        let is_taken = move |hole: &usize| *hole != origin && self.holes[*hole].is_some();
        RAYS[from].iter().filter_map(move |ray| {
            let gap = ray.iter().take(longest_gap + 1).position(is_taken)?;
            let behind = ray.get(gap + 1..2 * gap + 2)?;
            (!behind.iter().any(is_taken)
                && ray[..2 * gap + 2].iter().all(|&hole| is_on(self.rules.board(), hole)))
            .then(|| behind[gap])
        })
    }

    /// Appends the holes where the peg's chains can end, the nearest in hops first, with their
    /// hops.
    pub(crate) fn chains(&self, origin: usize, found: &mut Vec<(usize, usize)>) {
        let mut seen = [false; Hole::COUNT];
        seen[origin] = true;
        let (mut next, mut from) = (found.len(), Some((origin, 0)));
        while let Some((hole, hops)) = from {
            for landing in self.jumps(origin, hole) {
                if !std::mem::replace(&mut seen[landing], true) {
                    found.push((landing, hops + 1));
                }
            }
            from = found.get(next).copied();
            next += 1;
        }
    }

    /// The holes of a legal move's shortest route. Of several, it is the first in sorted order.
    pub(crate) fn route(&self, chosen: Move) -> Vec<Hole> {
        let Some((from, to)) = chosen.ends() else { return Vec::new() };
        if from.distance(to) == 1 {
            return vec![from, to];
        }
        let mut seen = vec![from];
        let mut queue = VecDeque::from([vec![from]]);
        loop {
            let route = queue.pop_front().expect("a chain makes the move");
            let last = route[route.len() - 1];
            if last == to {
                return route;
            }
            let mut landings: Vec<usize> = self.jumps(from.index(), last.index()).collect();
            landings.sort();
            for landing in landings.into_iter().map(|index| Hole::ALL[index]) {
                if !seen.contains(&landing) {
                    seen.push(landing);
                    queue.push_back([&route[..], &[landing]].concat());
                }
            }
        }
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        let Some(mover) = self.mover else { return Vec::new() };
        let (mut moves, mut ends) = (Vec::with_capacity(256), Vec::with_capacity(64));
        for origin in (0..Hole::COUNT).filter(|&hole| self.holes[hole] == Some(mover)) {
            let neighbours = RAYS[origin].iter().filter_map(|ray| ray.first().copied());
            ends.extend(
                neighbours
                    .filter(|&hole| self.holes[hole].is_none() && is_on(self.rules.board(), hole))
                    .map(|hole| (hole, 1)),
            );
            self.chains(origin, &mut ends);
            let pairs = ends.drain(..).map(|(end, _)| (Hole::ALL[origin], Hole::ALL[end]));
            moves.extend(
                pairs
                    .filter(|&(from, to)| self.allows(mover, from, to))
                    .map(|(from, to)| Move::new(from, to)),
            );
        }
        if moves.is_empty() {
            moves.push(Move::PASS);
        }
        moves
    }

    fn allows(&self, mover: Colour, from: Hole, to: Hole) -> bool {
        let is_in_goal = |hole: Hole| self.rules.goal(mover).contains(hole);
        let ((n, is_diamond), cell) = (dimensions(self.rules.board()), to.hex());
        // Each pair of facing corners lies past the hexagon along one coordinate.
        let beyond = [cell.r, cell.q, cell.s()].map(|x| x.abs() > n);
        let is_foreign =
            !is_diamond && (0..3).any(|pair| pair != mover.index() % 3 && beyond[pair]);
        let breaks_lock = self.rules.goal_lock() && is_in_goal(from) && !is_in_goal(to);
        let rests = self.rules.no_resting() && is_foreign;
        !breaks_lock && !rests
    }
}
