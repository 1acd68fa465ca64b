//! The shape of a network: its inputs, its weights and their scales.
//!
//! A network estimates how many moves one colour needs to get home. A *stage* is the set of weights
//! that a network uses for one part of the game. It is chosen by the total distance that the
//! colour's pegs have to go. Each stage has a hidden layer, in *blocks* of 128 units, and *direct*
//! weights, which link each input straight to the output.

use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::Range;

use dames_chinoises::{Colour, Hole, Position, Seats};

use super::view::View;

/// The unit of estimates and scores, which are in thousandths of a move. A colour that needs three
/// more moves has the estimate `3 * MOVE`.
pub const MOVE: i32 = 1000;

/// The number of hidden units in one [`Block`]. A unit clips its sum to the range 0 to 1, and
/// squares it.
pub const BLOCK_UNITS: usize = 128;

/// The most blocks that a [`Stage`] has.
pub(super) const MOST_BLOCKS: usize = 2;

/// The integer that stands for 1 in the sum of a hidden unit.
pub const SUM_ONE: i16 = 255;

/// The integer that stands for one move in an output weight. A weight is at most twice this.
pub const OUTPUT_ONE: i16 = 63;

/// The number of inputs: an own peg on each hole, another colour's peg on each hole, and [`BIAS`].
pub const INPUTS: usize = 2 * Hole::COUNT + 1;

/// The input that is always on.
pub const BIAS: u8 = INPUTS as u8 - 1;

/// The length of an array that is indexed by input. Any `u8` can index it, so it needs no bounds
/// check.
const INPUT_SLOTS: usize = 256;

/// A weight, or a sum of weights, for each unit of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; BLOCK_UNITS]);

impl Row {
    /// The row in which every number is 0.
    pub const ZERO: Self = Self([0; BLOCK_UNITS]);
}

/// The weights of [`BLOCK_UNITS`] hidden units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// What each input adds to the sums of the units.
    pub inputs: Box<[Row; INPUT_SLOTS]>,
    /// What each unit adds to the estimate, by [`Tempo`].
    pub outputs: [Row; 2],
}

impl Block {
    /// Returns a block whose weights are all 0.
    pub fn zeroed() -> Self {
        let inputs = vec![Row::ZERO; INPUT_SLOTS].try_into().expect("there is a row for each slot");
        Self { inputs, outputs: [Row::ZERO; 2] }
    }
}

/// The weights for one part of a colour's way across the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The stage applies while the colour's [total distance](View::total_distance) is in this
    /// range.
    pub distances: Range<i32>,
    /// The hidden layer, which has at most two blocks.
    pub blocks: Vec<Block>,
    /// What each input adds to the estimate directly, in thousandths of a move.
    pub direct: [i16; INPUT_SLOTS],
}

impl Stage {
    /// The range of a stage that applies to the whole game.
    pub const WHOLE_GAME: Range<i32> = 0..i16::MAX as i32;
}

/// The weights for a whole game.
///
/// Only one stage is in use at a time. A network with several stages therefore knows more than one
/// with a single stage, and takes no longer to evaluate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// The stages, from the nearest to home to the furthest. Together they cover every distance.
    pub stages: Vec<Stage>,
}

impl Network {
    /// Returns the index of the stage for a colour whose pegs have this total distance to go.
    pub fn stage_index(&self, distance: i32) -> usize {
        self.stages.iter().filter(|stage| stage.distances.end <= distance).count()
    }
}

/// What a network is trained for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// One colour's way home. The network does not see the other pegs.
    Race,
    /// A game of two colours that face each other. Only the difference between their two estimates
    /// has a meaning.
    Duel,
    /// A game of three to six colours.
    Crowd,
}

/// Whether a colour is about to move. A network has separate output weights for each case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// The colour is to move, or its turn comes soon.
    ToMove,
    /// The colour has just moved, or must wait long for its turn.
    Waiting,
}

impl Tempo {
    /// Returns the tempo of `colour` just after `mover` has moved. It is [`Tempo::ToMove`] for the
    /// colours whose turn comes in the first half of the next round.
    pub fn after_move(playing: Seats, mover: Colour, colour: Colour) -> Self {
        let seats_after_mover = |other: Colour| (other.index() + 5 - mover.index()) % 6;
        let moves_sooner = |&other: &Colour| seats_after_mover(other) < seats_after_mover(colour);
        let turns_to_wait = playing.iter().filter(moves_sooner).count();
        if 2 * turns_to_wait + 1 < playing.len() { Self::ToMove } else { Self::Waiting }
    }
}

/// Calls `visit` with each input that is on when a network judges a position for `colour`.
#[inline(always)]
pub fn for_each_input(task: Task, position: &Position, colour: Colour, mut visit: impl FnMut(u8)) {
    let view = View::of(position, colour);
    let own_pegs = position.pegs(colour);
    visit(BIAS);
    for peg in own_pegs.iter_unordered() {
        visit(view.index(peg));
    }
    if task != Task::Race {
        for peg in (position.occupied() - own_pegs).iter_unordered() {
            visit(Hole::COUNT as u8 + view.index(peg));
        }
    }
}
