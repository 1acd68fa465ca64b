//! Tests of games with clocks. No test depends on how fast the machine is.

use std::fs;
use std::path::Path;
use std::time::Duration;

use game_core::Player;
use game_session::Session;

use crate::{finish, read_until, run_in, spawn, type_until};

/// Returns the time that the first player has left in the saved game `g.txt`.
fn first_players_time(folder: &Path) -> Duration {
    let session = Session::open(&fs::read(folder.join("g.txt")).unwrap(), 0).unwrap();
    session.time_left(Player::ALL[0]).unwrap()
}

#[test]
fn a_person_who_types_nothing_loses_on_time() {
    let cases = [
        ("dames", "--lang en", "D wins (A ran out of time)"),
        ("puluc", "--first R --lang fr", "Bleu gagne (Rouge a dépassé son temps)"),
    ];
    for (game, options, result) in cases {
        let folder = tempfile::tempdir().unwrap();
        let mut child =
            spawn(folder.path(), &format!("{game} play --clock 0.05 --save g.txt {options}"));
        read_until(&mut child, result);
        finish(child);
        let replayed = run_in(folder.path(), &format!("{game} replay g.txt"), "").out;
        assert!(replayed.contains("ran out of time"), "{replayed}");
    }
}

#[test]
fn a_move_earns_its_increment_and_the_clocks_resume_where_they_stood() {
    let folder = tempfile::tempdir().unwrap();
    let play = "dames play --humans all --clock 3600+1800";
    let first = run_in(folder.path(), &format!("{play} --save g.txt"), "d1-e5\n").out;
    assert!(first.contains("Clock: 1:00:00 each, plus 1800 s a move"), "{first}");
    assert!(first.contains("Time left: A 1:00:00, D 1:00:00"), "{first}");
    let left = first_players_time(folder.path());
    assert!((5000..=5400).contains(&left.as_secs()), "{left:?}");

    for resume in [play, "dames play"] {
        let again =
            run_in(folder.path(), &format!("{resume} --resume g.txt --lang fr"), "pendule\n");
        assert_eq!(again.out.matches("Temps restant : A 1:").count(), 2, "{}", again.out);
        assert_eq!(first_players_time(folder.path()), left);
    }
    run_in(folder.path(), "dames play --resume g.txt --clock 600", "");
    assert_eq!(first_players_time(folder.path()), Duration::from_secs(600));
}

#[test]
fn leaving_gives_no_time_back() {
    let pause = Duration::from_millis(50);
    let folder = tempfile::tempdir().unwrap();
    let mut child = spawn(folder.path(), "dames play --clock 3600 --save g.txt");
    type_until(&mut child, "help", "Commands");
    std::thread::sleep(pause);
    finish(child);
    let left = first_players_time(folder.path());
    assert!(left + pause <= Duration::from_secs(3600), "{left:?}");

    #[cfg(unix)]
    {
        crate::signals::heed_signals();
        let mut child = spawn(folder.path(), "dames play --resume g.txt");
        type_until(&mut child, "help", "Commands");
        std::thread::sleep(pause);
        crate::signals::end_by(signal_hook::consts::SIGINT, &mut child);
        assert!(first_players_time(folder.path()) + pause <= left);
    }
}

#[test]
fn taking_back_a_time_out_sets_the_clocks_afresh() {
    let folder = tempfile::tempdir().unwrap();
    let record = "tag time-control: 3600\ntag time-left-a: 0\n";
    fs::write(folder.path().join("g.txt"), record).unwrap();
    let played = run_in(folder.path(), "dames play --humans all --resume g.txt", "undo\nd1-e5\n");
    for words in ["A ran out of time.", "the clocks start afresh", "A plays d1-e5"] {
        assert!(played.out.contains(words), "{}", played.out);
    }
}

#[test]
fn a_bad_time_control_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for control in ["0", "five", "5+", "1e99", "5+3+1"] {
        let refused = run_in(folder.path(), &format!("dames play --clock {control}"), "");
        assert_eq!(refused.status, Some(2), "{control}");
    }
    assert!(run_in(folder.path(), "dames play", "clock\n").out.contains("has no clock"));
}
