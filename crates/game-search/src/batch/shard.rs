//! The part of a batch that one thread steps.

use alloc::{vec, vec::Vec};

use game_core::{CompactEncoding, Player, Turn};

use super::starts::{SeededRng, Starts, throw_dice};

/// A shard of this size fits the L2 cache, and is long enough for the processor to prefetch in it.
pub(super) const GAMES_PER_SHARD: usize = 1024;

/// The number of a game's legal actions that are compared with a given one all at once.
const ACTIONS_COMPARED_AT_ONCE: usize = 64;

/// How an episode ended in the last step. Its game has been reset since.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Episode<G> {
    /// The game's index in the batch.
    pub game: usize,
    /// The episode's last position, from which a truncated episode can be valued.
    pub last: G,
    /// The return of each seat (its result, from -1 to 1), or `None` if the episode was truncated
    /// at the move limit and so has no result. The last position's
    /// [`returns_so_far`](game_core::Encoding::returns_so_far) then has the returns of those who
    /// had finished.
    pub returns: Option<[f32; 6]>,
}

/// When an episode ends before the rules end its game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cutoff {
    pub(super) move_limit: u32,
    /// Whether an episode ends as soon as all its returns are known.
    pub(super) once_decided: bool,
}

/// A part of a batch: the games that one thread steps at a time.
#[derive(Clone, Debug)]
pub(super) struct Shard<G> {
    games: Vec<GameInPlay<G>>,
    /// The legal actions of its games, one list after another. Room for one more list follows them.
    actions: Vec<u16>,
    /// Where each of those lists starts, and where the last one ends.
    action_starts: Vec<u32>,
    /// The episodes that the last step ended.
    episodes: Vec<Episode<G>>,
    rng: SeededRng,
}

#[derive(Clone, Debug)]
struct GameInPlay<G> {
    position: G,
    /// The number of moves that have been played in this episode.
    moves: u32,
}

