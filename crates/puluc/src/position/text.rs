//! Parses and prints a position: its squares, the colour to play, and the score if the dice are
//! thrown.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *score* is the number of squares that a throw lets a piece move.

use core::{fmt, str::FromStr};

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};

use super::SLOTS;
use crate::{Colour, IllegalMove, ParseError, Pile, Position, Rules, SetupError};

impl Position {
    /// Reads a position under the given rules.
    ///
    /// The text is what `Display` writes. It starts with the squares joined by `/`: a spiral is its
    /// number of waiting pieces, and a square of the track is `-` or a [`Pile`]. Then comes `R` or
    /// `B` for the colour to play, with `+` if it has another throw after this one, and then the
    /// score if the dice are thrown.
    ///
    /// The text gives the length of the track, in place of the one in `rules`.
    ///
    /// ```
    /// use puluc::{Colour, Position, Rules};
    ///
    /// let position = Position::parse("1/R/Brrb/-/R/-/-/-/-/-/3 B 2", Rules::default())?;
    /// assert_eq!(position.waiting(Colour::Blue), 3);
    /// assert_eq!(position.score(), Some(2));
    /// # Ok::<(), puluc::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`ParseError::Setup`] if the rules do not allow the position,
    /// and [`ParseError::Illegal`] if the dice cannot give the score. A malformed text gives
    /// [`ParseError::SquareCount`], [`ParseError::NotASpiral`], [`ParseError::NotAPile`],
    /// [`ParseError::MissingMover`], [`ParseError::NotAColour`], [`ParseError::NotAScore`] or
    /// [`ParseError::TooLong`].
    #[doc(alias = "from_fen")]
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::TooLong);
        }
        let text = text::content(text);
        let rules = with_track_of_text(rules, text)?;

        // The last field holds Blue's spiral and all that follows the board.
        let mut fields = text.split('/').map(text::trim);
        let red = read_spiral(fields.next().unwrap_or_default())?;
        let (blue, rest) = text::first_word(fields.next_back().unwrap_or_default());
        let mut piles: [Option<(u8, Pile)>; SLOTS] = [None; SLOTS];
        for (square, field) in (1..).zip(fields) {
            if !is_empty_square(field) {
                piles[usize::from(square)] = Some((square, field.parse()?));
            }
        }
        let waiting = [red, read_spiral(blue)?];

        let throws_again = rest.contains('+');
        let (mover, score) = match rest.split_once('+') {
            Some((mover, score)) => (text::trim(mover), score.trim_matches(text::is_separator)),
            None => text::first_word(rest),
        };
        if mover.is_empty() {
            return Err(ParseError::MissingMover);
        }
        if throws_again && rules.throws() == 1 {
            return Err(SetupError::NoSecondThrow.into());
        }

        let piles = piles.into_iter().flatten();
        let position = Self::from_pieces(waiting, piles, mover.parse()?, rules)?;
        Self { throws_again, ..position }.with_score(text::trim(score))
    }

    /// Returns the position after the throw that a text gives. An empty text means no throw.
    fn with_score(mut self, text: &str) -> Result<Self, ParseError> {
        if text.is_empty() {
            return Ok(self);
        }
        let score = text::read_number(text).ok_or(ParseError::NotAScore(Excerpt::new(text)))?;
        match self.throw(score) {
            Ok(()) => Ok(self),
            // A finished game holds no score, so a possible score after it is ignored.
            Err(IllegalMove::GameOver) if self.rules.dice().weight(score) > 0 => Ok(self),
            Err(refusal) => Err(refusal.into()),
        }
    }
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads a position under the default rules. The text holds no rule but the length of the
    /// track, so use [`Position::parse`] for any others.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, Rules::default())
    }
}

/// Returns the rules with as long a track as the text of a position has.
fn with_track_of_text(rules: Rules, text: &str) -> Result<Rules, ParseError> {
    let squares = if text.is_empty() { 0 } else { text.split('/').count() };
    // Two of the squares are spirals. A number too large for a byte becomes 0, which is refused.
    let track = u8::try_from(squares.saturating_sub(2)).unwrap_or(0);
    rules.with_track(track).map_err(|_| ParseError::SquareCount(squares))
}

/// Returns whether a field is a dash of any kind, which stands for an empty square.
fn is_empty_square(field: &str) -> bool {
    !field.is_empty() && field.chars().all(text::is_link)
}

/// Reads the number of pieces that wait on a spiral.
fn read_spiral(text: &str) -> Result<u8, ParseError> {
    text::read_number(text).ok_or_else(|| ParseError::NotASpiral(Excerpt::new(text)))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/", self.waiting(Colour::Red))?;
        for square in 1..=self.rules.track() {
            match self.pile_at(square) {
                Some(pile) => write!(f, "{pile}/")?,
                None => f.write_str("-/")?,
            }
        }
        write!(f, "{} {}", self.waiting(Colour::Blue), self.turn)?;
        if self.throws_again {
            f.write_str("+")?;
        }
        if let Some(score) = self.score() {
            write!(f, " {score}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self} | {})", self.rules)
    }
}

#[cfg(feature = "serde")]
game_core::stored_as_position!(Position);
