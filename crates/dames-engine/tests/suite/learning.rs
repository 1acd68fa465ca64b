//! Tests of the tools that `game-search` has for training a model, applied to dames chinoises: the
//! encodings, the batch and the tree search. They cover several players, teams and a solved board.
//!
//! A *return* is a player's result, from -1 for the last place to 1 for the first. An array of six
//! returns or values has one for each colour, from A to F.

use dames_chinoises::game_core::{CompactEncoding, Encoding, Game};
use dames_chinoises::{Board, Colour, Hole, Move, Position, Rules, Symmetry};
use dames_engine::{Solution, Solver, Value};
use game_search::{Batch, EncodedPositions, Logits, SelfPlay, TreeSearch, TreeSettings};

use crate::start;

/// Returns the logits and the values of a model that knows nothing: all of them are 0.
fn blank_model(leaves: &EncodedPositions<Position>) -> (Vec<f32>, Vec<f32>) {
    (even_logits(leaves), vec![0.0; leaves.len()])
}

/// Returns the logits of a policy that finds every legal move equally likely.
fn even_logits(leaves: &EncodedPositions<Position>) -> Vec<f32> {
    vec![0.0; leaves.all_actions().len()]
}

/// Returns `count` positions, each from a random opening of up to `moves` moves from `start`.
fn random_positions(start: Position, count: usize, moves: u16) -> Vec<Position> {
    let batch = Batch::new(start, count, 1).unwrap().with_opening(moves);
    batch.positions().copied().collect()
}

/// Returns a position on the smallest star in which each colour has one peg, at the given number of
/// steps from its goal. An empty `teams` means that there are no teams.
///
/// Colours that are home, at 0 steps, must come first, in the order in which they finished.
fn endgame(steps_to_goal: &[(Colour, u32)], mover: Colour, teams: &str) -> Position {
    let mut rules = Rules::default().with_board(Board::Star37);
    if !teams.is_empty() {
        rules = rules.with_teams(teams.parse().unwrap());
    }

    let mut pegs: Vec<(Hole, Colour)> = Vec::new();
    for &(colour, steps) in steps_to_goal {
        let goal_tip = Board::Star37.tip(colour.opposite());
        let is_free = |hole: &Hole| pegs.iter().all(|(taken, _)| taken != hole);
        let mut free_holes = Board::Star37.holes().iter().filter(is_free);
        // On this board, the entrance of a goal is one step from its tip.
        pegs.push((free_holes.find(|hole| hole.distance(goal_tip) == steps + 1).unwrap(), colour));
    }
    Position::from_pegs(pegs, mover, rules).unwrap()
}

/// Returns the bytes that a model is given for a position.
fn observation(position: &Position) -> Vec<u8> {
    EncodedPositions::new(&[*position]).unwrap().observations().to_vec()
}

#[test]
fn a_move_has_the_compact_index_that_the_encoder_lists_on_every_board() {
    for &board in Board::ALL {
        let rules = Rules::default().with_board(board);
        let start = Position::start(board.seats().len(), rules).unwrap();
        let encoded = EncodedPositions::new(&random_positions(start, 12, 40)).unwrap();
        for (number, position) in encoded.positions().iter().enumerate() {
            let indexes = position.actions().map(|action| position.compact_action_index(action));
            assert!(indexes.eq(encoded.actions(number).iter().copied().map(Some)));

            let last_index = position.compact_action_space() as u16 - 1;
            assert_eq!(position.compact_action_index(Move::PASS), Some(last_index));

            // A move has an index, legal or not, only on the boards that have both of its holes.
            let long_move: Move = "i1-a1".parse().unwrap();
            let has_both_holes = matches!(board, Board::Star | Board::Diamond9);
            assert_eq!(position.compact_action_index(long_move).is_some(), has_both_holes);
        }
    }
}

/// Returns the row and the column on the grid for the hole that has this index on the board.
fn cell_of(position: &Position, index: usize) -> [i32; 2] {
    let [row, column] = position.grid_cell(index).unwrap();
    [row as i32, column as i32]
}

/// Returns the steps between two cells of the grid, on which each cell has six neighbours.
fn grid_distance([row, column]: [i32; 2], [other_row, other_column]: [i32; 2]) -> u32 {
    let down = other_row - row;
    let right = other_column - column;
    down.unsigned_abs().max(right.unsigned_abs()).max((down + right).unsigned_abs())
}

#[test]
fn neighbours_on_the_board_are_neighbours_on_the_grid() {
    for (&board, side) in Board::ALL.iter().zip([17, 13, 9, 9, 7, 5]) {
        let position = Position::start(2, Rules::default().with_board(board)).unwrap();
        assert_eq!(position.grid_shape(), [side; 2]);
        assert_eq!(position.grid_cell(board.holes().len()), None);

        for (index, hole) in board.holes().iter().enumerate() {
            let [row, column] = cell_of(&position, index);
            assert!((0..side as i32).contains(&row));
            assert!((0..side as i32).contains(&column));

            for (other_index, other) in board.holes().iter().enumerate() {
                let other_cell = cell_of(&position, other_index);
                assert_eq!(grid_distance([row, column], other_cell), hole.distance(other));

                // Mirroring the board swaps the rows and the columns of the grid.
                let is_mirror_image = other == hole.transformed(Symmetry::MIRROR);
                assert_eq!(other_cell == [column, row], is_mirror_image);
            }
        }
        assert!(cell_of(&position, 0) < cell_of(&position, board.holes().len() - 1));
    }
}

