//! How the games of an audit begin, and how long they may last.

use dames_chinoises::Position;
use game_core::random;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The number of moves by each colour after which a game is abandoned.
pub(crate) const MOST_ROUNDS: usize = 150;

/// Returns the position after two random moves by each player.
pub(crate) fn opening(start: Position, seed: u64) -> Position {
    let mut position = start;
    let moves = 2 * start.seats().len() as u32;
    random::playout(&mut position, moves, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    position
}
