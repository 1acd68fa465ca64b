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
    /// Plays the move that the text names, such as `d1-e5`, or `b1-d1-f4` with its hops. If the
    /// players throw [real dice](crate::Session::set_real_dice), the text may instead be the score
    /// of the player's throw, such as `3`.
    Play(String),
    /// Resigns, on anyone's turn.
    Resign,
    /// Offers a draw, or asks for a take-back. A player may not repeat an offer until the game has
    /// changed by a move, a take-back or a ruling such as a resignation.
    ///
    /// If another player's offer of a draw awaits this player's reply, offering a draw accepts it.
    Offer(Offer),
    /// Accepts the pending offer. An acceptance cannot be retracted.
    Accept,
    /// Declines the pending offer, or withdraws it if it is the player's own.
    Decline,
}
