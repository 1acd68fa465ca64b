use core::{fmt, str::FromStr};

use game_core::{keyword_option, text};

use crate::{Colour, Dice, RulesError};

/// Which way a pile with prisoners runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stacks {
    /// On to the far spiral, as a lone piece does.
    #[default]
    Onward,
    /// Back to its owner's spiral, as in traditional Bul.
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

    /// These rules with another way for piles to run.
    #[must_use]
    pub const fn with_stacks(self, stacks: Stacks) -> Self {
        Self { stacks, ..self }
    }

    /// These rules with another number of squares between the spirals.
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

    /// These rules with another number of pieces a side.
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

    /// These rules with another table of scores.
    #[must_use]
    pub const fn with_dice(self, dice: Dice) -> Self {
        Self { dice, ..self }
    }

    /// These rules with one or two throws in a turn. Each throw has its own move.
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

    /// The number of throws (*lancers*) in a turn.
    #[inline]
    pub const fn throws(self) -> u8 {
        self.throws
    }

    /// Which way a pile with prisoners runs.
    #[inline]
    pub const fn stacks(self) -> Stacks {
        self.stacks
    }

    /// The number of squares (*cases*) between the spirals. They are numbered from 1.
    #[inline]
    pub const fn track(self) -> u8 {
        self.track
    }

    /// How many pieces (*pions*) a side starts with.
    #[inline]
    pub const fn pieces(self) -> u8 {
        self.pieces
    }

    /// What the dice score.
    #[inline]
    pub const fn dice(self) -> Dice {
        self.dice
    }

    /// The square where a colour's pieces wait (*spirale*): 0 for Red, and the last for Blue.
    #[inline]
    pub const fn spiral(self, colour: Colour) -> u8 {
        // The mask is empty for Red and full for Blue, which spares a branch.
        (colour as u8).wrapping_neg() & (self.track + 1)
    }

    /// The same square, counted from the other end. One off the board stays as it is.
    pub(crate) fn mirrored(self, square: u8) -> u8 {
        self.spiral(Colour::Blue).checked_sub(square).unwrap_or(square)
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
        if *throws == 1 { Ok(()) } else { write!(f, " throws={throws}") }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads what `Display` writes. A rule that is left out keeps its default.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let names =
            ["stacks|piles", "track|piste|cases", "pieces|pions", "dice|dés", "throws|lancers"];
        let [stacks, track, pieces, dice, throws] = text::read_options(text, names)?;
        // No rule takes 0, so what is no number gets the message with the range.
        let number = |value: &str| text::read_number(value).unwrap_or(0);
        let usual = Self::default();
        usual
            .with_stacks(stacks.map_or(Ok(usual.stacks), str::parse)?)
            .with_dice(dice.map_or(Ok(usual.dice), str::parse)?)
            .with_track(track.map_or(usual.track, number))?
            .with_throws(throws.map_or(usual.throws, number))?
            .with_pieces(pieces.map_or(usual.pieces, number))
    }
}
