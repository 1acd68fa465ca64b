//! Why a call did nothing.

use game_session::Refusal;
use game_session::game_core::{RecordError, RecordFault};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// It is thrown as JSON.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Fault {
    /// The file has no game in it.
    NotAGame,
    /// The file is past the page's limit.
    TooLarge,
    /// A later release wrote the file.
    TooNew,
    /// The file is a game up to this line.
    BadLine {
        /// Its number, from 1.
        line: usize,
    },
    /// A link or a stored game cannot be read.
    Damaged,
    /// The choices make no game, or the session refused an action.
    Refused,
}

impl Fault {
    fn of_record<P>(error: &RecordError<P>) -> Self {
        match (error.fault(), error.line()) {
            (RecordFault::TooLarge, _) => Self::TooLarge,
            (RecordFault::NewerFormat(_), _) => Self::TooNew,
            (RecordFault::NotText | RecordFault::Json, _) | (_, None | Some(1)) => Self::NotAGame,
            (_, Some(line)) => Self::BadLine { line },
        }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::DamesRecord(error) => Self::of_record(&error),
            Refusal::PulucRecord(error) => Self::of_record(&error),
            _ => Self::Refused,
        }
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        crate::to_json(&fault).into()
    }
}
