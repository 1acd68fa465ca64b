//! Locks between programs. None is waited for without a limit, and each ends with its program.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// How long to wait for a folder. Another `jeux` holds it only for one read and one rename.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Returns whether another program has locked a file. If not, this locks it until it is closed. On
/// a file system without locks, the answer is false.
pub(super) fn is_locked_by_another(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Keeps two runs of `jeux` from both finding a file unchanged, and then both replacing it.
///
/// The file itself cannot carry this lock: it must be closed before the rename on Windows, and is
/// another file after it on Unix.
pub(super) struct FolderLock {
    _handle: File,
}

impl FolderLock {
    /// Locks a folder. Returns `None` if the folder cannot be locked, or stays locked by something
    /// else. The caller goes on, and still compares the file just before it renames.
    pub(super) fn take(folder: &Path) -> Option<Self> {
        let start = Instant::now();
        loop {
            match try_lock(folder) {
                Ok(handle) => return Some(Self { _handle: handle }),
                Err(TryLockError::WouldBlock) if start.elapsed() < LONGEST_WAIT => {
                    thread::sleep(Duration::from_millis(1));
                }
                Err(_) => return None,
            }
        }
    }
}

#[cfg(unix)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    let handle = File::open(folder).map_err(TryLockError::Error)?;
    handle.try_lock()?;
    Ok(handle)
}

/// Windows locks no folder. A file that only one program can have open stands in for it, and the
/// system removes that file when it is closed, even if the program is killed.
#[cfg(windows)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .share_mode(0)
        .custom_flags(FILE_FLAG_DELETE_ON_CLOSE)
        .open(folder.join(".jeux-lock.tmp"))
        // The error differs while the file is being removed, so every error means "try again".
        .map_err(|_| TryLockError::WouldBlock)
}
