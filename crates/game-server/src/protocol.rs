//! The messages between a client and the server.

use std::collections::BTreeMap;

use axum::extract::ws::Utf8Bytes;
use game_session::{EventView, Level, Refusal, RefusalView, Sentence, TimeControl, View};
use serde::{Deserialize, Serialize};

/// What a client sends until it has joined a game. From then on it sends
/// [`Request`](game_session::Request)s.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Greeting {
    Create(NewGame),
    /// Without a token, the client is a spectator.
    Join {
        id: String,
        token: Option<String>,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    pub(crate) game: GameName,
    #[serde(default)]
    pub(crate) rules: String,
    pub(crate) seats: Vec<NewSeat>,
    pub(crate) time_control: Option<TimeControl>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameName {
    #[serde(alias = "dames")]
    DamesChinoises,
    Puluc,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewSeat {
    #[serde(default)]
    pub(crate) name: String,
    /// The computer's level. Without one, a person has the seat.
    pub(crate) level: Option<Level>,
}

/// What the server sends.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reply {
    /// `tokens` has the secret of each person's seat, by player.
    Created {
        id: String,
        tokens: BTreeMap<String, String>,
    },
    Joined {
        player: Option<String>,
        view: View,
    },
    /// The request is carried out and stored, and the game now has so many entries.
    Done {
        entries: usize,
    },
    Refused(RefusalView),
    /// Everybody at the game gets this after each change.
    Changed {
        events: Vec<EventView>,
        view: View,
    },
}

impl Reply {
    pub(crate) fn to_json(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("every key of a reply is a string").into()
    }
}

/// Why the server did nothing.
pub(crate) enum Denial {
    Session(Refusal),
    /// The rules allow no such game, for this reason in English and in French.
    BadSetup(String, String),
    Unreadable,
    NoSuchGame,
    BadToken,
    Spectator,
    Full,
    Unavailable,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::Session(refusal)
    }
}

/// The server's own refusals have the shape of the session's.
impl From<Denial> for Reply {
    fn from(denial: Denial) -> Self {
        let (code, en, fr) = match &denial {
            Denial::Session(refusal) => return Self::Refused(refusal.view()),
            Denial::BadSetup(en, fr) => ("bad-setup", en.as_str(), fr.as_str()),
            Denial::Unreadable => (
                "unreadable-message",
                "the server does not understand that message",
                "le serveur ne comprend pas ce message",
            ),
            Denial::NoSuchGame => {
                ("no-such-game", "there is no such game", "cette partie n'existe pas")
            }
            Denial::BadToken => (
                "bad-token",
                "that token is for no seat of this game",
                "ce jeton ne correspond à aucune place de cette partie",
            ),
            Denial::Spectator => {
                ("spectator", "a spectator cannot play", "un spectateur ne peut pas jouer")
            }
            Denial::Full => (
                "server-full",
                "the server has no room for another game",
                "le serveur n'a plus de place pour une autre partie",
            ),
            Denial::Unavailable => (
                "unavailable",
                "the server could not do that, so try again later",
                "le serveur n'a pas pu le faire : réessayez plus tard",
            ),
        };
        Self::Refused(RefusalView::new(code, Sentence::new(en, fr)))
    }
}
