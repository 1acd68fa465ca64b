//! Many games stepped by one call, for learning.

mod encoded;
mod error;
mod shard;
pub(crate) mod starts;

use alloc::{vec, vec::Vec};

use game_core::rand::{Rng, SeedableRng};
use game_core::{CompactEncoding, Player, Turn};

use crate::MAX_THREADS;
pub use encoded::EncodedPositions;
pub use error::BatchError;
pub use shard::Episode;
use shard::{Cutoff, SHARD, Shard};
use starts::{Generator, Starts, throw_dice};

/// Fewer games than this are stepped sooner than a thread is started.
const GAMES_FOR_A_THREAD: usize = 2048;

/// Games that are stepped together (*lot*), in their [`CompactEncoding`].
///
/// A game that ends starts again at once, and dice are thrown, so each is always at a player's
/// move. The games depend on the seed and the actions, and not on the threads.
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
/// assert!(finished > 64 && batch.observations().len() == 64 * 35);
/// # Ok::<(), game_search::BatchError>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "VecEnv", alias = "environment")]
pub struct Batch<G> {
    starts: Starts<G>,
    cutoff: Cutoff,
    threads: usize,
    /// One after another, game by game.
    observations: Vec<u8>,
    shards: Vec<Shard<G>>,
}

impl<G> Batch<G> {
    /// The most games in a batch.
    pub const MAX_GAMES: usize = error::MAX_GAMES;
}

