//! Fits the weights of the engine's evaluation to solved games, and prints them with their error.

use std::error::Error;

use puluc::game_core::random;
use puluc::{Position, Rules, Stacks};
use puluc_engine::Solver;
use puluc_engine::tuning::{FEATURES, ONE, features};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The squares and the pieces of the games to learn from.
const SIZES: [(u8, u8); 5] = [(6, 4), (7, 6), (9, 5), (11, 4), (14, 3)];

const SAMPLES_OF_A_SIZE: usize = 8000;
const PASSES: u32 = 200;

struct Sample {
    features: [f64; FEATURES],
    chance: f64,
}

/// Positions from games with best play, in which one move in five is random.
fn samples(rules: Rules) -> Result<Vec<Sample>, Box<dyn Error>> {
    let solution = Solver::new(rules).solve()?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut samples = Vec::new();
    while samples.len() < SAMPLES_OF_A_SIZE {
        let mut position = Position::start(rules);
        while !position.is_over() {
            samples.push(Sample {
                features: features(&position).map(|feature| f64::from(feature) / f64::from(ONE)),
                chance: solution.value(&position)?,
            });
            position.roll(&mut rng)?;
            let moves = solution.move_values(&position)?;
            let choices = if random::below(5, &mut rng) == 0 { moves.len() } else { 1 };
            position.play(moves[random::below(choices as u32, &mut rng) as usize].0)?;
        }
    }
    Ok(samples)
}

fn error(weights: &[f64; FEATURES], sample: &Sample) -> f64 {
    let doublings: f64 = weights.iter().zip(sample.features).map(|(a, b)| a * b).sum();
    1.0 / (1.0 + (-doublings).exp2()) - sample.chance
}

/// Logistic regression by gradient descent, at a rate that falls to nothing.
fn fit(samples: &[Sample]) -> [f64; FEATURES] {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut weights = [0.0; FEATURES];
    for passes_left in (1..=PASSES).rev() {
        let rate = 0.05 * f64::from(passes_left) / f64::from(PASSES);
        for _ in samples {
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
        let mut all = Vec::new();
        for (track, pieces) in SIZES {
            let rules = Rules::default().with_stacks(stacks);
            all.extend(samples(rules.with_track(track)?.with_pieces(pieces)?)?);
        }
        let weights = fit(&all);
        let errors: f64 = all.iter().map(|sample| error(&weights, sample).abs()).sum();
        let rounded = weights.map(|weight| (weight * f64::from(ONE)).round() as i32);
        let points = 100.0 * errors / all.len() as f64;
        println!("{stacks}: {rounded:?}, off by {points:.1} points on average");
    }
    Ok(())
}
