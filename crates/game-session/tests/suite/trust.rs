//! Tests of what a player who is not trusted can do, and can learn.

use game_session::{AnyMove, Event, Level, Next, Refusal, Request, Seat, Session};
use serde_json::json;

use crate::common::*;

#[test]
fn nobody_acts_for_a_computer_an_empty_seat_or_out_of_turn() {
    let mut session = dames(3, "");
    session.set_seat(C, Seat::Program);
    assert_eq!(refusal(&mut session, C, &play("d1-e5")), "not-your-turn");
    assert_eq!(refusal(&mut session, D, &Request::Resign), "not-seated");
    for request in [play("d1-e5"), Request::Resign, DRAW, Request::Accept] {
        assert_eq!(refusal(&mut session, E, &request), "computer-seat");
    }
    let of_puluc = AnyMove::Puluc("0-3".parse().unwrap());
    assert_eq!(session.play_as(A, of_puluc), Err(Refusal::OtherGame));
    let illegal = AnyMove::Dames("a1-i5".parse().unwrap());
    assert_eq!(session.play_as(A, illegal).unwrap_err().code(), "illegal-move");

    for player in [A, C] {
        session.play_as(player, session.position().moves()[0]).unwrap();
    }
    assert_eq!(session.play_as(E, session.position().moves()[0]), Err(Refusal::ComputerSeat));
    session.act_as(C, &Request::Resign).unwrap();
    assert_eq!(refusal(&mut session, C, &Request::Resign), "not-playing");
    assert_eq!(refusal(&mut session, C, &DRAW), "not-playing");
}

#[test]
fn a_player_gives_a_throw_only_with_real_dice() {
    let mut session = among_people(puluc("", 1));
    for score in ["5", " 5 ", "05", "5 # lucky"] {
        assert_eq!(refusal(&mut session, RED, &play(score)), "chosen-throw");
    }
    assert_eq!(refusal(&mut session, RED, &play("0-5")), "not-thrown");
    let unthrown = session.play_as(RED, AnyMove::Puluc("0-5".parse().unwrap()));
    assert_eq!(unthrown.unwrap_err().code(), "not-thrown");

    session.set_real_dice(true);
    assert_eq!(refusal(&mut session, BLUE, &play("5")), "not-your-turn");
    session.act_as(RED, &play("5")).unwrap();
}

/// Returns the scores of a session's first throws. Each turn is forfeited, so the game never ends.
fn throws(mut session: Session, count: usize) -> Vec<u8> {
    let mut scores = Vec::new();
    while scores.len() < count {
        if let [Event::Thrown { score, .. }] = session.advance().unwrap()[..] {
            scores.push(score);
        }
        session.rule(game_session::Ruling::Forfeit).unwrap();
    }
    scores
}

#[test]
fn a_key_sets_fair_dice_whatever_the_seed() {
    let keyed = |seed, key| throws(puluc("", seed).with_dice_key([key; 32]), 1600);
    let scores = keyed(1, 1);
    assert_eq!(scores, keyed(2, 1));
    assert_ne!(scores, keyed(1, 2));
    assert_ne!(scores, throws(puluc("", 1), 1600));
    for (score, expected) in [(1, 400), (2, 600), (3, 400), (4, 100), (5, 100)] {
        let count = scores.iter().filter(|&&thrown| thrown == score).count();
        // The square root is about one standard deviation.
        assert!(count.abs_diff(expected) < 4 * expected.isqrt(), "{count} of {score}");
    }
}

#[test]
fn nothing_that_is_shown_depends_on_the_secret() {
    let shown = |seed: u64, key: u8| {
        let mut session = puluc("", seed).with_dice_key([key; 32]);
        session.set_seat(BLUE, Seat::Computer(Level::Hard));
        for text in ["3", "0-3", "2", "10-8", "1", "0-1", "1"] {
            session.play(text).unwrap();
        }
        let view = serde_json::to_string(&session.view()).unwrap();
        let job = session.job().unwrap();
        format!("{session:?} {session:#?} {job:?} {view} {}", session.to_text().unwrap())
    };
    assert_eq!(shown(0x1234_5678_9abc, 1), shown(99, 2));
}

#[test]
fn the_view_has_one_spelling_a_result_and_no_move_after_the_end() {
    let mut session = dames(2, "");
    session.set_name(A, "Ann").unwrap();
    session.set_tag("token", "hidden").unwrap();
    session.act_as(A, &play("b1-d1")).unwrap_err();
    session.act_as(A, &play("c1-e5")).unwrap();
    assert_eq!(session.view().legal_moves.len(), 14);
    let events = session.act_as(A, &Request::Resign).unwrap();
    assert_eq!(refusal(&mut session, A, &play("d1-e6")), "game-over");

    let seat = |player, name, controller, rank| {
        json!({ "player": player, "team": player, "name": name, "controller": controller,
            "rank": rank, "milliseconds_left": null })
    };
    let expected = json!({
        "game": "dames-chinoises",
        "rules": "jumps=classic ending=all-home goal-lock=no no-resting=no pegs=10",
        "start": session.start().to_string(),
        "entries": ["c1-e5", "resign A"],
        "position": session.position().to_string(),
        "move_count": 1, "move_limit": null, "next": "over", "mover": null, "legal_moves": [],
        "seats": [seat("A", Some("Ann"), "human", 2), seat("D", None, "easy", 1)],
        "time_control": null, "is_clock_running": false, "offer": null,
        "result": { "code": "resign", "winners": ["D"], "sentence": {
            "en": "D wins (A chose to resign) after 1 move: 1. D, 2. A",
            "fr": "D gagne (A a abandonné) après 1 coup : 1. D, 2. A" } },
    });
    assert_eq!(json!(session.view()), expected);
    assert_eq!(
        json!(session.view_event(&events[0])),
        json!({ "code": "ruled", "player": "A", "detail": "resign", "faces": null,
            "sentence": { "en": "A chose to resign.", "fr": "A a abandonné." } })
    );
    assert_eq!(
        json!(Refusal::NotYourTurn.view()),
        json!({ "code": "not-your-turn",
            "sentence": { "en": "it is not your turn", "fr": "ce n'est pas votre tour" } })
    );
}

#[test]
fn the_last_events_are_told_again_with_the_end_from_any_place() {
    let mut session = puluc("pieces=1", 3);
    session.set_seat(RED, Seat::Computer(Level::Easy));
    let live = settle(&mut session);
    assert_eq!(session.next(), Next::Over);
    assert_eq!(live.last(), Some(&Event::Over));
    let mut again = Session::open(session.to_text().unwrap().as_bytes(), 3).unwrap();
    for place in [usize::MAX, 0] {
        again.go_to(place);
        let told: Vec<Event> =
            (0..=again.last_place() + 1).flat_map(|at| again.events_at(at)).collect();
        assert_eq!(told, live);
    }
}

#[test]
fn a_game_that_cannot_end_is_known() {
    let endless = [
        "track=5 pieces=1 dice=25,25,25,25,25",
        "track=24 pieces=10 dice=2,4,2,6,2",
        "track=9 pieces=5 dice=6,7,8,9,9",
    ];
    for rules in endless {
        assert!(!puluc(rules, 0).can_end(), "{rules}");
    }
    for rules in ["", "pieces=1", "track=9 dice=5,5,5,5,5", "track=25 pieces=10 throws=2"] {
        assert!(puluc(rules, 0).can_end(), "{rules}");
    }
    assert!(dames(6, "").can_end());
    assert!(dames(2, "board=diamond-5").can_end());
}
