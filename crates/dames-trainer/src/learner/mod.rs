//! Fits a network to samples by gradient descent, in floating point.
//!
//! The arithmetic is inlined into one function that has chosen the SIMD level.
//!
//! A *stage* is the set of weights that a network uses for one part of the game. It is chosen by
//! the total distance that the colour's pegs have to go. A *term* is one colour's estimate. A
//! sample of a two-player game has two, whose difference is fitted to the target, and any other
//! sample has one.

mod matrix;
mod stage;

use dames_chinoises::{Hole, Symmetry};
use dames_engine::tuning::{INPUTS, Network, Task, Tempo, for_each_input};
use fearless_simd::{Level, dispatch};
use rand::{Rng, RngExt};

use crate::sample::Sample;
use stage::{FloatStage, Pass};

/// The cap on an error, in moves, when the gradient is computed. Larger errors are mostly luck.
const LARGEST_ERROR: f32 = 1.0;

/// The most steps by which a move usually brings a peg nearer to its goal. The engine judges a move
/// by the stage that its colour was in before the move. To match that, a colour that has just moved
/// has a random number up to this added to its distance before its stage is chosen.
const LONGEST_USUAL_GAIN: i32 = 8;

/// A network that is being trained.
pub(crate) struct Learner {
    task: Task,
    /// The network that training began with, which gives the shape of the result.
    shape: Network,
    stages: Vec<FloatStage>,
    /// The mirror image of each input.
    mirrors: [u8; INPUTS],
    /// Room for the terms of one sample.
    passes: [Pass; 2],
}

/// A sample, with the random choices that decide how it is learnt this time.
struct Lesson<'batch> {
    sample: &'batch Sample,
    /// The stage of each of its terms.
    stages: [usize; 2],
    is_mirrored: bool,
}

impl Learner {
    pub(crate) fn new(task: Task, network: &Network) -> Self {
        let mirrors = std::array::from_fn(|input| {
            let hole = Hole::ALL[input % Hole::COUNT];
            (input - hole.index() + hole.transformed(Symmetry::MIRROR).index()) as u8
        });
        Self {
            task,
            shape: network.clone(),
            stages: network.stages.iter().map(FloatStage::new).collect(),
            mirrors,
            passes: [Pass::new(), Pass::new()],
        }
    }

    /// Returns the network in integers, with its hidden weights as multiples of `multiple`.
    pub(crate) fn rounded(&self, multiple: i16) -> Network {
        let mut network = self.shape.clone();
        dispatch!(Level::new(), _ => {
            for (floats, stage) in self.stages.iter().zip(&mut network.stages) {
                floats.round_into(stage, multiple);
            }
        });
        network
    }

    /// Takes one step towards a batch of samples, and returns their mean squared error before it.
    pub(crate) fn learn(&mut self, batch: &[Sample], rate: f32, rng: &mut impl Rng) -> f32 {
        let mut lessons: Vec<Lesson> =
            batch.iter().map(|sample| self.lesson(sample, rng)).collect();
        // The weights of only a stage or two fit in the processor's cache.
        lessons.sort_by_key(|lesson| lesson.stages);

        let mut sum_of_squares = 0.0;
        dispatch!(Level::new(), _ => {
            for lesson in &lessons {
                sum_of_squares += self.add_gradient(lesson).powi(2);
            }
            for stage in &mut self.stages {
                stage.step(rate);
            }
        });
        sum_of_squares / batch.len() as f32
    }

    fn lesson<'batch>(&self, sample: &'batch Sample, rng: &mut impl Rng) -> Lesson<'batch> {
        let mut stages = [0; 2];
        for (stage, term) in stages.iter_mut().zip(sample.terms(self.task)) {
            let last_gain = match term.tempo {
                Tempo::Waiting => rng.random_range(0..=LONGEST_USUAL_GAIN),
                Tempo::ToMove => 0,
            };
            *stage = self.shape.stage_index(sample.distance(term.colour) + last_gain);
        }
        Lesson { sample, stages, is_mirrored: rng.random() }
    }

    /// Adds the gradient of one lesson to that of the batch, and returns the lesson's error.
    #[inline(always)]
    fn add_gradient(&mut self, lesson: &Lesson) -> f32 {
        let sample = lesson.sample;
        let terms = sample.terms(self.task).zip(lesson.stages);

        let mut estimate = 0.0;
        for ((term, stage), pass) in terms.clone().zip(&mut self.passes) {
            pass.tempo = term.tempo;
            pass.inputs.clear();
            for_each_input(self.task, &sample.position, term.colour, |input| {
                let mirrored = self.mirrors[usize::from(input)];
                pass.inputs.push(if lesson.is_mirrored { mirrored } else { input });
            });
            estimate += term.sign * self.stages[stage].forward(pass);
        }

        let error = estimate - sample.target;
        let limited_error = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        for ((term, stage), pass) in terms.zip(&self.passes) {
            self.stages[stage].backward(pass, term.sign * limited_error);
        }
        error
    }
}

#[cfg(test)]
mod tests {
    use dames_chinoises::{Colour, Position, Rules};
    use dames_engine::tuning::{Evaluation, MOVE};
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::first_weights::random_network;

    #[test]
    fn the_engine_reads_from_the_file_what_was_learnt() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let network = random_network(Task::Crowd, Rules::default(), 1, &mut rng);
        let mut learner = Learner::new(Task::Crowd, &network);
        let position = Position::start(3, Rules::default()).unwrap();
        let sample = |tempo, target| Sample { position, colour: Colour::C, tempo, target };
        let samples = [sample(Tempo::ToMove, 27.0), sample(Tempo::Waiting, 31.0)];
        for step in 0..600 {
            learner.learn(&samples, 0.003 * (1.0 - step as f32 / 600.0), &mut rng);
        }

        let network = Network::from_bytes(&learner.rounded(1).to_bytes()).unwrap();
        let evaluation = Evaluation::new(Task::Crowd, &network);
        for sample in samples {
            let estimate = evaluation.estimate(&position, Colour::C, sample.tempo);
            assert!((estimate as f32 / MOVE as f32 - sample.target).abs() < 0.5, "{estimate}");
        }
    }
}
