//! Many games stepped by one call, for learning.

use alloc::{vec, vec::Vec};

use game_core::rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus as Generator};
use game_core::{CompactEncoding, Game, Player, Turn, random};

use crate::MAX_THREADS;

/// Fewer games than this are stepped sooner than a thread is started.
const GAMES_FOR_A_THREAD: usize = 2048;

/// Why a [`Batch`] did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The start has no move to make.
    #[error("a batch cannot start from a game that is over")]
    GameOver,
    /// There are too many games.
    #[error("a batch holds at most {} games", Batch::<()>::MAX_GAMES)]
    TooMany,
    /// The actions are not one for each game.
    #[error("{found} actions were given for {games} games")]
    ActionCount {
        /// The games in the batch.
        games: usize,
        /// The actions given.
        found: usize,
    },
    /// An action is not among those of its game.
    #[error("action {action} is not legal in game {game}")]
    Illegal {
        /// The game's place in the batch, from 0.
        game: usize,
        /// The index that was given for it.
        action: u16,
    },
}

/// How an episode ended in the last step. Its game has been reset since.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Episode<G> {
    /// The game's place in the batch.
    pub game: usize,
    /// Its last position, from which a truncated episode can be valued.
    pub last: G,
    /// The return of each seat, or `None` if it was truncated at the move limit, which is no
    /// result.
    pub returns: Option<[f32; 6]>,
}

/// Games that are stepped together (*lot*), in their [`CompactEncoding`].
///
/// A game that ends starts again at once, and dice are thrown, so each is always at a player's
/// move. The games depend on the seed and the actions, and not on the threads.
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
    start: G,
    move_limit: u32,
    threads: usize,
    /// One after another, game by game.
    observations: Vec<u8>,
    shards: Vec<Shard<G>>,
}

/// The games that one thread steps in a row.
#[derive(Clone, Debug)]
struct Shard<G> {
    slots: Vec<Slot<G>>,
    /// The legal actions of its games, one list after another and then room for one more, and
    /// where each list starts.
    actions: Vec<u16>,
    starts: Vec<u32>,
    episodes: Vec<Episode<G>>,
    dice: Generator,
}

#[derive(Clone, Debug)]
struct Slot<G> {
    position: G,
    moves: u32,
}

/// A shard fits the second cache, and is long enough for the processor to fetch ahead in it.
const SHARD: usize = 1024;

impl<G> Batch<G> {
    /// The most games in a batch.
    pub const MAX_GAMES: usize = 1 << 22;
}

impl<G: CompactEncoding> Batch<G> {
    /// So many games from this start, on one thread and with no move limit.
    ///
    /// # Errors
    ///
    /// The game is over, or there are more than [`MAX_GAMES`](Self::MAX_GAMES).
    pub fn new(start: G, games: usize, seed: u64) -> Result<Self, BatchError> {
        if matches!(start.turn(), Turn::Over(_)) {
            return Err(BatchError::GameOver);
        }
        if games > Self::MAX_GAMES {
            return Err(BatchError::TooMany);
        }
        let mut seeds = Generator::seed_from_u64(seed);
        let mut observations = vec![0; games * start.compact_len()];
        let shard = |first: usize| {
            let len = SHARD.min(games - first);
            let dice = Generator::seed_from_u64(seeds.next_u64());
            let slots = vec![Slot { position: start, moves: 0 }; len];
            let mut shard = Shard {
                slots,
                actions: Vec::new(),
                starts: vec![0; len + 1],
                episodes: Vec::new(),
                dice,
            };
            for slot in &mut shard.slots {
                throw_dice(&mut slot.position, &mut shard.dice);
            }
            shard.observe(&mut observations[first * start.compact_len()..]);
            shard
        };
        let shards = (0..games).step_by(SHARD).map(shard).collect();
        Ok(Self { start, move_limit: u32::MAX, threads: 1, observations, shards })
    }

    /// Truncates an episode after so many moves.
    #[must_use]
    pub fn with_move_limit(self, moves: u32) -> Self {
        Self { move_limit: moves, ..self }
    }

