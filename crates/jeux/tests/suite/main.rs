//! Tests of the `jeux` command, run as its users run it. This file has the helpers that they share.

mod analysis;
mod clocks;
mod commands;
mod languages;
mod play;
mod saves;
mod seats_and_offers;
mod series;
#[cfg(unix)]
mod signals;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// The exit status, standard output and standard error of a command that has ended.
struct Finished {
    status: Option<i32>,
    out: String,
    err: String,
}

/// Returns the command `jeux` with these arguments. They are split at spaces, and `_` stands for a
/// space inside one.
fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jeux"));
    command.args(arguments.split(' ').map(|word| word.replace('_', " ")));
    in_folder(folder, command)
}

/// Gives a command pipes, English, and the folder as its home.
fn in_folder(folder: &Path, mut command: Command) -> Command {
    command.current_dir(folder).env("HOME", folder).env("USERPROFILE", folder);
    command.env_remove("CLICOLOR_FORCE").env("LANGUAGE", "en");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn spawn(folder: &Path, arguments: &str) -> Child {
    command(folder, arguments).spawn().unwrap()
}

/// Types a line, and waits until the words are printed. The input stays open, so that it does not
/// end the game.
fn type_until(child: &mut Child, line: &str, words: &str) {
    writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
    read_until(child, words);
}

/// Reads the output until a line has the words, and panics if it ends first.
fn read_until(child: &mut Child, words: &str) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().contains(words)).unwrap().unwrap();
}

/// Closes the input, and waits for the command to end.
fn finish(child: Child) -> Finished {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { status: output.status.code(), out, err }
}

/// Runs `jeux` in a folder to its end, with this input.
fn run_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    let mut child = spawn(folder, arguments);
    // A program that refuses its input may close it early.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    finish(child)
}

/// Runs `jeux` in a new folder, for a test that does not look at the files that it writes.
fn run_in_new_folder(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), arguments, input)
}

/// Runs a command of `jeux` that writes no file.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    run_in(Path::new("."), arguments, input)
}

/// Runs `jeux`, checks that it succeeds, and returns its output.
#[track_caller]
fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let finished = run(arguments, input);
    assert_eq!(finished.status, Some(0), "{}", finished.err);
    finished.out
}

/// Returns the moves of a record's main line, without their numbers.
fn moves(record: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(record).unwrap();
    let numbered = text.lines().filter_map(|line| line.split_once(". "));
    // The lines of a variation start with a parenthesis or a space.
    let main_line = numbered.filter(|(number, _)| number.parse::<u32>().is_ok());
    main_line.map(|(_, played)| played.into()).collect()
}

/// Returns the names of all the files in a folder, hidden or not, in order.
fn names(folder: &Path) -> Vec<String> {
    let files = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<String> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Returns the moves of every file in a folder, in order.
fn all_games(folder: &Path) -> Vec<Vec<String>> {
    let mut games: Vec<Vec<String>> =
        names(folder).iter().map(|name| moves(&folder.join(name))).collect();
    games.sort();
    games
}
