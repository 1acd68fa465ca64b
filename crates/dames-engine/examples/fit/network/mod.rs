//! Trains the network for three to six players by temporal differences.

mod learner;
mod self_play;

use dames_chinoises::game_core::random;
use dames_chinoises::{Colour, Jumps, Position, Rules};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use learner::Learner;
use self_play::Sample;

/// The first games are hasty ones, since an untrained network would never finish.
const HASTY_GAMES: u32 = 1500;

/// The network that plays is brought up to date once in so many games.
const REFRESH: u32 = 50;

const FIRST_RATE: f32 = 0.001;

/// Samples wait in a pool and are learnt in random order. In the order of play, learning diverges.
const POOL: usize = 30_000;

/// Returns the contents of the network's file.
pub(crate) fn fit(jumps: Jumps) -> Vec<u8> {
    // A crowd with long jumps is the hardest to learn.
    let games: u32 = if jumps == Jumps::Classic { 280_000 } else { 900_000 };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut learner, mut pool) = (Learner::new(&mut rng), Vec::<Sample>::new());
    let (mut network, mut samples, mut learners) = (learner.rounded(), 0, 0);
    for game in 0..games {
        let start = draw_start(jumps, &mut rng);
        let hasty_quarters = game % 4;
        let seats = start.seats().iter().filter(|_| random::below(4, &mut rng) >= hasty_quarters);
        let seats: Vec<Colour> = seats.collect();
        let player = (game >= HASTY_GAMES).then_some(&network);
        let rate = FIRST_RATE * (1.03 - game as f32 / games as f32);
        learners += seats.len();
        for sample in self_play::play(start, seats.into_iter(), player, &mut rng) {
            if pool.len() < POOL {
                pool.push(sample);
            }
            let drawn = random::below(pool.len() as u32, &mut rng) as usize;
            learner.learn(
                std::mem::replace(&mut pool[drawn], sample),
                rng.next_u32() % 2 == 0,
                rate,
            );
            samples += 1;
        }
        if (game + 1) % REFRESH == 0 {
            network = learner.rounded();
        }
        if (game + 1) % (games / 10) == 0 {
            let mean = 1.0
                + f64::from(std::mem::take(&mut samples)) / std::mem::take(&mut learners) as f64;
            eprintln!("{jumps}: after {} games, {mean:.2} moves a colour", game + 1);
        }
    }
    learner.rounded().0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// One start in 16 lacks some pegs, as a puzzle may.
fn draw_start(jumps: Jumps, rng: &mut impl Rng) -> Position {
    let counts =
        if jumps == Jumps::Classic { [3, 3, 3, 3, 4, 5, 6, 6] } else { [3, 4, 5, 6, 6, 6, 6, 6] };
    let rules = Rules::default().with_jumps(jumps);
    let start =
        Position::start(counts[random::below(8, rng) as usize], rules).expect("usual seats");
    let kept_of_ten = if random::below(16, rng) == 0 { 1 + random::below(9, rng) } else { 10 };
    let pegs = start.occupied().iter().filter(|_| random::below(10, rng) < kept_of_ten);
    let pegs = pegs.filter_map(|hole| Some((hole, start.colour_at(hole)?)));
    Position::from_pegs(pegs, Colour::A, rules).unwrap_or(start)
}
