use super::entry::{Entry, PlayError};
use super::line::Line;

/// The deepest that variations nest, in a [`History`](crate::History) and in a record.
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
    /// The place is past the end of the game.
    #[error("the game has not got that far")]
    NoSuchPlace,
    /// No variation leaves the place under that index.
    #[error("there is no such variation")]
    NoSuchVariation,
    /// An action of the line cannot be played.
    #[error(transparent)]
    Play(PlayError<E>),
    /// The variations would hold more than [`MAX_VARIATION_ENTRIES`].
    #[error("the variations of a game hold at most {MAX_VARIATION_ENTRIES} moves and throws")]
    TooLarge,
}

/// Another way that a game went, or could go, from one of its places (*variante*). `A` is the
/// game's [`Action`](crate::Game::Action).
///
/// Its places count from the start of the game, as they would if it were the main line.
#[derive(Debug)]
pub struct Variation<'history, A> {
    line: &'history Line<A>,
    /// The place in `line` at which the variation starts.
    start: usize,
    /// The same place, counted from the start of the game.
    place: usize,
}

impl<A> Clone for Variation<'_, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Variation<'_, A> {}

impl<'history, A> Variation<'history, A> {
    /// A whole line, which starts at this place of the game.
    pub(super) fn new(line: &'history Line<A>, place: usize) -> Self {
        Self { line, start: 0, place }
    }

    /// What follows a place in the line that starts the game.
    pub(super) fn rest_of(line: &'history Line<A>, place: usize) -> Self {
        Self { line, start: place, place }
    }

    /// The place from which its first entry is played.
    pub fn place(self) -> usize {
        self.place
    }

    /// Its actions and rulings. There is at least one.
    pub fn entries(self) -> &'history [Entry<A>] {
        &self.line.entries()[self.start..]
    }

    /// The route of its move that leads to a place, if one was given.
    pub fn route(self, place: usize) -> Option<&'history str> {
        self.line.route(self.place_in_line(place)?)
    }

    /// The comment on its entry that leads to a place.
    pub fn comment(self, place: usize) -> Option<&'history str> {
        self.line.comment(self.place_in_line(place)?)
    }

    /// The variations that leave it at a place after its first.
    pub fn variations(self, place: usize) -> impl Iterator<Item = Self> {
        let lines = self.place_in_line(place).map_or(&[][..], |at| self.line.variations(at));
        lines.iter().map(move |line| Self::new(line, place))
    }

    /// The notes of the first place belong to the line that the variation leaves.
    fn place_in_line(self, place: usize) -> Option<usize> {
        if place > self.place { Some(place - self.place + self.start) } else { None }
    }
}
