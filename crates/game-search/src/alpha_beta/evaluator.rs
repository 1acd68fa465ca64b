//! The knowledge of a game that a caller gives to the alpha-beta search.

use alloc::vec::Vec;

use game_core::{Game, Player, Turn};

use crate::WIN;

/// What a [`Searcher`](crate::Searcher) needs to know about one game.
///
/// Only [`evaluate`](Self::evaluate) is required, and any closure `Fn(&G, Player) -> i32` is an
/// evaluator. The other methods let a search skip moves. By default it skips none that matter.
pub trait Evaluator<G: Game>: Sync {
    /// Returns how good an unsettled position is for `player`, between `-WIN` and [`WIN`].
    /// This is the static evaluation, which the search uses where it stops looking ahead.
    ///
    /// Scores are averaged over throws, so in a game with dice this should be the expected
    /// [payoff](Game::payoff) times `WIN`.
    fn evaluate(&self, position: &G, player: Player) -> i32;

    /// Returns the final score for `player`, if there is no need to look further. It must return
    /// `Some` once the game is over.
    fn settled(&self, position: &G, player: Player) -> Option<i32> {
        final_score(position, player)
    }

    /// Appends the legal moves worth trying, each with a priority. The highest is tried first.
    /// If it appends none, every legal move is tried.
    fn candidates(&self, _position: &G, _moves: &mut Vec<(G::Action, i32)>) {}

    /// Does what [`candidates`](Self::candidates) does, for the position at the root of the search.
    fn root_candidates(&self, position: &G, moves: &mut Vec<(G::Action, i32)>) {
        self.candidates(position, moves);
    }

    /// Returns how many moves less deeply to try a move that comes after `tried` others, when there
    /// are `depth` moves still to look ahead.
    ///
    /// A reduced move is searched again in full if it looks like the best. A reduction of `depth`
    /// or more skips this move and all the later ones. The first move is never reduced, and a move
    /// at the root is never skipped.
    fn reduction(&self, _depth: u32, _tried: usize) -> u32 {
        0
    }
}

impl<G: Game, F: Fn(&G, Player) -> i32 + Sync> Evaluator<G> for F {
    fn evaluate(&self, position: &G, player: Player) -> i32 {
        self(position, player)
    }
}

/// Returns the payoff as a score if the game is over.
fn final_score<G: Game>(position: &G, player: Player) -> Option<i32> {
    match position.turn() {
        Turn::Over(_) => Some((position.payoff(player) * WIN as f32) as i32),
        _ => None,
    }
}

/// An evaluator as one thread of the search uses it. It has the methods of [`Evaluator`], but need
/// not be `Sync`, and may change when it evaluates.
pub(super) trait LocalEvaluator<G: Game> {
    fn evaluate(&mut self, position: &G, player: Player) -> i32;

    fn settled(&self, position: &G, player: Player) -> Option<i32> {
        final_score(position, player)
    }

    fn candidates(&self, _position: &G, _moves: &mut Vec<(G::Action, i32)>) {}

    fn root_candidates(&self, _position: &G, _moves: &mut Vec<(G::Action, i32)>) {}

    fn reduction(&self, _depth: u32, _tried: usize) -> u32 {
        0
    }
}

impl<G: Game, E: Evaluator<G>> LocalEvaluator<G> for &E {
    fn evaluate(&mut self, position: &G, player: Player) -> i32 {
        E::evaluate(self, position, player)
    }

    fn settled(&self, position: &G, player: Player) -> Option<i32> {
        E::settled(self, position, player)
    }

    fn candidates(&self, position: &G, moves: &mut Vec<(G::Action, i32)>) {
        E::candidates(self, position, moves);
    }

    fn root_candidates(&self, position: &G, moves: &mut Vec<(G::Action, i32)>) {
        E::root_candidates(self, position, moves);
    }

    fn reduction(&self, depth: u32, tried: usize) -> u32 {
        E::reduction(self, depth, tried)
    }
}

/// The closure that is given to [`Searcher::search_local`](crate::Searcher::search_local).
pub(super) struct LocalClosure<F> {
    pub(super) evaluate: F,
}

impl<G: Game, F: FnMut(&G, Player) -> i32> LocalEvaluator<G> for LocalClosure<F> {
    fn evaluate(&mut self, position: &G, player: Player) -> i32 {
        (self.evaluate)(position, player)
    }
}
