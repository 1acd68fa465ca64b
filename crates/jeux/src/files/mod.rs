//! Writes a file whole or not at all, and never over anything but what the caller expects there.
//!
//! The bytes go to a draft in the same folder, which is then renamed. Locks and flushing to the
//! disk are used where they exist. The method works without them, because some network shares have
//! neither. Such shares may also lack hard links, and have no way to rename without replacing.

mod draft;
mod locks;

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use draft::Draft;
use locks::{FolderLock, is_locked_by_another};

/// A rename is tried this many times. On Windows it fails while a virus scanner or an indexer has
/// either file open, and on any system another program may have deleted the draft as abandoned.
const ATTEMPTS: u32 = 5;
const PAUSE_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(50);

/// Why a file must be left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The file does not hold what was expected.
    Changed,
    /// The file is marked read-only, or this user may not write it.
    ReadOnly,
    /// Another program has locked the file, or the system will not let it be replaced.
    InUse,
}

/// Writes a new file. It gets the owner and the mode of `model`, if there is one.
///
/// # Errors
///
/// Returns [`ErrorKind::AlreadyExists`] if anything has that name.
pub(crate) fn create(path: &Path, bytes: &[u8], model: Option<&Metadata>) -> io::Result<()> {
    let mut attempt = 1;
    loop {
        let draft = Draft::write(folder_of(path), bytes, model)?;
        // An empty file claims the name, so that the rename cannot replace somebody else's file.
        drop(File::create_new(path)?);
        let Err(error) = draft.rename_to(path) else { return Ok(()) };
        let _ = fs::remove_file(path);
        if attempt == ATTEMPTS {
            return Err(error);
        }
        attempt += 1;
        thread::sleep(PAUSE_BETWEEN_ATTEMPTS);
    }
}

/// Writes a new file under the first free name like `path`: `game-1.txt` for `game.txt`, and so on.
/// Returns the name that it took.
pub(crate) fn create_numbered(
    path: &Path,
    bytes: &[u8],
    model: Option<&Metadata>,
) -> io::Result<PathBuf> {
    let mut number = 0_u64;
    loop {
        number += 1;
        let candidate = with_suffix(path, &number.to_string());
        // Looking first spares a draft for each name that is taken.
        if candidate.symlink_metadata().is_ok() {
            continue;
        }
        match create(&candidate, bytes, model) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
            Ok(()) => return Ok(candidate),
        }
    }
}

/// Replaces a file that still holds `expected`, or else returns what stands in the way. A symbolic
/// link is followed, and a file that has gone is created again.
pub(crate) fn replace(path: &Path, expected: &[u8], bytes: &[u8]) -> io::Result<Option<Obstacle>> {
    let Ok(metadata) = path.metadata() else {
        return match create(path, bytes, None) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(Some(Obstacle::Changed)),
            Err(error) => Err(error),
            Ok(()) => Ok(None),
        };
    };
    let target = if path.is_symlink() { path.canonicalize()? } else { path.into() };
    let folder = folder_of(&target);
    for attempt in 1..=ATTEMPTS {
        if attempt > 1 {
            thread::sleep(PAUSE_BETWEEN_ATTEMPTS);
        }
        let draft = Draft::write(folder, bytes, Some(&metadata))?;
        let _lock = FolderLock::take(folder);
        match find_obstacle(&target, expected) {
            None => {
                if draft.rename_to(&target).is_ok() {
                    return Ok(None);
                }
            }
            // Another program may soon let go of the file, so this is worth another attempt.
            Some(Obstacle::InUse) => {}
            Some(lasting) => return Ok(Some(lasting)),
        }
    }
    Ok(Some(Obstacle::InUse))
}

/// Returns what stands in the way of replacing a file that should hold `expected`, if anything.
///
/// The file is closed again on return, since Windows does not rename over an open file.
pub(crate) fn find_obstacle(path: &Path, expected: &[u8]) -> Option<Obstacle> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => return Some(Obstacle::Changed),
        // The read-only mark is respected even for a user who could write in spite of it.
        Ok(metadata) if metadata.permissions().readonly() => return Some(Obstacle::ReadOnly),
        _ => {}
    }
    // A rename needs no right to the file itself, so opening it for writing checks that right.
    let file = match File::options().read(true).write(true).open(path) {
        Ok(file) => file,
        Err(error) => {
            return Some(match error.kind() {
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Obstacle::ReadOnly,
                ErrorKind::NotFound => Obstacle::Changed,
                _ => Obstacle::InUse,
            });
        }
    };
    if is_locked_by_another(&file) {
        return Some(Obstacle::InUse);
    }

    // One byte more than expected is enough to tell that the file has grown.
    let mut contents = Vec::new();
    match file.take(expected.len() as u64 + 1).read_to_end(&mut contents) {
        Ok(_) if contents == expected => None,
        Ok(_) => Some(Obstacle::Changed),
        Err(_) => Some(Obstacle::InUse),
    }
}

/// Adds a suffix to a file's name: `game.txt` with the suffix `old` becomes `game-old.txt`.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Returns the folder that holds a file, which is `.` for a bare name.
fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}
