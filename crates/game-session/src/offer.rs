//! What one player proposes to the others.

use alloc::vec::Vec;

use game_core::Player;

/// What a player may propose (*proposition*). It takes effect once all the others accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Offer {
    /// To end the game, with those still playing sharing the best free rank. Once the winner is
    /// known, that is a [stop](crate::Session::stop) and no draw.
    Draw,
    /// To take back the player's last move, and all that followed it.
    TakeBack,
}

/// An [`Offer`] that awaits replies. It lapses at the next move, ruling or take-back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PendingOffer {
    /// What is proposed.
    pub offer: Offer,
    /// Who proposed it.
    pub by: Player,
    /// Who has yet to accept it.
    pub awaiting: Vec<Player>,
}
