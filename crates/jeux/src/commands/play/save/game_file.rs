//! The file that a game is saved to. If something else has changed that file, the game moves to a
//! new name and leaves it alone.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use encoding_rs::{Encoding, UTF_8};

use crate::files;
use crate::files::Obstacle;
use crate::output::errors::describe_io_error;
use crate::output::language::say;
use crate::output::terminal::note;

pub(crate) struct GameFile {
    path: PathBuf,
    /// What the file held when this program last read or wrote it.
    last_contents: Vec<u8>,
    /// Whether the encoding of those bytes was guessed, and no copy of them has been kept yet.
    needs_copy: bool,
}

impl GameFile {
    /// Returns the file that a game was read from, or `None` if that was a pipe, which cannot be
    /// saved to.
    pub(crate) fn resumed(path: PathBuf, bytes: Vec<u8>) -> Option<Self> {
        if !path.is_file() {
            return None;
        }
        Some(Self { path, needs_copy: !is_unicode(&bytes), last_contents: bytes })
    }

    /// Writes a new file, and refuses a name that is taken.
    pub(super) fn create(path: &Path, record: &str) -> Result<Self> {
        let created = files::create(path, record.as_bytes(), None);
        // Windows answers that access is denied if it is a folder that has the name.
        if created.is_err() && path.symlink_metadata().is_ok() {
            let name = path.display();
            return Err(anyhow!(say!(
                "{name} exists already: choose another name",
                "{name} existe déjà : choisissez un autre nom"
            )));
        }
        created.map_err(|error| cannot_save(path, &error))?;
        Ok(Self::written(path.into(), record))
    }

    /// Writes a new file under the first free name like `path`.
    pub(super) fn create_numbered(path: &Path, record: &str) -> Result<Self> {
        let created = files::create_numbered(path, record.as_bytes(), None);
        let numbered = created.map_err(|error| cannot_save(path, &error))?;
        Ok(Self::written(numbered, record))
    }

    /// Returns the state of a file that has just been written.
    fn written(path: PathBuf, record: &str) -> Self {
        Self { path, last_contents: record.into(), needs_copy: false }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Returns whether a path leads to this file, through any links.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        match (self.path.canonicalize(), path.canonicalize()) {
            (Ok(own), Ok(other)) => own == other,
            _ => self.path == path,
        }
    }

    /// Replaces the file, or takes a new name and says why.
    pub(super) fn write(&mut self, record: &str) -> Result<()> {
        let path = self.replace_or_move(record).map_err(|error| cannot_save(&self.path, &error))?;
        *self = Self::written(path, record);
        Ok(())
    }

    /// Saves the record, and returns the path that now has it.
    fn replace_or_move(&mut self, record: &str) -> io::Result<PathBuf> {
        let Some(obstacle) = self.try_replace(record)? else { return Ok(self.path.clone()) };
        let model = self.path.metadata().ok().filter(|metadata| metadata.is_file());
        let path = files::create_numbered(&self.path, record.as_bytes(), model.as_ref())?;
        note(explain_new_name(&self.path, obstacle, &path));
        Ok(path)
    }

    /// Replaces the file, or returns what stands in the way.
    fn try_replace(&mut self, record: &str) -> io::Result<Option<Obstacle>> {
        if self.needs_copy {
            // A file that will be left alone needs no copy.
            if let Some(obstacle) = files::find_obstacle(&self.path, &self.last_contents) {
                return Ok(Some(obstacle));
            }
            self.keep_copy()?;
        }
        files::replace(&self.path, &self.last_contents, record.as_bytes())
    }

    /// Copies the original bytes to a new file. A wrong guess at their encoding garbles names and
    /// comments, which only those bytes can bring back.
    fn keep_copy(&mut self) -> io::Result<()> {
        let name = files::with_suffix(&self.path, "original");
        let copy =
            files::create_numbered(&name, &self.last_contents, Some(&self.path.metadata()?))?;
        self.needs_copy = false;
        let name = self.path.display();
        let copy = copy.display();
        note(say!(
            "note: the encoding of {name} had to be guessed, and it is now saved as UTF-8. Its \
             original bytes are kept in {copy}.",
            "note : il a fallu deviner l'encodage de {name}, désormais sauvé en UTF-8. L'original \
             est conservé dans {copy}."
        ));
        Ok(())
    }
}

/// Returns whether bytes are well-formed UTF-8, or well-formed in the encoding that their byte
/// order mark names.
fn is_unicode(bytes: &[u8]) -> bool {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]).is_some()
}

fn explain_new_name(old: &Path, obstacle: Obstacle, new: &Path) -> String {
    let old = old.display();
    let new = new.display();
    let cause = match obstacle {
        Obstacle::Changed => {
            say!("{old} has been changed by something else", "{old} a été modifié par ailleurs")
        }
        Obstacle::ReadOnly => say!("{old} is read-only", "{old} est en lecture seule"),
        Obstacle::InUse => say!(
            "{old} is in use or cannot be replaced",
            "{old} est en cours d'utilisation ou ne peut pas être remplacé"
        ),
    };
    say!(
        "{cause}, so this game is now saved to {new}.",
        "{cause} : cette partie est désormais sauvée dans {new}."
    )
}

fn cannot_save(path: &Path, error: &io::Error) -> anyhow::Error {
    let cause = match error.kind() {
        ErrorKind::NotFound => say!("its folder does not exist", "son dossier n'existe pas"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            say!("writing there is not allowed", "il n'est pas permis d'y écrire")
        }
        _ => describe_io_error(error),
    };
    let name = path.display();
    anyhow!(say!("cannot save to {name}: {cause}", "impossible de sauver dans {name} : {cause}"))
}
