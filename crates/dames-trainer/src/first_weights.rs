//! The weights that a network has before it is trained.
//!
//! *Plain distances* are the untrained evaluation, which adds up a cost for each peg by its
//! distance from the goal. A *race* network judges one colour alone on the board. A *crowd* is a
//! game of three to six colours.

use dames_chinoises::{Hole, Rules};
use dames_engine::tuning::{
    BIAS, Block, Network, Row, SUM_ONE, Stage, Task, Tempo, distance_weights,
};
use rand::{Rng, RngExt};

/// Returns a network that judges by plain distances, with `block_count` blocks of random hidden
/// units.
pub(crate) fn random_network(
    task: Task,
    rules: Rules,
    block_count: usize,
    rng: &mut impl Rng,
) -> Network {
    let blocks = (0..block_count).map(|_| random_block(task, rules, rng)).collect();
    let stage = Stage { distances: Stage::WHOLE_GAME, blocks, direct: distance_weights(rules) };
    Network { stages: vec![stage] }
}

/// Turns a race network into one for a crowd that does not yet see the other colours.
pub(crate) fn blind_to_others(mut network: Network) -> Network {
    for block in network.stages.iter_mut().flat_map(|stage| &mut stage.blocks) {
        block.inputs[Hole::COUNT..2 * Hole::COUNT].fill(Row::ZERO);
        block.outputs[Tempo::ToMove as usize] = block.outputs[Tempo::Waiting as usize];
    }
    network
}

/// Returns hidden units that differ from each other, and add nothing to the estimate yet.
fn random_block(task: Task, rules: Rules, rng: &mut impl Rng) -> Block {
    let mut block = Block::zeroed();
    // The row of an input that is never on stays 0, and then takes no room in the file.
    let first_inputs: &[usize] = if task == Task::Race { &[0] } else { &[0, Hole::COUNT] };
    for first_input in first_inputs {
        for hole in rules.board().holes() {
            let weights = std::array::from_fn(|_| rng.random_range(-20..=20));
            block.inputs[first_input + hole.index()] = Row(weights);
        }
    }
    block.inputs[usize::from(BIAS)].0.fill(SUM_ONE / 4);
    block
}
