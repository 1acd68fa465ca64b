//! Games as numbers, for machine learning: observations, action indexes and returns.

use crate::player::MAX_PLAYERS;
use crate::{Game, Player, Ranking, Turn};

/// The error for a buffer of the wrong length. The buffer is left as it was.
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
    /// Checks that a buffer has the expected length.
    ///
    /// # Errors
    ///
    /// Returns [`BufferLength`] if the buffer is shorter or longer than that.
    pub fn check<T>(buffer: &[T], expected: usize) -> Result<(), Self> {
        if buffer.len() == expected { Ok(()) } else { Err(Self { expected, found: buffer.len() }) }
    }
}

/// A game as numbers, for learning.
///
/// An *observation* is a position as a list of numbers, and an *action index* is a move as one
/// number. Both are from the mover's point of view, so one policy serves every seat. Their sizes
/// may depend on the rules, but never on the position, and their meaning stays the same in every
/// release.
pub trait Encoding: Game {
    /// A map of the game on to itself, such as a reflection of the board.
    type Symmetry: Copy;

    /// Returns the number of action indexes, which is the size of a policy's output.
    fn action_space(&self) -> usize;

    /// Returns the index of a move, or `None` for an outcome of chance.
    ///
    /// ```
    /// use game_core::Encoding;
    ///
    /// let position = dames_chinoises::Position::default();
    /// let opening = "d1-e5".parse()?;
    /// let index = position.action_index(opening).unwrap();
    /// assert!(index < position.action_space());
    /// assert_eq!(position.action_at(index), Some(opening));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn action_index(&self, action: Self::Action) -> Option<usize>;

    /// Returns the move with this index, if there is one. Every legal move is found, but a move
    /// that is found need not be legal.
    fn action_at(&self, index: usize) -> Option<Self::Action>;

    /// Returns the shape of an observation: the number of planes, and the number of cells in each.
    fn observation_shape(&self) -> [usize; 2];

    /// Writes the observation, which is what the mover sees, one plane after another.
    ///
    /// ```
    /// use game_core::Encoding;
    ///
    /// let position = dames_chinoises::Position::default();
    /// let mut observation = vec![0.0; position.observation_len()];
    /// position.write_observation(&mut observation)?;
    ///
    /// // The first plane shows the mover's ten pegs.
    /// let [_planes, cells] = position.observation_shape();
    /// assert_eq!(observation[..cells].iter().sum::<f32>(), 10.0);
    /// # Ok::<(), game_core::BufferLength>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`BufferLength`] if the buffer's length is not
    /// [`observation_len`](Self::observation_len).
    fn write_observation(&self, buffer: &mut [f32]) -> Result<(), BufferLength>;

    /// Returns the symmetries that map the rest of this game on to an equivalent game. The identity
    /// comes first.
    fn symmetries(&self) -> impl Iterator<Item = Self::Symmetry>;

    /// Returns the image of this position under a symmetry.
    #[must_use]
    fn map_position(&self, symmetry: Self::Symmetry) -> Self;

    /// Returns the action that does in the image of this position what `action` does here.
    fn map_action(&self, action: Self::Action, symmetry: Self::Symmetry) -> Self::Action;

    /// Returns the length of an observation.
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

    /// Returns one of the [`symmetries`](Self::symmetries) for each way in which they change an
    /// observation, with the identity first. The others would only add repeats to a training set.
    fn distinct_symmetries(&self) -> impl Iterator<Item = Self::Symmetry> {
        self.symmetries()
    }

    /// Returns the indexes of the legal moves. This list is far shorter than their mask.
    fn action_indexes(&self) -> impl Iterator<Item = usize> {
        self.actions().filter_map(|action| self.action_index(action))
    }

