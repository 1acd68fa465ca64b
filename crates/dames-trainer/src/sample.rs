//! One thing for a network to learn: a position, and what the estimate for it should be.
//!
//! A *duel* is a game of two rival colours. A colour's *tempo* says whether its turn comes soon. A
//! *stage* is the set of weights that a network uses for one part of the game. To judge a colour,
//! the network picks a stage by the total distance that this colour's pegs have to go.

use dames_chinoises::{Colour, Position};
use dames_engine::tuning::{Task, Tempo, View};

/// A position with the right estimate for one colour.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) position: Position,
    pub(crate) colour: Colour,
    pub(crate) tempo: Tempo,
    /// The moves that the colour needs. In a duel it is that less the moves that the rival needs.
    pub(crate) target: f32,
}

/// One of the estimates that are added or subtracted to predict a sample's target.
#[derive(Clone, Copy)]
pub(crate) struct Term {
    pub(crate) colour: Colour,
    pub(crate) tempo: Tempo,
    /// 1 if the estimate is added, and -1 if it is taken off.
    pub(crate) sign: f32,
}

impl Sample {
    /// Returns the estimates that should add up to the target. A duel has two, and the other tasks
    /// have one.
    #[inline(always)]
    pub(crate) fn terms(&self, task: Task) -> impl Iterator<Item = Term> + Clone {
        let own = Term { colour: self.colour, tempo: self.tempo, sign: 1.0 };
        let rivals = Term { colour: self.colour.opposite(), tempo: Tempo::Waiting, sign: -1.0 };
        [own, rivals].into_iter().take(if task == Task::Duel { 2 } else { 1 })
    }

    /// Returns the total distance that a colour has to go, which decides its stage.
    #[inline(always)]
    pub(crate) fn distance(&self, colour: Colour) -> i32 {
        View::of(&self.position, colour).total_distance(self.position.pegs(colour))
    }
}
