//! The search for the shortest way home while nobody else moves.
//!
//! It is a beam search: a pass keeps only the most promising positions after each move, and each
//! pass keeps more of them than the one before.

use alloc::{boxed::Box, vec, vec::Vec};
use core::mem;

use dames_chinoises::{Colour, Hole, Move, Position, Symmetry};
use game_core::{Game, mix};
use game_search::Budget;

use super::plan::Plan;
use crate::evaluation::{Evaluation, HOME, MOVE, ScoredMove, ScoredMoves, Task, pegs_outside_goal};

/// The most positions that a beam holds. It bounds memory at about 100 MiB.
const WIDEST: usize = 1 << 17;

/// The share of the moves to go, in percent of those at the start, below which a wide beam narrows.
/// The estimates are far better near home, so the last part needs little width.
const NARROWING_PERCENT: i32 = 48;

/// The width to which a beam narrows.
const WIDTH_NEAR_HOME: usize = 256;

/// The most moves that a pass looks ahead, which is more than any way home takes.
const LONGEST: usize = 100;

/// The number of positions between two readings of the clock.
const POSITIONS_PER_CHECK: u32 = 64;

/// A move from a position of the beam.
#[derive(Clone, Copy)]
struct Link {
    /// The index in the beam of the position that the move is played in.
    parent: u32,
    played: Move,
    /// The estimate of the moves that are needed after it.
    to_go: i32,
}

/// Hashes of a set of holes and of its mirror image.
#[derive(Clone, Copy, Default)]
struct Hashes {
    plain: u64,
    mirrored: u64,
}

impl Hashes {
    /// Returns the hashes once a hole is added to the set, or taken from it.
    fn toggled(self, hole: Self) -> Self {
        Self { plain: self.plain ^ hole.plain, mirrored: self.mirrored ^ hole.mirrored }
    }

    /// Returns a key that a position shares with its mirror image, which is as far from home.
    fn key(self) -> u64 {
        self.plain.wrapping_add(self.mirrored)
    }
}

/// A position of the beam, with the hashes of the mover's pegs.
#[derive(Clone, Copy)]
struct State {
    position: Position,
    hashes: Hashes,
}

/// What one pass has done so far.
struct Pass {
    width: usize,
    /// Whether it must go on after the budget is spent. The first pass must, so that there is a
    /// plan.
    must_finish: bool,
    /// The keys of recent positions. A new key replaces any other in its slot.
    seen: Vec<u64>,
    /// The moves that were kept, for each move since the start.
    trail: Vec<Vec<Link>>,
}

/// How the moves from one beam turned out.
enum Expansion {
    /// These are the most promising moves.
    Links(Vec<Link>),
    /// This move gets home.
    Home(Link),
    OutOfBudget,
}

/// A search for a way home that starts with one of some legal moves.
pub(super) struct Race<'search, 'limits> {
    start: State,
    mover: Colour,
    first_moves: &'search [Move],
    evaluation: Evaluation<'static>,
    scored: Box<ScoredMoves>,
    hashes_of_holes: [Hashes; Hole::COUNT],
    budget: &'search mut Budget<'limits>,
    /// The share of the budget at which this search must end.
    last_share: f64,
    best: Plan,
    /// Whether the present pass has had to leave out a position. If not, a wider one is useless.
    has_left_out_any: bool,
}

impl<'search, 'limits> Race<'search, 'limits> {
    /// Prepares a search for the colour to move. It ends once `last_share` of the budget is used.
    pub(super) fn new(
        position: &Position,
        first_moves: &'search [Move],
        budget: &'search mut Budget<'limits>,
        last_share: f64,
    ) -> Self {
        let mover = position.side_to_play();
        let mirror = mover.viewpoint().then(Symmetry::MIRROR).then(mover.viewpoint().inverse());
        let hashes_of_holes = Hole::ALL.map(|hole| Hashes {
            plain: mix(hole.index() as u64),
            mirrored: mix(hole.transformed(mirror).index() as u64),
        });
        let mut hashes = Hashes::default();
        for peg in position.pegs(mover) {
            hashes = hashes.toggled(hashes_of_holes[peg.index()]);
        }
        Self {
            start: State { position: *position, hashes },
            mover,
            first_moves,
            evaluation: Evaluation::shipped(Task::Race, position),
            scored: Box::default(),
            hashes_of_holes,
            budget,
            last_share,
            best: Plan::default(),
            has_left_out_any: true,
        }
    }

