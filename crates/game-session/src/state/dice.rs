//! The randomness of a session: its dice, and the seeds of its computer's choices.
//!
//! A throw depends only on the secret seed or key, and on the number of throws before it. So taking
//! a move back never gives another throw.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use alloc::vec::Vec;
use core::fmt;

use chacha20::ChaCha20Rng;
use game_core::rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use game_core::{Game, History, Turn};

/// The source of a session's throws, with a memory of those that were already made.
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Dice {
    seed: u64,
    /// A key for ChaCha20. If there is one, the throws come from it and not from the seed.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub(crate) key: Option<[u8; 32]>,
    /// Every throw that this game has seen, undone or not, as its index among the possible throws.
    seen: Vec<u16>,
    /// The ply after each throw of the game as it stands.
    #[cfg_attr(feature = "serde", serde(skip))]
    throw_plies: Vec<u32>,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, key: None, seen: Vec::new(), throw_plies: Vec::new() }
    }

    /// Notes all the throws of a game that was just read, or whose main line has changed.
    pub(crate) fn note_game<G: Game>(&mut self, game: &History<G>) {
        self.throw_plies.clear();
        for (index, (before, entry)) in game.timeline().enumerate() {
            if let Some(action) = entry.action() {
                self.note_action(&before, action, index + 1);
            }
        }
    }

    /// Rebuilds `throw_plies` from `game` after the dice were read from storage. Returns whether
    /// the game's throws agree with the stored ones in `seen`.
    #[cfg(feature = "serde")]
    pub(crate) fn resume<G: Game>(&mut self, game: &History<G>) -> bool {
        let stored = self.seen.clone();
        self.note_game(game);
        self.seen == stored
    }

    /// Notes the action that led to a ply, if it is a throw later than the last one noted.
    pub(crate) fn note_action<G: Game>(&mut self, before: &G, action: G::Action, ply: usize) {
        let is_noted = self.throw_plies.last().is_some_and(|&last| last as usize >= ply);
        if before.turn() != Turn::Chance || is_noted {
            return;
        }
        let outcome = before.actions().position(|outcome| outcome == action).unwrap_or(0) as u16;
        match self.seen.get_mut(self.throw_plies.len()) {
            Some(seen) => *seen = outcome,
            None => self.seen.push(outcome),
        }
        self.throw_plies.push(ply as u32);
    }

    /// Notes that the game now ends at this ply. The later throws stay in `seen`.
    pub(crate) fn truncate(&mut self, ply: usize) {
        self.throw_plies.truncate(self.count_throws_up_to(ply));
    }

    fn count_throws_up_to(&self, ply: usize) -> usize {
        self.throw_plies.partition_point(|&after| after as usize <= ply)
    }

    /// Returns the throw that comes next at a ply, if it was made before and then undone.
    pub(crate) fn undone_throw_at<G: Game>(&self, position: &G, ply: usize) -> Option<G::Action> {
        let outcome = *self.seen.get(self.count_throws_up_to(ply))?;
        position.actions().nth(outcome.into())
    }

    /// Calls `roll` with the random generator of the throw that comes next at a ply.
    pub(crate) fn roll_at<T>(&self, ply: usize, roll: impl FnOnce(&mut dyn Rng) -> T) -> T {
        let throws_so_far = self.count_throws_up_to(ply) as u64;
        match self.key {
            Some(key) => {
                let mut generator = ChaCha20Rng::from_seed(key);
                generator.set_stream(throws_so_far);
                roll(&mut generator)
            }
            None => roll(&mut self.seeded_generator(2 * throws_so_far)),
        }
    }

    /// Returns the seed for the computer's choice at a ply.
    pub(crate) fn choice_seed(&self, ply: usize) -> u64 {
        self.seeded_generator(2 * ply as u64 + 1).next_u64()
    }

    /// Returns one of many generators that come from the seed. Throws use the even streams and the
    /// computer's choices the odd ones, so that they never share one.
    fn seeded_generator(&self, stream: u64) -> Xoshiro256PlusPlus {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream)
    }
}

/// No field is shown, since they would give away the coming throws.
impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
