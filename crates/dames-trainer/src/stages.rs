//! Splits a network into stages, each of which is then trained further for one part of the game.
//!
//! A *stage* is the set of weights that a network uses for one part of the game. It is chosen by
//! the total distance that the colour's pegs have to go.

use dames_engine::tuning::{Network, Stage};

use crate::sample::Sample;

/// Returns a network with `count` copies of one stage, whose ranges of distance divide the samples
/// about evenly.
///
/// The copies keep all their hidden units. Most units are seldom on, but a stage with only the
/// busier half of them plays far worse.
pub(crate) fn split(whole: &Stage, samples: &[Sample], count: usize) -> Network {
    let mut distances: Vec<i32> =
        samples.iter().map(|sample| sample.distance(sample.colour)).collect();
    distances.sort_unstable();

    let mut bounds = vec![Stage::WHOLE_GAME.start];
    bounds.extend((1..count).map(|stage| distances[stage * distances.len() / count]));
    bounds.push(Stage::WHOLE_GAME.end);
    bounds.dedup();

    let stages =
        bounds.windows(2).map(|pair| Stage { distances: pair[0]..pair[1], ..whole.clone() });
    Network { stages: stages.collect() }
}