    /// Writes a mask that is `true` at the index of each legal move, and `false` elsewhere.
    ///
    /// ```
    /// use game_core::Encoding;
    ///
    /// let position = dames_chinoises::Position::default();
    /// let mut mask = vec![false; position.action_space()];
    /// position.write_action_mask(&mut mask)?;
    /// assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), 14);
    /// # Ok::<(), game_core::BufferLength>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`BufferLength`] if the buffer's length is not [`action_space`](Self::action_space).
    fn write_action_mask(&self, buffer: &mut [bool]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.action_space())?;
        buffer.fill(false);
        // Unlike `for`, `for_each` lets a game's nested iterator of moves run as nested loops.
        self.action_indexes().for_each(|index| buffer[index] = true);
        Ok(())
    }

    /// Returns the [`payoff`](Game::payoff) of each seat, in order of index. All are 0 until the
    /// game ends.
    fn returns(&self) -> [f32; 6] {
        match self.turn() {
            Turn::Over(_) => Player::ALL.map(|player| self.payoff(player)),
            Turn::Player(_) | Turn::Chance => [0.0; MAX_PLAYERS],
        }
    }

    /// Returns the payoff that each seat would get if play stopped here, in order of index.
    ///
    /// A player who has earned a [rank](Game::rank_of) gets its final payoff, even while others
    /// play on. Those who have no rank yet count as tied. Once the game is over, these are the
    /// [`returns`](Self::returns).
    fn returns_so_far(&self) -> [f32; 6] {
        if self.players().all(|player| self.rank_of(player).is_none()) {
            return [0.0; MAX_PLAYERS];
        }

        let ranks = Player::ALL.map(|player| self.rank_of(player));
        let free_rank = best_free_rank(ranks);
        let keys = self.players().map(|player| {
            let rank = ranks[player.index()].unwrap_or(free_rank);
            (player, u32::from(rank))
        });
        let team_ranking = Ranking::by_key(keys).by_team(|player| self.team_of(player));

        let mut returns = [0.0; MAX_PLAYERS];
        for player in self.players() {
            returns[player.index()] = team_ranking.payoff(self.team_of(player));
        }
        returns
    }

    /// Returns whether the [returns so far](Self::returns_so_far) are final for everybody. They are
    /// if the game is over, or if one team plays on alone after all its rivals have their ranks.
    #[inline]
    fn is_decided(&self) -> bool {
        let mut unranked = self.players().filter(|&player| self.rank_of(player).is_none());
        let Some(first) = unranked.next() else { return true };
        let is_partner = |player: Player| self.team_of(player) == self.team_of(first);
        // A team that never had a rival, as in solitaire, is not decided until it has finished.
        unranked.all(is_partner) && !self.players().all(is_partner)
    }
}

/// Returns the best rank that nobody has yet, given the rank that each seat has earned.
fn best_free_rank(ranks: [Option<u8>; MAX_PLAYERS]) -> u8 {
    let mut free_rank = 1;
    loop {
        let holders = ranks.iter().filter(|&&rank| rank == Some(free_rank)).count();
        if holders == 0 {
            return free_rank;
        }
        // Players who tie use up one rank each.
        free_rank += holders as u8;
    }
}

/// A smaller encoding for learning, with observations of bytes and action indexes of 16 bits. It
/// covers only the board that is in use.
///
/// As with [`Encoding`], it is from the mover's point of view. Its sizes and its grid may depend on
/// the rules, but never on the position, and its meaning stays the same in every release.
pub trait CompactEncoding: Encoding {
    /// The length of a buffer for [`compact_actions`](Self::compact_actions). It is more than any
    /// position needs, so that indexes can be written several at a time.
    const ACTION_ROOM: usize;

    /// Returns the number of bytes in an observation.
    fn compact_len(&self) -> usize;

    /// Writes the observation, which is what the mover sees.
    ///
    /// # Errors
    ///
    /// Returns [`BufferLength`] if the buffer's length is not [`compact_len`](Self::compact_len).
    fn write_compact(&self, buffer: &mut [u8]) -> Result<(), BufferLength>;

    /// Returns the number of action indexes, which is the size of a policy's output.
    fn compact_action_space(&self) -> usize;

    /// Writes the indexes of the legal moves at the start of a buffer, and returns that part of it.
    /// The rest of the buffer may be overwritten with anything.
    ///
    /// The indexes are in the order of the [`actions`](Game::actions). There are none while the
    /// dice have yet to be thrown.
    ///
    /// ```
    /// use dames_chinoises::Position;
    /// use game_core::{CompactEncoding, Game};
    ///
    /// let position = Position::default();
    /// let mut room = [0; Position::ACTION_ROOM];
    /// let indexes = position.compact_actions(&mut room)?;
    /// assert_eq!(indexes.len(), 14);
    /// assert_eq!(position.compact_action_at(indexes[0]), position.actions().next());
    /// # Ok::<(), game_core::BufferLength>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`BufferLength`] if the buffer's length is not [`ACTION_ROOM`](Self::ACTION_ROOM).
    fn compact_actions<'room>(&self, room: &'room mut [u16]) -> Result<&'room [u16], BufferLength>;

    /// Returns the move with this index, if there is one. Every legal move is found, but a move
    /// that is found need not be legal.
    fn compact_action_at(&self, index: u16) -> Option<Self::Action>;

    /// Returns the index of a move. This is the inverse of
    /// [`compact_action_at`](Self::compact_action_at). Every legal move has an index, an illegal
    /// one may have, and an outcome of chance has none.
    fn compact_action_index(&self, action: Self::Action) -> Option<u16> {
        let mut indexes = (0..=u16::MAX).take(self.compact_action_space());
        indexes.find(|&index| self.compact_action_at(index) == Some(action))
    }

    /// Returns the numbers of rows and columns in a grid for convolutions. Cells that are
    /// neighbours on the board are neighbours on this grid too.
    fn grid_shape(&self) -> [usize; 2] {
        [1, self.compact_len()]
    }

    /// Returns the row and the column on the [grid](Self::grid_shape) for the byte at this index of
    /// the observation. Returns `None` for a byte that describes no cell of the board.
    fn grid_cell(&self, byte: usize) -> Option<[usize; 2]> {
        (byte < self.compact_len()).then_some([0, byte])
    }
}
