//! Compares the vector arithmetic and the running sums with plain ones, and tests the weight files.
//!
//! A *stage* is the set of weights that a network uses for one part of the game. It is chosen by
//! the total distance that the colour's pegs have to go.

use alloc::{vec, vec::Vec};

use dames_chinoises::{Board, Colour, Jumps, Pegs, Position, Rules};
use game_core::{Game, random};

use super::arithmetic::OUTPUT_SCALE;
use super::shipped::shipped_network;
use super::*;

/// Returns the starts of every game, on every board and with every number of pegs.
fn starts() -> Vec<Position> {
    let mut starts = Vec::new();
    for &board in Board::ALL {
        for &pegs in Pegs::ALL {
            for jumps in [Jumps::Classic, Jumps::Symmetry] {
                let rules = Rules::default().with_board(board).with_pegs(pegs).with_jumps(jumps);
                starts.extend(
                    [2, 3, 6].into_iter().flat_map(|players| Position::start(players, rules)),
                );
            }
        }
    }
    starts
}

/// Returns the stage that judges a colour in a position.
fn stage_of(task: Task, position: &Position, colour: Colour) -> &'static Stage {
    let distance = View::of(position, colour).total_distance(position.pegs(colour));
    let stages = &shipped_network(task, position).unwrap().stages;
    stages.iter().find(|stage| stage.distances.contains(&distance)).unwrap()
}

/// Computes an estimate in wide integers, one unit at a time.
fn plain_estimate(
    stage: &Stage,
    task: Task,
    position: &Position,
    colour: Colour,
    tempo: Tempo,
) -> i32 {
    let mut inputs = Vec::new();
    for_each_input(task, position, colour, |input| inputs.push(usize::from(input)));
    let mut hidden = 0;
    for block in &stage.blocks {
        for unit in 0..BLOCK_UNITS {
            let sum: i64 = inputs.iter().map(|&input| i64::from(block.inputs[input].0[unit])).sum();
            hidden += sum.clamp(0, SUM_ONE.into()).pow(2)
                * i64::from(block.outputs[tempo as usize].0[unit]);
        }
    }
    let direct: i32 = inputs.iter().map(|&input| i32::from(stage.direct[input])).sum();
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
            let mut accumulator = evaluation.accumulator(&position, colour);
            for tempo in [Tempo::ToMove, Tempo::Waiting].into_iter().cycle().take(12) {
                let played = random::action(&position, &mut rng).unwrap();
                let owner =
                    if position.mover() == Some(colour) { Owner::Own } else { Owner::Other };
                let stage_before = stage_of(task, &position, colour);
                position = position.after(played);
                let expected = plain_estimate(
                    stage_of(task, &position, colour),
                    task,
                    &position,
                    colour,
                    tempo,
                );
                assert_eq!(evaluation.estimate(&position, colour, tempo), expected);

                // A race network has no inputs for the other colours' pegs.
                if owner == Owner::Own || task != Task::Race {
                    let mut ahead = [0];
                    accumulator.estimate_after_each(owner, &[played], tempo, &mut ahead);
                    assert_eq!(
                        ahead,
                        [plain_estimate(stage_before, task, &position, colour, tempo)]
                    );
                    accumulator.follow(&accumulator.clone(), owner, played, &position);
                }
                assert_eq!(accumulator.estimate(tempo), expected);
            }
        }
    }
}

#[test]
fn running_sums_and_leads_stay_right_through_every_stage_of_a_duel() {
    let mut position = Position::default();
    let evaluation = Evaluation::shipped(Task::Duel, &position);
    let mut accumulator = evaluation.accumulator(&position, Colour::A);
    let mut scored = ScoredMoves::default();
    let mut stages_seen = Vec::new();
    for _ in 0..60 {
        let mover = position.side_to_play();
        let stages =
            [mover, mover.opposite()].map(|colour| stage_of(Task::Duel, &position, colour));
        let scored = scored.list_advances(&position).score_lead(&evaluation, &position);
        let view = View::of(&position, mover);
        let longest =
            scored.iter().max_by_key(|choice| (view.gain(choice.played), choice.score)).unwrap();
        position = position.after(longest.played);

        let own = plain_estimate(stages[0], Task::Duel, &position, mover, Tempo::Waiting);
        let rivals =
            plain_estimate(stages[1], Task::Duel, &position, mover.opposite(), Tempo::ToMove);
        // The lead is rounded once, and the two estimates are rounded apart.
        assert!(longest.score.abs_diff(rivals - own) <= 2, "{position}");

        let owner = if mover == Colour::A { Owner::Own } else { Owner::Other };
        accumulator.follow(&accumulator.clone(), owner, longest.played, &position);
        assert_eq!(
            accumulator.estimate(Tempo::Waiting),
            evaluation.estimate(&position, Colour::A, Tempo::Waiting)
        );
        stages_seen.push(stage_of(Task::Duel, &position, Colour::A).distances.start);
    }
    stages_seen.dedup();
    assert!(stages_seen.len() >= 3, "{stages_seen:?}");
}

#[test]
fn a_file_reads_back_and_a_cut_or_lengthened_one_is_refused() {
    let mut block = Block::zeroed();
    block.inputs[7].0[..6].copy_from_slice(&[-510, -128, -127, 127, 128, 510]);
    let mut near = Stage { distances: 0..50, blocks: vec![block], direct: [0; _] };
    near.direct[usize::from(BIAS)] = -30_000;
    let far = Stage { distances: 50..Stage::WHOLE_GAME.end, blocks: Vec::new(), direct: [0; _] };
    let network = Network { stages: vec![near.clone(), far] };

    let mut bytes = network.to_bytes();
    assert!(Network::from_bytes(&bytes) == Some(network));
    assert!(Network::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    bytes.push(0);
    assert!(Network::from_bytes(&bytes).is_none());

    let without_far_stage = Network { stages: vec![near] };
    assert!(Network::from_bytes(&without_far_stage.to_bytes()).is_none());
}
