//! What `game-core` does for both games: a step of a learning environment, and long records.

use criterion::{Criterion, Throughput};
use dames_chinoises::Jumps;
use game_core::{Encoding, History, Notation, Record, StableHash, Turn, random};

use crate::{Group, boards::rng, scaled, time_each};

const EPISODE_ACTIONS: usize = 400;

pub(crate) fn run(criterion: &mut Criterion) {
    let dames = |players: usize, jumps: Jumps| {
        let rules = dames_chinoises::Rules::default().with_jumps(jumps);
        dames_chinoises::Position::start(players, rules).expect("two to six can play")
    };
    let mut group = criterion.benchmark_group("environment step");
    steps(&mut group, "dames, 2 players, classic", dames(2, Jumps::Classic));
    steps(&mut group, "dames, 6 players, symmetry", dames(6, Jumps::Symmetry));
    steps(&mut group, "puluc", puluc::Position::start(puluc::Rules::default()));
    group.finish();

    let mut group = criterion.benchmark_group("record");
    reading(&mut group, dames(2, Jumps::Classic), scaled(100_000));
}

/// One step is all that a learner asks for: an observation, a mask, a checked move by its index,
/// any throw of the dice, and the returns. The indexes are drawn beforehand, as a policy's part.
fn steps<G: Encoding>(group: &mut Group, name: &str, start: G) {
    let (mut rng, mut inputs) = (rng(1), Vec::new());
    while inputs.len() < scaled(8000) {
        let mut position = start;
        for _ in 0..EPISODE_ACTIONS {
            let Some(action) = random::action(&position, &mut rng) else { break };
            inputs.extend(position.action_index(action).map(|index| (position, index)));
            position.apply_unchecked(action);
        }
    }
    let mut observation = vec![0.0; start.observation_len()];
    let mut mask = vec![false; start.action_space()];
    time_each(group, name, &inputs, |&(mut position, index)| {
        position.write_observation(&mut observation).expect("the buffer fits");
        position.write_action_mask(&mut mask).expect("the buffer fits");
        position.apply(position.action_at(index)?).expect("the move is legal");
        if position.turn() == Turn::Chance {
            position.apply_unchecked(random::action(&position, &mut rng)?);
        }
        Some((position.returns(), observation[0], mask[0]))
    });
}

fn reading<G: Notation + StableHash>(group: &mut Group, start: G, moves: usize) {
    let (mut history, mut rng) = (History::new(start), rng(1));
    for _ in 0..moves {
        let action = random::action(history.position(), &mut rng).expect("random play never ends");
        history.play(action).expect("the move is legal");
    }
    let text = history.to_string();
    group.throughput(Throughput::Elements(moves as u64));
    group.bench_function(format!("read {moves} moves"), |bencher| {
        bencher.iter(|| text.parse::<Record<G>>().expect("the record reads back"));
    });
}
