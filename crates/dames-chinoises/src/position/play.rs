//! Plays moves, and notes when a colour finishes.

use hexboard::HoleSet;

use super::hash::peg_key;
use crate::{Colour, Ending, IllegalMove, Move, Position, Seats};

impl Position {
    /// Checks a move and plays it.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Hole, Move, Position};
    ///
    /// let mut position = Position::default();
    /// position.play(Move::new(Hole::D1, Hole::E5))?;
    /// position.play("n1-m5".parse()?)?;
    /// assert_eq!(position.colour_at(Hole::M5), Some(Colour::D));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the [`IllegalMove`] that [`check`](Self::check) gives. The position does not change.
    #[doc(alias = "try_play", alias = "make_move")]
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.check(chosen)?;
        self.play_unchecked(chosen);
        Ok(())
    }

    /// Plays a move that came from [`legal_moves`](Self::legal_moves), without checking it.
    ///
    /// Any other move may give a position that breaks the rules, or a panic later on, but never
    /// undefined behaviour.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position};
    ///
    /// let position = Position::default();
    /// for chosen in position.legal_moves() {
    ///     // A position is `Copy`, so looking ahead needs no undo.
    ///     let mut child = position;
    ///     child.play_unchecked(chosen);
    ///     assert_eq!(child.mover(), Some(Colour::D));
    /// }
    /// ```
    #[inline]
    pub fn play_unchecked(&mut self, chosen: Move) {
        let mover = self.turn;
        if let Some((from, to)) = chosen.ends() {
            self.toggle(mover, HoleSet::from(from).with(to));
            self.pegs_hash ^= peg_key(mover, from) ^ peg_key(mover, to);
            // Under goal-filled, the move may complete the goal of any colour.
            if self.rules.goal(mover).contains(to) || self.rules.ending() == Ending::GoalFilled {
                self.finish_if_done();
            }
        }
        self.turn = self.playing.after(mover);
    }

    /// Gives a place in the finishing order to the colour that has finished by the last move, if
    /// one has. A move fills one hole, so at most one colour finishes by it.
    fn finish_if_done(&mut self) {
        let finisher = match self.rules.ending() {
            Ending::GoalFilled => self.playing.iter().find(|&colour| self.has_finished(colour)),
            Ending::AllHome | Ending::FirstHome => self.is_home(self.turn).then_some(self.turn),
        };
        if let Some(colour) = finisher {
            let already_finished = self.seats.len() - self.playing.len();
            self.finish(colour, already_finished as u8 + 1);
        }
    }

    /// Gives a colour its place in the finishing order, and ends the game if the rules stop there.
    pub(super) fn finish(&mut self, colour: Colour, place: u8) {
        self.finishing_places[colour.index()] = place;
        let ends_game = self.rules.ending() != Ending::AllHome && self.team_place(colour).is_some();
        self.playing = if ends_game { Seats::NONE } else { self.playing.without(colour) };
    }

    /// Returns the same board with the next colour to move.
    pub(crate) fn with_turn_skipped(&self) -> Self {
        Self { turn: self.playing.after(self.turn), ..*self }
    }

    /// Returns whether all of a colour's pegs are in its goal.
    #[inline]
    pub(crate) fn is_home(&self, colour: Colour) -> bool {
        self.pegs(colour).is_subset(self.rules.goal(colour))
    }

    /// Returns whether the board meets the ending's condition for a seated colour.
    #[inline]
    pub(super) fn has_finished(&self, colour: Colour) -> bool {
        let goal = self.rules.goal(colour);
        let is_filled = || goal.is_subset(self.occupied()) && !goal.is_disjoint(self.pegs(colour));
        self.is_home(colour) || (self.rules.ending() == Ending::GoalFilled && is_filled())
    }
}
