//! The rules of a game and their text: the track, the pieces, the dice and the house rules.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *pile* is the pieces on one square. The colour on top holds it, and the other colour's pieces in
//! it are *prisoners*.

use core::{fmt, str::FromStr};

use game_core::{keyword_option, text};

use crate::{Colour, Dice, RulesError};

/// Which way a pile with prisoners runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stacks {
    /// The pile runs on to the far spiral, as a lone piece does.
    #[default]
    Onward,
    /// The pile runs back to its owner's spiral, as in traditional Bul.
    Homeward,
}

keyword_option!(
    Stacks,
    "stacks",
    "onward or homeward",
    Onward = "onward" | "en-avant" | "avant",
    Homeward = "homeward" | "retour" | "au-retour"
);

/// The rules of a game. The default is five pieces a side on a track of nine, with onward stacks.
///
/// ```
/// use puluc::{Rules, Stacks};
///
/// let rules = Rules::default().with_stacks(Stacks::Homeward).with_track(14)?;
/// assert_eq!("stacks=homeward track=14".parse(), Ok(rules));
/// assert!(rules.with_pieces(11).is_err());
/// # Ok::<(), puluc::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    stacks: Stacks,
    track: u8,
    pieces: u8,
    dice: Dice,
    throws: u8,
}

impl Rules {
    pub(crate) const MAX_TRACK: u8 = 25;
    pub(crate) const MAX_PIECES: u8 = 10;

    /// Returns these rules with another direction for the piles that have prisoners.
    #[must_use]
    pub const fn with_stacks(self, stacks: Stacks) -> Self {
        Self { stacks, ..self }
    }

    /// Returns these rules with another number of squares between the spirals.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::BadValue`] if the number is not 5 to 25.
    pub const fn with_track(self, track: u8) -> Result<Self, RulesError> {
        match track {
            5..=Self::MAX_TRACK => Ok(Self { track, ..self }),
            _ => Err(RulesError::BadValue { name: "track", expected: "5 to 25 squares" }),
        }
    }

    /// Returns these rules with another number of pieces a side.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::BadValue`] if the number is not 1 to 10.
    pub const fn with_pieces(self, pieces: u8) -> Result<Self, RulesError> {
        match pieces {
            1..=Self::MAX_PIECES => Ok(Self { pieces, ..self }),
            _ => Err(RulesError::BadValue { name: "pieces", expected: "1 to 10 a side" }),
        }
    }

    /// Returns these rules with another table of scores.
    #[must_use]
    pub const fn with_dice(self, dice: Dice) -> Self {
        Self { dice, ..self }
    }

    /// Returns these rules with one or two throws in a turn. Each throw has its own move.
    ///
    /// ```
    /// use puluc::{Colour, Move, Position, Rules};
    ///
    /// let mut position = Position::start(Rules::default().with_throws(2)?);
    /// position.throw(3)?;
    /// position.play(Move::new(0, 3))?;
    /// assert_eq!(position.mover(), Some(Colour::Red));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::BadValue`] if the number is not 1 or 2.
    pub const fn with_throws(self, throws: u8) -> Result<Self, RulesError> {
        match throws {
            1 | 2 => Ok(Self { throws, ..self }),
            _ => Err(RulesError::BadValue { name: "throws", expected: "1 or 2" }),
        }
    }

    /// Returns the number of throws (*lancers*) in a turn.
    #[inline]
    pub const fn throws(self) -> u8 {
        self.throws
    }

    /// Returns which way a pile with prisoners runs.
    #[inline]
    pub const fn stacks(self) -> Stacks {
        self.stacks
    }

    /// Returns the number of squares (*cases*) between the spirals. They are numbered from 1.
    #[inline]
    pub const fn track(self) -> u8 {
        self.track
    }

    /// Returns how many pieces (*pions*) a side starts with.
    #[inline]
    pub const fn pieces(self) -> u8 {
        self.pieces
    }

    /// Returns the dice, which say what each throw scores.
    #[inline]
    pub const fn dice(self) -> Dice {
        self.dice
    }

    /// Returns the square where a colour's pieces wait (*spirale*): 0 for Red, and the last for
    /// Blue.
    #[inline]
    pub const fn spiral(self, colour: Colour) -> u8 {
        // The mask is empty for Red and full for Blue, which spares a branch.
        (colour as u8).wrapping_neg() & (self.track + 1)
    }

    /// Returns the number of a square when it is counted from the other end. A number that is off
    /// the board stays as it is.
    pub(crate) fn mirrored(self, square: u8) -> u8 {
        self.spiral(Colour::Blue).checked_sub(square).unwrap_or(square)
    }

    /// Returns the lowest record format whose readers know these rules.
    pub(crate) fn record_format(self) -> u32 {
        // Every field is named, so that a new rule does not compile until it has a format.
        let Self { stacks: _, track: _, pieces: _, dice: _, throws } = self;
        if throws == 1 { 1 } else { 2 }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { stacks: Stacks::Onward, track: 9, pieces: 5, dice: Dice::default(), throws: 1 }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stacks, track, pieces, dice, throws } = self;
        write!(f, "stacks={stacks} track={track} pieces={pieces} dice={dice}")?;
        // Format 1 knows only the rules above, so any other is written only when it is in use.
        if *throws != 1 {
            write!(f, " throws={throws}")?;
        }
        Ok(())
    }
}

/// The name of each rule, followed by its French names.
const NAMES: [&str; 5] =
    ["stacks|piles", "track|piste|cases", "pieces|pions", "dice|dés", "throws|lancers"];

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads what `Display` writes. A rule that is left out keeps its default.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let [stacks, track, pieces, dice, throws] = text::read_options(text, NAMES)?;

        let mut rules = Self::default();
        if let Some(value) = stacks {
            rules = rules.with_stacks(value.parse()?);
        }
        if let Some(value) = dice {
            rules = rules.with_dice(value.parse()?);
        }
        if let Some(value) = track {
            rules = rules.with_track(number_or_zero(value))?;
        }
        if let Some(value) = throws {
            rules = rules.with_throws(number_or_zero(value))?;
        }
        if let Some(value) = pieces {
            rules = rules.with_pieces(number_or_zero(value))?;
        }
        Ok(rules)
    }
}

/// Reads the value of a rule as a number. A value that is no number gives 0. No rule accepts 0, so
/// that value is then refused with the message that gives the rule's range.
fn number_or_zero(value: &str) -> u8 {
    text::read_number(value).unwrap_or(0)
}
