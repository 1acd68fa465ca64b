//! Writes each game of a match as a record.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use game_core::Player;
use game_search::arena::PlayedGame;

use crate::files;
use crate::games::Hosted;
use crate::output::language::{LocalizeErr, say};

/// The folder of `--records`, with what each record says about the match.
pub(super) struct RecordFolder<'series> {
    folder: &'series Path,
    /// Numbers are padded to this many digits, so that the files are listed in order.
    digits: usize,
    challenger: String,
    opponent: String,
}

impl<'series> RecordFolder<'series> {
    /// Creates the folder if it is missing.
    pub(super) fn create(
        folder: &'series Path,
        games: u64,
        challenger: String,
        opponent: String,
    ) -> Result<Self> {
        let name = folder.display();
        fs::create_dir_all(folder).with_context(|| {
            say!("cannot create the folder {name}", "impossible de créer le dossier {name}")
        })?;
        Ok(Self { folder, digits: games.to_string().len(), challenger, opponent })
    }

    /// Writes `game-007.txt`, or `game-007-1.txt` and so on if that name is taken.
    pub(super) fn write<G: Hosted>(&self, game: &PlayedGame<G>) -> Result<()> {
        let number = game.number() + 1;
        let seat_name = |seat: Player| G::PLAYERS[seat.index()];
        let mut record = game.record();
        record.set_tag("match-game", &number.to_string()).localize_err()?;
        record.set_tag("challenger", &self.challenger).localize_err()?;
        record.set_tag("challenger-seat", seat_name(game.challenger_seat())).localize_err()?;
        record.set_tag("opponent", &self.opponent).localize_err()?;
        if let Some(winner) = game.winner() {
            record.set_tag("winner", seat_name(winner)).localize_err()?;
        }

        let text = record.to_string();
        let path = self.folder.join(format!("game-{number:0digits$}.txt", digits = self.digits));
        let written = match files::create(&path, text.as_bytes(), None) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                files::create_numbered(&path, text.as_bytes(), None).map(drop)
            }
            written => written,
        };
        let name = path.display();
        written.with_context(|| say!("cannot write {name}", "impossible d'écrire {name}"))
    }
}
