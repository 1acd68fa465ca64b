//! The messages between a client and the server.

use std::collections::BTreeMap;

use axum::extract::ws::Utf8Bytes;
use game_session::{EventView, Level, Refusal, RefusalView, Sentence, TimeControl, View};
use serde::{Deserialize, Serialize};

/// What a client sends until it has joined a game. From then on it sends
/// [`Request`](game_session::Request)s.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum LobbyRequest {
    /// Creates a game, and does not join it.
    Create(NewGame),
    /// Joins a game at the seat of a token. Without a token, the client is a spectator.
    Join { id: String, token: Option<String> },
}

/// The game that a client asks to create.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    pub(crate) game: GameName,
    /// The text of the house rules, which is empty for the usual ones.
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

/// One seat of a [`NewGame`].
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
    /// The game exists. `tokens` has the secret of each person's seat, by player.
    Created {
        id: String,
        tokens: BTreeMap<String, String>,
    },
    /// The client is at the game, as this player or else as a spectator.
    Joined {
        player: Option<String>,
        view: View,
    },
    /// The request is carried out and stored, and the game now has this many moves, throws and
    /// rulings (such as resignations).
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

/// The reason why the server refused a message and changed nothing.
pub(crate) enum ServerRefusal {
    Session(Refusal),
    /// The game that was asked for is not allowed, for this reason.
    BadSetup(Sentence),
    Unreadable,
    NoSuchGame,
    BadToken,
    Spectator,
    Full,
    /// The disk or the system's source of randomness failed.
    Unavailable,
}

impl From<Refusal> for ServerRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::Session(refusal)
    }
}

/// The server's own refusals have the shape of the session's.
impl From<ServerRefusal> for Reply {
    fn from(refusal: ServerRefusal) -> Self {
        let (code, en, fr) = match &refusal {
            ServerRefusal::Session(refusal) => return Self::Refused(refusal.view()),
            ServerRefusal::BadSetup(reason) => {
                ("bad-setup", reason.en.as_str(), reason.fr.as_str())
            }
            ServerRefusal::Unreadable => (
                "unreadable-message",
                "the server does not understand that message",
                "le serveur ne comprend pas ce message",
            ),
            ServerRefusal::NoSuchGame => {
                ("no-such-game", "there is no such game", "cette partie n'existe pas")
            }
            ServerRefusal::BadToken => (
                "bad-token",
                "that token is for no seat of this game",
                "ce jeton ne correspond à aucune place de cette partie",
            ),
            ServerRefusal::Spectator => {
                ("spectator", "a spectator cannot play", "un spectateur ne peut pas jouer")
            }
            ServerRefusal::Full => (
                "server-full",
                "the server has no room for another game",
                "le serveur n'a plus de place pour une autre partie",
            ),
            ServerRefusal::Unavailable => (
                "unavailable",
                "the server could not do that, so try again later",
                "le serveur n'a pas pu le faire : réessayez plus tard",
            ),
        };
        Self::Refused(RefusalView::new(code, Sentence::new(en, fr)))
    }
}
