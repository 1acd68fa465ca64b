//! What is asked of a search, and what it answers.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Move, Position};
use game_search::{Limits, Report};

use super::teams::ByColour;

/// What a search has found about one move.
pub(crate) struct RatedMove {
    pub(crate) report: Report<Move>,
    /// Each colour's chance that its team is the next to finish, times [`WIN`](game_search::WIN).
    pub(crate) chances: ByColour,
    /// Whether the mover is alone or has passed all the other colours. The report's line of play
    /// then holds only the mover's moves.
    pub(crate) is_race: bool,
}

/// A request for the best moves of one position.
pub(crate) struct Request<'search> {
    pub(crate) position: &'search Position,
    /// The legal moves to choose from. There is at least one.
    pub(crate) moves: &'search [Move],
    /// How many of the best to keep.
    pub(crate) wanted: usize,
    pub(crate) limits: Limits<'search>,
    /// A function that is given the best moves so far, each time that the search has deepened.
    pub(crate) on_update: Option<&'search (dyn Fn(Vec<RatedMove>) + Sync)>,
}

impl<'search> Request<'search> {
    /// Returns a request for the one best of some legal moves.
    pub(crate) fn for_best(
        position: &'search Position,
        moves: &'search [Move],
        limits: Limits<'search>,
    ) -> Self {
        Self { position, moves, wanted: 1, limits, on_update: None }
    }

    pub(super) fn mover(&self) -> Colour {
        self.position.side_to_play()
    }

    /// Returns the mover's rival, if they are the only two colours left and are not partners.
    pub(super) fn sole_rival(&self) -> Option<Colour> {
        let playing = self.position.playing();
        if playing.len() != 2 {
            return None;
        }
        let team = self.position.rules().teams().of(self.mover());
        playing.iter().find(|&colour| !team.contains(colour))
    }

    /// Passes on the best moves so far. They are worked out only if somebody listens.
    pub(super) fn update(&self, best_so_far: impl FnOnce() -> Vec<RatedMove>) {
        if let Some(on_update) = self.on_update {
            on_update(best_so_far());
        }
    }
}

/// Returns the report of a line that has at least its first move.
pub(super) fn report(line: Vec<Move>, score: i32, nodes: u64) -> Report<Move> {
    Report::of_line(line, score, nodes).expect("a line has its first move")
}
