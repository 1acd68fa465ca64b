//! Tests of the clocks, which run on the time that each test gives.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use game_session::{Event, Level, Next, Refusal, Request, Ruling, Seat, Session, TimeControl};

use crate::common::*;

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Gives a session clocks, and starts them at the time 0.
fn started(mut session: Session, control: &str) -> Session {
    session.set_time_control(control.parse().unwrap());
    session.tick(seconds(0));
    session
}

fn play_any(session: &mut Session) {
    session.play(&session.view().legal_moves[0]).unwrap();
}

/// Returns the whole seconds that each player has left, in the order of the seats.
fn seconds_left(session: &Session) -> Vec<u64> {
    let players = session.start().players().into_iter();
    players.map(|player| session.time_left(player).unwrap().as_secs()).collect()
}

#[test]
fn a_time_out_takes_one_player_out_and_charges_no_other() {
    let mut session = among_people(dames(3, ""));
    session.set_time_control("10+2".parse().unwrap());
    assert_eq!(session.deadline(), None);
    session.tick(seconds(100));
    session.tick(seconds(103));
    session.act_as(A, &play("d1-e5")).unwrap();
    assert_eq!(session.tick(seconds(113) - Duration::from_nanos(1)), []);

    let events = session.tick(seconds(113));
    assert_eq!(events, [Event::Ruled { mover: C, ruling: Ruling::TimeOut(C) }]);
    assert_eq!(seconds_left(&session), [9, 0, 10]);
    assert_eq!(session.next(), Next::Move(E));
    assert_eq!(session.deadline(), Some(seconds(123)));
    assert_eq!(session.time_left(D), None);
}

#[test]
fn nobody_pays_for_a_pause_a_look_back_or_time_that_runs_backwards() {
    let mut session = among_people(puluc("", 1));
    session.set_time_control("10+1".parse().unwrap());
    session.tick(seconds(50));
    settle(&mut session);
    session.tick(Duration::from_millis(52_500));
    session.tick(seconds(1));
    session.pause_clock();
    session.tick(seconds(1000));
    session.go_to(0);
    session.tick(seconds(2000));
    session.go_to(1);
    assert_eq!(session.view().seats[0].milliseconds_left, Some(7500));

    let again = reopened(&session);
    assert_eq!(again.time_control(), session.time_control());
    assert_eq!(again.time_left(RED), session.time_left(RED));
    assert_eq!(again.deadline(), None);
    assert_eq!(session.tick(Duration::MAX).last(), Some(&Event::Over));
}

#[test]
fn a_computer_thinks_within_its_time() {
    let mut session = open("tag seat-a: depth=64");
    session.set_time_control("3".parse().unwrap());
    // This clock moves on by a millisecond each time that it is read.
    let readings = AtomicU64::new(0);
    let clock = || Duration::from_millis(readings.fetch_add(1, Ordering::Relaxed));
    let job = session.job().unwrap();
    let answer = job.run(&mut Default::default(), job.limits(&clock)).unwrap();
    session.take_answer(answer).unwrap();
    assert!((10..300).contains(&readings.into_inner()));
}

#[test]
fn an_expert_solves_only_with_ample_time() {
    for (control, solves) in [("300+5", true), ("60+1", false)] {
        let mut session = open("tag seat-a: expert");
        session.set_time_control(control.parse().unwrap());
        assert_eq!(session.job().unwrap().limits(&|| Duration::ZERO).is_full_strength(), solves);
    }
}

#[test]
fn time_controls_are_read_as_they_are_written() {
    for (text, written) in [("300", "300+0"), (" 0,5 + 0.025 ", "0.5+0.025"), ("1.10+07", "1.1+7")]
    {
        let control: TimeControl = text.parse().unwrap();
        assert_eq!(control.to_string(), written);
        assert_eq!(written.parse(), Ok(control));
    }
    for text in ["", "0", "+5", "5+", "-1", "1e3", "1.2345", "1.", "5+5+5", "99999999", "NaN"] {
        assert_eq!(text.parse::<TimeControl>(), Err(Refusal::BadTimeControl), "{text}");
    }
    let extreme = TimeControl::new(Duration::ZERO, Duration::MAX);
    assert_eq!(extreme.to_string().parse(), Ok(extreme));
}

