//! Clocks on the caller's time.

use std::time::Duration;

use game_session::{Event, Next, Refusal, Ruling, TimeControl};

use crate::common::*;

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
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

    let events = session.tick(seconds(500));
    assert_eq!(events, [Event::Ruled { mover: C, ruling: Ruling::TimeOut(C) }]);
    assert_eq!([A, C, E].map(|player| session.time_left(player).unwrap().as_secs()), [9, 0, 10]);
    assert_eq!((session.next(), session.deadline()), (Next::Move(E), Some(seconds(510))));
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
    assert_eq!((again.time_left(RED), again.deadline()), (session.time_left(RED), None));
    assert_eq!(session.tick(Duration::MAX).last(), Some(&Event::Over));
}

#[test]
fn a_computer_thinks_within_its_time() {
    let mut session = open("tag seat-a: depth=64");
    session.set_time_control("3".parse().unwrap());
    let readings = std::sync::atomic::AtomicU64::new(0);
    let clock =
        || Duration::from_millis(readings.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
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
        assert_eq!((control.to_string().as_str(), written.parse()), (written, Ok(control)));
    }
    for text in ["", "0", "+5", "5+", "-1", "1e3", "1.2345", "1.", "5+5+5", "99999999", "NaN"] {
        assert_eq!(text.parse::<TimeControl>(), Err(Refusal::BadTimeControl), "{text}");
    }
    let extreme = TimeControl::new(Duration::ZERO, Duration::MAX);
    assert_eq!(extreme.to_string().parse(), Ok(extreme));
}