#[test]
fn the_distinct_symmetries_give_each_observation_once() {
    for (seats, rules) in [("AD", ""), ("A", ""), ("ACE", ""), ("AD", "board=diamond-7")] {
        let position = random_positions(start(seats, rules), 1, 999)[0];
        let observe = |symmetry| observation(&position.map_position(symmetry));

        let mut all: Vec<Vec<u8>> = position.symmetries().map(observe).collect();
        all.sort();
        all.dedup();

        let mut distinct: Vec<Vec<u8>> = position.distinct_symmetries().map(observe).collect();
        distinct.sort();
        assert_eq!(distinct, all, "{seats}");
    }
}

#[test]
fn whoever_is_home_has_its_return_while_the_others_play_on() {
    use Colour::{A, B, C, D, E};
    let solitaire = endgame(&[(A, 1)], A, "");
    assert_eq!(solitaire.returns_so_far(), [0.0; 6]);
    assert!(!solitaire.is_decided());

    let duel = endgame(&[(A, 0), (D, 3)], D, "");
    assert_eq!(duel.returns_so_far(), [1.0, 0.0, 0.0, -1.0, 0.0, 0.0]);
    assert!(duel.is_decided());
    assert!(!duel.is_over());

    let three_players = endgame(&[(C, 0), (A, 3), (E, 3)], A, "");
    assert_eq!(three_players.returns_so_far(), [-0.5, 0.0, 1.0, 0.0, -0.5, 0.0]);
    assert!(!three_players.is_decided());

    let half_a_team = endgame(&[(A, 0), (B, 2), (D, 2), (E, 2)], B, "AB/DE");
    assert_eq!(half_a_team.returns_so_far(), [0.0; 6]);
    assert!(!half_a_team.is_decided());
}

#[test]
fn a_batch_can_end_an_episode_once_it_is_decided() {
    let position = endgame(&[(Colour::A, 1), (Colour::D, 3)], Colour::A, "");
    let winning_move =
        position.actions().find(|&action| position.after(action).is_decided()).unwrap();
    let returns_of_ended_episodes = |early_end: bool| {
        let mut batch = Batch::new(position, 1, 0).unwrap().with_early_end(early_end);
        batch.step(&[position.compact_action_index(winning_move).unwrap()]).unwrap();
        batch.episodes().map(|episode| episode.returns).collect::<Vec<_>>()
    };
    assert_eq!(returns_of_ended_episodes(false), []);
    assert_eq!(returns_of_ended_episodes(true), [Some([1.0, 0.0, 0.0, -1.0, 0.0, 0.0])]);
}

#[test]
fn each_player_and_team_of_the_search_seeks_its_own_return() {
    use Colour::{A, B, C, D, E};
    // In each position the mover can finish at once. Beside it are the returns of best play.
    let cases = [
        (endgame(&[(A, 1), (C, 1), (E, 1)], C, ""), [-1.0, 0.0, 1.0, 0.0, 0.0, 0.0]),
        (endgame(&[(C, 0), (A, 1), (E, 1)], A, ""), [0.0, 0.0, 1.0, 0.0, -1.0, 0.0]),
        (endgame(&[(A, 1), (B, 1), (D, 1), (E, 1)], D, "AB/DE"), [-1.0, -1.0, 0.0, 1.0, 1.0, 0.0]),
    ];
    let mut search = TreeSearch::new(TreeSettings::new(2000).with_noise(0.0), 1).unwrap();
    for (root, exact_returns) in cases {
        let decision = &search.run(&[root], blank_model).unwrap()[0];
        let movers_place = root.after(decision.action).place(root.side_to_play());
        assert!(movers_place.is_some(), "{root}");
        for (found, exact) in decision.values.iter().zip(exact_returns) {
            assert!((found - exact).abs() < 0.2, "{root}: {:?}", decision.values);
        }
    }
}

/// Returns each colour's value at the root of a search with no simulations, when the model gives
/// these values: either the mover's alone, or one for each player from the mover on.
fn root_values(root: Position, model_values: &[f32]) -> [f32; 6] {
    let model = |leaves: &EncodedPositions<Position>| (even_logits(leaves), model_values.to_vec());
    let mut search = TreeSearch::new(TreeSettings::new(0), 1).unwrap();
    search.run(&[root], model).unwrap()[0].values
}

