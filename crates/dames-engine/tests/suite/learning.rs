//! The encodings, the batch and the tree search of `game-search` on dames chinoises, with several
//! players and teams, and against a solved board.

use dames_chinoises::game_core::{CompactEncoding, Encoding, Game};
use dames_chinoises::{Board, Colour, Hole, Move, Position, Rules, Symmetry};
use dames_engine::{Solver, Value};
use game_search::{Batch, EncodedPositions, Logits, SelfPlay, TreeSearch, TreeSettings};

use crate::start;

fn no_knowledge(leaves: &EncodedPositions<Position>) -> (Vec<f32>, Vec<f32>) {
    (vec![0.0; leaves.all_actions().len()], vec![0.0; leaves.len()])
}

fn random_positions(start: Position, count: usize, moves: u16) -> Vec<Position> {
    Batch::new(start, count, 1).unwrap().with_opening(moves).positions().copied().collect()
}

/// A game on the smallest star with one peg a colour, each so many steps from its goal. Colours
/// that are home must come first, in the order in which they finished.
fn endgame(steps: &[(Colour, u32)], mover: Colour, teams: &str) -> Position {
    let rules = Rules::default().with_board(Board::Star37);
    let rules = if teams.is_empty() { rules } else { rules.with_teams(teams.parse().unwrap()) };
    let mut pegs: Vec<(Hole, Colour)> = Vec::new();
    for &(colour, steps) in steps {
        let tip = Board::Star37.tip(colour.opposite());
        let is_free = |hole: &Hole| pegs.iter().all(|(taken, _)| taken != hole);
        let mut holes = Board::Star37.holes().iter().filter(is_free);
        pegs.push((holes.find(|hole| hole.distance(tip) == steps + 1).unwrap(), colour));
    }
    Position::from_pegs(pegs, mover, rules).unwrap()
}

fn observation(position: &Position) -> Vec<u8> {
    EncodedPositions::new(&[*position]).unwrap().observations().to_vec()
}

#[test]
fn a_move_leads_back_to_its_compact_index_on_every_board() {
    for &board in Board::ALL {
        let start = Position::start(board.seats().len(), Rules::default().with_board(board));
        let encoded = EncodedPositions::new(&random_positions(start.unwrap(), 12, 40)).unwrap();
        for (number, position) in encoded.positions().iter().enumerate() {
            let indexes = position.actions().map(|action| position.compact_action_index(action));
            assert!(indexes.eq(encoded.actions(number).iter().copied().map(Some)));
            let last_index = position.compact_action_space() as u16 - 1;
            assert_eq!(position.compact_action_index(Move::PASS), Some(last_index));
            let across_the_star = position.compact_action_index("i1-a1".parse().unwrap());
            assert_eq!(across_the_star.is_some(), matches!(board, Board::Star | Board::Diamond9));
        }
    }
}

#[test]
fn neighbours_on_the_board_are_neighbours_on_the_grid() {
    for (&board, side) in Board::ALL.iter().zip([17, 13, 9, 9, 7, 5]) {
        let position = Position::start(2, Rules::default().with_board(board)).unwrap();
        assert_eq!(position.grid_shape(), [side; 2]);
        assert_eq!(position.grid_cell(board.holes().len()), None);
        let cell = |byte: usize| position.grid_cell(byte).unwrap().map(|axis| axis as i32);
        for (byte, hole) in board.holes().iter().enumerate() {
            let [row, column] = cell(byte);
            assert!(row.min(column) >= 0 && row.max(column) < side as i32);
            for (other_byte, other) in board.holes().iter().enumerate() {
                let [down, right] = [cell(other_byte)[0] - row, cell(other_byte)[1] - column];
                let distance = down.abs().max(right.abs()).max((down + right).abs());
                assert_eq!(distance as u32, hole.distance(other));
                let is_mirrored = other == hole.transformed(Symmetry::MIRROR);
                assert_eq!(cell(other_byte) == [column, row], is_mirrored);
            }
        }
        assert!(cell(0) < cell(board.holes().len() - 1));
    }
}

