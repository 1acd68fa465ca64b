use hexboard::HoleSet;

use super::hash::peg_key;
use crate::{Colour, Ending, IllegalMove, Move, Position, Seats};

impl Position {
    /// Plays a move.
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
    /// Any other move may give a position that breaks the rules, or a panic later on, but never
    /// undefined behaviour.
    #[inline]
    pub fn play_unchecked(&mut self, chosen: Move) {
        let mover = self.turn;
        if let Some((from, to)) = chosen.ends() {
            self.toggle(mover, HoleSet::from(from).with(to));
            self.pegs_hash ^= peg_key(mover, from) ^ peg_key(mover, to);
            if self.rules.goal(mover).contains(to) || self.rules.ending() == Ending::GoalFilled {
                self.note_finish();
            }
        }
        self.turn = self.playing.after(mover);
    }

    /// A move fills one hole, so at most one colour finishes by it.
    fn note_finish(&mut self) {
        let finisher = match self.rules.ending() {
            Ending::GoalFilled => self.playing.iter().find(|&colour| self.has_finished(colour)),
            Ending::AllHome | Ending::FirstHome => Some(self.turn).filter(|&c| self.is_home(c)),
        };
        if let Some(colour) = finisher {
            self.finish(colour, (self.seats.len() - self.playing.len()) as u8 + 1);
        }
    }

    pub(super) fn finish(&mut self, colour: Colour, place: u8) {
        self.places[colour.index()] = place;
        let ends_game = self.rules.ending() != Ending::AllHome && self.team_place(colour).is_some();
        self.playing = if ends_game { Seats::NONE } else { self.playing.without(colour) };
    }

    /// The same board with the next colour to move.
    pub(crate) fn skipped(&self) -> Self {
        Self { turn: self.playing.after(self.turn), ..*self }
    }

    #[inline]
    pub(crate) fn is_home(&self, colour: Colour) -> bool {
        self.pegs(colour).is_subset(self.rules.goal(colour))
    }

    /// Whether the board meets the ending's condition for a seated colour.
    #[inline]
    pub(super) fn has_finished(&self, colour: Colour) -> bool {
        let goal = self.rules.goal(colour);
        let is_filled = || goal.is_subset(self.occupied()) && !goal.is_disjoint(self.pegs(colour));
        self.is_home(colour) || (self.rules.ending() == Ending::GoalFilled && is_filled())
    }
}
