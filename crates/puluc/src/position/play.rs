//! Throws the dice, and plays moves.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *score* is the number of squares that a throw lets a piece move. A *pile* is the pieces on one
//! square. The colour on top holds it, and the other colour's pieces in it are *prisoners*.

use core::hint::select_unpredictable;

use super::{SLOTS, count_of, one_piece};
use crate::{Colour, Effect, IllegalMove, Move, Position};

impl Position {
    /// Takes the score of a throw that was made elsewhere, by a server or with real dice.
    ///
    /// ```
    /// use puluc::{IllegalMove, Position};
    ///
    /// let mut position = Position::default();
    /// position.throw(2)?;
    /// assert_eq!(position.score(), Some(2));
    /// assert_eq!(position.throw(4), Err(IllegalMove::AlreadyThrown(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`IllegalMove::ImpossibleThrow`] if the dice cannot give that score,
    /// [`IllegalMove::AlreadyThrown`] if a score is still to be used, and [`IllegalMove::GameOver`]
    /// after the end. The position does not change.
    #[inline]
    pub fn throw(&mut self, score: u8) -> Result<(), IllegalMove> {
        let dice = self.rules.dice();
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if let Some(pending) = self.score() {
            Err(IllegalMove::AlreadyThrown(pending))
        } else if dice.possible().contains(score) {
            self.score = score;
            Ok(())
        } else {
            Err(IllegalMove::ImpossibleThrow { score, dice })
        }
    }

    /// Takes a score without checking that a throw is due, or that the dice can give it.
    #[inline]
    pub(crate) fn throw_unchecked(&mut self, score: u8) {
        self.score = score;
    }

    /// Throws the dice with the caller's generator, and returns how they fell.
    ///
    /// ```
    /// use puluc::Position;
    /// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    ///
    /// // Any generator of rand 0.10 will do.
    /// let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    /// let mut position = Position::default();
    /// while !position.is_over() {
    ///     position.roll(&mut rng)?;
    ///     let first = position.legal_moves().get(0).expect("a throw has a move or a pass");
    ///     position.play(first)?;
    /// }
    /// assert!(position.winner().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`IllegalMove::AlreadyThrown`] if a score is still to be used, and
    /// [`IllegalMove::GameOver`] after the end. The position does not change.
    #[cfg(feature = "rand")]
    #[inline]
    pub fn roll(
        &mut self,
        rng: &mut (impl rand::Rng + ?Sized),
    ) -> Result<crate::Roll, IllegalMove> {
        let roll = self.rules.dice().roll(rng);
        self.throw(roll.score())?;
        Ok(roll)
    }

    /// Checks a move, plays it, and returns what it did.
    ///
    /// ```
    /// use puluc::{Move, Position};
    ///
    /// let mut position: Position = "5/-/B/-/-/-/-/-/-/-/4 R 2".parse()?;
    /// let effect = position.play(Move::new(0, 2))?;
    /// assert_eq!(effect.captured(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the [`IllegalMove`] that [`check`](Self::check) gives. The position does not change.
    #[doc(alias = "try_play", alias = "make_move")]
    #[inline]
    pub fn play(&mut self, chosen: Move) -> Result<Effect, IllegalMove> {
        self.check(chosen)?;
        Ok(self.play_unchecked(chosen))
    }

    /// Plays a move that came from [`legal_moves`](Self::legal_moves), without checking it.
    ///
    /// Any other move may give a position that breaks the rules, or a panic, but never undefined
    /// behaviour.
    ///
    /// ```
    /// use puluc::{Colour, Position};
    ///
    /// let position: Position = "4/-/R/-/-/-/-/-/-/-/5 R 3".parse()?;
    /// for chosen in position.legal_moves() {
    ///     // A position is `Copy`, so looking ahead needs no undo.
    ///     let mut child = position;
    ///     child.play_unchecked(chosen);
    ///     assert_eq!(child.mover(), Some(Colour::Blue));
    /// }
    /// # Ok::<(), puluc::ParseError>(())
    /// ```
    #[inline(always)]
    pub fn play_unchecked(&mut self, chosen: Move) -> Effect {
        let mover = self.turn;
        let opponent = self.turn.opposite();
        self.turn = if self.throws_again { mover } else { opponent };
        self.score = 0;
        self.throws_again = !self.throws_again & (self.rules.throws() == 2);
        let Some((from, to)) = chosen.ends() else { return Effect::default() };

        let spiral = self.rules.spiral(mover);
        let (pieces, has_prisoners) = self.lift(mover, from);

        // If the pieces leave the track, the prisoners among them leave the game, and the mover's
        // own land on its spiral. No branch tells that case from the other, since random games
        // would mispredict it. Each number of pieces below is a byte that counts both colours.
        let leaves_track = (to == 0) | (to == self.rules.spiral(Colour::Blue));
        let carried_off = select_unpredictable(leaves_track, pieces, 0);
        let landed = select_unpredictable(leaves_track, pieces & (0xf * one_piece(mover)), pieces);
        let square = select_unpredictable(leaves_track, spiral, to);
        let covered = select_unpredictable(leaves_track, 0, self.put(mover, square, landed));
        self.tops[opponent.index()] &= !(1 << square);
        self.with_prisoners |=
            u32::from(!leaves_track & (has_prisoners | (covered != 0))) << square;

        Effect {
            entered: from == spiral,
            returned: count_of(mover, carried_off),
            removed: count_of(opponent, carried_off),
            captured: count_of(opponent, covered),
            recaptured: count_of(mover, covered),
        }
    }

    /// Takes one piece off the mover's spiral, or all the pieces off a square of the track. Returns
    /// them as the byte of a square, and whether any of them is a prisoner.
    #[inline(always)]
    fn lift(&mut self, mover: Colour, square: u8) -> (u8, bool) {
        let counts = &mut self.counts[usize::from(square) % SLOTS];
        let pieces =
            select_unpredictable(square == self.rules.spiral(mover), one_piece(mover), *counts);
        *counts -= pieces;
        self.tops[mover.index()] ^= u32::from(*counts == 0) << square;
        self.with_prisoners &= !(1 << square);
        (pieces, pieces != one_piece(mover))
    }

    /// Adds pieces to a square and marks `owner` as on top there. Returns the byte that the square
    /// held before.
    #[inline(always)]
    pub(super) fn put(&mut self, owner: Colour, square: u8, pieces: u8) -> u8 {
        let counts = &mut self.counts[usize::from(square) % SLOTS];
        self.tops[owner.index()] |= 1 << square;
        core::mem::replace(counts, *counts + pieces)
    }
}
