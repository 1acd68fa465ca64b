//! Many positions in the flat arrays that a model takes.

use alloc::{vec, vec::Vec};
use core::fmt;

use game_core::CompactEncoding;

use super::error::BatchError;

/// Positions with their observations and legal actions in flat arrays, as a model takes them.
///
/// The arrays use the game's [`CompactEncoding`].
///
/// ```
/// use game_search::EncodedPositions;
/// use puluc::{Position, Rules};
///
/// let first = Position::parse("5/-/-/-/-/-/-/-/-/-/5 R 2", Rules::default())?;
/// let second = Position::parse("4/-/-/R/-/-/-/-/-/-/5 R 1", Rules::default())?;
/// let encoded = EncodedPositions::new(&[first, second])?;
/// assert_eq!(encoded.observations().len(), 2 * 35);
/// assert_eq!(encoded.all_actions(), [0, 0, 3]);
/// assert_eq!(encoded.action_starts(), [0, 1, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct EncodedPositions<G> {
    positions: Vec<G>,
    observations: Vec<u8>,
    /// The lists of actions, one after another. Spare room follows them, for the next list.
    actions: Vec<u16>,
    action_starts: Vec<usize>,
}

impl<G: CompactEncoding> EncodedPositions<G> {
    /// Encodes these positions. A position that is over, or awaits a throw, has no actions.
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::OtherEncoding`] if they are on different boards.
    pub fn new(positions: &[G]) -> Result<Self, BatchError> {
        if let Some(first) = positions.first() {
            BatchError::check_same_encoding(first, positions)?;
        }
        let mut encoded = Self::default();
        for position in positions {
            encoded.push(position);
        }
        Ok(encoded)
    }

    /// Adds a position of the same encoding, and returns its actions.
    #[inline]
    pub(crate) fn push(&mut self, position: &G) -> &[u16] {
        self.positions.push(*position);

        let filled = self.observations.len();
        self.observations.resize(filled + position.compact_len(), 0);
        let observation = &mut self.observations[filled..];
        position.write_compact(observation).expect("the length is the position's own");

        let start = self.all_actions().len();
        if self.actions.len() < start + G::ACTION_ROOM {
            self.actions.resize(start + 2 * G::ACTION_ROOM, 0);
        }
        let room = &mut self.actions[start..][..G::ACTION_ROOM];
        let legal = position.compact_actions(room).expect("the length is the game's own");
        self.action_starts.push(start + legal.len());
        legal
    }

    /// Returns the observation of one position. It is empty for an index past the last position.
    pub fn observation(&self, index: usize) -> &[u8] {
        let Some(position) = self.positions.get(index) else { return &[] };
        let length = position.compact_len();
        &self.observations[index * length..][..length]
    }
}

impl<G> EncodedPositions<G> {
    pub(crate) fn clear(&mut self) {
        self.positions.clear();
        self.observations.clear();
        self.action_starts.truncate(1);
    }

    /// Returns the number of positions.
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// Returns whether there are no positions.
    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    /// Returns the positions.
    pub fn positions(&self) -> &[G] {
        &self.positions
    }

    /// Returns the observation of each position, one after another.
    pub fn observations(&self) -> &[u8] {
        &self.observations
    }

    /// Returns the indexes of one position's legal moves. There are none for an index past the
    /// last position.
    #[inline]
    pub fn actions(&self, index: usize) -> &[u16] {
        match self.action_starts.get(index..) {
            Some(&[start, end, ..]) => &self.actions[start..end],
            _ => &[],
        }
    }

    /// Returns the indexes of the legal moves of each position, one list after another.
    #[inline]
    pub fn all_actions(&self) -> &[u16] {
        &self.actions[..self.action_starts[self.action_starts.len() - 1]]
    }

    /// Returns where each position's list starts in [`all_actions`](Self::all_actions), and then
    /// where the last one ends.
    pub fn action_starts(&self) -> &[usize] {
        &self.action_starts
    }
}

impl<G> Default for EncodedPositions<G> {
    fn default() -> Self {
        Self {
            positions: Vec::new(),
            observations: Vec::new(),
            actions: Vec::new(),
            action_starts: vec![0],
        }
    }
}

impl<G: PartialEq> PartialEq for EncodedPositions<G> {
    fn eq(&self, other: &Self) -> bool {
        self.positions == other.positions
    }
}

impl<G: fmt::Debug> fmt::Debug for EncodedPositions<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("EncodedPositions").field(&self.positions).finish()
    }
}
