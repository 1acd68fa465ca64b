//! Tests single positions: captures, leaving the track, refusals and history.

use puluc::game_core::{Encoding, PlayError, random};
use puluc::{
    Action, Colour, Dice, History, IllegalMove, Move, Outcome, Pile, Position, Rules, SetupError,
};

use crate::common::{position, rng};

/// Plays a move, and returns the text of the new position followed by the move's effect in words.
fn after(text: &str, rules: &str, played: &str) -> String {
    let mut position = position(text, rules);
    let effect = position.play(played.parse().unwrap()).unwrap();
    format!("{position}: {effect}")
}

#[test]
fn perft_from_the_start_has_the_known_values() {
    let counts =
        [1, 2, 3, 4, 5, 6, 7].map(|depth| Position::start(Rules::default()).perft(depth).unwrap());
    assert_eq!(counts, [5, 25, 221, 1897, 18767, 184652, 1975425]);
}

#[test]
fn a_pile_is_captured_turned_round_and_settled() {
    assert_eq!(after("4/R/-/B/-/-/4 R 2", "", "1-3"), "4/-/-/Rb/-/-/4 B: captures 1");
    assert_eq!(
        after("4/-/-/Rb/-/-/4 B 3", "", "6-3"),
        "4/-/-/Brb/-/-/3 R: enters, captures 1, wins back 1"
    );
    assert_eq!(
        after("4/-/-/Brb/-/-/3 B 5", "", "3-0"),
        "4/-/-/-/-/-/5 R: brings home 2, removes 1"
    );
    assert_eq!(after("4/-/-/Brb/-/-/3 B 1", "stacks=homeward", "3-4"), "4/-/-/-/Brb/-/3 R: ");
    assert_eq!(
        after("4/-/-/Brb/-/-/3 B 3", "stacks=homeward", "3-6"),
        "4/-/-/-/-/-/5 R: brings home 2, removes 1"
    );
}

#[test]
fn the_game_ends_when_the_last_free_piece_is_captured() {
    let mut position = position("1/-/B/-/-/-/0 R 2", "");
    position.play(Move::new(0, 2)).unwrap();
    assert_eq!(position.winner(), Some(Colour::Red));
    assert_eq!(position.mover(), None);
    assert_eq!(position.returns()[..2], [1.0, -1.0]);
    assert_eq!(position.throw(1), Err(IllegalMove::GameOver));
    assert_eq!(position.check(Move::PASS), Err(IllegalMove::GameOver));
}

#[test]
fn homeward_stacks_can_force_a_pass() {
    assert_eq!(after("0/R/-/Rb/-/-/4 R 2", "stacks=homeward", "pass"), "0/R/-/Rb/-/-/4 B: ");
}

#[test]
fn each_refusal_names_its_cause_and_changes_nothing() {
    let thrown = position("2/-/R/-/B/-/4 R 2", "");
    let cases = [
        ("0-2", IllegalMove::SquareTaken(2)),
        ("1-3", IllegalMove::NoPiece(1)),
        ("4-6", IllegalMove::NotYourPiece { square: 4, owner: Colour::Blue }),
        ("2-5", IllegalMove::WrongDestination { score: 2, from: 2, to: 4 }),
        ("200-3", IllegalMove::NoSquare(200)),
        ("pass", IllegalMove::NeedlessPass),
    ];
    for (text, refusal) in cases {
        let mut copy = thrown;
        assert_eq!(copy.play(text.parse().unwrap()), Err(refusal));
        assert_eq!(copy, thrown);
    }
    let mut copy = thrown;
    assert_eq!(copy.throw(1), Err(IllegalMove::AlreadyThrown(2)));
    let start = Position::start("dice=5,3,2,3,4".parse().unwrap());
    assert_eq!(start.check(Move::new(0, 3)), Err(IllegalMove::NotThrown));
    for score in [0, 1, 6, 35, 255] {
        let mut copy = start;
        assert_eq!(
            copy.throw(score),
            Err(IllegalMove::ImpossibleThrow { score, dice: start.rules().dice() })
        );
        assert_eq!(copy, start);
    }
}

#[test]
fn rules_and_set_ups_outside_their_limits_are_refused() {
    let rules = Rules::default();
    assert_eq!(
        [4, 5, 25, 26].map(|track| rules.with_track(track).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        [0, 1, 10, 11].map(|pieces| rules.with_pieces(pieces).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        [0, 1, 25, 26].map(|score| Dice::new([score; 5]).is_ok()),
        [false, true, true, false]
    );

    let red = Pile::lone(Colour::Red);
    let set_up = |piles: &[(u8, Pile)]| {
        Position::from_pieces([0, 0], piles.iter().copied(), Colour::Red, rules)
    };
    assert_eq!(set_up(&[(10, red)]), Err(SetupError::OffTrack(10)));
    assert_eq!(set_up(&[(3, red), (3, red)]), Err(SetupError::SharedSquare(3)));
    assert_eq!(set_up(&[]), Err(SetupError::NoPieces));
}

#[test]
fn undo_restores_everything_across_captures_and_the_end() {
    let mut history = History::new(Position::start(Rules::default()));
    let mut rng = rng(5);
    let mut seen = vec![*history.position()];
    while let Some(action) = random::action(history.position(), &mut rng) {
        history.play(action).unwrap();
        seen.push(*history.position());
    }
    // Each move takes two actions: its throw, and the move itself.
    assert_eq!(history.move_count() as usize, seen.len() / 2);
    assert!(history.outcome().ranking().is_some());
    for expected in seen.iter().rev() {
        assert_eq!(history.position(), expected);
        history.undo();
    }
    history.play(Action::Throw(5)).unwrap();
    assert_eq!(history.redo(), None);
}

#[test]
fn a_move_limit_is_no_result() {
    let mut history = History::new(Position::start(Rules::default())).with_move_limit(1);
    history.play(Action::Throw(3)).unwrap();
    history.play(Move::new(0, 3).into()).unwrap();
    assert_eq!(history.outcome(), Outcome::Unfinished);
    assert_eq!(history.play(Action::Throw(1)), Err(PlayError::LimitReached(1)));
}

#[test]
fn an_observation_is_from_the_movers_spiral() {
    let position = position("1/R/Brrb/-/-/-/3 B 2", "");
    let mut planes = [9.0; 35];
    position.write_observation(&mut planes).unwrap();
    let expected = [
        [1, 0, 0, 0, 1, 0, 0],
        [0, 0, 0, 0, 0, 1, 1],
        [3, 0, 0, 0, 2, 0, 0],
        [0, 0, 0, 0, 2, 1, 1],
        [0, 0, 1, 0, 0, 0, 0],
    ];
    assert_eq!(planes.map(|cell| cell as u8), expected.as_flattened());
    assert_eq!(position.action_at(4), Some(Move::new(2, 0).into()));
    assert_eq!(position.action_at(1), None);
}
