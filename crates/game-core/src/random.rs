//! Random play from the caller's generator.
//!
//! Only `u32` values are taken from the generator, and never a `usize`, whose width varies. So a
//! seed gives the same game on every platform.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Game, StableHash, Turn, mix};

/// Returns a generator that depends on both a seed and a position. One seed can then serve for a
/// whole game, and still give each position its own random choices.
///
/// ```
/// use game_core::random;
///
/// let start = dames_chinoises::Position::default();
/// let choice = random::action(&start, &mut random::seeded(&start, 7));
/// assert_eq!(random::action(&start, &mut random::seeded(&start, 7)), choice);
/// ```
pub fn seeded<G: StableHash>(position: &G, seed: u64) -> impl Rng + use<G> {
    Xoshiro256PlusPlus::seed_from_u64(mix(seed) ^ position.stable_hash())
}

/// Returns a number below `bound`, each equally likely. A bound of 0 gives 0.
#[inline]
pub fn below(bound: u32, rng: &mut (impl Rng + ?Sized)) -> u32 {
    // This is Lemire's method. A random `u32` is read as a fraction from 0 to 1 and multiplied by
    // the bound, and the whole part of the product is the result.
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(bound);
        let fraction = product as u32;
        // Rejecting the fractions below 2³² mod `bound` leaves every result equally likely. The
        // first test nearly always passes, which saves the division.
        if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}

/// Returns a random legal action, or `None` once the game is over. Moves are all equally likely,
/// and outcomes of chance are as likely as their weights.
///
/// ```
/// use game_core::{Game, Turn, random};
///
/// let mut position = puluc::Position::default();
/// let mut rng = random::seeded(&position, 1);
/// let throw = random::action(&position, &mut rng).unwrap();
/// position.apply(throw)?;
/// assert!(matches!(position.turn(), Turn::Player(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn action<G: Game>(position: &G, rng: &mut (impl Rng + ?Sized)) -> Option<G::Action> {
    if position.turn() != Turn::Chance {
        return position.pick_action(|count| below(count as u32, rng) as usize);
    }
    position.outcome_at(|ticket_count| below(ticket_count, rng))
}

/// Plays at random until the game ends or `max_moves` moves are made, and returns the number of
/// moves. Outcomes of chance are not counted as moves.
///
/// ```
/// use game_core::{Game, Turn, random};
///
/// let mut position = puluc::Position::default();
/// let mut rng = random::seeded(&position, 1);
/// let moves = random::playout(&mut position, 10_000, &mut rng);
/// assert!(moves < 10_000);
/// assert!(matches!(position.turn(), Turn::Over(_)));
/// ```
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
