//! Sets up a game of three to six: how many play, from where, and how they treat each other.
//!
//! A *stranger* is a player with a different method from the network's: see `stranger.rs`. A
//! *ladder* (*échelle*) is a line of spaced pegs along which another peg can jump several times in
//! one move.

use dames_chinoises::{Colour, Jumps, Position, Seats};
use dames_engine::tuning::Evaluation;
use game_core::random;
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::exploration::one_of;
use super::settings::Settings;
use super::stranger::Stranger;
use super::way_home::Player;

/// The weights that a colour can give to delaying its rivals, in percent of the weight of its own
/// progress. One is picked at random for each game. With a weight of 0, colours would learn to
/// share ladders, and count on help that no real rival gives.
const WEIGHTS_OF_RIVALS: [i32; 4] = [50, 100, 100, 150];

/// Returns a position after up to two rounds of random moves.
pub(super) fn start(settings: Settings, rng: &mut impl Rng) -> Position {
    // Long jumps are mostly played by six, and classic ones by three.
    let players = match settings.rules.jumps() {
        Jumps::Classic => one_of(&[3, 3, 3, 3, 3, 4, 5, 6], rng),
        _ => one_of(&[3, 3, 4, 5, 6, 6, 6, 6], rng),
    };
    let mut position = settings.start(players);
    let opening_moves = position.seats().len() as u32 * rng.random_range(0..3);
    random::playout(&mut position, opening_moves, rng);
    position
}

/// Returns a player for each colour. The network plays at least one of the seats.
pub(super) fn players<'game>(
    settings: Settings,
    seats: Seats,
    evaluation: &Evaluation<'game>,
    rng: &mut impl Rng,
) -> [Player<'game>; 6] {
    let networks_seat = seats.iter().choose(rng);
    let share_of_strangers =
        if settings.has_strangers { one_of(&[0.3, 0.6, 0.8, 1.0], rng) } else { 0.0 };
    Colour::ALL.map(|colour| {
        if Some(colour) != networks_seat && rng.random_bool(share_of_strangers) {
            Player::Stranger(Stranger::new(evaluation, settings.rules, rng))
        } else {
            Player::Network { weight_of_rivals: one_of(&WEIGHTS_OF_RIVALS, rng) }
        }
    })
}
