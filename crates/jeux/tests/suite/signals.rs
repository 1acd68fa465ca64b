//! Tests of what signals do to a game.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGHUP, SIGINT, SIGKILL, SIGTERM};

use crate::{all_games, finish, in_folder, spawn, type_until};

/// Lets the programs that start from now on heed signals, even if the tests run under `nohup` or
/// in the background. A program inherits an ignored signal, but not a handler.
pub(crate) fn heed_signals() {
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        let always = Arc::new(AtomicBool::new(true));
        signal_hook::flag::register_conditional_default(signal, always).unwrap();
    }
}

fn send(signal: i32, child: &Child) {
    let command = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

/// Sends a signal, and checks that the program ends by it.
#[track_caller]
pub(crate) fn end_by(signal: i32, child: &mut Child) {
    send(signal, child);
    let start = Instant::now();
    // `wait` would close the input first, which ends a game too.
    while child.try_wait().unwrap().is_none() {
        if start.elapsed() > Duration::from_secs(60) {
            child.kill().unwrap();
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    assert_eq!(child.wait().unwrap().signal(), Some(signal));
}

#[test]
fn games_in_one_folder_each_keep_their_file_and_end_by_the_signal() {
    heed_signals();
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGKILL] {
        let folder = tempfile::tempdir().unwrap();
        let openings = ["d1-e5", "d2-e6", "d3-e7", "d4-e8"];
        let children = openings.map(|_| spawn(folder.path(), "dames play --humans all"));
        for (child, opening) in children.iter().zip(openings) {
            writeln!(child.stdin.as_ref().unwrap(), "{opening}").unwrap();
        }
        for mut child in children {
            type_until(&mut child, "", "A plays");
            end_by(signal, &mut child);
            assert_eq!(finish(child).err.contains("--resume dames-"), signal != SIGKILL);
        }
        assert_eq!(all_games(folder.path()), openings.map(|opening| [opening]));
    }
}

#[test]
fn an_ignored_signal_stays_ignored_and_the_others_are_heeded() {
    heed_signals();
    for (ignored, heeded) in [(SIGHUP, SIGINT), (SIGINT, SIGTERM), (SIGTERM, SIGHUP)] {
        let folder = tempfile::tempdir().unwrap();
        let mut shell = Command::new("sh");
        let script = format!("trap '' {ignored}; exec \"$0\" dames play --humans all");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_jeux")]);
        let mut child = in_folder(folder.path(), shell).spawn().unwrap();
        type_until(&mut child, "d1-e5", "A plays");
        send(ignored, &child);
        type_until(&mut child, "n1-m5", "D plays");
        end_by(heeded, &mut child);
        assert!(finish(child).err.contains("--resume dames-1.txt"));
        assert_eq!(all_games(folder.path()), [["d1-e5", "n1-m5"]]);
    }
}
