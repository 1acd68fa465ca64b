//! Steps many games by one call, as reinforcement learning needs.

mod encoded;
mod error;
mod shard;
pub(crate) mod starts;

use alloc::{vec, vec::Vec};
use core::iter::repeat_with;

use game_core::rand::{Rng, SeedableRng};
use game_core::{CompactEncoding, Player, Turn};

use crate::{MAX_THREADS, threads};
pub use encoded::EncodedPositions;
pub use error::BatchError;
pub use shard::Episode;
use shard::{Cutoff, GAMES_PER_SHARD, Shard};
use starts::{SeededRng, Starts, throw_dice};

/// Stepping fewer games than this takes less time than starting a thread.
const MIN_GAMES_PER_THREAD: usize = 2048;

/// A batch (*lot*) of games that are stepped together, in the game's [`CompactEncoding`].
///
/// An *episode* is one game from its start to its end. A game that ends starts a new episode at
/// once, and the batch throws any dice, so a player is always to move in every game. The games
/// depend on the seed and the actions, and not on the number of threads.
///
/// Episodes can begin from [several positions](Self::from_starts) and with a
/// [random opening](Self::with_opening), and can end [once they are decided](Self::with_early_end).
///
/// ```
/// use game_search::Batch;
///
/// let mut batch = Batch::new(puluc::Position::start(Default::default()), 64, 1)?;
/// let mut finished = 0;
/// for _ in 0..200 {
///     let actions: Vec<u16> = (0..batch.len()).map(|game| batch.actions(game)[0]).collect();
///     batch.step(&actions)?;
///     finished += batch.episodes().filter(|episode| episode.returns.is_some()).count();
/// }
/// assert!(finished > 64);
/// assert_eq!(batch.observations().len(), 64 * 35);
/// # Ok::<(), game_search::BatchError>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "VecEnv", alias = "environment")]
pub struct Batch<G> {
    starts: Starts<G>,
    cutoff: Cutoff,
    threads: usize,
    /// The observation of each game, one after another.
    observations: Vec<u8>,
    shards: Vec<Shard<G>>,
}

impl<G> Batch<G> {
    /// The most games in a batch.
    pub const MAX_GAMES: usize = error::MAX_GAMES;
}

impl<G: CompactEncoding> Batch<G> {
    /// Returns a batch of `games` games from this start, on one thread and with no move limit.
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::GameOver`] if the game is over, and [`BatchError::TooMany`] for more
    /// than [`MAX_GAMES`](Self::MAX_GAMES).
    pub fn new(start: G, games: usize, seed: u64) -> Result<Self, BatchError> {
        Self::from_starts(&[start], games, seed)
    }

    /// Returns a batch in which each episode begins from one of these positions, drawn at random.
    ///
    /// ```
    /// use game_search::Batch;
    /// use puluc::{Colour, Position, Rules};
    ///
    /// let starts = Colour::ALL.map(|first| Position::start_with(first, Rules::default()));
    /// let batch = Batch::from_starts(&starts, 100, 1)?;
    /// assert!(batch.movers().any(|mover| mover == Colour::Blue.into()));
    /// # Ok::<(), game_search::BatchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::NoStart`] if there is no position, [`BatchError::OtherEncoding`] if
    /// they are on different boards, and otherwise the errors of [`new`](Self::new).
    pub fn from_starts(starts: &[G], games: usize, seed: u64) -> Result<Self, BatchError> {
        let starts = Starts::new(starts)?;
        if games > Self::MAX_GAMES {
            return Err(BatchError::TooMany);
        }

        let mut seeds = SeededRng::seed_from_u64(seed);
        let new_shard = |first_game: usize| {
            let rng = SeededRng::seed_from_u64(seeds.next_u64());
            Shard::new(*starts.first(), GAMES_PER_SHARD.min(games - first_game), rng)
        };
        let mut batch = Self {
            shards: (0..games).step_by(GAMES_PER_SHARD).map(new_shard).collect(),
            observations: vec![0; games * starts.first().compact_len()],
            starts,
            cutoff: Cutoff { move_limit: u32::MAX, once_decided: false },
            threads: 1,
        };
        batch.reset_all();
        Ok(batch)
    }

    /// Begins each episode with up to this many random moves, and starts every game again.
    ///
    /// Every number of moves is equally likely. These moves never decide a game, and do not count
    /// towards the move limit.
    #[must_use]
    pub fn with_opening(mut self, moves: u16) -> Self {
        if self.starts.max_opening_moves != moves {
            self.starts.max_opening_moves = moves;
            self.reset_all();
        }
        self
    }

    /// Truncates an episode after this many moves.
    #[must_use]
    pub fn with_move_limit(mut self, moves: u32) -> Self {
        self.cutoff.move_limit = moves;
        self
    }

    /// Sets whether an episode ends, with its returns (the players' results), as soon as it
    /// [is decided](game_core::Encoding::is_decided).
    ///
    /// Under the default ending of dames chinoises the last colour otherwise plays on alone, and a
    /// weak player may never get home.
    #[must_use]
    pub fn with_early_end(mut self, once_decided: bool) -> Self {
        self.cutoff.once_decided = once_decided;
        self
    }

