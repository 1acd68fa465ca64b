//! The errors that this module returns to the web page. Each is a code with no message, because the
//! page's TypeScript has the sentences to show, in both languages.

use game_session::Refusal;
use serde::Serialize;
use wasm_bindgen::JsValue;

/// Why a call did nothing. JavaScript catches it as a string of JSON.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Fault {
    /// The file has no game in it.
    NotAGame,
    /// The file is larger than the page opens.
    TooLarge,
    /// A later release wrote the file.
    TooNew,
    /// The file begins as a game, but one of its lines cannot be read or played.
    BadLine {
        /// The number of that line, from 1.
        line: usize,
    },
    /// A link or a stored game cannot be read.
    Damaged,
    /// An argument is not valid, such as set-up choices that describe no legal start, or the
    /// session refused the call, as it does for an illegal move.
    Refused,
}

impl From<Refusal> for Fault {
    fn from(_: Refusal) -> Self {
        Self::Refused
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        serde_json::to_string(&fault).expect("a fault is a code and a number").into()
    }
}
