use alloc::string::String;

use crate::offer::Offer;

/// Whatever a player may ask of a game, for [`act_as`](crate::Session::act_as). It is safe to take
/// from a stranger.
///
/// In JSON these are `{"play":"d1-e5"}`, `"resign"`, `{"offer":"draw"}`, `{"offer":"take-back"}`,
/// `"accept"` and `"decline"`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Request {
    /// To play the move or route of this text. With [real dice](crate::Session::set_real_dice) it
    /// may be the score of the player's throw.
    Play(String),
    /// To resign, on anyone's turn.
    Resign,
    /// To make an offer. A player may make each kind once until the next move, ruling or
    /// take-back. To offer a draw while another's awaits this player's reply is to accept it.
    Offer(Offer),
    /// To accept the pending offer, which cannot be retracted.
    Accept,
    /// To decline the pending offer, or to withdraw one's own.
    Decline,
}
