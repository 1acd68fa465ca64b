//! Tests of jobs, which think away from the session, and of stale answers.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use game_session::{Answer, Effort, Engines, Job, Level, Limits, Refusal, Request, Seat, Session};

use crate::common::*;

fn stopped_clock() -> Duration {
    Duration::ZERO
}

/// Runs a job as a worker would, with the job and its answer both passed through serde.
fn in_worker(job: &Job, limits: Option<Limits<'_>>) -> Answer {
    let job: Job = serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
    let answer = job.run(&mut Engines::default(), limits.unwrap_or(job.limits(&stopped_clock)));
    postcard::from_bytes(&postcard::to_allocvec(&answer.unwrap()).unwrap()).unwrap()
}

#[test]
fn sessions_and_jobs_cross_threads() {
    fn is_portable<T: Clone + Send + Sync + Unpin + std::panic::RefUnwindSafe + 'static>() {}
    is_portable::<Session>();
    is_portable::<Job>();
    is_portable::<Answer>();
}

#[test]
fn a_worker_plays_hints_and_reviews_as_the_session_does() {
    for mut session in [dames(3, "board=star-37"), puluc("pieces=3 throws=2", 4)] {
        session.set_seat(A, Seat::Computer(Level::Hard));
        let mut twin = session.clone();
        while session.move_count() < 12 {
            let events = match session.job() {
                Some(job) => session.take_answer(in_worker(&job, None)),
                None => session.advance(),
            };
            assert_eq!(events, twin.advance());
        }
        let limits = Limits::nodes(200);
        let review = in_worker(&session.review_job(), Some(limits));
        session.go_to(3);
        assert_eq!(session.take_review(review), twin.full_review(limits));
        let hints = in_worker(&session.hint_job(2).unwrap(), Some(limits));
        assert_eq!(session.take_hints(hints), session.hints(2, limits));
    }
}

#[test]
fn an_answer_is_stale_after_any_change_that_matters() {
    let mut session = dames(2, "");
    let mut other_way = session.clone();
    session.play("d1-e5").unwrap();
    other_way.play("d2-e6").unwrap();
    let answer = in_worker(&session.job().unwrap(), None);
    assert_eq!(other_way.take_answer(answer.clone()), Err(Refusal::StaleAnswer));
    assert_eq!(puluc("", 1).take_answer(answer.clone()), Err(Refusal::StaleAnswer));
    assert_eq!(session.take_hints(answer.clone()), Err(Refusal::StaleAnswer));

    let changes: [fn(&mut Session); 5] = [
        |session| session.go_to(0),
        |session| session.set_seat(D, Seat::Computer(Level::Hard)),
        |session| _ = session.act_as(A, &Request::Resign).unwrap(),
        |session| _ = session.advance().unwrap(),
        |session| _ = session.undo().and_then(|()| session.redo()).unwrap(),
    ];
    for change in changes {
        let mut changed = session.clone();
        change(&mut changed);
        let before = stored(&changed);
        assert_eq!(changed.take_answer(answer.clone()), Err(Refusal::StaleAnswer));
        assert_eq!(stored(&changed), before);
    }

    // A hint is no move, and a reply to a withdrawn offer is no reply.
    let hint = in_worker(&session.hint_job(1).unwrap(), Some(Limits::nodes(10)));
    assert_eq!(session.take_answer(hint), Err(Refusal::StaleAnswer));
    session.act_as(A, &DRAW).unwrap();
    let verdict = in_worker(&session.job().unwrap(), Some(Limits::nodes(10)));
    session.act_as(A, &Request::Decline).unwrap();
    assert_eq!(session.take_answer(verdict), Err(Refusal::StaleAnswer));

    session.set_name(A, "Ann").unwrap();
    let mut restarted: Session = serde_json::from_str(&stored(&session)).unwrap();
    restarted.take_answer(answer).unwrap();
}

#[test]
fn a_cancelled_job_has_no_answer() {
    let mut session = dames(2, "");
    session.set_seat(A, Seat::Search(Effort::Depth(64)));
    let stop = AtomicBool::new(true);
    for job in [session.job().unwrap(), session.hint_job(1).unwrap()] {
        let limits = Limits::depth(64);
        let mut engines = Engines::default();
        assert_eq!(job.run(&mut engines, limits.with_stop(&stop)), Err(Refusal::Cancelled));

        let calls = AtomicU32::new(0);
        let break_once = |_| match calls.fetch_add(1, Relaxed) {
            3 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        let cancelled = job.run(&mut engines, limits.with_progress(&break_once));
        assert_eq!(cancelled, Err(Refusal::Cancelled));
    }
}

#[test]
fn a_hint_changes_nothing_in_how_the_computer_plays() {
    let game = |asks_for_hint: bool| {
        let mut session = puluc("pieces=3", 1);
        session.advance().unwrap();
        if asks_for_hint {
            session.hints(1, Limits::level(Level::Expert)).unwrap();
        }
        session.set_seat(RED, Seat::Search(Effort::Nodes(1)));
        session.set_seat(BLUE, Seat::Search(Effort::Nodes(1)));
        settle(&mut session)
    };
    assert_eq!(game(true), game(false));
}

#[test]
fn an_only_move_is_played_without_thought() {
    let mut session = puluc("", 1);
    session.set_seat(RED, Seat::Computer(Level::Expert));
    session.advance().unwrap();
    assert!(session.job().is_none());
    let no_solve = |_| panic!("it began to think");
    let chosen = session.choose(Limits::level(Level::Expert).with_progress(&no_solve));
    assert_eq!(session.position().moves(), [chosen.unwrap()]);
}

#[test]
fn an_answer_is_refused_by_a_game_that_is_set_up_otherwise() {
    let game = |level: Level, control: &str, move_limit: u32| {
        let mut session = dames(2, "");
        session.set_seat(A, Seat::Computer(level));
        session.set_time_control(control.parse().unwrap());
        session.set_move_limit(move_limit);
        session
    };
    let mut own = game(Level::Easy, "60", 100);
    let answer = in_worker(&own.job().unwrap(), None);
    for mut other in
        [game(Level::Hard, "60", 100), game(Level::Easy, "61", 100), game(Level::Easy, "60", 99)]
    {
        assert_eq!(other.take_answer(answer.clone()), Err(Refusal::StaleAnswer));
    }
    own.take_answer(answer).unwrap();
}

#[test]
fn an_offer_leaves_a_move_good_and_lapses_at_it() {
    let mut own = dames(2, "");
    own.play("d1-e5").unwrap();
    let answer = in_worker(&own.job().unwrap(), None);
    own.act_as(A, &DRAW).unwrap();
    own.take_answer(answer).unwrap();
    assert_eq!(own.move_count(), 2);
    assert_eq!(own.offer(), None);
}
