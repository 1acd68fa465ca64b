//! The rules written as plainly as can be, with an array of holes and no bit tricks. The tests and
//! the fuzzer compare the library with this reference. A `usize` here is the index of a hole.

use std::{collections::VecDeque, sync::LazyLock};

use dames_chinoises::hexboard::Direction;
use dames_chinoises::{Board, Colour, Hole, Jumps, Move, Position, Rules};

/// For each hole and direction, the holes in line, up to the edge of the star.
static RAYS: LazyLock<[[Vec<usize>; 6]; Hole::COUNT]> = LazyLock::new(|| Hole::ALL.map(rays_from));

fn rays_from(hole: Hole) -> [Vec<usize>; 6] {
    Direction::ALL.map(|direction| hole.ray(direction).map(Hole::index).collect())
}

/// The shape of a board, written again here so that the reference does not rest on the library's.
#[derive(Clone, Copy)]
struct Outline {
    /// The number of rows in a corner.
    radius: i32,
    is_diamond: bool,
}

impl Outline {
    fn of(board: Board) -> Self {
        match board {
            Board::Star => Self { radius: 4, is_diamond: false },
            Board::Star73 => Self { radius: 3, is_diamond: false },
            Board::Star37 => Self { radius: 2, is_diamond: false },
            Board::Diamond9 => Self { radius: 4, is_diamond: true },
            Board::Diamond7 => Self { radius: 3, is_diamond: true },
            Board::Diamond5 => Self { radius: 2, is_diamond: true },
            _ => panic!("the plain reference has no outline for the board {board}"),
        }
    }

    fn contains(self, hole: usize) -> bool {
        let cell = Hole::ALL[hole].hex();
        if self.is_diamond {
            return cell.q.abs() <= self.radius && cell.s().abs() <= self.radius;
        }
        let coordinates = [cell.q, cell.r, cell.s()];
        coordinates.iter().all(|&coordinate| coordinate <= self.radius)
            || coordinates.iter().all(|&coordinate| coordinate >= -self.radius)
    }

    /// Returns whether a hole is in a corner that is neither a colour's start nor its goal.
    fn is_in_foreign_corner(self, hole: Hole, colour: Colour) -> bool {
        if self.is_diamond {
            return false;
        }
        // Each pair of facing corners lies past the central hexagon along one coordinate.
        let cell = hole.hex();
        let is_in_pair =
            [cell.r, cell.q, cell.s()].map(|coordinate| coordinate.abs() > self.radius);
        let own_pair = colour.index() % 3;
        (0..3).any(|pair| pair != own_pair && is_in_pair[pair])
    }
}

/// A position, as the reference keeps it.
#[derive(Clone, Copy)]
pub(crate) struct Plain {
    holes: [Option<Colour>; Hole::COUNT],
    mover: Option<Colour>,
    playing: [bool; 6],
    rules: Rules,
    outline: Outline,
}

impl Plain {
    pub(crate) fn of(position: &Position) -> Self {
        Self {
            holes: Hole::ALL.map(|hole| position.colour_at(hole)),
            mover: position.mover(),
            playing: Colour::ALL.map(|colour| position.playing().contains(colour)),
            rules: position.rules(),
            outline: Outline::of(position.rules().board()),
        }
    }

    /// Returns the position after a legal move. It knows only the default ending.
    pub(crate) fn after(mut self, played: Move) -> Self {
        let mover = self.mover.expect("the game goes on");
        if let Some((from, to)) = played.ends() {
            self.holes.swap(from.index(), to.index());
            let goal = self.rules.goal(mover);
            let is_home =
                goal.contains(to) && self.pegs_of(mover).all(|peg| goal.contains(Hole::ALL[peg]));
            self.playing[mover.index()] = !is_home;
        }
        let mut clockwise = (1..=6).map(|corners| Colour::ALL[(mover.index() + corners) % 6]);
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

    /// Returns the legal moves, in no particular order.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let Some(mover) = self.mover else { return Vec::new() };
        let mut moves = Vec::new();
        for origin in self.pegs_of(mover) {
            for destination in self.steps(origin).chain(self.chain_ends(origin)) {
                let from = Hole::ALL[origin];
                let to = Hole::ALL[destination];
                if self.house_rules_allow(mover, from, to) {
                    moves.push(Move::new(from, to));
                }
            }
        }
        if moves.is_empty() {
            moves.push(Move::PASS);
        }
        moves
    }

    pub(crate) fn sorted_moves(&self) -> Vec<Move> {
        let mut moves = self.moves();
        moves.sort();
        moves
    }

    /// Returns the holes of a legal move's shortest route. Of several, it is the first in sorted
    /// order.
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

    /// Returns the holes where one jump from `from` can land, for the peg that has left `origin`.
    pub(crate) fn jumps(&self, origin: usize, from: usize) -> impl Iterator<Item = usize> {
        RAYS[from].iter().filter_map(move |ray| self.jump_along(ray, origin))
    }

    /// Returns the hole where a jump along a ray lands, if the peg from `origin` can make one.
    fn jump_along(&self, ray: &[usize], origin: usize) -> Option<usize> {
        let longest_gap = match self.rules.jumps() {
            Jumps::Classic => 0,
            Jumps::Symmetry => 3,
            Jumps::Unlimited => Hole::COUNT,
            other => panic!("the plain reference does not know the jump rule {other}"),
        };
        let is_taken = |hole: &usize| *hole != origin && self.holes[*hole].is_some();
        let gap = ray.iter().take(longest_gap + 1).position(is_taken)?;

        // The jump passes the gap, the peg and the gap again, and then lands.
        let flight = ray.get(..2 * gap + 2)?;
        let is_clear_behind_peg = !flight[gap + 1..].iter().any(is_taken);
        let is_on_board = flight.iter().all(|&hole| self.outline.contains(hole));
        if is_clear_behind_peg && is_on_board { flight.last().copied() } else { None }
    }

    /// Returns the holes where the chains of the peg on `origin` can end.
    fn chain_ends(&self, origin: usize) -> Vec<usize> {
        let mut is_reached = [false; Hole::COUNT];
        is_reached[origin] = true;
        let mut ends = Vec::new();
        let mut queue = VecDeque::from([origin]);
        while let Some(hole) = queue.pop_front() {
            for landing in self.jumps(origin, hole) {
                if !is_reached[landing] {
                    is_reached[landing] = true;
                    ends.push(landing);
                    queue.push_back(landing);
                }
            }
        }
        ends
    }

    /// Returns the empty holes next to `origin`.
    fn steps(&self, origin: usize) -> impl Iterator<Item = usize> {
        let neighbours = RAYS[origin].iter().filter_map(|ray| ray.first().copied());
        neighbours.filter(|&hole| self.holes[hole].is_none() && self.outline.contains(hole))
    }

    fn pegs_of(&self, colour: Colour) -> impl Iterator<Item = usize> {
        (0..Hole::COUNT).filter(move |&hole| self.holes[hole] == Some(colour))
    }

    fn house_rules_allow(&self, mover: Colour, from: Hole, to: Hole) -> bool {
        let goal = self.rules.goal(mover);
        if self.rules.goal_lock() && goal.contains(from) && !goal.contains(to) {
            return false;
        }
        if self.rules.no_resting() && self.outline.is_in_foreign_corner(to, mover) {
            return false;
        }
        true
    }
}