#[test]
fn a_single_value_is_shared_out_among_those_who_still_play() {
    use Colour::{A, B, C, D, E};

    let three_players = start("ACE", "").after("d1-e5".parse().unwrap());
    assert_eq!(root_values(three_players, &[0.5]), [-0.25, 0.0, 0.5, 0.0, -0.25, 0.0]);
    assert_eq!(root_values(three_players, &[0.5, 0.25, -0.75]), [-0.75, 0.0, 0.5, 0.0, 0.25, 0.0]);

    let one_home = endgame(&[(C, 0), (A, 3), (E, 3)], A, "");
    assert_eq!(root_values(one_home, &[-0.25]), [-0.25, 0.0, 1.0, 0.0, -0.75, 0.0]);

    let teams = endgame(&[(A, 2), (B, 2), (D, 2), (E, 2)], B, "AB/DE");
    assert_eq!(root_values(teams, &[0.5]), [0.5, 0.5, 0.0, -0.5, -0.5, 0.0]);
}

/// Returns whether the solution says that the mover wins by playing this move.
fn is_winning_move(solution: &Solution, position: &Position, action: Move) -> bool {
    let values = solution.move_values(position).unwrap();
    values.iter().any(|&(legal, value)| legal == action && matches!(value, Value::Win(_)))
}

/// Returns the logits and the values of a model that has an even policy and exact values.
fn exact_model(solution: &Solution, leaves: &EncodedPositions<Position>) -> (Vec<f32>, Vec<f32>) {
    let mut values = Vec::new();
    for leaf in leaves.positions() {
        // A chance runs from 0 to 1, and a model's value from -1 to 1.
        let chance = solution.value(leaf).unwrap().chance() as f32;
        values.push(2.0 * chance - 1.0);
    }
    (even_logits(leaves), values)
}

#[test]
fn the_search_finds_the_wins_of_a_solved_board() {
    let pegs = [("e7", Colour::A), ("f6", Colour::A), ("m7", Colour::D), ("l6", Colour::D)];
    let pegs = pegs.map(|(hole, colour)| (hole.parse().unwrap(), colour));
    let puzzle = Position::from_pegs(pegs, Colour::A, "board=diamond-5".parse().unwrap()).unwrap();
    let solution = Solver::for_position(&puzzle).unwrap().solve().unwrap();

    // Keep the positions in which the mover wins, but has a move that throws the win away.
    let mut roots = random_positions(puzzle, 1500, 150);
    roots.retain(|root| matches!(solution.value(root), Ok(Value::Win(_))));
    roots.retain(|root| !root.actions().all(|action| is_winning_move(&solution, root, action)));
    assert!(roots.len() > 200, "{}", roots.len());

    // With exact values, one simulation for each move is enough.
    let settings = |simulations| TreeSettings::new(simulations).with_candidates(32).with_noise(0.0);
    for root in &roots {
        let mut search = TreeSearch::new(settings(root.count_moves() as u32), 1).unwrap();
        let decision = &search.run(&[*root], |leaves| exact_model(&solution, leaves)).unwrap()[0];
        assert!(is_winning_move(&solution, root, decision.action), "{root}: {decision:?}");
        assert!(decision.value > 0.8, "{root}: {decision:?}");
    }

    // With a blank model the search must reach the end of the game, so it gets wins in two moves.
    roots.retain(|root| matches!(solution.value(root), Ok(Value::Win(2))));
    roots.truncate(6);
    assert_eq!(roots.len(), 6);
    let mut search = TreeSearch::new(settings(3000), 1).unwrap();
    for (root, decision) in roots.iter().zip(search.run(&roots, blank_model).unwrap()) {
        assert!(is_winning_move(&solution, root, decision.action), "{root}: {decision:?}");
        assert!(decision.value > 0.8, "{root}: {decision:?}");
    }
}

#[test]
fn a_mirrored_sample_has_the_mirrored_policy_and_the_same_returns() {
    use Colour::{A, C, E};
    let start = endgame(&[(C, 0), (A, 2), (E, 2)], A, "");
    let mut self_play =
        SelfPlay::new(&[start], 4, TreeSettings::new(16), 1).unwrap().with_symmetries(true);
    while self_play.sample_count() < 40 {
        let (logits, values) = blank_model(self_play.leaves());
        self_play.submit(Logits::Legal(&logits), &values).unwrap();
    }

    let samples = self_play.take_samples();
    let positions = samples.positions.positions();
    let probability = |sample: usize, action: Move| {
        let offset = positions[sample].actions().position(|legal| legal == action).unwrap();
        samples.policies[samples.positions.action_starts()[sample] + offset]
    };
    // A sample has three returns: the mover's, the next player's and the last player's.
    let returns_of =
        |sample: usize| -> [f32; 3] { samples.returns[3 * sample..][..3].try_into().unwrap() };

    // Each sample is followed by its mirror image.
    for sample in (0..positions.len()).step_by(2) {
        let mirrored = sample + 1;
        assert_eq!(positions[mirrored], positions[sample].transformed(Symmetry::MIRROR));
        for action in positions[sample].actions() {
            let mirrored_action = action.transformed(Symmetry::MIRROR);
            assert_eq!(probability(mirrored, mirrored_action), probability(sample, action));
        }

        // The mirror swaps the two players who are not to move.
        let [own, next, last] = returns_of(sample);
        assert_eq!(returns_of(mirrored), [own, last, next]);

        // C was home first, and sits after A and before E.
        let return_of_c = if positions[sample].mover() == Some(A) { next } else { last };
        assert_eq!(return_of_c, 1.0);
    }
}
