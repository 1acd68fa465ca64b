//! Reads a colour, or a set of seats, from text.
//!
//! The errors hold colours and seats, so this is kept out of `colour.rs` and `seats.rs`, which then
//! need no error type.

use core::str::FromStr;

use game_core::text::{self, Excerpt};

use crate::{Colour, ParseError, Seats};

impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let colour = text::trim(text).parse().ok().and_then(Self::from_letter);
        colour.ok_or_else(|| ParseError::NotAColour(Excerpt::new(text)))
    }
}

impl FromStr for Seats {
    type Err = ParseError;

    /// Reads the letters of the colours, in any order and case, with or without separators.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut seats = Self::NONE;
        for letter in text.chars() {
            if text::is_separator(letter) {
                continue;
            }
            let Some(colour) = Colour::from_letter(letter) else {
                return Err(ParseError::not_a_colour(letter));
            };
            if seats.contains(colour) {
                return Err(ParseError::RepeatedColour(colour));
            }
            seats = seats.with(colour);
        }
        Ok(seats)
    }
}
