use crate::{Game, Player, Turn};

/// A buffer of the wrong length, which was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the buffer has {found} elements and needs {expected}")]
#[non_exhaustive]
pub struct BufferLength {
    /// The length that the encoding needs.
    pub expected: usize,
    /// The buffer's length.
    pub found: usize,
}

impl BufferLength {
    /// Compares a buffer's length with the one needed.
    ///
    /// # Errors
    ///
    /// The lengths differ.
    pub fn check<T>(buffer: &[T], expected: usize) -> Result<(), Self> {
        if buffer.len() == expected { Ok(()) } else { Err(Self { expected, found: buffer.len() }) }
    }
}

/// A game as numbers, for learning.
///
/// Observations and action indexes are both from the mover's point of view, so one policy serves
/// every seat. Their meaning stays the same in every release.
pub trait Encoding: Game {
    /// A map of the game on to itself.
    type Symmetry: Copy;

    /// The number of action indexes. It depends on the rules at most.
    fn action_space(&self) -> usize;

    /// The index of a move, or `None` for an outcome of chance.
    fn action_index(&self, action: Self::Action) -> Option<usize>;

    /// The move with this index, if there is one. Every legal move is found; others may be.
    fn action_at(&self, index: usize) -> Option<Self::Action>;

    /// The shape of an observation, as planes and cells in each. It depends on the rules at most.
    fn observation_shape(&self) -> [usize; 2];

    /// Writes what the mover sees, plane after plane.
    ///
    /// # Errors
    ///
    /// The buffer's length is not [`observation_len`](Self::observation_len).
    fn write_observation(&self, buffer: &mut [f32]) -> Result<(), BufferLength>;

    /// The symmetries that map the rest of this game on to an equal game, the identity first.
    fn symmetries(&self) -> impl Iterator<Item = Self::Symmetry>;

    /// The image of this position.
    #[must_use]
    fn map_position(&self, symmetry: Self::Symmetry) -> Self;

    /// The action that does in the image of this position what `action` does here.
    fn map_action(&self, action: Self::Action, symmetry: Self::Symmetry) -> Self::Action;

    /// The length of an observation.
    fn observation_len(&self) -> usize {
        self.observation_shape().iter().product()
    }

    /// The indexes of the legal moves, which is far shorter than their mask.
    fn action_indexes(&self) -> impl Iterator<Item = usize> {
        self.actions().filter_map(|action| self.action_index(action))
    }

    /// Sets the indexes of the legal moves and clears the others.
    ///
    /// # Errors
    ///
    /// The buffer's length is not [`action_space`](Self::action_space).
    fn write_action_mask(&self, buffer: &mut [bool]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.action_space())?;
        buffer.fill(false);
        self.action_indexes().for_each(|index| buffer[index] = true);
        Ok(())
    }

    /// The [`payoff`](Game::payoff) of each seat by index, or zeros until the game ends.
    fn returns(&self) -> [f32; 6] {
        match self.turn() {
            Turn::Over(_) => Player::ALL.map(|player| self.payoff(player)),
            Turn::Player(_) | Turn::Chance => [0.0; 6],
        }
    }
}

/// A second encoding for learning, in bytes and short indexes, which fits the board in use.
///
/// It is from the mover's point of view too, and its meaning stays the same in every release.
pub trait CompactEncoding: Encoding {
    /// The length of a buffer for [`compact_actions`](Self::compact_actions). It is more than any
    /// position needs, so that indexes can be written several at a time.
    const ACTION_ROOM: usize;

    /// The number of bytes in an observation. It depends on the rules at most.
    fn compact_len(&self) -> usize;

    /// Writes what the mover sees.
    ///
    /// # Errors
    ///
    /// The buffer's length is not [`compact_len`](Self::compact_len).
    fn write_compact(&self, buffer: &mut [u8]) -> Result<(), BufferLength>;

    /// The number of action indexes. It depends on the rules at most.
    fn compact_action_space(&self) -> usize;

    /// The indexes of the legal moves, in the order of the [`actions`](Game::actions), at the
    /// start of a buffer whose rest is spoilt. There are none before a throw.
    ///
    /// # Errors
    ///
    /// The buffer's length is not [`ACTION_ROOM`](Self::ACTION_ROOM).
    fn compact_actions<'room>(&self, room: &'room mut [u16]) -> Result<&'room [u16], BufferLength>;

    /// The move with this index, if there is one. Every legal move is found; others may be.
    fn compact_action_at(&self, index: u16) -> Option<Self::Action>;
}