    /// Returns the shorter of the `known` way home and the best that it finds. If it has neither,
    /// it returns the line that gets nearest.
    ///
    /// Before each wider pass, `on_pass` is given the plan so far and the nodes spent.
    pub(super) fn search(mut self, known: Option<Plan>, on_pass: impl Fn(&Plan, u64)) -> Plan {
        self.best = known.unwrap_or_default();
        let widest = 4_usize.saturating_pow(self.budget.limits().max_depth()).min(WIDEST);
        let mut width = 1;
        loop {
            let share_before = self.budget.share_used();
            let is_complete = self.run_pass(width);
            let next_width = self.affordable_width(width, share_before).min(widest);
            if !is_complete || !self.has_left_out_any || next_width <= width {
                return self.best;
            }
            if !self.best.moves.is_empty() {
                on_pass(&self.best, self.budget.nodes());
            }
            width = next_width;
        }
    }

    /// Returns the width of the next pass. The last one had this `width`, and began when
    /// `share_before` of the budget was used.
    ///
    /// A pass costs in proportion to its width, and one that is cut short is wasted. So the width
    /// grows sixfold while the budget would allow it to grow 24-fold. After that, the next pass is
    /// sized to take 80% of what is left.
    fn affordable_width(&self, width: usize, share_before: f64) -> usize {
        let share_now = self.budget.share_used();
        let cost = (share_now - share_before).max(f64::MIN_POSITIVE);
        let affordable_growth = 0.8 * (self.last_share - share_now) / cost;
        let growth = if affordable_growth < 24.0 { affordable_growth } else { 6.0 };
        (width as f64 * growth) as usize
    }

    /// Runs one pass, and keeps any better plan that it finds. Returns `false` if the budget ran
    /// out.
    fn run_pass(&mut self, width: usize) -> bool {
        self.has_left_out_any = false;
        let seen = vec![0; (8 * width).max(1024).next_power_of_two()];
        let mut pass = Pass { width, must_finish: width == 1, seen, trail: Vec::new() };
        let mut beam = vec![self.start];
        let mut next_beam = Vec::new();
        let mut to_go_at_start = None;
        while !beam.is_empty() && pass.trail.len() < LONGEST {
            let mut links = match self.expand(&beam, &mut pass) {
                Expansion::Links(links) => links,
                Expansion::Home(link) => {
                    self.best = Plan { moves: line_to(link, &pass.trail), rest: 0 };
                    return true;
                }
                Expansion::OutOfBudget => return false,
            };

            if let Some(&nearest) = links.iter().min_by_key(|link| link.to_go) {
                self.keep_if_nearer(nearest, &pass.trail);
                let to_go_at_start = *to_go_at_start.get_or_insert(nearest.to_go);
                let is_near_home = 100 * nearest.to_go < NARROWING_PERCENT * to_go_at_start;
                if is_near_home && pass.width > WIDTH_NEAR_HOME {
                    pass.width = (pass.width / 3).max(WIDTH_NEAR_HOME);
                }
            }

            next_beam.clear();
            next_beam.extend(
                links.iter().map(|link| self.after(&beam[link.parent as usize], link.played)),
            );
            mem::swap(&mut beam, &mut next_beam);
            links.shrink_to_fit();
            pass.trail.push(links);
        }
        true
    }