impl<G: CompactEncoding> Shard<G> {
    /// Returns a shard of `len` games, which must be [restarted](Self::restart) before it is used.
    pub(super) fn new(placeholder: G, len: usize, rng: SeededRng) -> Self {
        Self {
            games: vec![GameInPlay { position: placeholder, moves: 0 }; len],
            actions: Vec::new(),
            action_starts: vec![0; len + 1],
            episodes: Vec::new(),
            rng,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.games.len()
    }

    pub(super) fn position(&self, index: usize) -> Option<&G> {
        Some(&self.games.get(index)?.position)
    }

    pub(super) fn positions(&self) -> impl Iterator<Item = &G> {
        self.games.iter().map(|game| &game.position)
    }

    pub(super) fn movers(&self) -> impl Iterator<Item = Player> {
        self.positions().filter_map(G::turn_owner)
    }

    pub(super) fn episodes(&self) -> &[Episode<G>] {
        &self.episodes
    }

    #[inline]
    pub(super) fn actions_of(&self, index: usize) -> &[u16] {
        match self.action_starts.get(index..index + 2) {
            Some(&[start, end]) => &self.actions[start as usize..end as usize],
            _ => &[],
        }
    }

    /// Returns the index of the first game in which its action is not legal, if there is one.
    pub(super) fn first_illegal(&self, actions: &[u16]) -> Option<usize> {
        let mut games = self.action_starts.array_windows().zip(actions);
        games.position(|(&[start, end], &action)| !self.is_listed(action, start, end))
    }

    /// Returns whether an action is in the part of `actions` from `start` to `end`.
    ///
    /// A loop that stopped at the action, or at the end of the list, would mispredict a branch for
    /// every game. So it first compares a fixed number of actions, with no branch.
    #[inline(always)]
    fn is_listed(&self, action: u16, start: u32, end: u32) -> bool {
        let list = &self.actions[start as usize..];
        let len = end - start;
        let first_entries = &list[..G::ACTION_ROOM.min(ACTIONS_COMPARED_AT_ONCE)];
        let mut is_found = false;
        for (&entry, index) in first_entries.iter().zip(0_i16..) {
            is_found |= (entry == action) & (index < len as i16);
        }
        is_found || list[..len as usize].contains(&action)
    }

    /// Begins a new episode in every game.
    pub(super) fn restart(&mut self, starts: &Starts<G>, observations: &mut [u8]) {
        for game in &mut self.games {
            *game = GameInPlay { position: starts.draw(&mut self.rng), moves: 0 };
        }
        self.encode_all(observations);
    }

    /// Begins a new episode in one game, from the position that `start` returns. A player must be
    /// to move in it.
    pub(super) fn restart_one(
        &mut self,
        index: usize,
        start: impl FnOnce(&mut SeededRng) -> G,
        observation: &mut [u8],
    ) {
        let position = start(&mut self.rng);
        self.games[index] = GameInPlay { position, moves: 0 };
        position.write_compact(observation).expect("the length is the position's own");

        // The game's new list of actions replaces its old one, and the later lists move to fit.
        let mut room = vec![0; G::ACTION_ROOM];
        let legal = position.compact_actions(&mut room).expect("the length is the game's own");
        let old = self.action_starts[index]..self.action_starts[index + 1];
        self.actions.splice(old.start as usize..old.end as usize, legal.iter().copied());
        for list_start in &mut self.action_starts[index + 1..] {
            *list_start = *list_start - old.len() as u32 + legal.len() as u32;
        }
        let end = self.action_starts[self.games.len()] as usize;
        if self.actions.len() < end + G::ACTION_ROOM {
            self.actions.resize(end + G::ACTION_ROOM, 0);
        }
    }

    /// Writes the observation of every game, and lists its legal actions.
    fn encode_all(&mut self, mut observations: &mut [u8]) {
        for GameInPlay { position, .. } in &self.games {
            let (observation, rest) = observations.split_at_mut(position.compact_len());
            observations = rest;
            position.write_compact(observation).expect("the length is the position's own");
        }

        let mut end = 0;
        for (GameInPlay { position, .. }, next_start) in
            self.games.iter().zip(&mut self.action_starts[1..])
        {
            if self.actions.len() < end + G::ACTION_ROOM {
                self.actions.resize(end + 2 * G::ACTION_ROOM, 0);
            }
            let room = &mut self.actions[end..][..G::ACTION_ROOM];
            end += position.compact_actions(room).expect("the length is the game's own").len();
            *next_start = end as u32;
        }
    }

    /// Plays a legal action in each game. `first_game` is the index in the batch of the shard's
    /// first game.
    pub(super) fn step(
        &mut self,
        starts: &Starts<G>,
        cutoff: Cutoff,
        first_game: usize,
        actions: &[u16],
        observations: &mut [u8],
    ) {
        self.episodes.clear();
        // Moving, throwing and encoding each have their own loop. Reading a position that has only
        // just been written would stall the processor.
        for (GameInPlay { position, .. }, &action) in self.games.iter_mut().zip(actions) {
            let action = position.compact_action_at(action);
            position.apply_unchecked(action.expect("the action was among the legal ones"));
        }

        // A local copy of the generator can stay in registers.
        let mut rng = self.rng.clone();
        for (index, game) in self.games.iter_mut().enumerate() {
            game.moves += 1;
            // Any game that gets past this `match` has ended its episode.
            let returns = match throw_dice(&mut game.position, &mut rng) {
                Turn::Over(_) => Some(game.position.returns()),
                _ if cutoff.once_decided && game.position.is_decided() => {
                    Some(game.position.returns_so_far())
                }
                _ if game.moves >= cutoff.move_limit => None,
                _ => continue,
            };
            self.episodes.push(Episode { game: first_game + index, last: game.position, returns });
            *game = GameInPlay { position: starts.draw(&mut rng), moves: 0 };
        }
        self.rng = rng;
        self.encode_all(observations);
    }
}
