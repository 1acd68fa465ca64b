use alloc::vec::Vec;

use game_core::{Game, Player, Turn};

/// The score of a certain win. A certain loss is its negative.
pub const WIN: i32 = 1_000_000;

/// What a search knows about one game. Only [`evaluate`](Self::evaluate) is needed, and a closure
/// `Fn(&G, Player) -> i32` will do. With the other methods as they are, a search is exhaustive.
pub trait Evaluator<G: Game>: Sync {
    /// How good an unsettled position is for `player`, between `-WIN` and [`WIN`].
    ///
    /// Scores are averaged over throws, so in a game with dice this should be the expected
    /// [payoff](Game::payoff) times `WIN`.
    fn evaluate(&self, position: &G, player: Player) -> i32;

    /// The final score for `player`, if there is no need to look further. It must be `Some` once
    /// the game is over.
    fn settled(&self, position: &G, player: Player) -> Option<i32> {
        final_score(position, player)
    }

    /// Appends the legal moves worth trying, each with its promise. The highest is tried first.
    /// If there are none, every legal move is tried.
    fn candidates(&self, _position: &G, _moves: &mut Vec<(G::Action, i32)>) {}

    /// As [`candidates`](Self::candidates), for the position whose move is wanted.
    fn root_candidates(&self, position: &G, moves: &mut Vec<(G::Action, i32)>) {
        self.candidates(position, moves);
    }

    /// How much less deeply to try a move that comes after `tried` others, with `depth` moves
    /// still to look ahead. It is tried again in full if it looks best. A reduction of `depth` or
    /// more skips this move and the rest. The first move is never reduced, nor one at the root
    /// skipped.
    fn reduction(&self, _depth: u32, _tried: usize) -> u32 {
        0
    }
}

impl<G: Game, F: Fn(&G, Player) -> i32 + Sync> Evaluator<G> for F {
    fn evaluate(&self, position: &G, player: Player) -> i32 {
        self(position, player)
    }
}

fn final_score<G: Game>(position: &G, player: Player) -> Option<i32> {
    matches!(position.turn(), Turn::Over(_)).then(|| (position.payoff(player) * WIN as f32) as i32)
}

/// An [`Evaluator`] as one thread needs it, which is without `Sync`.
pub(crate) trait LocalEvaluator<G: Game> {
    fn evaluate(&mut self, position: &G, player: Player) -> i32;

    fn settled(&self, position: &G, player: Player) -> Option<i32> {
        final_score(position, player)
    }

    fn candidates(&self, _position: &G, _is_root: bool, _moves: &mut Vec<(G::Action, i32)>) {}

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

    fn candidates(&self, position: &G, is_root: bool, moves: &mut Vec<(G::Action, i32)>) {
        if is_root {
            self.root_candidates(position, moves)
        } else {
            E::candidates(self, position, moves)
        }
    }

    fn reduction(&self, depth: u32, tried: usize) -> u32 {
        E::reduction(self, depth, tried)
    }
}

pub(crate) struct Closure<F>(pub(crate) F);

impl<G: Game, F: FnMut(&G, Player) -> i32> LocalEvaluator<G> for Closure<F> {
    fn evaluate(&mut self, position: &G, player: Player) -> i32 {
        (self.0)(position, player)
    }
}
