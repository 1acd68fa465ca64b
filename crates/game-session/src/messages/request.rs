//! The requests that a player can send to a session.

use alloc::string::String;

use super::offer::Offer;

/// Something that a player asks to do, through [`act_as`](crate::Session::act_as). The session
/// checks every request, so it is safe to take one from a stranger.
///
/// In JSON these are `{"play":"d1-e5"}`, `"resign"`, `{"offer":"draw"}`, `{"offer":"take-back"}`,
/// `"accept"` and `"decline"`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Request {
    /// Plays the move or route of this text. With [real dice](crate::Session::set_real_dice), the
    /// text may be the score of the player's throw.
    Play(String),
    /// Resigns, on anyone's turn.
    Resign,
    /// Makes an offer. A player may make each kind once until the next move, ruling or take-back.
    /// Offering a draw accepts another player's offer of a draw, if one awaits this player's reply.
    Offer(Offer),
    /// Accepts the pending offer. An acceptance cannot be retracted.
    Accept,
    /// Declines the pending offer, or withdraws it if it is the player's own.
    Decline,
}
