//! Trains one network of `dames-engine` by self-play, on one thread. The script `train-all` has the
//! runs that give the shipped weights.

mod first_weights;
mod learner;
mod options;
mod pool;
mod sample;
mod self_play;
mod stages;
mod training;

use clap::Parser;

fn main() -> anyhow::Result<()> {
    training::train(&options::Options::parse())
}