impl<G: CompactEncoding> Batch<G> {
    /// So many games from this start, on one thread and with no move limit.
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::GameOver`] if the game is over, and [`BatchError::TooMany`] for more
    /// than [`MAX_GAMES`](Self::MAX_GAMES).
    pub fn new(start: G, games: usize, seed: u64) -> Result<Self, BatchError> {
        Self::from_starts(&[start], games, seed)
    }

    /// As [`new`](Self::new), and each episode begins from one of these positions, drawn at random.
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
    /// As for [`new`](Self::new). It also returns [`BatchError::NoStart`] if there is no position,
    /// and [`BatchError::OtherEncoding`] if they are of different boards.
    pub fn from_starts(starts: &[G], games: usize, seed: u64) -> Result<Self, BatchError> {
        let starts = Starts::new(starts)?;
        if games > Self::MAX_GAMES {
            return Err(BatchError::TooMany);
        }
        let mut seeds = Generator::seed_from_u64(seed);
        let new_shard = |first_game: usize| {
            let dice = Generator::seed_from_u64(seeds.next_u64());
            Shard::new(*starts.first(), SHARD.min(games - first_game), dice)
        };
        let mut batch = Self {
            shards: (0..games).step_by(SHARD).map(new_shard).collect(),
            observations: vec![0; games * starts.first().compact_len()],
            starts,
            cutoff: Cutoff { move_limit: u32::MAX, once_decided: false },
            threads: 1,
        };
        batch.reset_all();
        Ok(batch)
    }

    /// Begins each episode with up to so many random moves, every number being as likely, and
    /// starts every game again. These moves never decide a game, and do not count towards the move
    /// limit.
    #[must_use]
    pub fn with_opening(mut self, moves: u16) -> Self {
        if self.starts.opening != moves {
            self.starts.opening = moves;
            self.reset_all();
        }
        self
    }

    /// Truncates an episode after so many moves.
    #[must_use]
    pub fn with_move_limit(mut self, moves: u32) -> Self {
        self.cutoff.move_limit = moves;
        self
    }

    /// Ends an episode, with its returns, as soon as it [is decided](game_core::Encoding::is_decided).
    ///
    /// Under the default ending of dames chinoises the last colour otherwise plays on alone, and a
    /// weak player may never get home.
    #[must_use]
    pub fn with_early_end(mut self, once_decided: bool) -> Self {
        self.cutoff.once_decided = once_decided;
        self
    }

    /// Uses up to so many threads, each for at least 2,048 games. There is one without `std`.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MAX_THREADS), ..self }
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.shards.last().map_or(0, |last| SHARD * (self.shards.len() - 1) + last.len())
    }

    /// Whether there are no games.
    pub fn is_empty(&self) -> bool {
        self.shards.is_empty()
    }

    /// The observation of each game, one after another.
    pub fn observations(&self) -> &[u8] {
        &self.observations
    }

    /// The indexes of a game's legal moves. There are none past the last game.
    #[inline]
    pub fn actions(&self, game: usize) -> &[u16] {
        self.shards.get(game / SHARD).map_or(&[], |shard| shard.actions_of(game % SHARD))
    }

    /// The position of a game.
    pub fn position(&self, game: usize) -> Option<&G> {
        self.shards.get(game / SHARD)?.position(game % SHARD)
    }

    /// The position of each game.
    pub fn positions(&self) -> impl Iterator<Item = &G> {
        self.shards.iter().flat_map(Shard::positions)
    }

    /// The player to move in each game.
    pub fn movers(&self) -> impl Iterator<Item = Player> {
        self.shards.iter().flat_map(Shard::movers)
    }

    /// The episodes that the last step ended, by game.
    pub fn episodes(&self) -> impl Iterator<Item = &Episode<G>> {
        self.shards.iter().flat_map(Shard::episodes)
    }

    /// Plays one action in each game.
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::ActionCount`] if the actions are not one for each game, and
    /// [`BatchError::Illegal`] if one is illegal. No game changes.
    pub fn step(&mut self, actions: &[u16]) -> Result<(), BatchError> {
        if actions.len() != self.len() {
            return Err(BatchError::ActionCount { games: self.len(), found: actions.len() });
        }
        for (number, (shard, actions)) in self.shards.iter().zip(actions.chunks(SHARD)).enumerate()
        {
            if let Some(index) = shard.first_illegal(actions) {
                return Err(BatchError::Illegal {
                    game: number * SHARD + index,
                    action: actions[index],
                });
            }
        }
        let threads = self.threads.min(actions.len() / GAMES_FOR_A_THREAD).max(1);
        let width = SHARD * self.starts.first().compact_len();
        let observations = self
            .observations
            .chunks_mut(width.max(1))
            .chain(core::iter::repeat_with(Default::default));
        let tasks = self.shards.iter_mut().zip(observations).zip(actions.chunks(SHARD)).enumerate();
        crate::threads::share(threads, tasks, |(number, ((shard, observations), actions))| {
            shard.step(&self.starts, self.cutoff, number * SHARD, actions, observations);
        });
        Ok(())
    }

    /// Begins a new episode in every game.
    pub fn reset_all(&mut self) {
        let width = SHARD * self.starts.first().compact_len();
        for (number, shard) in self.shards.iter_mut().enumerate() {
            shard.restart(&self.starts, &mut self.observations[number * width..]);
        }
    }

    /// Begins a new episode in one game. The one that it drops is not among the
    /// [`episodes`](Self::episodes).
    ///
    /// # Errors
    ///
    /// Returns [`BatchError::NoSuchGame`] for a number past the last game.
    pub fn reset(&mut self, game: usize) -> Result<(), BatchError> {
        self.restart_game(game, Starts::draw)
    }

    /// As [`reset`](Self::reset), from this position and with no random opening. Later episodes
    /// begin as usual.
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
        BatchError::check_sizes(self.starts.first(), &[position])?;
        self.restart_game(game, |_, dice| {
            throw_dice(&mut position, dice);
            position
        })
    }

    fn restart_game(
        &mut self,
        game: usize,
        start: impl FnOnce(&Starts<G>, &mut Generator) -> G,
    ) -> Result<(), BatchError> {
        if game >= self.len() {
            return Err(BatchError::NoSuchGame { game, games: self.len() });
        }
        let length = self.starts.first().compact_len();
        let observation = &mut self.observations[game * length..][..length];
        let shard = &mut self.shards[game / SHARD];
        shard.restart_one(game % SHARD, |dice| start(&self.starts, dice), observation);
        Ok(())
    }
}