    /// Uses up to so many threads, each for at least 2,048 games. There is one without `std`.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MAX_THREADS), ..self }
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.shards.last().map_or(0, |last| SHARD * (self.shards.len() - 1) + last.slots.len())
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
        Some(&self.shards.get(game / SHARD)?.slots.get(game % SHARD)?.position)
    }

    /// The player to move in each game.
    pub fn movers(&self) -> impl Iterator<Item = Player> {
        self.shards
            .iter()
            .flat_map(|shard| &shard.slots)
            .filter_map(|slot| slot.position.turn_owner())
    }

    /// The episodes that the last step ended, by game.
    pub fn episodes(&self) -> impl Iterator<Item = &Episode<G>> {
        self.shards.iter().flat_map(|shard| &shard.episodes)
    }

    /// Plays one action in each game.
    ///
    /// # Errors
    ///
    /// The actions are not one for each game, or one is illegal. No game changes.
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
        let (start, limit, width) = (self.start, self.move_limit, SHARD * self.start.compact_len());
        let observations = self
            .observations
            .chunks_mut(width.max(1))
            .chain(core::iter::repeat_with(Default::default));
        let tasks = self.shards.iter_mut().zip(observations).zip(actions.chunks(SHARD)).enumerate();
        crate::threads::share(threads, tasks, |(number, ((shard, observations), actions))| {
            shard.step((start, limit), number * SHARD, actions, observations);
        });
        Ok(())
    }
}

/// Returns the turn that follows the throws.
#[inline(always)]
fn throw_dice<G: Game>(position: &mut G, dice: &mut Generator) -> Turn {
    loop {
        let turn = position.turn();
        if turn == Turn::Chance
            && let Some(outcome) = position.outcome_at(|total| random::below(total, dice))
        {
            position.apply_unchecked(outcome);
        } else {
            return turn;
        }
    }
}

impl<G: CompactEncoding> Shard<G> {
    #[inline]
    fn actions_of(&self, index: usize) -> &[u16] {
        match self.starts.get(index..index + 2) {
            Some(&[start, end]) => &self.actions[start as usize..end as usize],
            _ => &[],
        }
    }

    /// It looks first at a fixed number of places, since a search that stops at the action or at
    /// the end of the list mispredicts once for every game.
    fn first_illegal(&self, actions: &[u16]) -> Option<usize> {
        self.starts.array_windows().zip(actions).position(|(&[start, end], &action)| {
            let (legal, len) = (&self.actions[start as usize..], end - start);
            let is_hit = |(&other, at): (&u16, i16)| (other == action) & (at < len as i16);
            let window = legal[..G::ACTION_ROOM.min(64)].iter().zip(0..);
            !window.fold(false, |found, place| found | is_hit(place))
                && !legal[..len as usize].contains(&action)
        })
    }

    fn observe(&mut self, mut observations: &mut [u8]) {
        for Slot { position, .. } in &self.slots {
            let observation;
            (observation, observations) = observations.split_at_mut(position.compact_len());
            position.write_compact(observation).expect("the length is the position's own");
        }
        let mut end = 0;
        for (Slot { position, .. }, next_start) in self.slots.iter().zip(&mut self.starts[1..]) {
            if self.actions.len() < end + G::ACTION_ROOM {
                self.actions.resize(end + 2 * G::ACTION_ROOM, 0);
            }
            let room = &mut self.actions[end..][..G::ACTION_ROOM];
            end += position.compact_actions(room).expect("the length is the game's own").len();
            *next_start = end as u32;
        }
    }

    fn step(
        &mut self,
        (start, limit): (G, u32),
        first: usize,
        actions: &[u16],
        observations: &mut [u8],
    ) {
        self.episodes.clear();
        // Each loop reads no position that has only just been written, which would stall.
        for (Slot { position, .. }, &action) in self.slots.iter_mut().zip(actions) {
            let action = position.compact_action_at(action);
            position.apply_unchecked(action.expect("the action was among the legal ones"));
        }
        // A copy stays in registers.
        let mut dice = self.dice.clone();
        for (index, slot) in self.slots.iter_mut().enumerate() {
            slot.moves += 1;
            let is_over = matches!(throw_dice(&mut slot.position, &mut dice), Turn::Over(_));
            if is_over || slot.moves >= limit {
                let (last, returns) = (slot.position, is_over.then(|| slot.position.returns()));
                self.episodes.push(Episode { game: first + index, last, returns });
                *slot = Slot { position: start, moves: 0 };
                throw_dice(&mut slot.position, &mut dice);
            }
        }
        self.dice = dice;
        self.observe(observations);
    }
}
