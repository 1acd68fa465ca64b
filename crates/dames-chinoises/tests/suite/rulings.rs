//! Endings that the board does not decide, and going back and forth in a game.

use dames_chinoises::game_core::{PlayError, Ruling, RulingError};
use dames_chinoises::{Colour, History, Outcome, Position, Record};

use crate::common::{mv, puzzle, rules};

const FORMAT_2: &str = include_str!("../samples/format-2.txt");

fn game(players: usize, text: &str) -> History {
    History::new(Position::start(players, rules(text)).unwrap())
}

fn ranks(game: &History) -> [u8; 6] {
    Colour::ALL.map(|colour| game.rank(colour).unwrap_or(0))
}

#[test]
fn those_who_go_take_the_last_free_ranks_and_their_pegs_leave() {
    let mut game = game(4, "");
    game.rule(Ruling::Resign(Colour::D.into())).unwrap();
    game.rule(Ruling::TimeOut(Colour::A.into())).unwrap();
    assert_eq!(
        (ranks(&game), game.position().occupied().len(), game.position().mover()),
        ([3, 0, 0, 4, 0, 0], 20, Some(Colour::B))
    );
    assert_eq!(
        game.rule(Ruling::Leave(Colour::A.into())),
        Err(PlayError::Ruling(RulingError::NotPlaying(Colour::A.into())))
    );
    game.rule(Ruling::Leave(Colour::B.into())).unwrap();
    assert_eq!((ranks(&game), game.mover()), ([3, 2, 0, 4, 1, 0], None));
    assert!(matches!(game.outcome(), Outcome::Ruled { ruling: Ruling::Leave(_), .. }));
    assert_eq!(game.play(mv("e10-e9")), Err(PlayError::Ruling(RulingError::GameOver)));
    assert_eq!(game.to_string().parse::<Record>().unwrap().history(), &game);
    while game.undo_entry().is_some() {}
    assert_eq!((game.position(), game.outcome()), (game.start(), Outcome::InProgress));
}

#[test]
fn the_finishing_order_is_kept_and_a_draw_shares_the_best_free_rank() {
    let mut game = History::new(puzzle("A: m5, B: i3, D: i5, E: i7", ""));
    game.play(mv("m5-n1")).unwrap();
    assert!(game.rule(Ruling::Resign(Colour::A.into())).is_err());
    game.rule(Ruling::Resign(Colour::B.into())).unwrap();
    game.rule(Ruling::Draw).unwrap();
    assert_eq!(ranks(&game), [1, 4, 0, 2, 2, 0]);
}

#[test]
fn a_team_goes_together_and_a_forfeited_turn_counts_as_a_move() {
    let mut game = game(6, "teams=AD/BE/CF").with_move_limit(1);
    game.rule(Ruling::Resign(Colour::E.into())).unwrap();
    game.rule(Ruling::Forfeit).unwrap();
    assert_eq!(
        (ranks(&game), game.position().mover(), game.outcome()),
        ([0, 5, 0, 0, 5, 0], Some(Colour::C), Outcome::Unfinished)
    );
    assert_eq!(game.rule(Ruling::Forfeit), Err(PlayError::LimitReached(1)));
}

#[test]
fn the_sample_of_format_2_opens_whole_and_its_outcome_has_a_pinned_shape() {
    let record: Record = FORMAT_2.parse().unwrap();
    assert_eq!(
        (record.to_string().as_str(), ranks(record.history())),
        (FORMAT_2, [1, 5, 1, 1, 5, 1])
    );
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
    let rewind = |record: &mut Record| while record.history_mut().undo().is_some() {};
    rewind(&mut record);
    assert!(!record.to_string().contains('#'));
    while record.history_mut().redo().is_some() {}
    assert_eq!((record.to_string(), record.comment(1)), (whole, Some("a blunder")));
    rewind(&mut record);
    ["d2-e6", "n4-m9"].into_iter().for_each(|text| record.history_mut().play(mv(text)).unwrap());
    assert!(
        record.to_string().ends_with("\n\n1. d2-e6\n(1. d1-e5 {a blunder} 2. n1-m5)\n2. n4-m9\n")
    );
}

#[test]
fn looking_back_loses_nothing_and_a_route_is_kept() {
    let mut record: Record =
        ("d1-e5 n1-m5 e5-d1 m5-n1\n".repeat(10) + "d1-e5 n1-m5 b1-d1-f4").parse().unwrap();
    let (whole, end) = (record.to_string(), *record.history().position());
    record.history_mut().go_to(4);
    assert_eq!(
        (record.history().position(), record.history().occurrences()),
        (record.history().start(), 2)
    );
    assert_eq!((record.to_string(), record.history().position_at(43)), (whole.clone(), Some(end)));
    record.history_mut().go_to(usize::MAX);
    assert_eq!((record.history().position(), record.history().route(43)), (&end, Some("b1-d1-f4")));
    assert!(whole.starts_with("format: 1\n") && whole.ends_with("43. b1-d1-f4\n"));
}
