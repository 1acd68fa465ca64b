//! Lets a command tidy up when Ctrl-C, `kill` or a closed terminal ends the program.

use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;
use std::{io, thread};

/// The program ends this long after a signal, even if tidying up is stuck on a pipe or a disk.
const TIME_TO_TIDY: Duration = Duration::from_secs(3);

/// This is locked for good when a signal comes, which makes [`wait_if_ending`] block.
static ENDING: Mutex<()> = Mutex::new(());

/// Runs `tidy` on another thread when a signal asks the program to end, and then ends it by that
/// signal, so that a shell's loop stops too. Call it at most once.
///
/// The signals are SIGHUP, SIGINT, SIGQUIT and SIGTERM, or Ctrl-C and Ctrl-Break on Windows. One
/// that was ignored when the program started, as under `nohup`, stays ignored.
pub(crate) fn before_ending(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
    system::watch(move || {
        std::mem::forget(ENDING.lock().unwrap_or_else(PoisonError::into_inner));
        let (done, is_done) = mpsc::channel();
        thread::spawn(move || {
            tidy();
            let _ = done.send(());
        });
        let _ = is_done.recv_timeout(TIME_TO_TIDY);
    })
}

/// Never returns once a signal has come, and otherwise returns at once.
///
/// `main` calls it before it reports a result, which tidying up may have turned into an error.
pub(crate) fn wait_if_ending() {
    drop(ENDING.lock());
}

#[cfg(unix)]
mod system {
    use std::ffi::c_int;
    use std::process::{Command, Stdio};
    use std::{io, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    const ENDING_SIGNALS: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    /// Calls `tidy` on another thread at the first ending signal, and then ends the program by it.
    pub(super) fn watch(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new(heeded_signals())?;
        thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                tidy();
                // This call returns only for a signal that does not end a program.
                let _ = emulate_default_handler(signal);
            }
        });
        Ok(())
    }

    /// Returns the ending signals that are not ignored.
    ///
    /// Asking `sigaction` takes unsafe code, so a shell is asked. It inherits the ignored signals,
    /// and POSIX forbids it to trap those. It sends itself each signal, and prints those that come.
    /// Where there is no shell, no signal is watched, and each keeps the effect that it had.
    fn heeded_signals() -> Vec<c_int> {
        let script = r#"for signal do trap "echo $signal" "$signal"; kill "-$signal" $$; done"#;
        let answer = Command::new("/bin/sh")
            .args(["-c", script, "sh"])
            .args(ENDING_SIGNALS.map(|signal| signal.to_string()))
            .env_clear()
            .stdin(Stdio::null())
            .output();
        let printed = answer.map(|answer| answer.stdout).unwrap_or_default();
        String::from_utf8_lossy(&printed).lines().filter_map(|line| line.parse().ok()).collect()
    }
}

#[cfg(windows)]
mod system {
    use std::{io, process};

    /// The status of a program that Ctrl-C has ended, by which a batch file knows to stop.
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

    /// Calls `tidy` at Ctrl-C or Ctrl-Break, and then ends the program.
    pub(super) fn watch(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let mut tidy = Some(tidy);
        ctrlc::set_handler(move || {
            if let Some(tidy) = tidy.take() {
                tidy();
            }
            process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
        })
        .map_err(io::Error::other)
    }
}
