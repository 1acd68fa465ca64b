//! What the tree search and the Monte Carlo search for three to six colours know about their root,
//! and what they report about its moves.
//!
//! A colour's *delay* is how much later it is expected home than it was at the root of the search.
//! The *worth* of all the delays to one colour is a weighted sum of its rivals' delays, less that
//! of its own team's.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Move, Position};

use super::interests::{Delays, Interests};
use crate::evaluation::{Evaluation, MOVE, Tempo};
use crate::search::teams::{ByColour, wait_for_turn};

/// The bonus for being the next team home, in thousandths of a move. It is taken off the delay.
pub(super) const FINISH_BONUS: i32 = 2 * MOVE;

/// The position that is searched, with what the network expects of it.
pub(super) struct Root<'search> {
    pub(super) position: &'search Position,
    pub(super) evaluation: &'search Evaluation<'static>,
    pub(super) interests: Interests,
    /// The moves that each colour needs, by the network alone.
    to_go: ByColour,
}

/// What a search has found about one move of the root.
pub(super) struct Finding {
    /// The move, and the likeliest moves to follow it.
    pub(super) line: Vec<Move>,
    /// The delays that the network expects after the move, with no search.
    pub(super) forecast_delays: Delays,
    /// The delays that the search expects.
    pub(super) delays: Delays,
    /// What the searched delays are worth to the mover.
    pub(super) worth: i32,
    /// How often the search has tried the move. It tries the better moves more often.
    pub(super) visits: u32,
}

impl<'search> Root<'search> {
    pub(super) fn new(
        position: &'search Position,
        evaluation: &'search Evaluation<'static>,
    ) -> Self {
        let mut to_go = [0; 6];
        for colour in position.playing().iter() {
            let moves_soon = wait_for_turn(position, colour) < MOVE / 2;
            let tempo = if moves_soon { Tempo::ToMove } else { Tempo::Waiting };
            to_go[colour.index()] = evaluation.estimate(position, colour, tempo);
        }
        Self { position, evaluation, interests: Interests::new(position, to_go), to_go }
    }

    /// Returns the delay of a colour that has played `moves_made` moves since the root, and still
    /// has `to_go` thousandths of a move to make.
    #[inline]
    pub(super) fn delay(&self, colour: Colour, moves_made: i32, to_go: i32) -> i16 {
        let delay = MOVE * moves_made + to_go - self.to_go[colour.index()];
        delay.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }

    /// Returns what these delays are worth to the colour that is to move at the root.
    pub(super) fn worth(&self, delays: Delays) -> i32 {
        self.interests.worth(self.position.side_to_play(), delays)
    }

    /// Returns when each colour is expected home with these delays, in thousandths of a round.
    pub(super) fn arrivals(&self, delays: Delays) -> ByColour {
        let mut arrivals = self.to_go;
        for colour in self.position.playing().iter() {
            let delay = i32::from(delays[colour.index()]);
            arrivals[colour.index()] += delay + wait_for_turn(self.position, colour);
        }
        arrivals
    }
}
