//! A value of either game.
//!
//! A Python class cannot be generic. A class that serves both games therefore holds an [`Either`],
//! and runs the same code on whichever value is inside.

use std::fmt;

/// A value that belongs to Chinese checkers or to Puluc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Either<Dames, Puluc> {
    Dames(Dames),
    Puluc(Puluc),
}

/// Evaluates an expression on the value inside an [`Either`], whichever game that is of.
///
/// For example, `either!(&any, position => position.is_over())` is a `bool`.
macro_rules! either {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::support::either::Either::Dames($inner) => $body,
            $crate::support::either::Either::Puluc($inner) => $body,
        }
    };
}

/// Works as [`either`] does, and puts the result in an [`Either`] of the same game. Use it when the
/// result has a different type in each game.
macro_rules! map_either {
    ($value:expr, $inner:pat => $body:expr) => {{
        use $crate::support::either::Either;
        match $value {
            Either::Dames($inner) => Either::Dames($body),
            Either::Puluc($inner) => Either::Puluc($body),
        }
    }};
}

pub(crate) use {either, map_either};

impl<Dames: fmt::Display, Puluc: fmt::Display> fmt::Display for Either<Dames, Puluc> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, inner => inner.fmt(f))
    }
}
