//! The command line, run as its users run it.

mod commands;
mod play;
#[cfg(unix)]
mod saves;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

struct Finished {
    status: Option<i32>,
    out: String,
    err: String,
}

/// Arguments are split at spaces. `_` stands for a space inside one.
fn spawn(folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jeux"));
    command.args(arguments.split(' ').map(|word| word.replace('_', " "))).current_dir(folder);
    command.env_remove("CLICOLOR_FORCE").env("LANGUAGE", "en").env("HOME", folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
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

/// The moves of a record, without their numbers.
fn moves(record: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(record).unwrap();
    text.lines().filter_map(|line| line.split_once(". ")).map(|(_, played)| played.into()).collect()
}
