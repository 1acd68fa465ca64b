use core::hint::select_unpredictable;

use super::{SLOTS, count_of, unit};
use crate::{Colour, Effect, IllegalMove, Move, Position};

impl Position {
    /// Takes the score of a throw made elsewhere: by a server, or with real dice.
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

    #[inline]
    pub(crate) fn throw_unchecked(&mut self, score: u8) {
        self.score = score;
    }

    /// Throws the dice with the caller's generator.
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
        self.throw(roll.score()).map(|()| roll)
    }

    /// Plays a move, and tells what it did.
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
    /// Any other move may give a position that breaks the rules, or a panic, but never undefined
    /// behaviour.
    #[inline(always)]
    pub fn play_unchecked(&mut self, chosen: Move) -> Effect {
        let own = self.turn;
        let enemy = self.turn.opposite();
        self.turn = if self.again { own } else { enemy };
        self.score = 0;
        self.again = !self.again & (self.rules.throws() == 2);
        let Some((from, to)) = chosen.ends() else { return Effect::default() };
        let spiral = self.rules.spiral(own);
        let (load, is_laden) = self.lift(own, from);
        // A load that comes home leaves its prisoners, and the rest land on their spiral. No
        // branch tells the two cases apart, since random games would mispredict it.
        let is_home = (to == 0) | (to == self.rules.spiral(Colour::Blue));
        let returned = select_unpredictable(is_home, load, 0);
        let landed = select_unpredictable(is_home, load & (0xf * unit(own)), load);
        let square = select_unpredictable(is_home, spiral, to);
        let under = select_unpredictable(is_home, 0, self.put(own, square, landed));
        self.tops[enemy.index()] &= !(1 << square);
        self.laden |= u32::from(!is_home & (is_laden | (under != 0))) << square;
        Effect {
            entered: from == spiral,
            returned: count_of(own, returned),
            removed: count_of(enemy, returned),
            captured: count_of(enemy, under),
            recaptured: count_of(own, under),
        }
    }

    /// Takes one piece off the spiral, or all off a track square. Tells whether any is a prisoner.
    #[inline(always)]
    fn lift(&mut self, own: Colour, square: u8) -> (u8, bool) {
        let counts = &mut self.counts[usize::from(square) % SLOTS];
        let load = select_unpredictable(square == self.rules.spiral(own), unit(own), *counts);
        *counts -= load;
        self.tops[own.index()] ^= u32::from(*counts == 0) << square;
        self.laden &= !(1 << square);
        (load, load != unit(own))
    }

    /// Returns what the square held before.
    #[inline(always)]
    pub(super) fn put(&mut self, owner: Colour, square: u8, load: u8) -> u8 {
        let counts = &mut self.counts[usize::from(square) % SLOTS];
        self.tops[owner.index()] |= 1 << square;
        core::mem::replace(counts, *counts + load)
    }
}
