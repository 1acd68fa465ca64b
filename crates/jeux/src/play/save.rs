//! Keeps the game safe: it is written after every move, and never over anything but itself.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use anyhow::{Result, anyhow};
use game_session::{Next, Phrase, Session};
use tempfile::NamedTempFile;

use crate::speech::{Said, explained, harmless, note, said, say};

/// It is shared with the thread that waits for signals, which so never cuts a save short.
#[derive(Clone)]
pub(super) struct Saver(Arc<Mutex<Store>>);

struct Store {
    game: &'static str,
    /// The file, with what it held when it was last read or written here.
    file: Option<(PathBuf, Vec<u8>)>,
    /// What to say on leaving, once the game has changed: where it is, or its text and why that is
    /// all.
    farewell: Option<Result<String, (String, anyhow::Error)>>,
}

impl Saver {
    pub(super) fn new(game: &'static str, resumed: Option<(PathBuf, Vec<u8>)>) -> Result<Self> {
        let saver = Self(Arc::new(Mutex::new(Store { game, file: resumed, farewell: None })));
        let shared = saver.clone();
        crate::signals::before_ending(move || {
            let mut store = shared.lock();
            note("");
            store.finish().unwrap_or_else(|error| note(explained(&error)));
            // No other save may begin, since the end of the program would cut it short.
            std::mem::forget(store);
        })?;
        Ok(saver)
    }

    fn lock(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Saves where the game is kept. The first of a run of failures is told at once, and play goes
    /// on.
    pub(super) fn keep(&self, session: &Session) -> Result<()> {
        let (text, mut store) = (session.to_text().said()?, self.lock());
        let saved = store.write(&text).map(|()| store.whereabouts(session));
        if let (Err(error), None | Some(Ok(_))) = (&saved, &store.farewell) {
            let cause = explained(error);
            note(say!(
                "warning: {cause}. Type save and another name.",
                "attention : {cause}. Tapez sauver et un autre nom."
            ));
        }
        store.farewell = Some(saved.map_err(|error| (text, error)));
        Ok(())
    }

    /// Saves to a file that a person named, or else where the game is kept. Says how to go on.
    pub(super) fn save_as(&self, session: &Session, path: &Path) -> Result<String> {
        let home =
            path.strip_prefix("~").ok().zip(env::home_dir()).map(|(rest, home)| home.join(rest));
        let (path, text, mut store) =
            (home.as_deref().unwrap_or(path), session.to_text().said()?, self.lock());
        let is_own = |(own, _): &(PathBuf, _)| {
            own.canonicalize().is_ok_and(|own| path.canonicalize().is_ok_and(|path| own == path))
        };
        if path.as_os_str().is_empty() || store.file.as_ref().is_some_and(is_own) {
            store.write(&text)?;
        } else if create(path, &text).map_err(|error| failure(path, &error))? {
            store.file = Some((path.into(), text.into()));
        } else {
            return Err(anyhow!(said(Phrase::FileExists(&path.display().to_string()))));
        }
        let whereabouts = store.whereabouts(session);
        store.farewell = Some(Ok(whereabouts.clone()));
        Ok(whereabouts)
    }

    pub(super) fn has_file(&self) -> bool {
        self.lock().file.is_some()
    }

    pub(super) fn finish(&self) -> Result<()> {
        self.lock().finish()
    }
}

impl Store {
    fn write(&mut self, text: &str) -> Result<()> {
        let mut name = PathBuf::from(format!("{}.txt", self.game));
        if let Some((path, known)) = &mut self.file {
            if replace(path, known, text).map_err(|error| failure(path, &error))? {
                *known = text.into();
                return Ok(());
            }
            name.clone_from(path);
        }
        for path in (1..).map(|number| numbered(&name, number)) {
            if path.symlink_metadata().is_err()
                && create(&path, text).map_err(|error| failure(&path, &error))?
            {
                if self.file.replace((path.clone(), text.into())).is_some() {
                    note(said(Phrase::SavedElsewhere(
                        &name.display().to_string(),
                        &path.display().to_string(),
                    )));
                }
                break;
            }
        }
        Ok(())
    }

    fn whereabouts(&self, session: &Session) -> String {
        let name =
            self.file.as_ref().map(|(path, _)| path.display().to_string()).unwrap_or_default();
        if session.next() == Next::Over {
            return harmless(&said(Phrase::SavedTo(&name)));
        }
        let name = if name.starts_with('-') { format!("./{name}") } else { name };
        let quoted = shlex::try_quote(&name).unwrap_or_default();
        harmless(&said(Phrase::SavedToResume(&format!(
            "jeux {} play --resume {quoted}",
            self.game
        ))))
    }

    fn finish(&mut self) -> Result<()> {
        // Both are left unbroken, to be pasted.
        match self.farewell.take() {
            Some(Ok(whereabouts)) => drop(writeln!(io::stderr(), "{whereabouts}")),
            Some(Err((text, error))) => {
                let _ = writeln!(io::stderr(), "{}", harmless(&text));
                return Err(error.context(say!(
                    "the game is printed above instead",
                    "la partie est affichée ci-dessus à la place"
                )));
            }
            None => {}
        }
        Ok(())
    }
}

fn failure(path: &Path, error: &io::Error) -> anyhow::Error {
    let cause = match error.kind() {
        ErrorKind::NotFound => say!("its folder does not exist", "son dossier n'existe pas"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            say!("writing there is not allowed", "il n'est pas permis d'y écrire")
        }
        other => other.to_string(),
    };
    anyhow!(said(Phrase::CannotSave(&path.display().to_string(), &cause)))
}

/// `game.txt` becomes `game-1.txt`.
fn numbered(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// The text in a file beside the target. Renaming that leaves no moment with half a game.
fn draft(target: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_data()?;
    Ok(draft)
}

/// Tells whether the name was free.
fn create(path: &Path, text: &str) -> io::Result<bool> {
    match draft(path, text)?.persist_noclobber(path) {
        Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        created => Ok(created.map(|_| true)?),
    }
}

/// Tells whether the file still held what was known of it, which alone may be replaced.
fn replace(path: &Path, known: &[u8], text: &str) -> io::Result<bool> {
    let Ok(target) = path.canonicalize() else { return create(path, text) };
    if !target.is_file() {
        return Ok(false);
    }
    let (draft, guard) = (draft(&target, text)?, fs::File::open(&target)?);
    // Another program may rename a file over this one until the lock is ours, so it is read afresh.
    // Where locks do not work, the comparison still does.
    let _ = guard.lock();
    let mut held = Vec::new();
    let source = if cfg!(unix) { &fs::File::open(&target)? } else { &guard };
    source.take(known.len() as u64 + 1).read_to_end(&mut held)?;
    if held != known {
        return Ok(false);
    }
    draft.as_file().set_permissions(guard.metadata()?.permissions())?;
    draft.persist(&target)?;
    Ok(true)
}
