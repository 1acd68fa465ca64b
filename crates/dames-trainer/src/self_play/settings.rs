//! What every kind of self-play game shares: its settings, its constants and its statistics.
//!
//! A *race* is a game of one colour alone. A *duel* is a game of two rival colours.

use dames_chinoises::{Colour, Position, Rules};
use dames_engine::tuning::{MOVE, Task};

/// The λ of TD(λ): the share of a later error of prediction that is passed back to the turn before.
pub(super) const LAMBDA: f32 = 0.7;

/// The number of moves by each colour after which a game is abandoned.
pub(super) const MOST_ROUNDS: usize = 70;

/// Which games are played.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) task: Task,
    pub(crate) rules: Rules,
    /// How many plies the players of a duel look ahead.
    pub(crate) depth: u32,
    /// Whether races are also learnt backwards.
    pub(crate) goes_both_ways: bool,
    /// Whether some colours are played by [strangers](super::stranger).
    pub(crate) has_strangers: bool,
}

impl Settings {
    /// Returns about how many moves a colour takes to cross the board: 28 in the usual game.
    pub(super) fn usual_length(self) -> usize {
        let board = self.rules.board();
        let steps_across = board.tip(Colour::A).distance(board.tip(Colour::D)) as usize;
        5 * steps_across / 4 + 4 * self.rules.pegs().count() / 5
    }

    /// Returns the start for this many players, or for three if the board has no room for them.
    pub(super) fn start(self, players: usize) -> Position {
        let start =
            Position::start(players, self.rules).or_else(|_| Position::start(3, self.rules));
        start.expect("the options allow only games for three")
    }
}

/// How long the colours have taken to get home, which shows whether training makes progress.
#[derive(Default)]
pub(super) struct Lengths {
    moves: usize,
    colours: usize,
}

impl Lengths {
    /// Notes that this number of `colours` have finished, and took this total of `moves`.
    pub(super) fn add(&mut self, moves: usize, colours: usize) {
        self.moves += moves;
        self.colours += colours;
    }

    pub(super) fn mean(&self) -> f64 {
        self.moves as f64 / self.colours as f64
    }
}

/// Converts a score from thousandths of a move to moves.
pub(super) fn in_moves(score: i32) -> f32 {
    score as f32 / MOVE as f32
}
