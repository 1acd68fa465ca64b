//! An outside program as a process, which is asked one line at a time and leaves nothing behind.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::input::lines::Lines;

/// While an answer is awaited, the process and the stop flag are checked this often.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// When a process closes its output or ends, the other of the two is awaited for this long.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);

/// The ids of the processes that have not been ended.
static RUNNING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

fn running() -> MutexGuard<'static, BTreeSet<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every process at once, whatever its thread is doing. None starts once `stop` is set.
pub(super) fn end_all(stop: &AtomicBool) {
    stop.store(true, Ordering::SeqCst);
    for &id in running().iter() {
        system::end_with_children(id);
    }
}

/// What came of waiting for a process to answer.
pub(super) enum Reply {
    /// The process wrote a line. The error says why that line is not text.
    Line(anyhow::Result<String>),
    /// The process has ended with this status, or has only closed its output.
    Closed(Option<ExitStatus>),
    /// The time has run out, or the match was stopped.
    NoAnswer,
}

/// A running program. It and its children are ended when it is dropped.
pub(super) struct Process {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<anyhow::Result<String>>,
}

impl Process {
    /// Starts a command with its arguments, unless the match has been stopped.
    pub(super) fn start(words: &[String], stop: &AtomicBool) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        system::start_own_group(&mut command);

        // The lock is held until the id is listed, so that `end_all` cannot miss the process.
        let mut ids = running();
        if stop.load(Ordering::SeqCst) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let mut child = command.spawn()?;
        ids.insert(child.id());
        drop(ids);

        let mut input = child.stdin.take().expect("the input is piped");
        let output = child.stdout.take().expect("the output is piped");
        let (questions, questions_to_write) = mpsc::channel::<String>();
        let (answers_read, answers) = mpsc::channel();
        let process = Self { child, questions, answers };
        // A write to a pipe can block as well as a read, so this thread does both.
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(Box::new(BufReader::new(output)));
            for question in questions_to_write {
                // A program that has stopped reading may still have left an answer.
                let _ = input.write_all(question.as_bytes());
                let Ok(Some(line)) = lines.read() else { return };
                if answers_read.send(line).is_err() {
                    return;
                }
            }
        })?;
        Ok(process)
    }

    /// Sends a line. If the output has closed, the [reply](Self::reply) says so.
    pub(super) fn ask(&self, question: String) {
        let _ = self.questions.send(question + "\n");
    }

    /// Waits for the answer, until the timeout passes or the match is stopped.
    pub(super) fn reply(&mut self, timeout: Duration, stop: &AtomicBool) -> Reply {
        let started = Instant::now();
        loop {
            let time_left = timeout.saturating_sub(started.elapsed());
            match self.answers.recv_timeout(time_left.min(POLL_INTERVAL)) {
                Ok(line) => return Reply::Line(line),
                Err(RecvTimeoutError::Disconnected) => return Reply::Closed(self.await_exit()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            // The output of a program that has crashed stays open while one of its children holds
            // it.
            if let Ok(Some(status)) = self.child.try_wait()
                && !status.success()
            {
                // The program may have answered just before it crashed.
                return match self.answers.recv_timeout(TIME_TO_EXIT) {
                    Ok(line) => Reply::Line(line),
                    Err(_) => Reply::Closed(Some(status)),
                };
            }
            if time_left <= POLL_INTERVAL || stop.load(Ordering::SeqCst) {
                return Reply::NoAnswer;
            }
        }
    }

    /// Waits briefly for the process to end, and returns its status if it does.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = self.child.try_wait().ok()?;
            if status.is_some() || started.elapsed() > TIME_TO_EXIT {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        system::end_with_children(self.child.id());
        running().remove(&self.child.id());
        // A process that belongs to another user cannot be killed, and waiting for it could hang.
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process_group};

    /// Gives the process a group of its own, which its children inherit. A Ctrl-C at the terminal
    /// then reaches `jeux` alone.
    pub(super) fn start_own_group(command: &mut Command) {
        command.process_group(0);
    }

    pub(super) fn end_with_children(id: u32) {
        if let Some(group) = Pid::from_raw(id.cast_signed()) {
            // This fails harmlessly if they have all ended already.
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::process::CommandExt;
    use std::process::Command;

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// Gives the process a group of its own. A Ctrl-C at the console then reaches `jeux` alone.
    pub(super) fn start_own_group(command: &mut Command) {
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    pub(super) fn end_with_children(id: u32) {
        // This fails harmlessly if the process has ended already.
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
    }
}
