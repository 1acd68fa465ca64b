//! The shortest way home on a board where nobody else moves: a beam search, run ever wider.

use alloc::{vec, vec::Vec};

use dames_chinoises::{Colour, Move, Position};
use game_search::{Budget, Limits};

use crate::evaluation::{Weights, moves_to_go, visit_advances};
use crate::view::{View, away};

/// The most positions kept for each move ahead. It bounds memory at about 100 MiB.
const WIDEST: usize = 1 << 15;

/// How many positions are evaluated in full for each one that is kept.
const SHORTLIST: usize = 4;

/// More moves than any way home takes.
const LONGEST: usize = 200;

/// Whether the mover's way home no longer depends on the others, or hardly.
pub(crate) fn has_begun(position: &Position, mover: Colour) -> bool {
    let view = View::of(mover);
    let rivals = position.playing().iter().filter(|&rival| rival != mover);
    let pegs = rivals.flat_map(|rival| position.pegs(rival).iter_unordered());
    // With 15 pegs, a goal reaches one step further out.
    let edge = view.rear(position.pegs(mover) | position.rules().goal(mover));
    pegs.map(|peg| view.distance(peg)).all(|distance| distance > edge)
}

/// A line of the mover's own moves.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub(crate) moves: Vec<Move>,
    pub(crate) gets_home: bool,
}

impl Plan {
    /// What is left of the plan after its first move, if that still leads home from here.
    pub(crate) fn continued(&self, position: &Position, mover: Colour) -> Option<Self> {
        let (moves, mut end) = (self.moves.get(1..)?.to_vec(), *position);
        for &next in &moves {
            end = end.with_mover(mover).ok()?;
            end.play(next).ok()?;
        }
        end.place(mover).map(|_| Self { moves, gets_home: true })
    }
}

/// A move, and the place in the beam of the position that it is played in.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    played: Move,
    cost: i32,
}

pub(crate) struct Race<'search> {
    start: Position,
    mover: Colour,
    weights: &'search Weights,
    budget: Budget<'search>,
    best: Plan,
    /// Whether the present pass has had to leave out a position.
    is_narrowed: bool,
}

impl<'search> Race<'search> {
    /// Returns the shortest plan found, or else `known` or a promising start, and the nodes used.
    pub(crate) fn search(
        (start, mover): (Position, Colour),
        weights: &'search Weights,
        known: Plan,
        limits: Limits<'search>,
    ) -> (Plan, u64) {
        let budget = Budget::start(limits);
        let mut race = Self { start, mover, weights, budget, best: known, is_narrowed: true };
        let widest = 4_usize.saturating_pow(limits.max_depth()).min(WIDEST);
        let mut width = 1;
        loop {
            let before = race.budget.share_used();
            let is_complete = race.pass(width).is_some();
            // Cost goes with width, and a pass that is cut short is wasted.
            let after = race.budget.share_used();
            let affordable = 0.85 * (1.0 - after) / (after - before).max(f64::MIN_POSITIVE);
            let growth = if affordable < 12.0 { affordable } else { 4.0 };
            let next = ((width as f64 * growth) as usize).min(widest);
            if !is_complete || !race.is_narrowed || next <= width {
                return (race.best, race.budget.nodes());
            }
            width = next;
        }
    }

    /// Returns `None` if the budget ran out.
    fn pass(&mut self, width: usize) -> Option<()> {
        self.is_narrowed = false;
        let mut seen: Vec<u64> = vec![0; (8 * SHORTLIST * width).max(256).next_power_of_two()];
        let mut beam = vec![(self.start, 0)];
        let mut trail: Vec<Vec<Link>> = Vec::new();
        let mut links = Vec::new();
        while !beam.is_empty() && trail.len() < LONGEST {
            let spare =
                if self.best.gets_home { self.best.moves.len() - 1 } else { LONGEST } - trail.len();
            if let Some(last) = self.expand(&beam, spare, &mut links) {
                self.best = Plan { moves: line(&trail, last), gets_home: true };
                break;
            }
            self.keep_cheapest(&mut links, SHORTLIST * width);
            let mut kept = Vec::with_capacity(links.len());
            for link in &links {
                self.budget.spend().then_some(())?;
                let child = self.child(&beam, link);
                let (hash, slot) = (child.stable_hash(), child.stable_hash() as usize % seen.len());
                if core::mem::replace(&mut seen[slot], hash) != hash {
                    kept.push(Link {
                        cost: moves_to_go(&child, self.mover, self.weights),
                        ..*link
                    });
                }
            }
            self.keep_cheapest(&mut kept, width);
            if !self.best.gets_home
                && let Some(&most_promising) = kept.iter().min_by_key(|link| link.cost)
            {
                self.best.moves = line(&trail, most_promising);
            }
            beam = kept.iter().map(|link| (self.child(&beam, link), link.cost)).collect();
            kept.shrink_to_fit();
            trail.push(kept);
        }
        Some(())
    }

    /// Lists the moves that could get home within `spare` moves, or returns one that does so now.
    fn expand(
        &self,
        beam: &[(Position, i32)],
        spare: usize,
        links: &mut Vec<Link>,
    ) -> Option<Link> {
        links.clear();
        let goal = self.start.rules().goal(self.mover);
        let mut finish = None;
        for ((position, cost), parent) in beam.iter().zip(0..) {
            let outside = away(position, self.mover).len();
            visit_advances(position, self.weights, |played, saving| {
                let Some((from, to)) = played.ends() else { return };
                let link = Link { parent, played, cost: cost - saving };
                // Each peg outside the goal needs a move of its own.
                match outside + usize::from(goal.contains(from)) - usize::from(goal.contains(to)) {
                    left if left >= spare => {}
                    0 => finish = Some(link),
                    _ => links.push(link),
                }
            });
            if finish.is_some() {
                break;
            }
        }
        finish
    }

    fn child(&self, beam: &[(Position, i32)], link: &Link) -> Position {
        let mut child = beam[link.parent as usize].0;
        child.play_unchecked(link.played);
        child.with_mover(self.mover).unwrap_or(child)
    }

    /// The order of the links that stay is kept, so that it depends on no sorting method.
    fn keep_cheapest(&mut self, links: &mut Vec<Link>, count: usize) {
        if links.len() > count {
            self.is_narrowed = true;
            let key = |(link, place): (&Link, i64)| i64::from(link.cost) << 32 | place;
            let mut keys: Vec<i64> = links.iter().zip(0..).map(key).collect();
            let (bar, mut place) = (*keys.select_nth_unstable(count).1, -1);
            links.retain(|link| {
                place += 1;
                key((link, place)) < bar
            });
        }
    }
}

fn line(trail: &[Vec<Link>], last: Link) -> Vec<Move> {
    let (mut moves, mut link) = (vec![last.played], last);
    for links in trail.iter().rev() {
        link = links[link.parent as usize];
        moves.push(link.played);
    }
    moves.reverse();
    moves
}
