//! Tests that a review gives each position one chance, and can be written into its record.

use std::time::Duration;

use game_session::game_search::{SearchError, SystemClock};
use game_session::{
    AnyPosition, Chances, FullReview, Grade, Language, Limits, Next, Refusal, Review, Seat,
    Session, Skill,
};

use crate::common::*;

const SPIKE: &str = include_str!("../samples/review-spike.txt");
const THREE_PLAYERS: &str = include_str!("../samples/review-three.txt");

/// D has a won game until move 16.
const SOLVED: &str = "rules: board=diamond-5\n\
    f6-g6 l6-k6 g6-h6 m7-k7 e7-i5 l7-j5 f7-g6 k6-i6 \
    h6-l7 k7-j7 g6-h6 i6-g6 h6-i6 j7-f6 i6-j6 j5-h6";

/// Lets weak computers play up to this many moves.
fn played(mut session: Session, moves: u32) -> Session {
    for player in session.start().players() {
        session.set_seat(player, Seat::Skill(Skill::new(4).unwrap()));
    }
    while session.move_count() < moves && session.next() == Next::Automatic {
        session.advance().unwrap();
    }
    session
}

/// Reviews a game, and checks all that must hold of any review.
#[track_caller]
fn checked_review(session: &mut Session, limits: Limits<'_>) -> FullReview {
    let review = session.full_review(limits).unwrap();
    let start = session.start();
    assert_eq!(review.chances.len() as u32, session.move_count() + 1);
    for chances in &review.chances {
        assert_eq!(chances.iter().map(|(player, _)| player).collect::<Vec<_>>(), start.players());
        let mut total = 0.0;
        for (player, chance) in chances.iter() {
            assert_eq!(chances.of(start.team_of(player)), Some(chance));
            assert!(chances.is_exact() || chance < 1.0, "{chances:?}");
            if start.team_of(player) == player {
                total += chance;
            }
        }
        assert!((total - 1.0).abs() < 1e-9, "{chances:?}");
    }
    for judged in &review.moves {
        assert_eq!(review.chances[judged.number as usize].of(judged.player), Some(judged.after));
        assert!(judged.after <= judged.before, "{judged:?}");
        assert!(judged.grade() == Grade::Good || judged.better.is_some(), "{judged:?}");
        assert_ne!(judged.better, Some(judged.played));
    }
    review
}

/// Checks that each move starts from the chance after the previous move, plus the luck of its
/// throw.
#[track_caller]
fn assert_is_continuous(review: &FullReview) {
    for judged in &review.moves {
        let left = review.chances[judged.number as usize - 1].of(judged.player).unwrap();
        assert!((left + judged.luck.unwrap_or(0.0) - judged.before).abs() < 1e-9, "{judged:?}");
    }
}

/// Returns the numbers of the moves that are graded as blunders.
fn blunders(review: &FullReview) -> Vec<u32> {
    let blunders = review.moves.iter().filter(|judged| judged.grade() == Grade::Blunder);
    blunders.map(|judged| judged.number).collect()
}

#[test]
fn every_kind_of_game_has_one_chance_for_each_position() {
    let teams = dames(4, "board=star-73 teams=BE/CF");
    for session in [dames(2, ""), dames(3, "board=star-37"), teams, puluc("pieces=2 throws=2", 3)] {
        let review = checked_review(&mut played(session, 12), Limits::nodes(100));
        assert!(!review.moves.is_empty());
        assert_is_continuous(&review);
    }
    assert!(checked_review(&mut dames(2, ""), Limits::nodes(100)).moves.is_empty());
}

#[test]
fn two_blunders_in_a_row_have_one_chance_between_them_and_a_hint_agrees() {
    // Move 78 lets A win the race by `m1-m3`, and move 79 misses that.
    let mut whole = open(SPIKE);
    whole.go_to(77);
    let mut session = open(&format!("start: {}\nj5-i5 n1-o1 h5-f7 m1-m3", whole.position()));
    let limits = Limits::nodes(50_000);
    let review = checked_review(&mut session, limits);
    assert_is_continuous(&review);
    assert_eq!(blunders(&review), [1, 2]);

    session.go_to(1);
    let hint = session.hints(1, limits).unwrap().remove(0);
    let missed = review.moves[1];
    assert_eq!(missed.better, Some(hint.first));
    assert!((hint.chance - missed.before).abs() < 0.15, "{hint:?} {missed:?}");
}

#[test]
fn three_players_have_chances_up_to_the_last_move_of_all() {
    let review = checked_review(&mut open(THREE_PLAYERS), Limits::nodes(100));
    assert_is_continuous(&review);
    let decided = review.moves.len();
    assert!(decided < 176);
    assert_eq!(review.chances.len(), 177);
    let end = Chances::exact([(A, 0.0), (C, 1.0), (E, 0.0)]);
    assert!(review.chances[decided..].iter().all(|chances| *chances == end));
}

