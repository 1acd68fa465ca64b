//! Saves the game after every change, and tells the player where it is.

mod game_file;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use game_session::{Event, Next, Session};

use super::clock;
use crate::output::errors::describe_error;
use crate::output::language::{LocalizeErr, say};
use crate::output::terminal::{escape_controls, note};
use crate::signals;
pub(super) use game_file::GameFile;

/// Past this many moves, a game among computers alone is no longer saved at every move.
const LONG_GAME: u32 = 2000;

/// Such a game is saved this often instead.
const LONG_GAME_SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// Saves one game. Its state is shared with the thread that waits for signals, so that a signal
/// never cuts a save short.
pub(super) struct Saver {
    state: Arc<Mutex<State>>,
}

/// What a [`Saver`] knows of its game and of the file.
struct State {
    /// The word that follows `jeux`.
    game: &'static str,
    /// A record does not say that the dice are real, so the command that resumes the game must.
    has_real_dice: bool,
    /// The file that the game is saved to, once it has one.
    file: Option<GameFile>,
    /// How the latest save went, or `None` if there has been none.
    last_save: Option<LastSave>,
    last_attempt: Instant,
    /// The game while its clock runs. It is saved once more on leaving, with the time that has
    /// passed, so that leaving gives no time back.
    on_the_clock: Option<Session>,
}

enum LastSave {
    /// The game is saved, and `message` says where.
    Done { message: String },
    /// The game could not be saved, so its record must be printed on leaving.
    Failed { record: String, error: anyhow::Error },
}

impl Saver {
    /// Returns a saver, and arranges for it to finish if a signal ends the program. `file` is the
    /// one that the game was read from, if any.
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
        let shared = Self { state: Arc::clone(&state) };
        signals::before_ending(move || {
            let mut state = shared.lock();
            // This ends the line of the prompt, or of the terminal's `^C`.
            note("");
            if let Err(error) = state.finish() {
                note(describe_error(&error));
            }
            // No other save may begin, since the end of the program would cut it short.
            std::mem::forget(state);
        })?;
        Ok(Self { state })
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Saves the game after these events, if it is time to.
    pub(super) fn autosave(&self, session: &Session, events: &[Event]) -> Result<()> {
        let mut state = self.lock();
        state.on_the_clock = None;
        // A game that has had nothing but its first throw needs no file yet.
        let is_untouched = matches!(events, [Event::Thrown { .. }])
            && session.place() == 1
            && state.file.is_none();
        let may_wait = session.move_count() > LONG_GAME
            && session.people().is_empty()
            && session.next() != Next::Over
            && state.last_attempt.elapsed() < LONG_GAME_SAVE_INTERVAL;
        if is_untouched || may_wait { Ok(()) } else { state.save_or_warn(session) }
    }

    /// Notes the game as it is before a wait, in case the program ends while a clock runs.
    pub(super) fn note_running_clock(&self, session: &Session) {
        let is_clock_running = session.deadline().is_some();
        self.lock().on_the_clock = if is_clock_running { Some(session.clone()) } else { None };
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
        let message = state.saved_message(session);
        state.last_save = Some(LastSave::Done { message: message.clone() });
        Ok(message)
    }

    /// Says where the game is, or prints it if it could not be saved.
    pub(super) fn finish(&self) -> Result<()> {
        self.lock().finish()
    }
}

impl State {
    /// Saves the game, and lets play go on even if that fails. The first of a run of failures gets
    /// a warning.
    fn save_or_warn(&mut self, session: &Session) -> Result<()> {
        let record = record_of(session)?;
        let written = self.write(&record);
        self.last_attempt = Instant::now();
        let Err(error) = written else {
            self.last_save = Some(LastSave::Done { message: self.saved_message(session) });
            return Ok(());
        };
        if !matches!(self.last_save, Some(LastSave::Failed { .. })) {
            let cause = describe_error(&error);
            note(say!(
                "warning: {cause}. Type save and another name.",
                "attention : {cause}. Tapez sauver et un autre nom."
            ));
        }
        self.last_save = Some(LastSave::Failed { record, error });
        Ok(())
    }

    /// Writes the record to the game's file, or to a new one in the current folder if it has none.
    fn write(&mut self, record: &str) -> Result<()> {
        if let Some(file) = &mut self.file {
            return file.write(record);
        }
        let name = PathBuf::from(format!("{}.txt", self.game));
        self.file = Some(GameFile::create_numbered(&name, record)?);
        Ok(())
    }

    /// Returns the sentence that says where the game is saved, with the command that resumes it
    /// unless it is over.
    fn saved_message(&self, session: &Session) -> String {
        let path = self.file.as_ref().map_or(Path::new(""), GameFile::path);
        let name = path.display().to_string();
        let sentence = if session.next() == Next::Over {
            say!("Saved to {name}.", "Partie sauvée dans {name}.")
        } else {
            let dice = if self.has_real_dice { " --real-dice" } else { "" };
            let command =
                format!("jeux {} play{dice} --resume {}", self.game, quote_for_shell(&name));
            say!("Saved. To go on: {command}", "Partie sauvée. Pour reprendre : {command}")
        };
        escape_controls(&sentence)
    }

    /// Saves the time that has passed on a running clock. Then says where the game is, or prints it
    /// if it could not be saved. The lines are not wrapped, so that they can be pasted.
    fn finish(&mut self) -> Result<()> {
        if let Some(mut session) = self.on_the_clock.take()
            && self.file.is_some()
        {
            clock::tick(&mut session);
            self.save_or_warn(&session)?;
        }
        match self.last_save.take() {
            None => Ok(()),
            Some(LastSave::Done { message }) => {
                let _ = writeln!(io::stderr(), "{message}");
                Ok(())
            }
            Some(LastSave::Failed { record, error }) => {
                let _ = writeln!(io::stderr(), "{}", escape_controls(&record));
                Err(error.context(say!(
                    "the game is printed above instead",
                    "la partie est affichée ci-dessus à la place"
                )))
            }
        }
    }
}

/// Returns the text to save. Moves that were taken back are written as a variation, so that `undo`
/// loses nothing of a file.
fn record_of(session: &Session) -> Result<String> {
    let mut whole = session.clone();
    whole.keep_undone();
    whole.to_text().localize_err()
}

/// Replaces a leading `~` with the home folder, since no shell has read a name that is typed during
/// a game.
fn with_home_expanded(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// Returns a file's name as it must be typed in this system's shell.
fn quote_for_shell(name: &str) -> String {
    let name = if name.starts_with('-') { format!("./{name}") } else { name.into() };
    if cfg!(unix) {
        return shlex::try_quote(&name).unwrap_or_default().into();
    }
    // Both shells of Windows read double quotes, and no file's name holds one.
    let is_plain =
        name.chars().all(|letter| letter.is_alphanumeric() || r"-_.:/\".contains(letter));
    if is_plain { name } else { format!("\"{name}\"") }
}