    /// Scores the moves from every position of a beam, and keeps as many as the pass is wide.
    fn expand(&mut self, beam: &[State], pass: &mut Pass) -> Expansion {
        let mut links = Vec::with_capacity(2 * pass.width + 64);
        let mut too_far = i32::MAX;
        for (state, parent) in beam.iter().zip(0..) {
            let is_late =
                parent % POSITIONS_PER_CHECK == 0 && self.budget.share_used() >= self.last_share;
            let may_go_on = self.budget.spend() && !is_late;
            if !may_go_on && !pass.must_finish {
                return Expansion::OutOfBudget;
            }
            // Each peg outside the goal needs a move of its own.
            let fewest_moves =
                pass.trail.len() + pegs_outside_goal(&state.position, self.mover).len();
            if self.best.gets_home() && fewest_moves >= self.best.moves.len() {
                continue;
            }

            if pass.trail.is_empty() {
                self.scored.list(self.first_moves);
            } else {
                self.scored.list_advances(&state.position);
            }
            self.scored.score_way_home(&self.evaluation, &state.position);
            for ScoredMove { played, score } in self.scored.iter() {
                let link = Link { parent, played, to_go: -score };
                if score == HOME {
                    return Expansion::Home(link);
                }
                let loses = score == -HOME;
                if link.to_go < too_far && !loses && pass.is_new(self.hashes_after(state, played)) {
                    links.push(link);
                }
            }
            if links.len() > 2 * pass.width {
                too_far = self.keep_nearest(&mut links, pass.width);
            }
        }
        self.keep_nearest(&mut links, pass.width);
        Expansion::Links(links)
    }

    /// Makes the line that ends in this move the plan, unless the plan so far gets nearer home.
    fn keep_if_nearer(&mut self, link: Link, trail: &[Vec<Link>]) {
        let rest = link.to_go.max(MOVE);
        if self.best.moves.is_empty() || rest < self.best.rest {
            self.best = Plan { moves: line_to(link, trail), rest };
        }
    }

    #[inline]
    fn hashes_after(&self, state: &State, played: Move) -> Hashes {
        let Some((from, to)) = played.ends() else { return state.hashes };
        state
            .hashes
            .toggled(self.hashes_of_holes[from.index()])
            .toggled(self.hashes_of_holes[to.index()])
    }

    /// Returns the state after a move, with the same colour to move again.
    fn after(&self, state: &State, played: Move) -> State {
        let position = state.position.after(played);
        State {
            position: position.with_mover(self.mover).unwrap_or(position),
            hashes: self.hashes_after(state, played),
        }
    }

    /// Keeps the `count` links with the least to go, and returns the estimate of the first one that
    /// was left out. Those that stay keep their order, so the result depends on no sorting method.
    fn keep_nearest(&mut self, links: &mut Vec<Link>, count: usize) -> i32 {
        if links.len() <= count {
            return i32::MAX;
        }
        self.has_left_out_any = true;
        // A key has the estimate in its high half, and the index in its low half to break ties.
        let key = |link: &Link, index: i64| i64::from(link.to_go) << 32 | index;
        let mut keys: Vec<i64> =
            links.iter().zip(0..).map(|(link, index)| key(link, index)).collect();
        let (_, &mut first_left_out, _) = keys.select_nth_unstable(count);
        let mut index = -1;
        links.retain(|link| {
            index += 1;
            key(link, index) < first_left_out
        });
        (first_left_out >> 32) as i32
    }
}

impl Pass {
    /// Returns whether a position has not been seen lately, and notes it as seen.
    #[inline]
    fn is_new(&mut self, hashes: Hashes) -> bool {
        let key = hashes.key();
        let slot = key as usize & (self.seen.len() - 1);
        mem::replace(&mut self.seen[slot], key) != key
    }
}

/// Returns the moves from the start up to and including the `last` one.
fn line_to(last: Link, trail: &[Vec<Link>]) -> Vec<Move> {
    let mut moves = vec![last.played];
    let mut link = last;
    for links in trail.iter().rev() {
        link = links[link.parent as usize];
        moves.push(link.played);
    }
    moves.reverse();
    moves
}
