//! Tests the other boards, the other numbers of pegs, and teams.

use dames_chinoises::game_core::{Encoding, Game};
use dames_chinoises::{Board, Colour, Position, Record, SetupError, Symmetry};

use crate::common::{hole, parse_move, puzzle, rules, start};

#[test]
fn perft_is_the_known_count_on_every_board() {
    // The counts are for depth 5, under the classic rule and under symmetry.
    let known = [
        ("pegs=6", 545_928, 624_424),
        ("board=star-73", 632_520, 842_682),
        ("board=star-37", 48_764, 60_874),
        ("board=diamond-9", 2_945_504, 3_473_064),
        ("board=diamond-7", 544_208, 619_654),
        ("board=diamond-7 pegs=3", 39_432, 44_288),
        ("board=diamond-5", 39_480, 44_308),
    ];
    for (text, classic, symmetry) in known {
        assert_eq!(start(2, &format!("{text} jumps=classic")).perft(5), Ok(classic), "{text}");
        assert_eq!(start(2, &format!("{text} jumps=symmetry")).perft(5), Ok(symmetry), "{text}");
    }
}

#[test]
fn a_senseless_game_is_refused_with_its_reason_from_every_way_in() {
    let cases = [
        (3, "board=diamond-7", "seats A and D alone"),
        (2, "board=star-37 pegs=10", "too small"),
        (4, "pegs=15", "overlap"),
        (6, "board=star-73 pegs=10", "overlap"),
        (4, "teams=AB/DE ending=goal-filled", "teams"),
        (2, "teams=AB/DE", "teams"),
    ];
    for (players, text, cause) in cases {
        let refusal = Position::start(players, rules(text)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }

    let senseless_rules =
        ["board=star-37 pegs=10", "teams=AB/DE ending=goal-filled", "teams=AD/BE board=diamond-9"];
    for text in senseless_rules {
        assert!(format!("rules: {text}").parse::<Record>().is_err(), "{text}");
        let stored = format!("{} | {text}", start(2, ""));
        assert!(serde_json::from_value::<Position>(stored.into()).is_err(), "{text}");
    }

    let off_board =
        Position::from_pegs([(hole("a1"), Colour::A)], Colour::A, rules("board=diamond-7"));
    assert_eq!(off_board, Err(SetupError::OffBoard { board: Board::Diamond7, hole: hole("a1") }));
}

#[test]
fn a_team_finishes_with_its_last_colour_and_shares_the_rank() {
    let mut position = puzzle("A: m5, B: e9, D: e5, E: i5", "teams=AD/BE ending=first-home");
    position.play(parse_move("m5-n1")).unwrap();
    assert_eq!(position.place(Colour::A), Some(1));
    assert_eq!(position.winner(), None);
    assert!(!position.is_over());

    position.play(parse_move("e9-e8")).unwrap();
    position.play(parse_move("e5-d1")).unwrap();
    assert_eq!(
        Colour::ALL.map(|colour| position.rank(colour)),
        [Some(1), Some(3), None, Some(1), Some(3), None]
    );
    assert_eq!(position.returns(), [1.0, -1.0, 0.0, 1.0, -1.0, 0.0]);
    assert_eq!(position.team_of(Colour::E.into()), Colour::B.into());
}

#[test]
fn a_board_has_exactly_the_symmetries_that_keep_its_holes() {
    for &board in Board::ALL {
        for symmetry in Symmetry::ALL {
            let keeps_holes = board.holes().transformed(symmetry) == board.holes();
            assert_eq!(board.has_symmetry(symmetry), keeps_holes, "{board} {symmetry:?}");
        }
    }
}

/// The encodings rely on this, because they turn the board to the mover's side and mirror it.
#[test]
fn a_board_looks_the_same_in_a_mirror_and_from_each_of_its_seats() {
    for &board in Board::ALL {
        assert_eq!(board.holes().transformed(Symmetry::MIRROR), board.holes(), "{board}");
        for colour in board.seats() {
            let turned = board.holes().transformed(colour.viewpoint());
            assert_eq!(turned, board.holes(), "{board} {colour}");
        }
    }
}
