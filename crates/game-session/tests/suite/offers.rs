//! Tests of offers of a draw or a take-back, and of how the computer judges them.

use game_session::Request::{Accept, Decline, Resign};
use game_session::{Event, Level, Next, Offer, Ruling, Seat, Session};

use crate::common::*;

#[test]
fn a_draw_needs_everybody_and_lapses_at_a_move() {
    let mut session = among_people(dames(3, ""));
    assert_eq!(refusal(&mut session, C, &Accept), "no-offer");
    session.act_as(C, &DRAW).unwrap();
    assert_eq!(refusal(&mut session, C, &Accept), "no-offer");
    assert_eq!(refusal(&mut session, C, &DRAW), "offer-pending");
    session.act_as(A, &Accept).unwrap();
    assert_eq!(session.offer().unwrap().awaiting, [E]);
    assert_eq!(
        session.act_as(E, &Decline),
        Ok(vec![Event::Declined { player: E, offer: Offer::Draw }])
    );
    assert_eq!(refusal(&mut session, C, &DRAW), "already-offered");

    session.act_as(E, &DRAW).unwrap();
    session.act_as(A, &play("d1-e5")).unwrap();
    assert_eq!(refusal(&mut session, C, &Accept), "no-offer");

    session.act_as(C, &DRAW).unwrap();
    session.act_as(A, &DRAW).unwrap();
    let events = session.act_as(E, &Accept).unwrap();
    assert_eq!(events[1..], [Event::Ruled { mover: C, ruling: Ruling::Draw }, Event::Over]);
}

#[test]
fn a_take_back_undoes_the_askers_move_and_never_a_ruling() {
    let mut session = among_people(dames(3, ""));
    assert_eq!(refusal(&mut session, A, &TAKE_BACK), "nothing-to-undo");
    let start = session.position();
    for player in [A, C] {
        session.play_as(player, session.position().moves()[0]).unwrap();
    }
    let mut resigned = session.clone();
    resigned.act_as(E, &Resign).unwrap();
    assert_eq!(refusal(&mut resigned, A, &TAKE_BACK), "nothing-to-undo");

    session.act_as(A, &TAKE_BACK).unwrap();
    session.act_as(C, &Accept).unwrap();
    assert_eq!(session.move_count(), 2);
    let events = session.act_as(E, &Accept).unwrap();
    assert_eq!(events[1], Event::TakenBack { player: A, place: 0 });
    assert_eq!(session.position(), start);
}

#[test]
fn no_take_back_gives_another_throw() {
    let mut session = among_people(puluc("", 1).with_dice_key([9; 32]));
    for _ in 0..12 {
        settle(&mut session);
        let mover = session.mover().unwrap();
        let moves = session.position().moves();
        session.play_as(mover, moves[0]).unwrap();
        let thrown = settle(&mut session);
        session.act_as(mover, &TAKE_BACK).unwrap();
        session.act_as(session.mover().unwrap(), &Accept).unwrap();

        session = serde_json::from_str(&stored(&session)).unwrap();
        assert_eq!(session.position().moves(), moves);
        session.play_as(mover, moves[moves.len() - 1]).unwrap();
        assert_eq!(settle(&mut session), thrown);
    }
}

/// Returns whether the computers accept the request of the first player.
fn is_accepted(mut session: Session, request: &game_session::Request) -> bool {
    session.act_as(A, request).unwrap();
    let mut replies = Vec::new();
    while session.offer().is_some() {
        assert_eq!(session.next(), Next::Automatic);
        assert!(session.job().is_some());
        replies.extend(session.advance().unwrap());
    }
    !replies.iter().any(|event| matches!(event, Event::Declined { .. }))
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_losing() {
    let a_wins_next = "start: 1/2/3/4/13/12/11/D9/DDDDDDDDD/10/11/12/4A8/1AAA/AAA/AA/A A";
    let blue_wins = "game: puluc\nrules: pieces=2\nstart: 0/-/-/R/Br/-/-/-/-/-/1 B 1";
    let red_wins = "game: puluc\nrules: pieces=2\nstart: 1/-/-/R/-/B/-/-/-/-/0 R 2";
    for (record, accepts) in [
        (D_WINS_NEXT, false),
        (&D_WINS_NEXT.replace("/1 A", "/1 D"), false),
        (a_wins_next, true),
        (A_FINISHES_NEXT, true),
        (blue_wins, false),
        (red_wins, true),
    ] {
        assert_eq!(is_accepted(open(record), &DRAW), accepts, "{record}");
    }
    for session in [dames(2, ""), dames(3, ""), dames(4, "teams=AD/BE"), puluc("throws=2", 1)] {
        assert!(!is_accepted(session, &DRAW));
    }
}

#[test]
fn the_computer_grants_a_slip_but_not_a_blunder_or_a_look_at_the_dice() {
    let mut session = dames(2, "");
    session.play("d1-e6").unwrap();
    settle(&mut session);
    assert!(is_accepted(session, &TAKE_BACK));

    // Both are one step from home, and A goes the other way.
    let mut session = open("start: D/DD/DDD/1DDD/4D8/12/11/10/9/10/11/12/4A8/1AAA/AAA/AA/A A");
    session.play("m5-l4").unwrap();
    assert!(!is_accepted(session, &TAKE_BACK));

    let mut session = puluc("", 1);
    session.set_seat(BLUE, Seat::Computer(Level::Beginner));
    settle(&mut session);
    session.play_as(RED, session.position().moves()[0]).unwrap();
    assert!(is_accepted(session.clone(), &TAKE_BACK));
    session.advance().unwrap();
    assert!(!is_accepted(session, &TAKE_BACK));
}
