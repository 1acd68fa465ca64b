//! Play among three to six, by Monte Carlo search.
//!
//! So many rivals change the board too much between two turns for an exact line to hold. Each move
//! is instead tried against many likely rounds of replies, and judged by the chance to finish first.

pub(crate) mod network;

use alloc::vec::Vec;

use dames_chinoises::{Colour, Move, Position, Seats};
use game_core::Player;
use game_core::support::{after, mix};
use game_search::{Simulator, WIN};
use hexboard::layout;

use crate::evaluation::MOVE;
use crate::view::View;
use network::Network;

/// How many of the network's favourite moves are simulated.
const CANDIDATES: usize = 24;

/// A lead of this much doubles the odds against one rival.
const DOUBLING_LEAD: i32 = MOVE;

/// How many moves the searching colour compares within a simulation, and how much worse than the
/// best one they may look.
const FOLLOW_UPS: usize = 3;
const FOLLOW_UP_MARGIN: i32 = MOVE / 2;

pub(crate) struct Crowd<'search> {
    pub(crate) network: &'search Network,
    pub(crate) mover: Colour,
    /// The other colours that were playing when the search began.
    pub(crate) rivals: Seats,
    pub(crate) root_moves: &'search [Move],
}

/// What a hasty player might do: one of the longest moves forward, with a liking for the last peg.
pub fn hasty_move(position: &Position, luck: u64) -> Option<Move> {
    let mover = position.mover()?;
    let view = View::of(mover);
    let (rear, luck) = (view.rear(position.pegs(mover)), mix(luck));
    let mut best = (i32::MIN, Move::PASS);
    position.legal_moves().into_iter().for_each(|candidate| {
        let Some((from, to)) = candidate.ends() else { return };
        // A move has the same whim in every simulation with this luck, so they compare fairly.
        let name = u64::from(layout::code(from)) << 8 | u64::from(layout::code(to));
        let whim = ((luck ^ name).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 59) as i32;
        let gain = view.gain(candidate);
        let appeal = 12 * (gain + 2 * i32::from(view.distance(from) == rear) * gain.min(1)) + whim;
        best = core::hint::select_unpredictable(appeal > best.0, (appeal, candidate), best);
    });
    Some(best.1)
}

/// Two to the power of `lead / DOUBLING_LEAD`, times 2^16. Whole powers are joined by lines.
fn odds(lead: i32) -> i64 {
    let lead = lead.clamp(-16 * DOUBLING_LEAD, 16 * DOUBLING_LEAD);
    let (whole, part) = (lead.div_euclid(DOUBLING_LEAD), lead.rem_euclid(DOUBLING_LEAD));
    (i64::from(DOUBLING_LEAD + part) << (16 + whole)) / i64::from(DOUBLING_LEAD)
}

impl Crowd<'_> {
    /// The network does not see jumps, so the best one now at hand counts for half.
    fn own_moves_to_go(&self, position: &Position) -> i32 {
        let estimate = self.network.moves_to_go(position, self.mover);
        let again = position.with_mover(self.mover).ok();
        let next = again.and_then(|again| self.network.best_moves::<1>(&again)[0]);
        next.map_or(estimate, |(_, rest)| (estimate + MOVE + rest) / 2)
    }
}

impl Simulator<Position> for Crowd<'_> {
    fn candidates(&self, position: &Position) -> Vec<Move> {
        let mut valued = Vec::new();
        self.network.visit_moves(position, |candidate, to_go| {
            if self.root_moves.contains(&candidate) {
                valued.push((to_go, candidate));
            }
        });
        if valued.is_empty() {
            return self.root_moves.to_vec();
        }
        valued.sort_unstable();
        valued.iter().take(CANDIDATES).map(|&(_, candidate)| candidate).collect()
    }

    fn guess(&self, position: &Position, luck: u64) -> Option<Move> {
        if position.mover() != Some(self.mover) {
            return hasty_move(position, luck);
        }
        let best = self.network.best_moves::<FOLLOW_UPS>(position);
        let (first, least) = best[0]?;
        let close = |entry: &Option<(Move, i32)>| entry.filter(|e| e.1 <= least + FOLLOW_UP_MARGIN);
        if close(&best[1]).is_none() {
            return Some(first);
        }
        let moves = best.iter().map_while(close).map(|(candidate, _)| candidate);
        moves.min_by_key(|&candidate| self.own_moves_to_go(&after(position, candidate)))
    }

    /// Mostly the chance to finish before all the rivals. The moves to go count a little too, so
    /// that a colour far ahead or behind still hurries.
    fn evaluate(&self, position: &Position, _: Player) -> i32 {
        let (own, place) = (self.own_moves_to_go(position), position.place(self.mover));
        let against = |rival: Colour| match (position.place(rival), place) {
            (Some(theirs), Some(ours)) if theirs < ours => odds(i32::MAX),
            (Some(_), None) => odds(i32::MAX),
            (_, Some(_)) => 0,
            // Most rivals take a little longer than the network would.
            (None, None) => odds(own - self.network.moves_to_go(position, rival) * 9 / 8),
        };
        let all = odds(0) + self.rivals.iter().map(against).sum::<i64>();
        let chance = (i64::from(WIN) * odds(0) / all) as i32;
        chance * 3 / 2 - WIN / 2 - 10 * own.min(50 * MOVE)
    }
}