#[test]
fn the_distinct_symmetries_give_each_observation_once() {
    for (seats, rules) in [("AD", ""), ("A", ""), ("ACE", ""), ("AD", "board=diamond-7")] {
        let position = random_positions(start(seats, rules), 1, 999)[0];
        let seen = |symmetry| observation(&position.map_position(symmetry));
        let mut all: Vec<Vec<u8>> = position.symmetries().map(seen).collect();
        all.sort();
        all.dedup();
        let mut distinct: Vec<Vec<u8>> = position.distinct_symmetries().map(seen).collect();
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
    assert!(duel.is_decided() && !duel.is_over());

    let three = endgame(&[(C, 0), (A, 3), (E, 3)], A, "");
    assert_eq!(three.returns_so_far(), [-0.5, 0.0, 1.0, 0.0, -0.5, 0.0]);
    assert!(!three.is_decided());

    let half_a_team = endgame(&[(A, 0), (B, 2), (D, 2), (E, 2)], B, "AB/DE");
    assert_eq!(half_a_team.returns_so_far(), [0.0; 6]);
    assert!(!half_a_team.is_decided());
}

#[test]
fn a_batch_can_end_an_episode_once_it_is_decided() {
    let position = endgame(&[(Colour::A, 1), (Colour::D, 3)], Colour::A, "");
    let home = position.actions().find(|&action| position.after(action).is_decided()).unwrap();
    let returns = |early_end: bool| {
        let mut batch = Batch::new(position, 1, 0).unwrap().with_early_end(early_end);
        batch.step(&[position.compact_action_index(home).unwrap()]).unwrap();
        batch.episodes().map(|episode| episode.returns).collect::<Vec<_>>()
    };
    assert_eq!(returns(false), []);
    assert_eq!(returns(true), [Some([1.0, 0.0, 0.0, -1.0, 0.0, 0.0])]);
}

#[test]
fn each_player_and_team_of_the_search_seeks_its_own_return() {
    use Colour::{A, B, C, D, E};
    let cases = [
        (endgame(&[(A, 1), (C, 1), (E, 1)], C, ""), [-1.0, 0.0, 1.0, 0.0, 0.0, 0.0]),
        (endgame(&[(C, 0), (A, 1), (E, 1)], A, ""), [0.0, 0.0, 1.0, 0.0, -1.0, 0.0]),
        (endgame(&[(A, 1), (B, 1), (D, 1), (E, 1)], D, "AB/DE"), [-1.0, -1.0, 0.0, 1.0, 1.0, 0.0]),
    ];
    let mut search = TreeSearch::new(TreeSettings::new(2000).with_noise(0.0), 1).unwrap();
    for (root, exact) in cases {
        let decision = &search.run(&[root], no_knowledge).unwrap()[0];
        assert!(root.after(decision.action).place(root.side_to_play()).is_some(), "{root}");
        let errors = decision.values.iter().zip(exact).map(|(found, exact)| (found - exact).abs());
        assert!(errors.fold(0.0, f32::max) < 0.2, "{root}: {:?}", decision.values);
    }
}

#[test]
fn a_single_value_is_shared_out_among_those_who_still_play() {
    use Colour::{A, B, C, D, E};
    let values = |root: Position, given: &[f32]| {
        let mut search = TreeSearch::new(TreeSettings::new(0), 1).unwrap();
        search.run(&[root], |leaves| (no_knowledge(leaves).0, given.to_vec())).unwrap()[0].values
    };
    let three = start("ACE", "").after("d1-e5".parse().unwrap());
    assert_eq!(values(three, &[0.5]), [-0.25, 0.0, 0.5, 0.0, -0.25, 0.0]);
    assert_eq!(values(three, &[0.5, 0.25, -0.75]), [-0.75, 0.0, 0.5, 0.0, 0.25, 0.0]);
    let one_home = endgame(&[(C, 0), (A, 3), (E, 3)], A, "");
    assert_eq!(values(one_home, &[-0.25]), [-0.25, 0.0, 1.0, 0.0, -0.75, 0.0]);
    let teams = endgame(&[(A, 2), (B, 2), (D, 2), (E, 2)], B, "AB/DE");
    assert_eq!(values(teams, &[0.5]), [0.5, 0.5, 0.0, -0.5, -0.5, 0.0]);
}

#[test]
fn the_search_finds_the_wins_of_a_solved_board() {
    let pegs = [("e7", Colour::A), ("f6", Colour::A), ("m7", Colour::D), ("l6", Colour::D)];
    let pegs = pegs.map(|(hole, colour)| (hole.parse().unwrap(), colour));
    let puzzle = Position::from_pegs(pegs, Colour::A, "board=diamond-5".parse().unwrap()).unwrap();
    let solution = Solver::for_position(&puzzle).unwrap().solve().unwrap();
    let wins = |position: &Position, action: Move| {
        let values = solution.move_values(position).unwrap();
        values.iter().any(|&(legal, value)| legal == action && matches!(value, Value::Win(_)))
    };
    // In each of these the mover wins, and has a move that throws the win away.
    let mut roots = random_positions(puzzle, 1500, 150);
    roots.retain(|root| matches!(solution.value(root), Ok(Value::Win(_))));
    roots.retain(|root| !root.actions().all(|action| wins(root, action)));
    assert!(roots.len() > 200, "{}", roots.len());

    let exact = |leaves: &EncodedPositions<Position>| {
        let value = |leaf| 2.0 * solution.value(leaf).unwrap().chance() as f32 - 1.0;
        (no_knowledge(leaves).0, leaves.positions().iter().map(value).collect())
    };
    let settings = |simulations| TreeSettings::new(simulations).with_candidates(32).with_noise(0.0);
    for root in &roots {
        let mut search = TreeSearch::new(settings(root.count_moves() as u32), 1).unwrap();
        let decision = &search.run(&[*root], exact).unwrap()[0];
        assert!(wins(root, decision.action) && decision.value > 0.8, "{root}: {decision:?}");
    }

    // With no knowledge at all it has to see the end of the game.
    roots.retain(|root| matches!(solution.value(root), Ok(Value::Win(2))));
    roots.truncate(6);
    assert_eq!(roots.len(), 6);
    let mut search = TreeSearch::new(settings(3000), 1).unwrap();
    for (root, decision) in roots.iter().zip(search.run(&roots, no_knowledge).unwrap()) {
        assert!(wins(root, decision.action) && decision.value > 0.8, "{root}: {decision:?}");
    }
}

#[test]
fn a_mirrored_sample_has_the_mirrored_policy_and_the_same_returns() {
    use Colour::{A, C, E};
    let start = endgame(&[(C, 0), (A, 2), (E, 2)], A, "");
    let mut play =
        SelfPlay::new(&[start], 4, TreeSettings::new(16), 1).unwrap().with_symmetries(true);
    while play.sample_count() < 40 {
        let (logits, values) = no_knowledge(play.leaves());
        play.submit(Logits::Legal(&logits), &values).unwrap();
    }
    let samples = play.take_samples();
    let positions = samples.positions.positions();
    let probability = |sample: usize, action: Move| {
        let place = positions[sample].actions().position(|legal| legal == action).unwrap();
        samples.policies[samples.positions.action_starts()[sample] + place]
    };
    for sample in (0..positions.len()).step_by(2) {
        assert_eq!(positions[sample + 1], positions[sample].transformed(Symmetry::MIRROR));
        for action in positions[sample].actions() {
            let image = action.transformed(Symmetry::MIRROR);
            assert_eq!(probability(sample + 1, image), probability(sample, action));
        }
        // The mirror swaps the two who are not to move, of whom C has won.
        let [own, next, last] = samples.returns[3 * sample..][..3].try_into().unwrap();
        assert_eq!(samples.returns[3 * sample + 3..][..3], [own, last, next]);
        assert_eq!(if positions[sample].mover() == Some(A) { next } else { last }, 1.0);
    }
}
