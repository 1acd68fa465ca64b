//! Opens a record of either game.
//!
//! `Session::open` would do the same, but it links a decoder for every old text encoding, which is
//! a third of this module's size. The browser has its own decoder.

use std::borrow::Cow;

use game_session::game_core::{Record, RecordError, RecordFault};
use game_session::{GameSession, Host, Session, dames_chinoises, puluc};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::Fault;
use crate::seats;

/// The most bytes in a record that the page opens, so that reading one never freezes it.
pub(crate) const MAX_RECORD_BYTES: usize = 1 << 20;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(encoding: &str) -> TextDecoder;

    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

/// Returns the game in a record, at its end.
pub(crate) fn open_record(bytes: &[u8], seed: u64) -> Result<Session, Fault> {
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = decode(bytes);
    let mut session = match read_as::<dames_chinoises::Position>(&text, seed) {
        Ok(session) => session,
        Err(dames_fault) => read_as::<puluc::Position>(&text, seed)
            .map_err(|puluc_fault| more_telling(dames_fault, puluc_fault))?,
    };
    seats::give_every_computer_a_skill(&mut session);
    Ok(session)
}

/// Returns the text of a file, without any byte order mark. A file that has no such mark and is not
/// UTF-8 is read as Windows-1252, the usual older encoding of French and English.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ => match str::from_utf8(bytes) {
            Ok(text) => return text.into(),
            Err(_) => "windows-1252",
        },
    };
    TextDecoder::new(encoding).decode(bytes).into()
}

/// Reads a text as a record of one game.
fn read_as<G: Host>(text: &str, seed: u64) -> Result<Session, Fault>
where
    Session: From<GameSession<G>>,
{
    let record: Record<G> = text.parse().map_err(|error| fault_of(&error))?;
    let has_own_start = *record.history().start() != G::initial(G::Rules::default());
    let session = Session::from(GameSession::from_record(record, seed));

    // A text of remarks alone reads as the usual start, but is more likely to be the wrong file.
    let has_moves = session.last_place() > 0;
    let names_game = text.lines().any(|line| line.starts_with("game:"));
    if has_moves || has_own_start || names_game || has_seat_tag(&session) {
        Ok(session)
    } else {
        Err(Fault::NotAGame)
    }
}

fn has_seat_tag(session: &Session) -> bool {
    let mut players = session.start().players().into_iter();
    players.any(|player| session.tag(&session.seat_tag(player)).is_some())
}

fn fault_of<P>(error: &RecordError<P>) -> Fault {
    match error.fault() {
        RecordFault::TooLarge => Fault::TooLarge,
        RecordFault::NewerFormat(_) => Fault::TooNew,
        RecordFault::NotText | RecordFault::Json | RecordFault::OtherGame(_) => Fault::NotAGame,
        _ => match error.line() {
            // A file that fails at its very first line is some other kind of file.
            None | Some(1) => Fault::NotAGame,
            Some(line) => Fault::BadLine { line },
        },
    }
}

/// Returns the fault of the reader that got further, which was probably reading the right game.
fn more_telling(first: Fault, second: Fault) -> Fault {
    match (first, second) {
        (Fault::BadLine { line: first }, Fault::BadLine { line: second }) => {
            Fault::BadLine { line: first.max(second) }
        }
        (Fault::NotAGame, _) => second,
        _ => first,
    }
}
