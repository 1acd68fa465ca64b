//! Random play from the caller's generator.
//!
//! Only `u32` values are drawn, so a seed gives the same game on every platform.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Game, StableHash, Turn, mix};

/// A generator for a choice in one position. One seed can then serve for a whole game.
pub fn seeded<G: StableHash>(position: &G, seed: u64) -> impl Rng + use<G> {
    Xoshiro256PlusPlus::seed_from_u64(mix(seed) ^ position.stable_hash())
}

/// A number below `bound`, each equally likely. A bound of 0 gives 0.
#[inline]
pub fn below(bound: u32, rng: &mut (impl Rng + ?Sized)) -> u32 {
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(bound);
        let fraction = product as u32;
        // Redrawing the few lowest fractions gives every result the same number of draws.
        if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}

/// A legal move, each equally likely, or an outcome of chance by its weight.
/// It is `None` once the game is over.
#[inline]
pub fn action<G: Game>(position: &G, rng: &mut (impl Rng + ?Sized)) -> Option<G::Action> {
    if position.turn() != Turn::Chance {
        return position.pick_action(|count| below(count as u32, rng) as usize);
    }
    position.outcome_at(|total| below(total, rng))
}

/// Plays at random until the game ends or `max_moves` moves are made, and returns how many were.
/// Outcomes of chance are not counted as moves.
pub fn playout<G: Game>(position: &mut G, max_moves: u32, rng: &mut (impl Rng + ?Sized)) -> u32 {
    let mut moves = 0;
    while moves < max_moves
        && let Some(next) = action(position, rng)
    {
        moves += u32::from(position.turn() != Turn::Chance);
        position.apply_unchecked(next);
    }
    moves
}
