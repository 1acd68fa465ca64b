//! The things that happen in a game, as a session reports them to an interface.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use game_core::{Player, Ruling};

use super::offer::Offer;

/// Something that happened in a game, for an interface to show.
/// [`Session::describe`](crate::Session::describe) says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The dice fell.
    Thrown {
        /// The player who threw.
        player: Player,
        /// The score of the throw.
        score: u8,
        /// For each die, whether its domed face shows. A record keeps only the score. So if the
        /// session did not make the throw itself, these are just some faces that give that score.
        faces: [bool; 4],
    },
    /// A peg moved, or its player passed.
    PegMoved {
        /// The player who moved.
        player: Player,
        /// The hops as they were played, or a shortest route if the move named only its ends.
        route: dames_chinoises::Route,
    },
    /// A Puluc piece moved, or its player passed.
    PieceMoved {
        /// The player who moved.
        player: Player,
        /// The move.
        played: puluc::Move,
        /// What the move captured or brought home.
        effect: puluc::Effect,
    },
    /// A colour has brought its pegs home, and so has finished.
    Home {
        /// The colour.
        player: Player,
        /// The colour's finishing rank, from 1.
        place: u8,
    },
    /// Something happened that the board does not decide, such as a resignation or a time-out.
    Ruled {
        /// The player whose turn it was.
        mover: Player,
        /// The ruling.
        ruling: Ruling,
    },
    /// The game has its result, or has reached its move limit.
    Over,
    /// A move or a throw was made, in a game that has no [events](crate::Host::events) of its own.
    Played {
        /// The player whose turn it was.
        player: Player,
        /// The ply that the move or the throw led to.
        place: usize,
    },
    /// A player made an offer.
    Offered {
        /// The player who made the offer.
        player: Player,
        /// The offer.
        offer: Offer,
    },
    /// A player accepted an offer. Other players may still have to reply.
    Accepted {
        /// The player who accepted.
        player: Player,
        /// The offer.
        offer: Offer,
    },
    /// A player declined an offer, which ends it.
    Declined {
        /// The player who declined.
        player: Player,
        /// The offer.
        offer: Offer,
    },
    /// A player withdrew its own offer.
    Withdrawn {
        /// The player who withdrew the offer.
        player: Player,
        /// The offer.
        offer: Offer,
    },
    /// A player's last move was taken back by consent, with all that followed it.
    TakenBack {
        /// The player whose move was taken back.
        player: Player,
        /// The ply that the game has gone back to.
        place: usize,
    },
}

impl Event {
    /// Returns the player that the event is about, if there is one.
    pub(crate) fn subject(&self) -> Option<Player> {
        match *self {
            Self::Thrown { player, .. }
            | Self::PegMoved { player, .. }
            | Self::PieceMoved { player, .. }
            | Self::Home { player, .. }
            | Self::Played { player, .. }
            | Self::Offered { player, .. }
            | Self::Accepted { player, .. }
            | Self::Declined { player, .. }
            | Self::Withdrawn { player, .. }
            | Self::TakenBack { player, .. } => Some(player),
            Self::Ruled { mover, ruling: Ruling::Forfeit } => Some(mover),
            Self::Ruled { ruling, .. } => ruling.leaver(),
            Self::Over => None,
        }
    }
}
