//! Plays one game, and turns it into samples of "so many moves were still needed here".

use dames_chinoises::game_core::random;
use dames_chinoises::{Colour, Jumps, Position, Rules, Seats};
use dames_engine::tuning::{FEATURES, MOVE, Weights, visit_features};
use dames_engine::{Engine, Limits};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::least_squares::{Equations, Vector};

const NODES: u64 = 400;
const MOST_ROUNDS: usize = 120;

/// One move in so many is random, so that bad positions are learnt too.
const RANDOM_ONE_IN: u32 = 12;

/// The share of a target that comes from the rest of the game, as against the next estimate.
const LAMBDA: f64 = 0.8;

/// Each position of a game, and whether the move made in it was random. It is empty for a game
/// that did not end.
pub(crate) struct Game(Vec<(Position, bool)>);

/// A colour's features in one position, and the moves that it went on to need.
type Sample = Option<(Vector, f64)>;

impl Game {
    pub(crate) fn play(
        engine: &mut Engine,
        (players, jumps): (usize, Jumps),
        weights: &Weights,
        seed: u64,
    ) -> Self {
        let seats = Seats::for_players(players).unwrap_or(Seats::from_iter([Colour::A]));
        let rules = Rules::default().with_jumps(jumps);
        let mut position = Position::start_with(seats, Colour::A, rules).expect("usual seats");
        let (mut rng, mut steps) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
        while !position.is_over() {
            if steps.len() == MOST_ROUNDS * players {
                return Self(Vec::new());
            }
            let is_random =
                steps.len() < 2 * players || random::below(RANDOM_ONE_IN, &mut rng) == 0;
            let chosen = if is_random {
                random::action(&position, &mut rng)
            } else {
                let limits = Limits::nodes(NODES).with_seed(seed);
                engine.search_with(&position, weights, limits).ok().map(|report| report.best)
            };
            steps.push((position, is_random));
            position.play_unchecked(chosen.expect("the game goes on"));
        }
        Self(steps)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// With two players the lead is fitted, so that what helps both alike cancels out.
    pub(crate) fn teach(&self, weights: &Weights, equations: &mut Equations) {
        let seats = self.0.first().map_or(Seats::default(), |(start, _)| start.seats());
        let samples: Vec<Vec<Sample>> =
            seats.iter().map(|colour| self.samples(colour, weights)).collect();
        match &samples[..] {
            [first, second] => {
                for (first, second) in first.iter().zip(second) {
                    if let (Some(first), Some(second)) = (first, second) {
                        equations.add(
                            &std::array::from_fn(|at| first.0[at] - second.0[at]),
                            first.1 - second.1,
                        );
                        equations.add(&first.0.map(|size| 0.3 * size), 0.3 * first.1);
                    }
                }
            }
            _ => samples
                .iter()
                .flatten()
                .flatten()
                .for_each(|(sizes, target)| equations.add(sizes, *target)),
        }
    }

    /// From the last position back.
    fn samples(&self, colour: Colour, weights: &Weights) -> Vec<Sample> {
        let mut needed_next = 0.0;
        let sample = |&(position, is_random): &(Position, bool)| {
            position.playing().contains(colour).then_some(())?;
            let mut sizes = [0.0; FEATURES];
            visit_features(&position, colour, |feature, size| sizes[feature] += f64::from(size));
            let terms = sizes.iter().zip(weights).map(|(size, &weight)| size * f64::from(weight));
            let estimate = terms.sum::<f64>() / f64::from(MOVE);
            let is_mover = position.mover() == Some(colour);
            // What follows a random move says nothing of the position before it.
            if is_mover && is_random {
                needed_next = estimate;
                return None;
            }
            let target = needed_next + f64::from(is_mover);
            let lambda = if is_mover { LAMBDA } else { 1.0 };
            needed_next = lambda * target + (1.0 - lambda) * estimate;
            Some((sizes, target))
        };
        self.0.iter().rev().map(sample).collect()
    }
}