    /// Uses up to this many threads, each for at least 2,048 games. Without `std` it uses one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MAX_THREADS), ..self }
    }

    /// Returns the number of games.
    pub fn len(&self) -> usize {
        self.shards.last().map_or(0, |last| GAMES_PER_SHARD * (self.shards.len() - 1) + last.len())
    }

    /// Returns whether there are no games.
    pub fn is_empty(&self) -> bool {
        self.shards.is_empty()
    }

    /// Returns the observation of each game, one after another.
    pub fn observations(&self) -> &[u8] {
        &self.observations
    }

    /// Returns the indexes of a game's legal moves. There are none for a number past the last game.
    #[inline]
    pub fn actions(&self, game: usize) -> &[u16] {
        self.shards
            .get(game / GAMES_PER_SHARD)
            .map_or(&[], |shard| shard.actions_of(game % GAMES_PER_SHARD))
    }

    /// Returns the position of a game, or `None` for a number past the last game.
    pub fn position(&self, game: usize) -> Option<&G> {
        self.shards.get(game / GAMES_PER_SHARD)?.position(game % GAMES_PER_SHARD)
    }

    /// Returns the position of each game.
    pub fn positions(&self) -> impl Iterator<Item = &G> {
        self.shards.iter().flat_map(Shard::positions)
    }

    /// Returns the player to move in each game.
    pub fn movers(&self) -> impl Iterator<Item = Player> {
        self.shards.iter().flat_map(Shard::movers)
    }

    /// Returns the episodes that the last step ended, in the order of their games.
    pub fn episodes(&self) -> impl Iterator<Item = &Episode<G>> {
        self.shards.iter().flat_map(Shard::episodes)
    }

    /// Plays one action in each game. An action is one of the indexes that
    /// [`actions`](Self::actions) lists.
    ///
    /// ```
    /// use game_search::Batch;
    /// use puluc::{Colour, Position, Rules};
    ///
    /// let mut batch = Batch::new(Position::start(Rules::default()), 2, 1)?;
    /// batch.step(&[batch.actions(0)[0], batch.actions(1)[0]])?;
    /// assert!(batch.movers().all(|mover| mover == Colour::Blue.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::ActionCount`] unless there is one action for each game, and
    /// [`BatchError::Illegal`] if one is illegal. No game changes.
    pub fn step(&mut self, actions: &[u16]) -> Result<(), BatchError> {
        self.check_actions(actions)?;

        let threads = self.threads.min(actions.len() / MIN_GAMES_PER_THREAD).max(1);
        // A game could have empty observations, and every shard must still get a slice.
        let bytes_per_shard = self.observation_bytes_per_shard().max(1);
        let observations =
            self.observations.chunks_mut(bytes_per_shard).chain(repeat_with(Default::default));
        let tasks = self.shards.iter_mut().zip(observations).zip(actions.chunks(GAMES_PER_SHARD));
        threads::share_tasks(threads, tasks.enumerate(), |(shard_index, task)| {
            let ((shard, observations), actions) = task;
            let first_game = shard_index * GAMES_PER_SHARD;
            shard.step(&self.starts, self.cutoff, first_game, actions, observations);
        });
        Ok(())
    }

    /// Checks that there is one legal action for each game.
    fn check_actions(&self, actions: &[u16]) -> Result<(), BatchError> {
        if actions.len() != self.len() {
            return Err(BatchError::ActionCount { games: self.len(), found: actions.len() });
        }
        for (shard_index, actions) in actions.chunks(GAMES_PER_SHARD).enumerate() {
            if let Some(index) = self.shards[shard_index].first_illegal(actions) {
                let game = shard_index * GAMES_PER_SHARD + index;
                return Err(BatchError::Illegal { game, action: actions[index] });
            }
        }
        Ok(())
    }

    fn observation_bytes_per_shard(&self) -> usize {
        GAMES_PER_SHARD * self.starts.first().compact_len()
    }

    /// Begins a new episode in every game.
    pub fn reset_all(&mut self) {
        let bytes_per_shard = self.observation_bytes_per_shard();
        for (shard_index, shard) in self.shards.iter_mut().enumerate() {
            shard.restart(&self.starts, &mut self.observations[shard_index * bytes_per_shard..]);
        }
    }

    /// Begins a new episode in one game. The episode that it cuts short is not among the
    /// [`episodes`](Self::episodes).
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::NoSuchGame`] for a number past the last game.
    pub fn reset(&mut self, game: usize) -> Result<(), BatchError> {
        self.restart_game(game, Starts::draw)
    }

    /// Does what [`reset`](Self::reset) does, from this position and with no random opening. Later
    /// episodes begin as usual.
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::NoSuchGame`] for a number past the last game,
    /// [`BatchError::GameOver`] for a game that is over, and [`BatchError::OtherEncoding`] for one
    /// on another board. No game changes.
    pub fn reset_to(&mut self, game: usize, mut position: G) -> Result<(), BatchError> {
        if matches!(position.turn(), Turn::Over(_)) {
            return Err(BatchError::GameOver);
        }
        BatchError::check_same_encoding(self.starts.first(), &[position])?;
        self.restart_game(game, |_, rng| {
            throw_dice(&mut position, rng);
            position
        })
    }

    /// Begins a new episode in one game, from the position that `start` returns.
    fn restart_game(
        &mut self,
        game: usize,
        start: impl FnOnce(&Starts<G>, &mut SeededRng) -> G,
    ) -> Result<(), BatchError> {
        if game >= self.len() {
            return Err(BatchError::NoSuchGame { game, games: self.len() });
        }
        let length = self.starts.first().compact_len();
        let observation = &mut self.observations[game * length..][..length];
        let shard = &mut self.shards[game / GAMES_PER_SHARD];
        shard.restart_one(game % GAMES_PER_SHARD, |rng| start(&self.starts, rng), observation);
        Ok(())
    }
}