#[test]
fn on_a_solved_board_the_blunders_are_the_moves_that_change_the_result() {
    let mut session = open(SOLVED);
    for limits in [Limits::time(Duration::from_millis(1), &SystemClock), Limits::nodes(1)] {
        let review = checked_review(&mut session, limits);
        assert_eq!(blunders(&review), [16]);
        assert!(review.chances.iter().all(Chances::is_exact));
    }

    let mut session = played(dames(2, "board=diamond-5"), 40).with_engine_of(session);
    let review = checked_review(&mut session, Limits::nodes(1));
    let AnyPosition::Dames(mut position) = session.start() else { unreachable!() };
    let solution = dames_engine::Solver::for_position(&position).unwrap().solve().unwrap();
    let mut losing = Vec::new();
    for (number, &chosen) in (1..).zip(session.dames().unwrap().history().actions()) {
        let values = solution.move_values(&position).unwrap();
        let (_, value) = values.iter().find(|(candidate, _)| *candidate == chosen).unwrap();
        let (_, best) = values[0];
        if value.chance() < best.chance() {
            losing.push(number);
        }
        position.play(chosen).unwrap();
    }
    assert!(!losing.is_empty());
    assert_eq!(blunders(&review), losing);
}

#[test]
fn hints_agree_with_a_review_wherever_there_is_a_solution() {
    for mut session in [open(SOLVED), played(puluc("pieces=2", 5), 10)] {
        let limits = Limits::nodes(50);
        for judged in session.full_review(limits).unwrap().moves {
            session.go_to(judged.place);
            let best = session.hints(1, limits).unwrap().remove(0);
            assert!(best.chances.is_exact());
            assert!((best.chance - judged.before).abs() < 1e-6);
            assert!(judged.better.is_none_or(|better| better == best.first));
        }
    }
}

#[test]
fn rulings_leave_one_entry_for_each_move() {
    let start = dames(3, "").start();
    let mut session = open(&format!("start: {start}\nd1-e5 forfeit resign E e5-f5 draw"));
    let review = checked_review(&mut session, Limits::nodes(100));
    assert_eq!(review.moves.iter().map(|judged| judged.number).collect::<Vec<_>>(), [1, 3]);
    assert!(review.chances[2].of(E) > Some(0.1));
    assert_eq!(review.chances[3].of(E), Some(0.0));
}

#[test]
fn one_side_keeps_its_own_moves_and_every_chance() {
    let whole = open("d1-e5 n1-m5 e5-d1 m5-n1").full_review(Limits::nodes(300)).unwrap();
    let own = whole.clone().of_players(&[D]);
    assert_eq!(own.moves, [whole.moves[1], whole.moves[3]]);
    assert_eq!(own.turning_points().last(), Some(&whole.moves[3]));
    assert!(own.turning_points().iter().all(|judged| judged.player == D));
    assert_eq!(own.chances, whole.chances);
}

#[test]
fn an_annotated_record_keeps_its_own_notes_and_replaces_an_earlier_review() {
    let mut session = open("{hello} d1-e5 n1-m5 {[review: later]} (n2-m6 {mine}) e5-d1 {why?}");
    let review = session.full_review(Limits::nodes(300)).unwrap();
    let text = session.annotated(&review, Language::English).unwrap();
    let annotated = open(&text);
    let record = annotated.dames().unwrap();
    assert_eq!(record.history(), session.dames().unwrap().history());
    assert!(record.comment(0).unwrap().starts_with("hello\n[review: A:0."));
    assert!(record.comment(2).unwrap().starts_with("[review: later]\n[review: A:0."));
    assert!(text.contains("(2. n2-m6 {mine})"), "{text}");

    let retreat = review.moves[2];
    let better = retreat.better.unwrap();
    let verdict = format!("estimated, {}, better {better}:{:.3}]", retreat.grade(), retreat.before);
    assert!(record.comment(3).unwrap().starts_with("why?\n"));
    assert!(text.ends_with(&format!("{verdict}\n(3. {better})\n")), "{text}");

    let french = open(&session.annotated(&review, Language::French).unwrap());
    assert_eq!(french.annotated(&review, Language::English).unwrap(), text);
    for other in [open("d1-e5 n2-m6"), puluc("", 1)] {
        assert_eq!(other.annotated(&review, Language::English), Err(Refusal::StaleAnswer));
    }
}

#[test]
fn a_better_move_in_puluc_keeps_its_throw() {
    let mut session = open("rules: pieces=2\nstart: 1/-/-/R/-/B/-/-/-/-/0 R\n2:0-2 2:5-3 1:2-3");
    let review = session.full_review(Limits::nodes(1)).unwrap();
    let text = session.annotated(&review, Language::English).unwrap();
    assert!(text.contains("better 3-5:1.000]\n(1. 2:3-5)\n"), "{text}");
    assert_eq!(open(&text).position(), session.position());
}

#[test]
fn a_limit_of_zero_is_refused_by_a_full_review_and_not_by_a_review_or_hints() {
    let mut session = open("d1-e5");
    let nothing = Limits::nodes(0);
    assert_eq!(session.full_review(nothing), Err(SearchError::NoEffort.into()));
    assert_eq!(session.review(nothing).unwrap().moves.len(), 1);
    assert_eq!(session.hints(1, nothing).unwrap().len(), 1);
    assert_eq!(session.hints(0, Limits::nodes(1)), Ok(Vec::new()));
}

#[test]
fn a_released_review_keeps_its_stored_shape() {
    let review = open("d1-e5").review(Limits::nodes(10)).unwrap();
    let json = serde_json::to_value(&review).unwrap();
    assert_eq!(json.as_object().unwrap().keys().collect::<Vec<_>>(), ["moves"]);
    let fields: Vec<&String> = json["moves"][0].as_object().unwrap().keys().collect();
    assert_eq!(
        fields,
        ["after", "before", "better", "luck", "number", "place", "played", "player"]
    );
    let bytes = postcard::to_allocvec(&review).unwrap();
    assert_eq!(postcard::from_bytes::<Review>(&bytes).unwrap(), review);
}
