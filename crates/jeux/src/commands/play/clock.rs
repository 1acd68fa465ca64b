//! Runs the session's clocks on the system's time, and shows them.

use std::time::Duration;

use game_search::{Clock, SystemClock};
use game_session::{Event, Next, Session, TimeControl};

use crate::output::language::{language, say, with_decimal_mark};

/// Charges the mover for the time since the last call. Returns the events of a time-out, if any.
pub(super) fn tick(session: &mut Session) -> Vec<Event> {
    let time_out = session.tick(SystemClock.now());
    // A computer does not pay for the time that a person takes to throw its real dice.
    if let Next::Throw(player) = session.next()
        && session.seat(player).is_computer()
    {
        session.pause_clock();
    }
    time_out
}

/// Sets the clocks afresh if a time-out has been taken back, since it would otherwise come again at
/// once. Returns whether it did.
pub(super) fn restart_if_run_out(session: &mut Session) -> bool {
    let Some(control) = session.time_control() else { return false };
    let has_run_out = session.start().players().into_iter().any(|player| {
        session.rank(player).is_none() && session.time_left(player) == Some(Duration::ZERO)
    });
    if has_run_out {
        session.set_time_control(control);
    }
    has_run_out
}

/// Returns how long it is until the mover's time runs out, if a clock is running.
pub(super) fn time_to_deadline(session: &Session) -> Option<Duration> {
    Some(session.deadline()?.saturating_sub(SystemClock.now()))
}

/// Describes the time control in a sentence.
pub(super) fn describe_time_control(control: TimeControl) -> String {
    let initial = clock_text(control.initial());
    if control.increment().is_zero() {
        return say!("Clock: {initial} each", "Pendule : {initial} chacun");
    }
    let seconds = with_decimal_mark(control.increment().as_secs_f64().to_string());
    say!(
        "Clock: {initial} each, plus {seconds} s a move",
        "Pendule : {initial} chacun, plus {seconds} s par coup"
    )
}

/// Returns a line with every player's time left, if the game has clocks.
pub(super) fn times_left(session: &Session) -> Option<String> {
    let start = session.start();
    let mut times = Vec::new();
    for player in start.players() {
        let name = start.name(player, language());
        times.push(format!("{name} {}", clock_text(session.time_left(player)?)));
    }
    let times = times.join(", ");
    Some(say!("Time left: {times}", "Temps restant : {times}"))
}

/// Writes a time as a clock shows it. The time is rounded up, so that zero means that the time has
/// run out, and the last ten seconds show their tenths.
fn clock_text(time: Duration) -> String {
    let tenths = time.as_millis().div_ceil(100);
    let is_under_ten_seconds = tenths < 100;
    if is_under_ten_seconds {
        return with_decimal_mark(format!("0:0{}.{}", tenths / 10, tenths % 10));
    }
    let seconds = tenths.div_ceil(10);
    let minutes = seconds / 60;
    match minutes / 60 {
        0 => format!("{minutes}:{:02}", seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", minutes % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_rounds_up_and_shows_tenths_near_the_end() {
        let cases = [
            (0, "0:00.0"),
            (1, "0:00.1"),
            (9_900, "0:09.9"),
            (9_901, "0:10"),
            (299_001, "5:00"),
            (3_725_000, "1:02:05"),
        ];
        for (milliseconds, shown) in cases {
            assert_eq!(clock_text(Duration::from_millis(milliseconds)), shown);
        }
    }
}
