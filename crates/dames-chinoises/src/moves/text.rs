//! Reads moves and routes from text.

use core::str::FromStr;

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};
use hexboard::Hole;

use crate::{Move, ParseError, Route};

impl FromStr for Move {
    type Err = ParseError;

    /// Reads `d1-e5` or `pass`. For a text that may be a route, use
    /// [`Position::read_move`](crate::Position::read_move), which checks every hop.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let route: Route = text.parse()?;
        if route.holes().len() > 2 {
            return Err(ParseError::RouteAsMove);
        }
        Ok(route.to_move())
    }
}

impl FromStr for Route {
    type Err = ParseError;

    /// Reads holes by name or by index, joined by dashes, arrows, `:` or `x`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::TooLong);
        }
        let text = text::content(text);
        if text::is_pass(text) {
            return Ok(Self::PASS);
        }
        if words(text).nth(1).is_none() || words(text).any(str::is_empty) {
            return Err(ParseError::NotAMove);
        }

        // Numbers are indexes only if every hole is one. A number among names is more likely to be
        // a name that has lost its letter.
        let read_hole = if words(text).all(is_number) { read_index } else { read_name };
        Self::try_from_holes(words(text).map(read_hole))
    }
}

/// Splits the text of a route into the words that stand for its holes.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text::places(text).flat_map(|part| part.split([':', 'x', 'X', '×']))
}

fn is_number(word: &str) -> bool {
    text::trim(word).bytes().all(|byte| byte.is_ascii_digit())
}

fn read_index(word: &str) -> Result<Hole, ParseError> {
    let hole = text::read_number(word).and_then(Hole::from_index);
    hole.ok_or_else(|| ParseError::NotAnIndex(Excerpt::new(word)))
}

fn read_name(word: &str) -> Result<Hole, ParseError> {
    word.parse().map_err(|cause| ParseError::NotAHole { text: Excerpt::new(word), cause })
}
