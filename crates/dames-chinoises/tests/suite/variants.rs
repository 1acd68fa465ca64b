//! Boards, teams, and their pictures.

use dames_chinoises::game_core::{Encoding, Game};
use dames_chinoises::{Board, Colour, Hole, Position, Record, SetupError};

use crate::common::{hole, mv, puzzle, rules};

#[test]
fn perft_is_the_known_count_on_every_board() {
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
        let count = |jumps| {
            Position::start(2, rules(&format!("{text} jumps={jumps}"))).unwrap().perft(5).unwrap()
        };
        assert_eq!([count("classic"), count("symmetry")], [classic, symmetry], "{text}");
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
    for text in
        ["board=star-37 pegs=10", "teams=AB/DE ending=goal-filled", "teams=AD/BE board=diamond-9"]
    {
        assert!(format!("rules: {text}").parse::<Record>().is_err(), "{text}");
        let stored = format!("{} | {text}", Position::start(2, rules("")).unwrap());
        assert!(serde_json::from_value::<Position>(stored.into()).is_err(), "{text}");
    }
    let off_board =
        Position::from_pegs([(hole("a1"), Colour::A)], Colour::A, rules("board=diamond-7"));
    assert_eq!(off_board, Err(SetupError::OffBoard { board: Board::Diamond7, hole: hole("a1") }));
}

#[test]
fn a_team_finishes_with_its_last_colour_and_shares_the_rank() {
    let mut position = puzzle("A: m5, B: e9, D: e5, E: i5", "teams=AD/BE ending=first-home");
    position.play(mv("m5-n1")).unwrap();
    assert_eq!(
        (position.place(Colour::A), position.winner(), position.is_over()),
        (Some(1), None, false)
    );
    ["e9-e8", "e5-d1"].into_iter().for_each(|text| position.play(mv(text)).unwrap());
    assert_eq!(
        Colour::ALL.map(|colour| position.rank(colour)),
        [Some(1), Some(3), None, Some(1), Some(3), None]
    );
    assert_eq!(position.returns(), [1.0, -1.0, 0.0, 1.0, -1.0, 0.0]);
    assert_eq!(position.team_of(Colour::E.into()), Colour::B.into());
}

#[test]
fn a_picture_has_the_holes_of_its_board_and_finds_each_under_its_point() {
    for (&board, colour) in Board::ALL.iter().zip(Colour::ALL) {
        let position = Position::start(2, rules(&format!("board={board}"))).unwrap();
        let diagram = position.diagram().facing(colour);
        let svg = diagram.svg().to_string();
        let number = |text: &str, name: &str| {
            text.split(name).nth(1).unwrap().split('"').next().unwrap().parse::<f32>().unwrap()
        };
        let mut found: Vec<Hole> = svg
            .split("<circle")
            .skip(1)
            .map(|circle| {
                diagram
                    .hole_at(number(circle, "cx=\"") + 9.0, number(circle, "cy=\"") - 9.0)
                    .unwrap()
            })
            .collect();
        let lowest = *found.last().unwrap();
        found.sort();
        assert!(found.into_iter().eq(board.holes().iter()) && diagram.hole_at(1.0, 1.0).is_none());
        assert!(!board.seats().contains(colour) || lowest == board.tip(colour));
    }
}

#[test]
fn the_shaded_goals_grow_with_the_pegs() {
    let tints = |text| {
        let svg = Position::start(2, rules(text)).unwrap().diagram().svg().to_string();
        svg.lines()
            .find(|line| line.contains("opacity=\".2\""))
            .unwrap()
            .split("points=")
            .nth(1)
            .unwrap()
            .to_owned()
    };
    // The tip, then the ends of row d or e.
    assert_eq!(
        [tints("pegs=10"), tints("pegs=15")],
        ["\"280.0,44.4 331.0,132.8 229.0,132.8 \"/>", "\"280.0,44.4 348.0,162.2 212.0,162.2 \"/>"]
    );
}
