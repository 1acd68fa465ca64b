//! A position on the current path of the two-player search (the *duel*), with the accumulators of
//! both colours.
//!
//! An *accumulator* holds the sums of the network's hidden layer for one colour, and is updated
//! move by move. A move's *static score* is the evaluation of the position after it, with no
//! search.

use dames_chinoises::{Colour, Move, Position};

use crate::evaluation::{
    Accumulator, Evaluation, HOME, Owner, ScoredMoves, fewest_moves_to_finish,
};

#[derive(Clone, Debug)]
pub(super) struct Node<'network> {
    pub(super) position: Position,
    mover: Colour,
    rival: Colour,
    /// The move that led here.
    last_move: Move,
    movers_accumulator: Accumulator<'network>,
    rivals_accumulator: Accumulator<'network>,
    /// The game cannot end in fewer plies than this.
    fewest_moves_left: usize,
}

fn fewest_moves_left(position: &Position, [first, second]: [Colour; 2]) -> usize {
    fewest_moves_to_finish(position, first).min(fewest_moves_to_finish(position, second))
}

impl<'network> Node<'network> {
    pub(super) fn root(
        evaluation: &'network Evaluation,
        position: &Position,
        rival: Colour,
    ) -> Self {
        let mover = position.side_to_play();
        Self {
            position: *position,
            mover,
            rival,
            last_move: Move::PASS,
            movers_accumulator: evaluation.accumulator(position, mover),
            rivals_accumulator: evaluation.accumulator(position, rival),
            fewest_moves_left: fewest_moves_left(position, [mover, rival]),
        }
    }

    /// Makes this the position after a move from `parent`. Moves cannot be scored here until
    /// [`prepare_scoring`](Self::prepare_scoring) is called. That is a separate step so that a
    /// cut-off by the transposition table can skip it.
    #[inline]
    pub(super) fn play_from(&mut self, parent: &Self, played: Move) {
        self.position = parent.position;
        self.position.play_unchecked(played);
        self.mover = parent.rival;
        self.rival = parent.mover;
        self.last_move = played;
    }

    /// Brings the accumulators up to date from those of the parent.
    #[inline]
    pub(super) fn prepare_scoring(&mut self, parent: &Self) {
        let played = self.last_move;
        let position = &self.position;
        self.movers_accumulator.follow(&parent.rivals_accumulator, Owner::Other, played, position);
        self.rivals_accumulator.follow(&parent.movers_accumulator, Owner::Own, played, position);
        // Counting down from the parent is far quicker than counting pegs.
        self.fewest_moves_left = match parent.fewest_moves_left {
            ..=2 => fewest_moves_left(position, [self.mover, self.rival]),
            for_parent => for_parent - 1,
        };
    }

    /// Returns whether one move might end the game.
    #[inline]
    fn is_near_the_end(&self) -> bool {
        self.fewest_moves_left <= 1
    }

    /// Returns 0 for one colour's turn and 1 for the other's.
    #[inline]
    pub(super) fn side(&self) -> usize {
        usize::from(self.mover.index() < self.rival.index())
    }

    /// Returns the score for the colour that moved last, if that move has decided the duel.
    #[inline]
    pub(super) fn result_of_last_move(&self) -> Option<i32> {
        if self.position.place(self.rival).is_some() {
            Some(HOME)
        } else if self.position.is_over() {
            Some(-HOME)
        } else {
            None
        }
    }

    /// Returns the static score of one move, or `None` if a move might end the game here.
    #[inline]
    pub(super) fn score_move(&self, played: Move) -> Option<i32> {
        if self.is_near_the_end() {
            return None;
        }
        let mut lead = [0];
        self.movers_accumulator.lead_after_each(&self.rivals_accumulator, &[played], &mut lead);
        Some(lead[0])
    }

    /// Gives each listed move its static score.
    #[inline]
    pub(super) fn score_listed(&self, moves: &mut ScoredMoves) {
        moves.estimate_leads(&self.movers_accumulator, &self.rivals_accumulator);
        if self.is_near_the_end() {
            moves.score_finishes(&self.position);
        }
    }
}
