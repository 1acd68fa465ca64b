//! A view of one variation of a game, with the limits and errors of variations.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation. A *ply* is a point in the game, given as the number of entries
//! before it.

use super::entry::{Entry, PlayError};
use super::line::Line;

/// The greatest depth to which variations nest, in a [`History`](crate::History) and in a record.
pub const MAX_VARIATION_DEPTH: usize = 32;

/// The most moves, throws and rulings in all the variations of a game together.
pub const MAX_VARIATION_ENTRIES: usize = 100_000;

/// Why a variation was not added, promoted or removed. `E` is the game's own
/// [`Error`](crate::Game::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum VariationError<E> {
    /// The ply is past the end of the game.
    #[error("the game has not got that far")]
    NoSuchPlace,
    /// There is no variation with that index at that ply.
    #[error("there is no such variation")]
    NoSuchVariation,
    /// An action of the line cannot be played.
    #[error(transparent)]
    Play(PlayError<E>),
    /// The variations would hold more entries than [`MAX_VARIATION_ENTRIES`].
    #[error("the variations of a game hold at most {MAX_VARIATION_ENTRIES} moves and throws")]
    TooLarge,
}

/// Another way that a game went, or could go, from one of its plies (*variante*). `A` is the
/// game's [`Action`](crate::Game::Action).
///
/// Its [plies](crate::History#plies) count from the start of the game, as they would if it were the
/// main line.
///
/// ```
/// let record: dames_chinoises::Record = "d1-e5 n1-m5 (n2-m6 {also good} d2-e6)".parse()?;
/// let variation = record.history().variations(1).next().unwrap();
/// assert_eq!(variation.place(), 1);
/// assert_eq!(variation.entries().len(), 2);
/// assert_eq!(variation.comment(2), Some("also good"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Variation<'history, A> {
    line: &'history Line<A>,
    /// The ply at which the variation starts, counted from the start of `line`.
    start_in_line: usize,
    /// The ply at which the variation starts, counted from the start of the game.
    start_in_game: usize,
}

// A derive would require `A` to be `Clone` and `Copy`, although only a reference is copied.
impl<A> Clone for Variation<'_, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Variation<'_, A> {}

impl<'history, A> Variation<'history, A> {
    /// Returns a view of a whole line, which starts at this ply of the game.
    pub(super) fn new(line: &'history Line<A>, ply: usize) -> Self {
        Self { line, start_in_line: 0, start_in_game: ply }
    }

    /// Returns a view of what follows a ply in the main line.
    pub(super) fn rest_of(main_line: &'history Line<A>, ply: usize) -> Self {
        Self { line: main_line, start_in_line: ply, start_in_game: ply }
    }

    /// Returns the ply from which the variation's first entry is played.
    #[doc(alias = "ply")]
    pub fn place(self) -> usize {
        self.start_in_game
    }

    /// Returns the variation's actions and rulings. There is at least one.
    pub fn entries(self) -> &'history [Entry<A>] {
        &self.line.entries()[self.start_in_line..]
    }

    /// Returns the route of the variation's move that leads to a ply, if a route was given.
    pub fn route(self, ply: usize) -> Option<&'history str> {
        self.line.route(self.ply_in_line(ply)?)
    }

    /// Returns the comment on the variation's entry that leads to a ply, if there is one.
    pub fn comment(self, ply: usize) -> Option<&'history str> {
        self.line.comment(self.ply_in_line(ply)?)
    }

    /// Returns the variations that leave this one at a ply. There are none at its first ply, since
    /// those belong to the line that it leaves.
    pub fn variations(self, ply: usize) -> impl Iterator<Item = Self> {
        let lines = match self.ply_in_line(ply) {
            Some(ply_in_line) => self.line.variations(ply_in_line),
            None => &[],
        };
        lines.iter().map(move |line| Self::new(line, ply))
    }

    /// Converts a ply of the game to a ply of `line`. Returns `None` up to and including the
    /// variation's first ply, whose annotations belong to the line that it leaves.
    fn ply_in_line(self, ply_in_game: usize) -> Option<usize> {
        if ply_in_game > self.start_in_game {
            Some(ply_in_game - self.start_in_game + self.start_in_line)
        } else {
            None
        }
    }
}
