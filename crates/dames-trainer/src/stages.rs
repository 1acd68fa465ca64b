//! Splits a network into stages, each of which is then trained further for one part of the game.
//!
//! A *stage* is the set of weights that a network uses for one part of the game. To judge a colour,
//! the network picks a stage by the total distance that this colour's pegs have to go.

use dames_engine::tuning::{Network, Stage};

use crate::sample::Sample;

/// Returns a network of up to `count` copies of `whole`. Each copy gets a range of distances, and
/// the ranges divide the samples about evenly. A range that would be empty is left out.
///
/// The copies keep all their hidden units. Most units are seldom active, but a stage that keeps
/// only the half that are most often active plays far worse.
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
