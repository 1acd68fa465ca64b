//! Saves, with real processes and signals.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command};

use crate::{finish, moves, run_in, spawn};

/// Types a line, and waits for the words. The input stays open, so that it does not end the game.
fn type_until(child: &mut Child, line: &str, words: &str) {
    writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().contains(words)).unwrap().unwrap();
}

fn signal(name: &str, children: &mut [Child]) {
    let ids: Vec<String> = children.iter().map(|child| child.id().to_string()).collect();
    Command::new("sh").args(["-c", &format!("kill -{name} {}", ids.join(" "))]).status().unwrap();
    // `wait` would close the input first.
    while !children.iter_mut().all(|child| child.try_wait().unwrap().is_some()) {
        std::thread::yield_now();
    }
}

fn all_games(folder: &Path) -> Vec<Vec<String>> {
    let mut games: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| moves(&file.unwrap().path())).collect();
    games.sort();
    games
}

#[test]
fn games_in_one_folder_each_keep_their_file_whatever_signal_ends_them() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1), ("KILL", 9)] {
        let (folder, openings) =
            (tempfile::tempdir().unwrap(), ["d1-e5", "d2-e6", "d3-e7", "d4-e8"]);
        let mut children = openings.map(|_| spawn(folder.path(), "dames play --humans all"));
        children.iter().zip(openings).for_each(|(child, opening)| {
            writeln!(child.stdin.as_ref().unwrap(), "{opening}").unwrap()
        });
        children.iter_mut().for_each(|child| type_until(child, "", "A plays"));
        signal(name, &mut children);
        assert_eq!(children.map(|mut child| child.wait().unwrap().signal()), [Some(number); 4]);
        assert_eq!(all_games(folder.path()), openings.map(|opening| [opening]));
    }
}

#[test]
fn two_programs_that_resume_one_file_keep_both_games_and_say_where() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("g.txt"), "d1-e5").unwrap();
    let mut children =
        [(); 2].map(|()| spawn(folder.path(), "dames play --humans all --resume g.txt"));
    children.iter_mut().for_each(|child| type_until(child, "help", "Commands"));
    children
        .iter()
        .zip(["n1-m5", "n4-m9"])
        .for_each(|(child, reply)| writeln!(child.stdin.as_ref().unwrap(), "{reply}").unwrap());
    let said = children.map(|child| finish(child).err).concat();
    assert_eq!(all_games(folder.path()), [["d1-e5", "n1-m5"], ["d1-e5", "n4-m9"]]);
    assert!(
        said.contains("now saved to g-1.txt")
            && said.contains("--resume g.txt")
            && said.contains("--resume g-1.txt"),
        "{said}"
    );
}

#[test]
fn a_file_that_cannot_be_written_is_refused_at_the_start() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    for path in ["missing/g.txt", "file/g.txt"] {
        let refused = run_in(folder.path(), &format!("dames play --save {path}"), "d1-e5\n");
        assert!(
            refused.status == Some(1)
                && refused.out.is_empty()
                && refused.err.contains("cannot save to"),
            "{}",
            refused.err
        );
    }
}

#[test]
fn the_command_to_resume_can_be_pasted() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["l'été(1).txt", "-a.txt", "~/x $y.txt"] {
        let said =
            run_in(folder.path(), "dames play --humans all", format!("save {name}\nd1-e5\n")).err;
        let pasted = said.trim().strip_prefix("Saved. To go on: jeux").unwrap();
        let command = format!("'{}' {pasted} --lang en </dev/null", env!("CARGO_BIN_EXE_jeux"));
        let resumed =
            Command::new("sh").args(["-c", &command]).current_dir(folder.path()).output().unwrap();
        assert!(String::from_utf8(resumed.stdout).unwrap().contains("D to move"), "{said}");
    }
    assert_eq!(all_games(folder.path()).len(), 3);
}
