//! Reads moves and routes from text, and a route from a list of holes.

use core::str::FromStr;

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};
use hexboard::Hole;

use super::route::UNUSED;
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

impl Route {
    /// Returns the route through these holes, whether or not it is legal. With no holes, it is the
    /// pass.
    ///
    /// ```
    /// use dames_chinoises::{Hole, Route};
    ///
    /// let route = Route::new([Hole::B1, Hole::D1, Hole::F4])?;
    /// assert_eq!(route.to_string(), "b1-d1-f4");
    /// # Ok::<(), dames_chinoises::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`ParseError::NotAMove`] if there is just one hole, and
    /// [`ParseError::RouteTooLong`] if there are more than [`MAX_HOLES`](Self::MAX_HOLES).
    pub fn new(holes: impl IntoIterator<Item = Hole>) -> Result<Self, ParseError> {
        Self::try_from_holes(holes.into_iter().map(Ok))
    }

    /// Returns the route through holes that are still being read, or the first error among them.
    fn try_from_holes(
        holes: impl Iterator<Item = Result<Hole, ParseError>>,
    ) -> Result<Self, ParseError> {
        let mut in_order = [UNUSED; Self::MAX_HOLES];
        let mut len = 0;
        for hole in holes {
            let hole = hole?;
            if len == Self::MAX_HOLES {
                return Err(ParseError::RouteTooLong);
            }
            in_order[len] = hole;
            len += 1;
        }
        if len == 1 {
            return Err(ParseError::NotAMove);
        }
        Ok(Self::from_slice(&in_order[..len]))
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
