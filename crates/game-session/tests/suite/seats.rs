//! Tests that each seat keeps its name and its controller, through a record and through serde.

use game_session::{Effort, Level, Refusal, Seat, Session, Skill, Yardstick};

use crate::common::*;

/// Each is set after the one before it. A person comes again last, to follow a computer.
const CONTROLLERS: [Seat; 8] = [
    Seat::Person,
    Seat::Computer(Level::Expert),
    Seat::Skill(Skill::MIN),
    Seat::Search(Effort::Milliseconds(200)),
    Seat::Search(Effort::Nodes(1)),
    Seat::Search(Effort::Depth(2)),
    Seat::Yardstick(Yardstick::Random),
    Seat::Person,
];

#[test]
fn any_name_goes_with_any_controller_through_a_record() {
    for name in ["Alice", "5", "Facile", "time=9", "capture", "two-moves", "program", " #\n{"] {
        for mut session in [dames(2, ""), puluc("", 1)] {
            session.set_tag(&session.seat_tag(A).to_uppercase(), name).unwrap();
            assert_eq!(reopened(&session).seat(A), Seat::Person);
            for seat in CONTROLLERS {
                session.set_seat(A, seat);
                session = reopened(&session);
                assert_eq!(session.seat(A), seat);
                assert_eq!(session.name(A), Some(name));
            }
            session.set_name(A, " ").unwrap();
            assert_eq!(reopened(&session).name(A), None);
        }
    }
}

#[test]
fn a_seat_with_only_a_name_or_only_a_controller_has_one_tag() {
    let mut session = dames(3, "");
    session.set_name(A, "Alice").unwrap();
    session.set_seat(C, Seat::Computer(Level::Hard));
    session.set_seat(E, Seat::Person);
    let tags: Vec<_> = session.dames().unwrap().tags().collect();
    assert_eq!(tags, [("seat-a", "Alice"), ("seat-c", "hard"), ("seat-e", "human")]);
    assert_eq!([A, C, E].map(|player| session.name(player)), [Some("Alice"), None, None]);
}

#[test]
fn released_tags_read_as_they_did_in_the_terminal() {
    let seat_of = |record: &str, player| open(record).seat(player);
    assert_eq!(seat_of("tag seat-a: 5", A), Seat::Computer(Level::Expert));
    assert_eq!(seat_of("tag seat-d: time=200", D), Seat::Search(Effort::Milliseconds(200)));
    assert_eq!(seat_of("tag seat-d: two-moves", D), Seat::Yardstick(Yardstick::TwoMoves));
    assert_eq!(seat_of("tag seat-d: capture", D), Seat::Person);
    let capture = seat_of("game: puluc\ntag seat-red: capture", RED);
    assert_eq!(capture, Seat::Yardstick(Yardstick::Capture));
}

#[test]
fn every_computer_plays_and_a_wrong_setting_is_refused() {
    for seat in CONTROLLERS.into_iter().filter(|seat| seat.is_computer()) {
        let mut session = puluc("pieces=1 track=5", 1);
        assert_eq!(session.read_seat(&seat.to_string()), Ok(seat));
        session.set_seat(RED, seat);
        settle(&mut session);
        assert_eq!(session.winners().len(), 1);
    }
    let mut session = dames(2, "");
    for text in
        ["", "capture", "depth=0", "nodes=-1", "time=", "speed=3", "6", "skill=0", "skill=21"]
    {
        assert_eq!(session.read_seat(text), Err(Refusal::BadSeat), "{text}");
    }
    session.set_seat(D, Seat::Yardstick(Yardstick::Capture));
    assert_eq!(reopened(&session).seat(D), Seat::Yardstick(Yardstick::Random));
}

#[test]
fn a_skill_is_shown_stored_and_played_as_its_level_is() {
    for mut session in [dames(2, "board=star-37"), puluc("pieces=2", 1)] {
        let mut twin = session.clone();
        for player in session.start().players() {
            session.set_seat(player, session.read_seat(" Skill = 5 ").unwrap());
            twin.set_seat(player, Seat::Computer(Level::Easy));
        }
        assert_eq!(session.view().seats[0].controller, "skill=5");
        session = serde_json::from_str(&stored(&session)).unwrap();
        assert_eq!(session.seat(A), Seat::Skill(Level::Easy.into()));
        assert_eq!(settle(&mut session), settle(&mut twin));
    }
    assert_eq!(serde_json::to_string(&Seat::Skill(Skill::MAX)).unwrap(), r#"{"skill":20}"#);
    assert!(serde_json::from_str::<Seat>(r#"{"skill":21}"#).is_err());
}

#[test]
fn a_name_with_no_room_changes_nothing() {
    let mut session = dames(2, "");
    for number in 0..255 {
        session.set_tag(&format!("note-{number}"), "x").unwrap();
    }
    let refused = |session: &mut Session, player, name: &str| {
        let before = stored(session);
        let code = session.set_name(player, name).unwrap_err().code();
        assert_eq!(stored(session), before);
        code
    };
    assert_eq!(refused(&mut session, D, "Deep"), "bad-tag");
    assert_eq!(refused(&mut session, A, &"x".repeat(5000)), "bad-tag");
    assert_eq!(refused(&mut session, C, "Nobody"), "not-seated");
}
