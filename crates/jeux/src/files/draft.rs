//! The hidden file that holds new bytes until they are all on the disk.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

use super::locks::is_locked_by_another;

const PREFIX: &str = ".jeux-draft-";
const RANDOM_LETTERS: usize = 8;
const SUFFIX: &str = ".tmp";

/// A file that is about to be renamed into place. It is locked so that no other program deletes it
/// as abandoned, and it is removed if it is dropped.
pub(super) struct Draft {
    file: NamedTempFile,
}

impl Draft {
    /// Writes bytes to a new draft in a folder, and flushes them to the disk. The draft gets the
    /// owner and the mode of `model`, if there is one.
    pub(super) fn write(folder: &Path, bytes: &[u8], model: Option<&Metadata>) -> io::Result<Self> {
        sweep_once(folder);
        // If `tempfile` opened the file itself, it would be private on Unix, and marked as
        // temporary on Windows.
        let mut draft = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .suffix(SUFFIX)
            .make_in(folder, |name| File::create_new(name))?;
        let file = draft.as_file_mut();
        let _ = file.try_lock();
        if let Some(model) = model {
            copy_access(model, file);
        }
        file.write_all(bytes)?;
        match file.sync_data() {
            Err(error) if !is_unsupported(&error) => Err(error),
            _ => Ok(Self { file: draft }),
        }
    }

    pub(super) fn rename_to(self, target: &Path) -> io::Result<()> {
        // This closes the file, since some network shares do not rename an open one.
        let mut path = self.file.into_temp_path();
        // Unlike `tempfile`'s `persist`, this copes with long paths and open readers on Windows.
        fs::rename(&path, target)?;
        path.disable_cleanup(true);
        Ok(())
    }
}

/// Removes the drafts that killed programs have left in a folder, the first time that it is used.
fn sweep_once(folder: &Path) {
    static SWEPT: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    let mut swept = SWEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if swept.iter().any(|known| known == folder) {
        return;
    }
    swept.push(folder.into());
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let is_draft = entry.file_name().to_str().is_some_and(is_name_of_draft)
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_draft && is_abandoned(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_name_of_draft(name: &str) -> bool {
    let middle = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
    middle.is_some_and(|letters| letters.len() == RANDOM_LETTERS)
}

/// Returns whether no running program holds the lock of a draft.
fn is_abandoned(draft: &Path) -> bool {
    File::options().write(true).open(draft).is_ok_and(|file| !is_locked_by_another(&file))
}

/// Gives a file the owner and the mode of another, as far as the user and the file system can. Its
/// owner may always write it, since it is to be saved again.
#[cfg(unix)]
fn copy_access(model: &Metadata, file: &File) {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    const ACCESS_BITS: u32 = 0o777;
    const OWNER_MAY_WRITE: u32 = 0o200;

    let mode = (model.mode() & ACCESS_BITS) | OWNER_MAY_WRITE;
    let _ = fchown(file, None, Some(model.gid()));
    let _ = file.set_permissions(fs::Permissions::from_mode(mode));
    let _ = fchown(file, Some(model.uid()), None);
}

/// A new file takes its rights from its folder on Windows.
#[cfg(windows)]
fn copy_access(_model: &Metadata, _file: &File) {}

/// Returns whether a flush failed because the file system has none, and not because the bytes are
/// lost.
fn is_unsupported(error: &io::Error) -> bool {
    // On macOS `sync_data` is `F_FULLFSYNC`, which network shares refuse with codes that have no
    // `ErrorKind`.
    #[cfg(unix)]
    const CODES: [i32; 2] = [libc::ENOTSUP, libc::ENOTTY];
    // These are `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(windows)]
    const CODES: [i32; 2] = [1, 50];

    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| CODES.contains(&code))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_missing_flush_is_told_from_a_failed_one() {
        let is_passed_over = |code: i32| is_unsupported(&io::Error::from_raw_os_error(code));
        let missing = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY, libc::EINVAL, libc::ENOSYS];
        assert!(missing.into_iter().all(is_passed_over));
        assert!(![libc::EIO, libc::ENOSPC, libc::EDQUOT].into_iter().any(is_passed_over));
    }
}
