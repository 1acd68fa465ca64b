//! The games on disk: `ID.json` for one that is open, and the record `ID.txt` once it is closed.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use game_session::{Player, Session};
use serde::{Deserialize, Serialize};

/// All that the server keeps of a game. Both parts are secret.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredGame {
    /// The player that each token lets a client act for.
    pub(crate) tokens: HashMap<String, Player>,
    pub(crate) session: Session,
}

/// The folder that keeps the games.
pub(crate) struct Store {
    folder: PathBuf,
    /// This locked file keeps a second server out of the folder.
    _lock: File,
}

impl Store {
    /// Creates the folder if it is missing, and locks it.
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().context("another server is using the folder")?;
        Ok(Self { folder: folder.into(), _lock: lock })
    }

    /// Reads the open games, by id. A file that cannot be read is reported and left as it is.
    pub(crate) fn load(&self) -> Result<HashMap<String, StoredGame>> {
        let mut games = HashMap::new();
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            let name = path.file_name().and_then(|name| name.to_str());
            let Some(id) = name.and_then(|name| name.strip_suffix(".json")) else { continue };
            match read_game(&path) {
                Ok(game) => _ = games.insert(id.into(), game),
                Err(error) => eprintln!("Skipping {}: {error}", path.display()),
            }
        }
        Ok(games)
    }

    /// Writes an open game over its earlier file.
    pub(crate) fn save(&self, id: &str, game: &StoredGame) -> Result<()> {
        Ok(self.write(&format!("{id}.json"), &serde_json::to_vec(game)?)?)
    }

    /// Replaces a game with its record.
    pub(crate) fn close(&self, id: &str, game: &StoredGame) -> Result<()> {
        self.write(&format!("{id}.txt"), game.session.to_text()?.as_bytes())?;
        Ok(fs::remove_file(self.folder.join(format!("{id}.json")))?)
    }

    /// Writes a file that only its owner can read, and returns once it is on the disk. A crash
    /// leaves the old file or the new one, whole.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = self.folder.join(format!("{name}.new"));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);

        fs::rename(&draft, self.folder.join(name))?;
        // The rename is safe only once the folder is on the disk too.
        #[cfg(unix)]
        File::open(&self.folder)?.sync_all()?;
        Ok(())
    }
}

fn read_game(path: &Path) -> Result<StoredGame> {
    let json = fs::read(path)?;
    Ok(serde_json::from_slice(&json)?)
}
