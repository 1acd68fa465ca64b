//! What one player proposes to the others.

use alloc::vec::Vec;

use game_core::Player;

/// What a player may propose (*proposition*). It takes effect once all the others accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Offer {
    /// A proposal to end the game, with those still playing sharing the best rank that is not
    /// taken. Once the winner is known, the game ends by a [stop](crate::Session::stop) instead of
    /// a draw.
    Draw,
    /// A proposal to take back the player's last move, and all that followed it.
    TakeBack,
}

/// An [`Offer`] that awaits replies. It lapses at the next move, take-back or ruling, such as a
/// resignation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PendingOffer {
    /// The offer.
    pub offer: Offer,
    /// The player who made the offer.
    pub by: Player,
    /// The players who have yet to accept the offer.
    pub awaiting: Vec<Player>,
}
