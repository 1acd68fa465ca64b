//! Reads what people type, and stops waiting when a clock runs out.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::input::lines::Lines;

/// What came of waiting for a line.
pub(super) enum Input {
    Line(String),
    /// The time passed before a line was complete.
    TimeUp,
    /// The input has closed, as it does at Ctrl-D.
    End,
}

/// Standard input, which another thread reads.
///
/// That thread reads only when it is asked for a line. So a game among computers leaves the input
/// alone, and the shell does not suspend it for reading the terminal from the background.
pub(super) struct Keyboard {
    requests: Sender<()>,
    answers: Receiver<Result<Input>>,
    /// Whether a line has been asked for and has not come yet.
    is_waiting: bool,
    /// A line that has been read once, and is to be read again.
    put_back: Option<String>,
}

impl Keyboard {
    pub(super) fn new() -> Self {
        let (requests, requests_to_serve) = channel();
        let (lines_read, answers) = channel();
        thread::spawn(move || {
            let mut lines = Lines::new(Box::new(io::stdin().lock()));
            for () in requests_to_serve {
                if lines_read.send(next_input(&mut lines)).is_err() {
                    break;
                }
            }
        });
        Self { requests, answers, is_waiting: false, put_back: None }
    }

    /// Waits for a line, for at most `timeout` if that is given.
    pub(super) fn read(&mut self, timeout: Option<Duration>) -> Result<Input> {
        if let Some(line) = self.put_back.take() {
            return Ok(Input::Line(line));
        }
        if !self.is_waiting {
            self.requests.send(())?;
        }
        let answer = self.answers.recv_timeout(timeout.unwrap_or(Duration::MAX));
        self.is_waiting = answer.is_err();
        match answer {
            Ok(input) => input,
            Err(RecvTimeoutError::Timeout) => Ok(Input::TimeUp),
            Err(RecvTimeoutError::Disconnected) => Ok(Input::End),
        }
    }

    /// Makes this line the next one that is read.
    pub(super) fn put_back(&mut self, line: &str) {
        self.put_back = Some(line.into());
    }
}

fn next_input(lines: &mut Lines) -> Result<Input> {
    match lines.read()? {
        Some(line) => Ok(Input::Line(line?)),
        None => Ok(Input::End),
    }
}