#[test]
fn time_that_steps_back_is_charged_once() {
    let mut session = started(dames(2, ""), "60");
    for now in [10, 0, 10, 5, 12] {
        session.tick(seconds(now));
    }
    assert_eq!(seconds_left(&session), [48, 60]);
    assert_eq!(session.deadline(), Some(seconds(60)));
}

#[test]
fn a_late_tick_equals_ticks_at_each_deadline() {
    for now in [10, 15, 20, 35, 50, 500] {
        let mut late = started(among_people(dames(6, "")), "10");
        let mut punctual = late.clone();
        let mut events = Vec::new();
        while let Some(deadline) = punctual.deadline().filter(|&due| due <= seconds(now)) {
            events.extend(punctual.tick(deadline));
        }
        events.extend(punctual.tick(seconds(now)));
        assert_eq!(late.tick(seconds(now)), events);
        assert_eq!(stored(&late), stored(&punctual));
    }

    // A computer does not pay for a turn that nobody had given it.
    let mut session = started(among_people(dames(3, "")), "10");
    session.set_seat(C, Seat::Computer(Level::Easy));
    assert_eq!(session.tick(seconds(500)).len(), 1);
    assert_eq!(seconds_left(&session), [0, 10, 10]);
}

#[test]
fn an_increment_leaves_and_returns_with_its_move() {
    for game in [dames(2, ""), puluc("", 1)] {
        let mut session = started(among_people(game), "60+30");
        settle(&mut session);
        let first = session.place();
        play_any(&mut session);
        session.act_as(A, &TAKE_BACK).unwrap();
        session.act_as(session.mover().unwrap(), &Request::Accept).unwrap();
        assert_eq!(seconds_left(&session), [60, 60]);
        session.redo().unwrap();
        settle(&mut session);
        play_any(&mut session);
        assert_eq!(seconds_left(&session), [90, 90]);

        let mut resumed = reopened(&session);
        resumed.undo().unwrap();
        assert_eq!(seconds_left(&reopened(&resumed)), [90, 60]);

        session.go_to(first);
        session.redo().unwrap();
        assert_eq!(seconds_left(&session), [90, 90]);
        session.go_to(first);
        session.rule(Ruling::Draw).unwrap();
        assert_eq!(seconds_left(&session), [60, 60]);
        session.promote_variation(first, 0).unwrap();
        assert_eq!(seconds_left(&session), [90, 90]);
    }
}

#[test]
fn a_spent_increment_is_owed_and_causes_no_time_out() {
    let mut session = started(among_people(dames(2, "")), "10+30");
    play_any(&mut session);
    play_any(&mut session);
    session.tick(seconds(35));
    for _ in 0..3 {
        session.undo().unwrap();
        session.undo().unwrap();
        assert_eq!(session.tick(seconds(35)), []);
        assert_eq!(seconds_left(&session), [5, 10]);
        play_any(&mut session);
        play_any(&mut session);
        assert_eq!(seconds_left(&session), [5, 40]);
    }
    play_any(&mut session);
    assert_eq!(seconds_left(&session), [35, 40]);
}

#[test]
fn no_player_can_burn_a_computers_clock() {
    let mut session = started(dames(2, ""), "10+1");
    session.play("d1-e6").unwrap();
    session.tick(seconds(4));
    session.act_as(A, &DRAW).unwrap();
    assert_eq!(session.deadline(), None);
    assert_eq!(session.tick(seconds(100)), []);
    session.act_as(A, &Request::Decline).unwrap();
    assert_eq!(session.deadline(), Some(seconds(110)));

    session.tick(seconds(103));
    settle(&mut session);
    assert_eq!(seconds_left(&session), [11, 8]);

    // The person's own clock runs while the computer judges.
    session.act_as(A, &TAKE_BACK).unwrap();
    session.tick(seconds(105));
    settle(&mut session);
    assert_eq!(session.move_count(), 0);
    assert_eq!(seconds_left(&session), [8, 10]);
}
