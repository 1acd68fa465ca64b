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

    /// There must be room, as there is in a route that visits no hole twice.
    pub(crate) fn push(&mut self, hole: Hole) {
        self.holes[usize::from(self.len)] = hole;
        self.len += 1;
    }

    pub(crate) fn pop(&mut self) -> Hole {
        self.len -= 1;
        core::mem::replace(&mut self.holes[usize::from(self.len)], Hole::CENTRE)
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

    /// Reads holes by name or by index, joined by dashes, arrows, `:` or `x`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::TooLong);
        }
        let text = text::content(text);
        if text::is_pass(text) {
            return Ok(Self::PASS);
        }
        let names = || text::places(text).flat_map(|part| part.split([':', 'x', 'X', '×']));
        if names().nth(1).is_none() || names().any(str::is_empty) {
            return Err(ParseError::NotAMove);
        }
        // A number among names is a name that has lost its letter.
        let is_index = |name: &str| text::trim(name).bytes().all(|byte| byte.is_ascii_digit());
        let has_indexes = names().all(is_index);
        Self::collect(names().map(|name| {
            if has_indexes {
                let hole = text::read_number(name).and_then(Hole::from_index);
                return hole.ok_or_else(|| ParseError::NotAnIndex(Excerpt::new(name)));
            }
            name.parse().map_err(|cause| ParseError::NotAHole { text: Excerpt::new(name), cause })
        }))
    }
}
