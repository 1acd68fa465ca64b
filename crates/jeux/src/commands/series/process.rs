//! An outside program as a process, which is asked one line at a time and leaves nothing behind.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::lines::Lines;

/// A wait for an answer looks this often at the process and at the stop flag.
const POLL: Duration = Duration::from_millis(20);

/// The output of a process closes, and the process ends, within this time of each other.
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

pub(super) enum Reply {
    /// A line, or why it is no text.
    Line(anyhow::Result<String>),
    /// The process has ended with this status, or has only closed its output.
    Closed(Option<ExitStatus>),
    /// The time has run out, or the match was stopped.
    Nothing,
}

/// A running program. It and its children are ended when it is dropped.
pub(super) struct Process {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<anyhow::Result<String>>,
}

impl Process {
    pub(super) fn start(words: &[String], stop: &AtomicBool) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        system::keep_together(&mut command);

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

    /// Waits so long for the answer.
    pub(super) fn reply(&mut self, patience: Duration, stop: &AtomicBool) -> Reply {
        let started = Instant::now();
        loop {
            let time_left = patience.saturating_sub(started.elapsed());
            match self.answers.recv_timeout(time_left.min(POLL)) {
                Ok(line) => return Reply::Line(line),
                Err(RecvTimeoutError::Disconnected) => return Reply::Closed(self.await_exit()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            // The output of a program that has crashed stays open while a child of its holds it.
            if let Ok(Some(status)) = self.child.try_wait()
                && !status.success()
            {
                let last_line = self.answers.recv_timeout(TIME_TO_EXIT);
                return last_line.map_or(Reply::Closed(Some(status)), Reply::Line);
            }
            if time_left <= POLL || stop.load(Ordering::SeqCst) {
                return Reply::Nothing;
            }
        }
    }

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
        // It cannot be waited for if it belongs to another user, and so cannot be killed.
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
    /// then reaches this program alone.
    pub(super) fn keep_together(command: &mut Command) {
        command.process_group(0);
    }

    pub(super) fn end_with_children(id: u32) {
        if let Some(group) = Pid::from_raw(id.cast_signed()) {
            // It fails if they have all ended already.
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::process::CommandExt;
    use std::process::Command;

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// A Ctrl-C at the console then reaches this program alone.
    pub(super) fn keep_together(command: &mut Command) {
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    pub(super) fn end_with_children(id: u32) {
        // It fails if the process has ended already.
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
    }
}
