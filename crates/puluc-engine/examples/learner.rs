//! A bot builder's loop: a small model learns Puluc by self-play, and is rated in the arena.

use std::error::Error;
use std::ops::ControlFlow;

use game_search::arena::{Arena, Contender};
use game_search::{EncodedPositions, Limits, Logits, Samples, SelfPlay, TreeSearch, TreeSettings};
use puluc::{Position, Rules};
use puluc_engine::Yardstick;

const LEARNING_RATE: f32 = 0.002;
const SIMULATIONS: u32 = 8;
const GAMES_AT_ONCE: usize = 64;
const SAMPLES_PER_GENERATION: usize = 50_000;
const SEED: u64 = 1;

/// The bytes in an observation under the default rules.
const OBSERVATION_LEN: usize = 35;

/// Every byte of an observation is below this.
const BYTE_VALUES: usize = 8;

/// A model with one weight for each value of each byte of the observation. It values a position by
/// the sum of its weights. It finds all moves equally likely, so the search does all the choosing.
struct Model {
    weights: [[f32; BYTE_VALUES]; OBSERVATION_LEN],
}

impl Model {
    /// Returns the mover's expected return, from -1 to 1.
    fn value(&self, observation: &[u8]) -> f32 {
        let weights = self.weights.iter().zip(observation);
        weights.map(|(row, &byte)| row[usize::from(byte)]).sum::<f32>().tanh()
    }

    /// Returns the logits of the legal moves, and the value of each leaf for its mover.
    fn evaluate(&self, leaves: &EncodedPositions<Position>) -> (Vec<f32>, Vec<f32>) {
        let values = (0..leaves.len()).map(|leaf| self.value(leaves.observation(leaf)));
        (vec![0.0; leaves.all_actions().len()], values.collect())
    }

    /// Moves the value of each sample a little towards the return that its game ended with.
    fn train(&mut self, samples: &Samples<Position>) {
        // Each sample has two returns, and the mover's is the first.
        for (sample, returns) in samples.returns.chunks(2).enumerate() {
            let observation = samples.positions.observation(sample);
            let error = returns[0] - self.value(observation);
            for (row, &byte) in self.weights.iter_mut().zip(observation) {
                row[usize::from(byte)] += LEARNING_RATE * error;
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = Position::start(Rules::default());
    let mut model = Model { weights: [[0.0; BYTE_VALUES]; OBSERVATION_LEN] };
    let mut self_play =
        SelfPlay::new(&[start], GAMES_AT_ONCE, TreeSettings::new(SIMULATIONS), SEED)?;
    let mut search = TreeSearch::new(TreeSettings::new(SIMULATIONS).with_noise(0.0), SEED)?;
    let arena = Arena::new(start)?.with_games(2000);
    let opponent = Contender::new(|| Yardstick::Capture, Limits::nodes(1));

    for generation in 0..5 {
        // Rate the model in the arena.
        let choose = |positions: &[Position]| {
            let decisions = search.run(positions, |leaves| model.evaluate(leaves))?;
            Ok(decisions.iter().map(|decision| decision.action).collect())
        };
        let score =
            arena.run_batched(GAMES_AT_ONCE, choose, &opponent, |_| ControlFlow::Continue(()))?;
        let elo = score.elo().ok_or("Puluc has two sides")?;
        println!(
            "generation {generation}: {:+.0} Elo ({:+.0} to {:+.0})",
            elo.value, elo.low, elo.high
        );

        // Let it play against itself, and learn from those games.
        while self_play.sample_count() < SAMPLES_PER_GENERATION {
            let (logits, values) = model.evaluate(self_play.leaves());
            self_play.submit(Logits::Legal(&logits), &values)?;
        }
        model.train(&self_play.take_samples());
    }
    Ok(())
}
