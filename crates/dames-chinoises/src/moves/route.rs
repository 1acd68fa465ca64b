use core::{fmt, str::FromStr};

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};
use hexboard::Hole;

use crate::{Move, ParseError};

/// The holes that a peg visits in one move (*trajet*), such as `c3-g7-i5`. A pass visits none.
///
/// [`Position::route`](crate::Position::route) finds one, and
/// [`Position::check_route`](crate::Position::check_route) checks one hop by hop.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Route {
    /// Unused entries hold the centre, so that equal routes compare equal.
    holes: [Hole; Self::MAX_HOLES],
    len: u8,
}

impl Route {
    /// The most holes in a route. One that visits no hole twice has at most 37.
    pub const MAX_HOLES: usize = 64;

    pub(crate) const PASS: Self = Self { holes: [Hole::CENTRE; Self::MAX_HOLES], len: 0 };

    /// The route through these holes, legal or not.
    ///
    /// # Errors
    ///
    /// There is just one hole, or there are more than [`MAX_HOLES`](Self::MAX_HOLES).
    pub fn new(holes: impl IntoIterator<Item = Hole>) -> Result<Self, ParseError> {
        Self::collect(holes.into_iter().map(Ok))
    }

    fn collect(holes: impl Iterator<Item = Result<Hole, ParseError>>) -> Result<Self, ParseError> {
        let mut route = Self::PASS;
        for hole in holes {
            *route.holes.get_mut(usize::from(route.len)).ok_or(ParseError::RouteTooLong)? = hole?;
            route.len += 1;
        }
        if route.len == 1 { Err(ParseError::NotAMove) } else { Ok(route) }
    }

    /// The origin, each landing on the way, and the destination.
    pub fn holes(&self) -> &[Hole] {
        &self.holes[..self.len.into()]
    }

    /// The move from the first hole to the last.
    pub fn to_move(&self) -> Move {
        match *self.holes() {
            [origin, .., destination] => Move::new(origin, destination),
            _ => Move::PASS,
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((origin, landings)) = self.holes().split_first() else {
            return Move::PASS.fmt(f);
        };
        write!(f, "{origin}")?;
        landings.iter().try_for_each(|hole| write!(f, "-{hole}"))
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Route {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::TooLong);
        }
        let text = text::content(text);
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Self::PASS);
        }
        if text::places(text).nth(1).is_none() || text::places(text).any(str::is_empty) {
            return Err(ParseError::NotAMove);
        }
        Self::collect(text::places(text).map(|name| {
            name.parse().map_err(|cause| ParseError::NotAHole { text: Excerpt::new(name), cause })
        }))
    }
}
