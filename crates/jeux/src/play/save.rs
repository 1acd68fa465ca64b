//! Keeps the game safe: it is saved however the program is left, and never over another file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, process};

use anyhow::{Context, Result, ensure};
use game_core::{Outcome, Record};

use crate::{games::Hosted, note};

/// The status that shells give a program stopped by Ctrl-C.
const INTERRUPTED: i32 = 130;

pub(super) struct SavedGame<G: Hosted> {
    pub(super) record: Record<G>,
    /// Whether a move has been played or taken back since it was last saved.
    pub(super) has_changed: bool,
    path: Option<PathBuf>,
    /// The file that holds this game already, which alone may be replaced.
    own_file: Option<PathBuf>,
}

/// The game, shared with the thread that waits for Ctrl-C.
#[derive(Clone)]
pub(super) struct SharedGame<G: Hosted>(Arc<Mutex<SavedGame<G>>>);

impl<G: Hosted> SharedGame<G> {
    pub(super) fn new(
        record: Record<G>,
        resumed: Option<PathBuf>,
        save: Option<PathBuf>,
    ) -> Result<Self> {
        let own_file = resumed.as_ref().and_then(|path| path.canonicalize().ok());
        let game =
            SavedGame { record, has_changed: save.is_some(), path: save.or(resumed), own_file };
        if let Some(path) = game.path.as_ref().filter(|_| game.has_changed) {
            game.check_free(path)?;
            ensure!(folder_of(path).is_dir(), "the folder of {} does not exist", path.display());
        }
        Ok(Self(Arc::new(Mutex::new(game))))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, SavedGame<G>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn save_on_interrupt(&self) -> Result<(), ctrlc::Error> {
        let shared = self.clone();
        ctrlc::set_handler(move || {
            // The lock is held to the end, so that no move is played after the save.
            let mut game = shared.lock();
            note("");
            if let Err(error) = game.leave() {
                note(format_args!("error: {error:#}"));
            }
            process::exit(INTERRUPTED);
        })
    }

    pub(super) fn save_on_leaving(&self) -> Result<()> {
        self.lock().leave()
    }
}

impl<G: Hosted> SavedGame<G> {
    /// Saves to `path`, or else where it was last saved, or else to a new file. Says where.
    pub(super) fn save(&mut self, path: Option<PathBuf>) -> Result<String> {
        let path = path.or(self.path.clone()).unwrap_or_else(new_name::<G>);
        self.check_free(&path)?;
        write_whole(&path, &self.record.to_string())
            .with_context(|| format!("cannot save to {}", path.display()))?;
        let name = path.display().to_string();
        (self.own_file, self.path, self.has_changed) =
            (path.canonicalize().ok(), Some(path), false);
        let quote = if name.contains(' ') { "\"" } else { "" };
        Ok(match self.record.history().outcome() {
            Outcome::InProgress => {
                format!("Saved. To go on: jeux {} play --resume {quote}{name}{quote}", G::COMMAND)
            }
            _ => format!("Saved to {name}."),
        })
    }

    /// A finished game is saved only if it has a file.
    fn leave(&mut self) -> Result<()> {
        let is_finished = self.record.history().outcome().ranking().is_some();
        if !self.has_changed || (is_finished && self.path.is_none()) {
            return Ok(());
        }
        let saved = self.save(None).context("the game is printed above instead");
        match &saved {
            Ok(message) => note(message),
            Err(_) => note(&self.record),
        }
        saved.map(drop)
    }

    fn check_free(&self, path: &Path) -> Result<()> {
        let is_own = self.own_file.is_some() && path.canonicalize().ok() == self.own_file;
        let is_free = is_own || path.symlink_metadata().is_err();
        ensure!(is_free, "{} exists already: choose another name", path.display());
        Ok(())
    }
}

fn new_name<G: Hosted>() -> PathBuf {
    let mut names = (1_u64..).map(|number| PathBuf::from(format!("{}-{number}.txt", G::COMMAND)));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes beside the file and then renames, so that the file is never seen half written.
fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let create = |name: &Path| fs::File::create_new(name);
    let mut draft = tempfile::Builder::new().make_in(folder_of(&target), create)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    match fs::metadata(&target) {
        Ok(old) => {
            draft.as_file().set_permissions(old.permissions())?;
            draft.persist(&target)?
        }
        Err(_) => draft.persist_noclobber(&target)?,
    };
    Ok(())
}
