//! Reads a colour from text.
//!
//! The errors hold colours, so this is kept out of `colour.rs`, which then needs no error type.

use core::str::FromStr;

use game_core::text::{self, Excerpt};

use crate::{Colour, ParseError};

impl FromStr for Colour {
    type Err = ParseError;

    /// Reads a colour's letter, or its name in English or French.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let names = [
            ("r", Self::Red),
            ("red", Self::Red),
            ("rouge", Self::Red),
            ("b", Self::Blue),
            ("blue", Self::Blue),
            ("bleu", Self::Blue),
        ];
        text::read_keyword(text, &names).ok_or_else(|| ParseError::NotAColour(Excerpt::new(text)))
    }
}
