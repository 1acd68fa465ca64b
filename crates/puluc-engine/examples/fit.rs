//! Fits the weights of the engine's evaluation to solved games, and prints them with their error.

use std::error::Error;

use puluc::game_core::random;
use puluc::{Position, Rules, Stacks};
use puluc_engine::Solver;
use puluc_engine::tuning::{FEATURES, ONE, features};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The size of a game to learn from.
struct Size {
    track: u8,
    pieces: u8,
}

const SIZES: [Size; 5] = [
    Size { track: 6, pieces: 4 },
    Size { track: 7, pieces: 6 },
    Size { track: 9, pieces: 5 },
    Size { track: 11, pieces: 4 },
    Size { track: 14, pieces: 3 },
];

const SAMPLES_PER_SIZE: usize = 8000;
const EPOCHS: u32 = 200;
const FIRST_LEARNING_RATE: f64 = 0.05;

/// The features of a position, and its exact chance to win.
struct Sample {
    features: [f64; FEATURES],
    chance: f64,
}

/// Returns the positions of games in which one move in five is random, and the rest are the best.
fn samples(rules: Rules) -> Result<Vec<Sample>, Box<dyn Error>> {
    let solution = Solver::new(rules).solve()?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut samples = Vec::new();
    while samples.len() < SAMPLES_PER_SIZE {
        let mut position = Position::start(rules);
        while !position.is_over() {
            samples.push(Sample {
                features: features(&position).map(|feature| f64::from(feature) / f64::from(ONE)),
                chance: solution.value(&position)?,
            });
            position.roll(&mut rng)?;
            let moves = solution.move_values(&position)?;
            let choices = if random::below(5, &mut rng) == 0 { moves.len() } else { 1 };
            let (chosen, _) = moves[random::below(choices as u32, &mut rng) as usize];
            position.play(chosen)?;
        }
    }
    Ok(samples)
}

/// Returns the chance that these weights predict for a sample, less its exact chance.
fn error(weights: &[f64; FEATURES], sample: &Sample) -> f64 {
    let terms = weights.iter().zip(sample.features);
    let log_odds: f64 = terms.map(|(weight, feature)| weight * feature).sum();
    1.0 / (1.0 + (-log_odds).exp2()) - sample.chance
}

/// Finds the weights of a logistic regression by stochastic gradient descent, with a learning rate
/// that falls steadily towards 0.
fn fit(samples: &[Sample]) -> [f64; FEATURES] {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut weights = [0.0; FEATURES];
    for epochs_left in (1..=EPOCHS).rev() {
        let rate = FIRST_LEARNING_RATE * f64::from(epochs_left) / f64::from(EPOCHS);
        for _ in 0..samples.len() {
            let sample = &samples[random::below(samples.len() as u32, &mut rng) as usize];
            let step = rate * error(&weights, sample);
            for (weight, feature) in weights.iter_mut().zip(sample.features) {
                *weight -= step * feature;
            }
        }
    }
    weights
}

fn main() -> Result<(), Box<dyn Error>> {
    for stacks in [Stacks::Onward, Stacks::Homeward] {
        let mut all_samples = Vec::new();
        for Size { track, pieces } in SIZES {
            let rules = Rules::default().with_stacks(stacks);
            all_samples.extend(samples(rules.with_track(track)?.with_pieces(pieces)?)?);
        }
        let weights = fit(&all_samples);
        let total_error: f64 = all_samples.iter().map(|sample| error(&weights, sample).abs()).sum();
        let rounded = weights.map(|weight| (weight * f64::from(ONE)).round() as i32);
        let points = 100.0 * total_error / all_samples.len() as f64;
        println!("{stacks}: {rounded:?}, off by {points:.1} points on average");
    }
    Ok(())
}
