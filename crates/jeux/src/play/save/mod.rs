//! Keeps the game safe: it is written after every move, and the player is told where.

mod game_file;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use game_session::{Event, Next, Session};

use super::clock;
use crate::signals;
use crate::speech::{Said, explained, harmless, note, say};
pub(super) use game_file::GameFile;

/// Past so many moves, a game among computers alone is saved once a second and not at every move.
const LONG_GAME: u32 = 2000;

/// It is shared with the thread that waits for signals, which so never cuts a save short.
pub(super) struct Saver(Arc<Mutex<State>>);

struct State {
    /// The word that follows `jeux`.
    game: &'static str,
    /// A record does not keep this, so the command that resumes the game must say it.
    has_real_dice: bool,
    file: Option<GameFile>,
    /// It is `None` until the game has changed.
    last_save: Option<LastSave>,
    last_attempt: Instant,
    /// The game while its clock runs. It is saved once more on leaving, with the time that has
    /// passed, so that leaving gives no time back.
    on_the_clock: Option<Session>,
}

enum LastSave {
    /// It holds the sentence that says where the game is.
    Done(String),
    Failed {
        record: String,
        error: anyhow::Error,
    },
}

impl Saver {
    /// `file` is the one that the game was read from, if any.
    pub(super) fn new(
        game: &'static str,
        has_real_dice: bool,
        file: Option<GameFile>,
    ) -> Result<Self> {
        let state = Arc::new(Mutex::new(State {
            game,
            has_real_dice,
            file,
            last_save: None,
            last_attempt: Instant::now(),
            on_the_clock: None,
        }));
        let shared = Self(Arc::clone(&state));
        signals::before_ending(move || {
            let mut state = shared.lock();
            note("");
            if let Err(error) = state.finish() {
                note(explained(&error));
            }
            // No other save may begin, since the end of the program would cut it short.
            std::mem::forget(state);
        })?;
        Ok(Self(state))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Saves the game after these events, if it is time to.
    pub(super) fn keep(&self, session: &Session, events: &[Event]) -> Result<()> {
        let mut state = self.lock();
        state.on_the_clock = None;
        // A game that has had nothing but its first throw needs no file yet.
        let is_untouched = matches!(events, [Event::Thrown { .. }])
            && session.place() == 1
            && state.file.is_none();
        let may_wait = session.move_count() > LONG_GAME
            && session.people().is_empty()
            && session.next() != Next::Over
            && state.last_attempt.elapsed() < Duration::from_secs(1);
        if is_untouched || may_wait { Ok(()) } else { state.keep(session) }
    }

    /// Notes the game as it is before a wait, in case the program ends while a clock runs.
    pub(super) fn follow_clock(&self, session: &Session) {
        self.lock().on_the_clock = session.deadline().map(|_| session.clone());
    }

    /// Saves to a file that a person named, or where the game is kept if the name is empty. Returns
    /// the sentence that says how to go on.
    pub(super) fn save_as(&self, session: &Session, path: &Path) -> Result<String> {
        let path = with_home_expanded(path);
        let record = record_of(session)?;
        let mut state = self.lock();
        let is_own = state.file.as_ref().is_some_and(|file| file.is_at(&path));
        if is_own || path.as_os_str().is_empty() {
            state.write(&record)?;
        } else {
            state.file = Some(GameFile::create(&path, &record)?);
        }
        let whereabouts = state.whereabouts(session);
        state.last_save = Some(LastSave::Done(whereabouts.clone()));
        Ok(whereabouts)
    }

    /// Says where the game is, or prints it if it could not be saved.
    pub(super) fn finish(&self) -> Result<()> {
        self.lock().finish()
    }
}

impl State {
    /// The first of a run of failures is told at once, and play goes on.
    fn keep(&mut self, session: &Session) -> Result<()> {
        let record = record_of(session)?;
        let written = self.write(&record);
        self.last_attempt = Instant::now();
        let Err(error) = written else {
            self.last_save = Some(LastSave::Done(self.whereabouts(session)));
            return Ok(());
        };
        if !matches!(self.last_save, Some(LastSave::Failed { .. })) {
            let cause = explained(&error);
            note(say!(
                "warning: {cause}. Type save and another name.",
                "attention : {cause}. Tapez sauver et un autre nom."
            ));
        }
        self.last_save = Some(LastSave::Failed { record, error });
        Ok(())
    }

    fn write(&mut self, record: &str) -> Result<()> {
        if let Some(file) = &mut self.file {
            return file.write(record);
        }
        let name = PathBuf::from(format!("{}.txt", self.game));
        self.file = Some(GameFile::create_numbered(&name, record)?);
        Ok(())
    }

    fn whereabouts(&self, session: &Session) -> String {
        let path = self.file.as_ref().map_or(Path::new(""), GameFile::path);
        let name = path.display().to_string();
        let sentence = if session.next() == Next::Over {
            say!("Saved to {name}.", "Partie sauvée dans {name}.")
        } else {
            let dice = if self.has_real_dice { " --real-dice" } else { "" };
            let command = format!("jeux {} play{dice} --resume {}", self.game, as_argument(&name));
            say!("Saved. To go on: {command}", "Partie sauvée. Pour reprendre : {command}")
        };
        harmless(&sentence)
    }

    /// The lines are not fitted to the terminal, so that they can be pasted.
    fn finish(&mut self) -> Result<()> {
        if let Some(mut session) = self.on_the_clock.take()
            && self.file.is_some()
        {
            clock::tick(&mut session);
            self.keep(&session)?;
        }
        match self.last_save.take() {
            None => Ok(()),
            Some(LastSave::Done(whereabouts)) => {
                let _ = writeln!(io::stderr(), "{whereabouts}");
                Ok(())
            }
            Some(LastSave::Failed { record, error }) => {
                let _ = writeln!(io::stderr(), "{}", harmless(&record));
                Err(error.context(say!(
                    "the game is printed above instead",
                    "la partie est affichée ci-dessus à la place"
                )))
            }
        }
    }
}

/// Moves that were taken back are written as a variation, so that `undo` loses nothing of a file.
fn record_of(session: &Session) -> Result<String> {
    let mut whole = session.clone();
    whole.keep_undone();
    whole.to_text().said()
}

/// No shell has read a name that is typed during a game.
fn with_home_expanded(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// A file's name as it must be typed in this system's shell.
fn as_argument(name: &str) -> String {
    let name = if name.starts_with('-') { format!("./{name}") } else { name.into() };
    if cfg!(unix) {
        return shlex::try_quote(&name).unwrap_or_default().into();
    }
    // Both shells of Windows read double quotes, and no file's name holds one.
    let is_plain =
        name.chars().all(|letter| letter.is_alphanumeric() || r"-_.:/\".contains(letter));
    if is_plain { name } else { format!("\"{name}\"") }
}
