//! Games in the terminal, and their saves.

use std::fs;

use crate::run_in;

/// The moves of a record, without their numbers.
fn moves(record: &str) -> Vec<&str> {
    record.lines().filter_map(|line| line.split_once(". ")).map(|(_, played)| played).collect()
}

#[test]
fn a_mistake_is_explained_and_the_end_of_input_saves_a_game_that_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let first =
        run_in(folder.path(), "dames play --humans all", "d1-f5\nd1\nD1 e5\nn2-m6\nundo\nn1-m5\n");
    assert!(
        first.out.contains("Sorry, no jump from d1 to f5") || first.out.contains("Sorry, no step"),
        "{}",
        first.out
    );
    assert!(first.out.contains("The peg on d1 can go to e5, e6."));
    assert!(first.err.contains("--resume dames-1.txt"), "{}", first.err);

    run_in(folder.path(), "dames play --resume dames-1.txt", "d4-e9\nquit\n");
    assert_eq!(
        moves(&fs::read_to_string(folder.path().join("dames-1.txt")).unwrap()),
        ["d1-e5", "n1-m5", "d4-e9"]
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_save_never_replaces_another_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let refused = run_in(folder.path(), "dames play --save notes.txt", "");
    let asked = run_in(folder.path(), "dames play", "save notes.txt\n");
    assert!(refused.status == Some(1) && asked.out.contains("notes.txt exists already"));
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn computers_play_a_game_to_its_end_and_it_replays() {
    let folder = tempfile::tempdir().unwrap();
    for game in ["dames --players 3", "puluc --pieces 3"] {
        let file = &game[..5];
        let played = run_in(
            folder.path(),
            &format!("{game} play --humans none --level easy,medium --seed 1 --save {file}"),
            "",
        );
        let result = played.out.lines().last().unwrap().strip_prefix("Game over. ").unwrap();
        let replayed = run_in(folder.path(), &format!("{file} replay {file}"), "");
        assert!(result.contains(" wins ") && replayed.out.ends_with(&format!("{result}\n")));
    }
}

#[test]
fn a_puluc_hint_gives_each_move_its_chance() {
    let folder = tempfile::tempdir().unwrap();
    let played = run_in(
        folder.path(),
        "puluc play --pieces 2 --position 1/-/-/R/-/B/-/-/-/-/0_R_2",
        "hint\n3\n",
    );
    assert!(
        played.out.contains("100.0%  3-5 (captures 1)") && played.out.contains("Red wins"),
        "{}",
        played.out
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_the_game() {
    use std::io::{BufRead, BufReader, Write};

    let folder = tempfile::tempdir().unwrap();
    let mut child = crate::spawn(folder.path(), "dames play --humans all");
    // Held open, so that it is the signal that ends the game and not the end of input.
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"d1-e5\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().contains("plays d1-e5")).unwrap().unwrap();
    let signal = format!("kill -INT {}", child.id());
    std::process::Command::new("sh").args(["-c", &signal]).status().unwrap();
    assert_eq!(crate::finish(child).status, Some(130));
    assert_eq!(moves(&fs::read_to_string(folder.path().join("dames-1.txt")).unwrap()), ["d1-e5"]);
}
