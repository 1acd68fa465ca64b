//! The dice of a session, and the seeds of its computer.
//!
//! A throw depends on the secret and on the number of throws before it, and on no move. So taking
//! a move back never gives another throw.

use alloc::vec::Vec;
use core::fmt;

use chacha20::ChaCha20Rng;
use game_core::rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use game_core::{Game, History, Turn};

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Dice {
    seed: u64,
    /// If there is one, it sets the throws in place of the seed.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub(crate) key: Option<[u8; 32]>,
    /// Every throw that this game has seen, undone or not, as its index among the outcomes.
    seen: Vec<u16>,
    /// The place after each throw of the game as it stands.
    #[cfg_attr(feature = "serde", serde(skip))]
    places: Vec<u32>,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, key: None, seen: Vec::new(), places: Vec::new() }
    }

    /// Learns the throws of a game that was read, or that has changed its line.
    pub(crate) fn follow<G: Game>(&mut self, game: &History<G>) {
        self.places.clear();
        for (index, (before, entry)) in game.timeline().enumerate() {
            if let Some(action) = entry.action() {
                self.note(&before, action, index + 1);
            }
        }
    }

    /// Follows the game that these dice were stored with, and tells whether they agree with it.
    #[cfg(feature = "serde")]
    pub(crate) fn resume<G: Game>(&mut self, game: &History<G>) -> bool {
        let stored = self.seen.clone();
        self.follow(game);
        self.seen == stored
    }

    /// Notes the action that led to a place, if it is a throw past the last one known.
    pub(crate) fn note<G: Game>(&mut self, before: &G, action: G::Action, place: usize) {
        let is_known = self.places.last().is_some_and(|&last| last as usize >= place);
        if before.turn() != Turn::Chance || is_known {
            return;
        }
        let outcome = before.actions().position(|outcome| outcome == action).unwrap_or(0) as u16;
        match self.seen.get_mut(self.places.len()) {
            Some(seen) => *seen = outcome,
            None => self.seen.push(outcome),
        }
        self.places.push(place as u32);
    }

    /// Notes that the game now ends at this place.
    pub(crate) fn cut_at(&mut self, place: usize) {
        self.places.truncate(self.throws_up_to(place));
    }

    fn throws_up_to(&self, place: usize) -> usize {
        self.places.partition_point(|&after| after as usize <= place)
    }

    /// The throw that comes next at a place, if it was made before and undone.
    pub(crate) fn seen_at<G: Game>(&self, position: &G, place: usize) -> Option<G::Action> {
        let outcome = *self.seen.get(self.throws_up_to(place))?;
        position.actions().nth(outcome.into())
    }

    /// Calls `roll` with the generator of the throw that comes next at a place.
    pub(crate) fn roll_at<T>(&self, place: usize, roll: impl FnOnce(&mut dyn Rng) -> T) -> T {
        let number = self.throws_up_to(place) as u64;
        let Some(key) = self.key else { return roll(&mut self.seeded(2 * number)) };
        let mut generator = ChaCha20Rng::from_seed(key);
        generator.set_stream(number);
        roll(&mut generator)
    }

    /// The seed of the computer's choice at a place.
    pub(crate) fn choice_seed(&self, place: usize) -> u64 {
        self.seeded(2 * place as u64 + 1).next_u64()
    }

    fn seeded(&self, stream: u64) -> Xoshiro256PlusPlus {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream)
    }
}

/// Every field is secret.
impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
