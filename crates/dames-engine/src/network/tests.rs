//! The vector arithmetic and the running sums against plain ones, and the weight files.

use alloc::vec::Vec;

use dames_chinoises::{Board, Jumps, Pegs, Position, Rules};
use game_core::{Game, random};

use super::layer::OUTPUT_SCALE;
use super::*;
use crate::children::change;

/// The start of every game that has its own networks, or shares them.
fn starts() -> Vec<Position> {
    let mut starts = Vec::new();
    for &board in Board::ALL {
        for &pegs in Pegs::ALL {
            for jumps in [Jumps::Classic, Jumps::Symmetry] {
                let rules = Rules::default().with_board(board).with_pegs(pegs).with_jumps(jumps);
                starts.extend([2, 3, 6].into_iter().flat_map(|n| Position::start(n, rules)));
            }
        }
    }
    starts
}

/// The estimate in wide integers, one unit at a time.
fn plain_estimate(task: Task, position: &Position, colour: Colour, tempo: Tempo) -> i32 {
    let network = Network::shipped(task, position).unwrap();
    let mut inputs = Vec::new();
    visit_inputs(task, position, colour, |input| inputs.push(usize::from(input)));
    let unit_term = |unit: usize| {
        let sum: i64 = inputs.iter().map(|&input| i64::from(network.hidden[input].0[unit])).sum();
        sum.clamp(0, SUM_ONE.into()).pow(2) * i64::from(network.outputs[tempo as usize].0[unit])
    };
    let hidden: i64 = (0..UNITS).map(unit_term).sum();
    let direct: i32 = inputs.iter().map(|&input| i32::from(network.direct.0[input])).sum();
    direct + (hidden / i64::from(OUTPUT_SCALE)) as i32
}

#[test]
fn vectors_and_running_sums_give_the_plain_estimate_with_every_network() {
    for start in starts() {
        for task in [Task::Race, Task::Duel, Task::Crowd] {
            let evaluation = Evaluation::shipped(task, &start);
            let mut rng = random::seeded(&start, 1);
            let mut position = start;
            let colour = start.seats().iter().last().unwrap();
            let mut sums = evaluation.sums(&position, colour);
            for tempo in [Tempo::ToMove, Tempo::Waiting].into_iter().cycle().take(12) {
                let played = random::action(&position, &mut rng).unwrap();
                let is_own = position.mover() == Some(colour);
                position = position.after(played);
                let expected = plain_estimate(task, &position, colour, tempo);
                assert_eq!(evaluation.estimate(&position, colour, tempo), expected);
                if is_own || task != Task::Race {
                    let change = change(View::of(&position, colour), is_own, played);
                    let mut ahead = [0];
                    evaluation.add_outputs(&sums, tempo, &[change], 1, &mut ahead);
                    assert_eq!(ahead, [expected]);
                    sums = evaluation.changed(&sums, change);
                }
                assert_eq!(evaluation.output(&sums, tempo), expected);
            }
        }
    }
}

#[test]
fn a_file_reads_back_and_a_cut_or_lengthened_one_is_refused() {
    let mut network = Network::zeroed(Width::Narrow);
    network.hidden[7].0[..6].copy_from_slice(&[-510, -128, -127, 127, 128, 510]);
    network.direct.0[242] = -30_000;
    let mut bytes = network.to_bytes();
    let read = Network::from_bytes(&bytes).unwrap();
    assert_eq!((read.hidden[7].0, read.direct.0), (network.hidden[7].0, network.direct.0));
    assert!(Network::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    bytes.push(0);
    assert!(Network::from_bytes(&bytes).is_none());
}
