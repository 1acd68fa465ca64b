//! A position of a duel, with the network's sums for both colours.

use dames_chinoises::{Colour, Move, Position};
use game_core::Game;

use crate::children::{Children, HOME, change, is_nearly_home};
use crate::network::{Evaluation, Sums, Tempo};
use crate::view::View;

pub(super) struct Node {
    pub(super) position: Position,
    pub(super) mover: Colour,
    rival: Colour,
    movers_sums: Sums,
    rivals_sums: Sums,
    /// Whether one move could end the game.
    pub(super) is_near_the_end: bool,
}

impl Node {
    pub(super) fn new(evaluation: &Evaluation, position: &Position, rival: Colour) -> Self {
        let mover = position.side_to_play();
        Self {
            position: *position,
            mover,
            rival,
            movers_sums: evaluation.sums(position, mover),
            rivals_sums: evaluation.sums(position, rival),
            is_near_the_end: is_nearly_home(position, mover) || is_nearly_home(position, rival),
        }
    }

    #[inline]
    pub(super) fn child(&self, evaluation: &Evaluation, played: Move) -> Self {
        let position = self.position.after(played);
        let for_mover = change(View::of(&position, self.mover), true, played);
        let for_rival = change(View::of(&position, self.rival), false, played);
        Self {
            position,
            mover: self.rival,
            rival: self.mover,
            movers_sums: evaluation.changed(&self.rivals_sums, for_rival),
            rivals_sums: evaluation.changed(&self.movers_sums, for_mover),
            is_near_the_end: is_nearly_home(&position, self.mover)
                || is_nearly_home(&position, self.rival),
        }
    }

    /// The score for the colour that would move, if the last move has decided the duel.
    #[inline]
    pub(super) fn final_score(&self) -> Option<i32> {
        if self.position.place(self.rival).is_some() {
            Some(-HOME)
        } else if self.position.is_over() {
            Some(HOME)
        } else {
            None
        }
    }

    /// The static evaluation of one move, unless a move could end the game.
    #[inline]
    pub(super) fn evaluate(&self, evaluation: &Evaluation, played: Move) -> Option<i32> {
        if self.is_near_the_end {
            return None;
        }
        let for_mover = change(View::of(&self.position, self.mover), true, played);
        let for_rival = change(View::of(&self.position, self.rival), false, played);
        let mut score = [0];
        evaluation.add_outputs(&self.movers_sums, Tempo::Waiting, &[for_mover], -1, &mut score);
        evaluation.add_outputs(&self.rivals_sums, Tempo::ToMove, &[for_rival], 1, &mut score);
        Some(score[0])
    }

    /// Gives each move that is listed its static evaluation.
    #[inline]
    pub(super) fn score(&self, evaluation: &Evaluation, children: &mut Children) {
        let rival = Some((self.rival, &self.rivals_sums));
        children.score(evaluation, &self.position, (self.mover, &self.movers_sums), rival);
    }
}
