//! What a client may know of a game, as plain data that is the same for every game.
//!
//! Players, positions and moves are the texts that a record has for them. Each sentence comes with
//! a short code for programs.

use alloc::{string::String, vec::Vec};

use super::offer::Offer;
use super::sentence::Sentence;

/// All that a player or a spectator may know of a game, from
/// [`Session::view`](crate::Session::view). It has no seed, key, future throw, tag or comment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct View {
    /// The game's name, such as `dames-chinoises` or `puluc`.
    pub game: String,
    /// The text of the rules.
    pub rules: String,
    /// The position before any move.
    pub start: String,
    /// Every move, throw and ruling up to now, such as `d1-e5`, `3` or `resign A`.
    pub entries: Vec<String>,
    /// The position now.
    pub position: String,
    /// The number of moves so far.
    pub move_count: u32,
    /// The number of moves at which the game stops unfinished.
    pub move_limit: Option<u32>,
    /// What the game waits for: `move`, `throw` or `automatic`, or else `over`.
    pub next: String,
    /// The player to throw or to move.
    pub mover: Option<String>,
    /// The mover's legal moves. There are none before a throw, or once the game is over.
    pub legal_moves: Vec<String>,
    /// The seats that were taken at the start.
    pub seats: Vec<SeatView>,
    /// The text of the [time control](crate::TimeControl), such as `300+5`.
    pub time_control: Option<String>,
    /// Whether the mover's clock is running.
    pub is_clock_running: bool,
    /// The offer that awaits replies.
    pub offer: Option<OfferView>,
    /// How the game ended.
    pub result: Option<ResultView>,
}

/// One seat of a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SeatView {
    /// The player, such as `A` or `R`.
    pub player: String,
    /// The first player of this player's team, who stands for the team.
    pub team: String,
    /// The seat's name. A user typed it, so escape it before you put it in a page.
    pub name: Option<String>,
    /// The text of the seat's [`Seat`](crate::Seat), such as `human` or `easy`.
    pub controller: String,
    /// The player's finishing rank, once it has one.
    pub rank: Option<u8>,
    /// The time on the player's clock at the last [tick](crate::Session::tick).
    pub milliseconds_left: Option<u64>,
}

/// The pending offer of a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct OfferView {
    /// The offer.
    pub offer: Offer,
    /// The player who made the offer.
    pub by: String,
    /// The players who have yet to accept the offer.
    pub awaiting: Vec<String>,
}

/// How the game of a [`View`] ended. The ranks are in its [`seats`](View::seats).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ResultView {
    /// Why the game ended: the game's reason such as `all-home` or `all-captured`, the ruling's
    /// word such as `resign` or `timeout`, or `move-limit`.
    pub code: String,
    /// The player or the team that is alone in first place.
    pub winners: Vec<String>,
    /// The result in words.
    pub sentence: Sentence,
}

/// An [`Event`](crate::Event) for a client, from
/// [`Session::view_event`](crate::Session::view_event).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct EventView {
    /// The kind of event: `thrown`, `moved`, `home`, `ruled`, `offered`, `accepted`, `declined`,
    /// `withdrawn`, `taken-back` or `over`.
    pub code: String,
    /// The player that the event is about.
    pub player: Option<String>,
    /// According to the code: the score, the move with its hops, the rank, the ruling's word, the
    /// offer, or the number of moves, throws and rulings that a take-back leaves.
    pub detail: Option<String>,
    /// For each die of a throw, whether its domed face shows.
    pub faces: Option<Vec<bool>>,
    /// The event in words.
    pub sentence: Sentence,
}

/// A [`Refusal`](crate::Refusal) for a client, from [`Refusal::view`](crate::Refusal::view).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct RefusalView {
    /// The refusal's [code](crate::Refusal::code).
    pub code: String,
    /// The refusal in words.
    pub sentence: Sentence,
}

impl RefusalView {
    /// Creates a refusal of your own, in the same shape as the session's.
    ///
    /// ```
    /// use game_session::{RefusalView, Sentence};
    ///
    /// let full = RefusalView::new("full", Sentence::new("no room is left", "c'est complet"));
    /// assert_eq!(full.sentence.fr, "c'est complet");
    /// ```
    pub fn new(code: impl Into<String>, sentence: Sentence) -> Self {
        Self { code: code.into(), sentence }
    }
}
