//! The text of a position: `squares mover`, then the score if the dice are thrown.

use core::{fmt, str::FromStr};

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};

use super::SLOTS;
use crate::{Colour, IllegalMove, ParseError, Pile, Position, Rules, SetupError};

impl Position {
    /// Reads what `Display` writes: the squares joined by `/`, then `R` or `B` to play, with `+`
    /// if it has another throw after this one, then the score if the dice are thrown.
    /// A spiral is its number of waiting pieces, and a track square
    /// is `-` or a [`Pile`].
    ///
    /// The text gives the length of the track, in place of the one in `rules`.
    ///
    /// ```
    /// use puluc::{Colour, Position, Rules};
    ///
    /// let position = Position::parse("1/R/Brrb/-/R/-/-/-/-/-/3 B 2", Rules::default())?;
    /// assert_eq!((position.waiting(Colour::Blue), position.score()), (3, Some(2)));
    /// # Ok::<(), puluc::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`ParseError::Setup`] if the rules do not allow the position,
    /// [`ParseError::Illegal`] if the dice cannot give the score, and another [`ParseError`] if the
    /// text is malformed.
    #[doc(alias = "from_fen")]
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::TooLong);
        }
        let text = text::content(text);
        let squares = text.split('/').count() - usize::from(text.is_empty());
        let track = u8::try_from(squares.saturating_sub(2)).unwrap_or(0);
        let rules = rules.with_track(track).map_err(|_| ParseError::SquareCount(squares))?;
        let mut fields = text.split('/').map(text::trim);
        let red = read_spiral(fields.next().unwrap_or_default())?;
        let (blue, rest) = text::first_word(fields.next_back().unwrap_or_default());
        let mut piles: [Option<(u8, Pile)>; SLOTS] = [None; SLOTS];
        for (square, field) in (1..).zip(fields) {
            if field.is_empty() || !field.chars().all(text::is_link) {
                piles[usize::from(square)] = Some((square, field.parse()?));
            }
        }
        let waiting = [red, read_spiral(blue)?];
        let again = rest.contains('+');
        let (mover, score) = match rest.split_once('+') {
            Some((mover, score)) => (text::trim(mover), score.trim_matches(text::is_separator)),
            None => text::first_word(rest),
        };
        if mover.is_empty() {
            return Err(ParseError::MissingMover);
        }
        if again && rules.throws() == 1 {
            return Err(SetupError::NoSecondThrow.into());
        }
        let position =
            Self::from_pieces(waiting, piles.into_iter().flatten(), mover.parse()?, rules)?;
        Self { again, ..position }.with_score(text::trim(score))
    }

    fn with_score(mut self, text: &str) -> Result<Self, ParseError> {
        if text.is_empty() {
            return Ok(self);
        }
        let score = text::read_number(text).ok_or(ParseError::NotAScore(Excerpt::new(text)))?;
        match self.throw(score) {
            // A finished game has no moves for any score, and is the same game.
            Err(IllegalMove::GameOver) if self.rules.dice().weight(score) > 0 => Ok(self),
            thrown => Ok(thrown.map(|()| self)?),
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
        write!(
            f,
            "{} {}{}",
            self.waiting(Colour::Blue),
            self.turn,
            if self.again { "+" } else { "" }
        )?;
        self.score().map_or(Ok(()), |score| write!(f, " {score}"))
    }
}

#[cfg(feature = "serde")]
game_core::stored_as_position!(Position);
