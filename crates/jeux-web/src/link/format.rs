//! Writes and reads the text of a link.
//!
//! Both forms of link are zlib in URL-safe Base64, whose checksum catches a link that was cut
//! short. The older `#game=` holds a whole record. `#play=` holds a [`PackedGame`] in postcard,
//! with about a byte for each move.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use game_session::game_core::{Entry, Game, History};
use game_session::{AnyPosition, Ruling, Session};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::file::{self, MAX_RECORD_BYTES};
use crate::seats;

/// The most entries in a link that the page opens, so that reading one never freezes it.
const MAX_ENTRIES: usize = 20_000;

const BEST_COMPRESSION: u8 = 9;

/// The contents of a `#play=` link.
///
/// Links that were sent must go on opening, so another shape would need another prefix.
#[derive(Debug, Serialize, Deserialize)]
struct PackedGame {
    /// A text of the page's own, which says which side the link hands over.
    note: String,
    /// The record of the game before its first move.
    header: String,
    /// Each move or throw, as its index among the legal ones in the order of their texts.
    actions: Vec<u16>,
    rulings: Vec<PackedRuling>,
}

#[derive(Debug, Serialize, Deserialize)]
struct PackedRuling {
    /// The ply at which the ruling was made.
    ply: u32,
    ruling: Ruling,
}

/// Returns the text of a `#play=` link.
pub(crate) fn write(session: &Session, note: &str) -> Result<String, Fault> {
    let mut unplayed = seats::new_game_with_seats_of(session, session.start(), 0);
    if let Some(moves) = move_limit_of(session) {
        unplayed.set_move_limit(moves);
    }

    let mut packed = PackedGame {
        note: note.into(),
        header: unplayed.to_text()?,
        actions: Vec::new(),
        rulings: Vec::new(),
    };
    if let Some(record) = session.dames() {
        packed.add_entries(record.history());
    }
    if let Some(record) = session.puluc() {
        packed.add_entries(record.history());
    }

    let bytes = postcard::to_allocvec(&packed).map_err(|_| Fault::Refused)?;
    Ok(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, BEST_COMPRESSION)))
}

/// Returns the note in the text of a `#play=` link.
pub(crate) fn read_note(text: &str) -> Result<String, Fault> {
    Ok(PackedGame::read(text)?.note)
}

/// Returns the game in the text of a `#play=` link.
pub(crate) fn read_game(text: &str, seed: u64) -> Result<Session, Fault> {
    PackedGame::read(text)?.replay(seed).ok_or(Fault::Damaged)
}

/// Returns the game in the text of a `#game=` link.
pub(crate) fn read_record(text: &str, seed: u64) -> Result<Session, Fault> {
    file::open_record(&decompress(text)?, seed).map_err(|_| Fault::Damaged)
}

impl PackedGame {
    fn read(text: &str) -> Result<Self, Fault> {
        let packed: Self = postcard::from_bytes(&decompress(text)?).map_err(|_| Fault::Damaged)?;
        if packed.entry_count() > MAX_ENTRIES { Err(Fault::Damaged) } else { Ok(packed) }
    }

    fn entry_count(&self) -> usize {
        self.actions.len() + self.rulings.len()
    }

    fn add_entries<G: Game<Action: ToString>>(&mut self, history: &History<G>) {
        for (ply, (position, entry)) in history.timeline().enumerate() {
            match entry {
                Entry::Ruling(ruling) => {
                    self.rulings.push(PackedRuling { ply: ply as u32, ruling });
                }
                Entry::Action(action) => {
                    let text = action.to_string();
                    let index = sorted_actions(&position).partition_point(|other| *other < text);
                    self.actions.push(index as u16);
                }
            }
        }
    }

    /// Plays every entry from the start. Returns `None` if one of them is illegal.
    fn replay(&self, seed: u64) -> Option<Session> {
        let mut session = file::open_record(self.header.as_bytes(), seed).ok()?;
        let mut actions = self.actions.iter();
        let mut rulings = self.rulings.iter().peekable();
        for ply in 0..self.entry_count() {
            if let Some(packed) = rulings.next_if(|packed| packed.ply as usize == ply) {
                session.rule(packed.ruling).ok()?;
                continue;
            }
            let legal = match session.position() {
                AnyPosition::Dames(position) => sorted_actions(&position),
                AnyPosition::Puluc(position) => sorted_actions(&position),
            };
            let index = usize::from(*actions.next()?);
            session.play(legal.get(index)?).ok()?;
        }
        Some(session)
    }
}

/// `Session::view` has this too, but it would link all the terminal's sentences into the module.
fn move_limit_of(session: &Session) -> Option<u32> {
    match session.dames() {
        Some(record) => record.history().move_limit(),
        None => session.puluc()?.history().move_limit(),
    }
}

/// Returns the texts of the legal actions, in an order that no change to a move generator affects.
fn sorted_actions<G: Game<Action: ToString>>(position: &G) -> Vec<String> {
    let mut texts: Vec<String> = position.actions().map(|action| action.to_string()).collect();
    texts.sort_unstable();
    texts
}

fn decompress(text: &str) -> Result<Vec<u8>, Fault> {
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| Fault::Damaged)?;
    decompress_to_vec_zlib_with_limit(&bytes, MAX_RECORD_BYTES).map_err(|_| Fault::Damaged)
}
