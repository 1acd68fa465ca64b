//! The command line, run as its users run it.

mod analysis;
mod clocks;
mod commands;
mod languages;
mod play;
mod saves;
mod series;
#[cfg(unix)]
mod signals;
mod table;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

struct Finished {
    status: Option<i32>,
    out: String,
    err: String,
}

/// Arguments are split at spaces. `_` stands for a space inside one.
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

/// Types a line, and waits for the words. The input stays open, so that it does not end the game.
fn type_until(child: &mut Child, line: &str, words: &str) {
    writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
    read_until(child, words);
}

fn read_until(child: &mut Child, words: &str) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().contains(words)).unwrap().unwrap();
}

fn finish(child: Child) -> Finished {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { status: output.status.code(), out, err }
}

fn run_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    let mut child = spawn(folder, arguments);
    // A program that refuses its input may close it early.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    finish(child)
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    run_in(Path::new("."), arguments, input)
}

#[track_caller]
fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let finished = run(arguments, input);
    assert_eq!(finished.status, Some(0), "{}", finished.err);
    finished.out
}

/// The moves of a record's main line, without their numbers.
fn moves(record: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(record).unwrap();
    let numbered = text.lines().filter_map(|line| line.split_once(". "));
    // The lines of a variation start with a parenthesis or a space.
    let main_line = numbered.filter(|(number, _)| number.parse::<u32>().is_ok());
    main_line.map(|(_, played)| played.into()).collect()
}

/// The names of all the files in a folder, hidden or not, in order.
fn names(folder: &Path) -> Vec<String> {
    let files = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<String> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The moves of every file in a folder, in order.
fn all_games(folder: &Path) -> Vec<Vec<String>> {
    let mut games: Vec<Vec<String>> =
        names(folder).iter().map(|name| moves(&folder.join(name))).collect();
    games.sort();
    games
}
