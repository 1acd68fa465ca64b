//! Tests the endings that the board does not decide, and going back and forth in a game.

use dames_chinoises::game_core::{PlayError, Ruling, RulingError};
use dames_chinoises::{Colour, History, Outcome, Record};

use crate::common::{parse_move, puzzle, start};

const FORMAT_2: &str = include_str!("../samples/format-2.txt");

/// Returns the rank of each colour, with 0 for one that has none.
fn ranks(game: &History) -> [u8; 6] {
    Colour::ALL.map(|colour| game.rank(colour).unwrap_or(0))
}

#[test]
fn those_who_go_take_the_last_free_ranks_and_their_pegs_leave() {
    let mut game = History::new(start(4, ""));
    game.rule(Ruling::Resign(Colour::D.into())).unwrap();
    game.rule(Ruling::TimeOut(Colour::A.into())).unwrap();
    assert_eq!(ranks(&game), [3, 0, 0, 4, 0, 0]);
    assert_eq!(game.position().occupied().len(), 20);
    assert_eq!(game.position().mover(), Some(Colour::B));
    assert_eq!(
        game.rule(Ruling::Leave(Colour::A.into())),
        Err(PlayError::Ruling(RulingError::NotPlaying(Colour::A.into())))
    );

    game.rule(Ruling::Leave(Colour::B.into())).unwrap();
    assert_eq!(ranks(&game), [3, 2, 0, 4, 1, 0]);
    assert_eq!(game.mover(), None);
    assert!(matches!(game.outcome(), Outcome::Ruled { ruling: Ruling::Leave(_), .. }));
    assert_eq!(game.play(parse_move("e10-e9")), Err(PlayError::Ruling(RulingError::GameOver)));
    assert_eq!(game.to_string().parse::<Record>().unwrap().history(), &game);

    while game.undo_entry().is_some() {}
    assert_eq!(game.position(), game.start());
    assert_eq!(game.outcome(), Outcome::InProgress);
}

#[test]
fn the_finishing_order_is_kept_and_a_draw_shares_the_best_free_rank() {
    let mut game = History::new(puzzle("A: m5, B: i3, D: i5, E: i7", ""));
    game.play(parse_move("m5-n1")).unwrap();
    assert!(game.rule(Ruling::Resign(Colour::A.into())).is_err());
    game.rule(Ruling::Resign(Colour::B.into())).unwrap();
    game.rule(Ruling::Draw).unwrap();
    assert_eq!(ranks(&game), [1, 4, 0, 2, 2, 0]);
}

#[test]
fn a_team_goes_together_and_a_forfeited_turn_counts_as_a_move() {
    let mut game = History::new(start(6, "teams=AD/BE/CF")).with_move_limit(1);
    game.rule(Ruling::Resign(Colour::E.into())).unwrap();
    game.rule(Ruling::Forfeit).unwrap();
    assert_eq!(ranks(&game), [0, 5, 0, 0, 5, 0]);
    assert_eq!(game.position().mover(), Some(Colour::C));
    assert_eq!(game.outcome(), Outcome::Unfinished);
    assert_eq!(game.rule(Ruling::Forfeit), Err(PlayError::LimitReached(1)));
}

#[test]
fn the_sample_of_format_2_opens_whole_and_its_outcome_has_a_pinned_shape() {
    let record: Record = FORMAT_2.parse().unwrap();
    assert_eq!(record.to_string(), FORMAT_2);
    assert_eq!(ranks(record.history()), [1, 5, 1, 1, 5, 1]);

    let outcome = record.history().outcome();
    assert_eq!(
        serde_json::to_string(&outcome).unwrap(),
        r#"{"ruled":{"ranking":[1,5,1,1,5,1],"ruling":"draw"}}"#
    );
    assert_eq!(postcard::to_allocvec(&outcome).unwrap(), [3, 1, 5, 1, 1, 5, 1, 3]);
    assert_eq!(
        serde_json::to_string(&Ruling::TimeOut(Colour::B.into())).unwrap(),
        r#"{"time-out":1}"#
    );
}

#[test]
fn a_comment_goes_and_comes_back_with_its_move() {
    let mut record: Record = "1. d1-e5\n# a blunder\n2. n1-m5".parse().unwrap();
    let whole = record.to_string();
    while record.history_mut().undo().is_some() {}
    assert!(!record.to_string().contains('#'));
    while record.history_mut().redo().is_some() {}
    assert_eq!(record.to_string(), whole);
    assert_eq!(record.comment(1), Some("a blunder"));

    // Other moves from the start turn the old ones into a variation, which keeps the comment.
    while record.history_mut().undo().is_some() {}
    record.history_mut().play(parse_move("d2-e6")).unwrap();
    record.history_mut().play(parse_move("n4-m9")).unwrap();
    assert!(
        record.to_string().ends_with("\n\n1. d2-e6\n(1. d1-e5 {a blunder} 2. n1-m5)\n2. n4-m9\n")
    );
}

#[test]
fn looking_back_loses_nothing_and_a_route_is_kept() {
    let text = "d1-e5 n1-m5 e5-d1 m5-n1\n".repeat(10) + "d1-e5 n1-m5 b1-d1-f4";
    let mut record: Record = text.parse().unwrap();
    let whole = record.to_string();
    let end = *record.history().position();
    record.history_mut().go_to(4);
    assert_eq!(record.history().position(), record.history().start());
    assert_eq!(record.history().occurrences(), 2);
    assert_eq!(record.to_string(), whole);
    assert_eq!(record.history().position_at(43), Some(end));
    record.history_mut().go_to(usize::MAX);
    assert_eq!(record.history().position(), &end);
    assert_eq!(record.history().route(43), Some("b1-d1-f4"));
    assert!(whole.starts_with("format: 1\n"));
    assert!(whole.ends_with("43. b1-d1-f4\n"));
}
