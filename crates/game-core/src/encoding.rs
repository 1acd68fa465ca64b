use crate::{Game, Player, Ranking, Turn};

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

    /// Writes the observations of several positions, one after another.
    ///
    /// # Errors
    ///
    /// Returns [`BufferLength`] if the buffer's length is not the sum of their
    /// [`observation_len`](Self::observation_len).
    fn write_observations(positions: &[Self], mut buffer: &mut [f32]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, positions.iter().map(Self::observation_len).sum())?;
        for position in positions {
            let (observation, rest) = buffer.split_at_mut(position.observation_len());
            position.write_observation(observation)?;
            buffer = rest;
        }
        Ok(())
    }

    /// One of the [`symmetries`](Self::symmetries) for each way in which they change observations,
    /// the identity first. The others would only repeat these in a training set.
    fn distinct_symmetries(&self) -> impl Iterator<Item = Self::Symmetry> {
        self.symmetries()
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

    /// The return of each seat by index, if play stopped here.
    ///
    /// A player who has earned a [rank](Game::rank_of) gets its final return, although others play
    /// on. Those who have none count as tied. Once the game is over these are the
    /// [`returns`](Self::returns).
    fn returns_so_far(&self) -> [f32; 6] {
        if self.players().all(|player| self.rank_of(player).is_none()) {
            return [0.0; 6];
        }
        let ranks = Player::ALL.map(|player| self.rank_of(player));
        let free_rank = best_free_rank(ranks);
        let keys = self.players().map(|player| {
            let rank = ranks[player.index()].unwrap_or(free_rank);
            (player, u32::from(rank))
        });
        let teams = Ranking::by_key(keys).by_team(|player| self.team_of(player));
        let mut returns = [0.0; 6];
        for player in self.players() {
            returns[player.index()] = teams.payoff(self.team_of(player));
        }
        returns
    }

    /// Whether the [returns so far](Self::returns_so_far) are final for everybody: the game is
    /// over, or one side plays on alone after all its rivals have their ranks.
    #[inline]
    fn is_decided(&self) -> bool {
        let mut unranked = self.players().filter(|&player| self.rank_of(player).is_none());
        let Some(first) = unranked.next() else { return true };
        let is_partner = |player: Player| self.team_of(player) == self.team_of(first);
        unranked.all(is_partner) && !self.players().all(is_partner)
    }
}

/// The best rank that is left by these ranks of the seats.
fn best_free_rank(ranks: [Option<u8>; 6]) -> u8 {
    let mut free_rank = 1;
    loop {
        let tied = ranks.iter().filter(|&&rank| rank == Some(free_rank)).count();
        if tied == 0 {
            return free_rank;
        }
        free_rank += tied as u8;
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

    /// The index of a move, which is the inverse of
    /// [`compact_action_at`](Self::compact_action_at). Every legal move has one, and others may.
    /// An outcome of chance has none.
    fn compact_action_index(&self, action: Self::Action) -> Option<u16> {
        let mut indexes = (0..=u16::MAX).take(self.compact_action_space());
        indexes.find(|&index| self.compact_action_at(index) == Some(action))
    }

    /// The rows and columns of a grid for convolutions, on which neighbours on the board are
    /// neighbours. It depends on the rules at most.
    fn grid_shape(&self) -> [usize; 2] {
        [1, self.compact_len()]
    }

    /// The row and the column of the [grid](Self::grid_shape) for a byte of the observation. It is
    /// `None` for a byte that tells of no place on the board. It depends on the rules at most.
    fn grid_cell(&self, byte: usize) -> Option<[usize; 2]> {
        (byte < self.compact_len()).then_some([0, byte])
    }
}
