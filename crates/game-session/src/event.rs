use game_core::{Player, Ruling};

use crate::offer::Offer;

/// Something for an interface to show. [`Session::describe`](crate::Session::describe) says it in
/// words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The dice fell.
    Thrown {
        /// Who threw.
        player: Player,
        /// What they score.
        score: u8,
        /// For each die, whether its domed face shows. A record keeps only the score, so for a
        /// throw that was entered or read these are one way to make it.
        faces: [bool; 4],
    },
    /// A peg moved, or its player passed.
    PegMoved {
        /// Who moved.
        player: Player,
        /// The hops as they were played, or else a shortest way.
        route: dames_chinoises::Route,
    },
    /// A Puluc piece moved, or its player passed.
    PieceMoved {
        /// Who moved.
        player: Player,
        /// The move.
        played: puluc::Move,
        /// What it captured or brought home.
        effect: puluc::Effect,
    },
    /// A colour has finished.
    Home {
        /// The colour.
        player: Player,
        /// Its place among the colours, from 1.
        place: u8,
    },
    /// Something happened that the board does not decide.
    Ruled {
        /// Whose turn it was.
        mover: Player,
        /// What happened.
        ruling: Ruling,
    },
    /// The game has its result, or has reached its move limit.
    Over,
    /// A move or a throw was made, in a game that has no [events](crate::Host::events) of its own.
    Played {
        /// Whose turn it was.
        player: Player,
        /// The place that it led to.
        place: usize,
    },
    /// A player made an offer.
    Offered {
        /// Who made it.
        player: Player,
        /// What it proposes.
        offer: Offer,
    },
    /// A player accepted an offer. Others may have yet to.
    Accepted {
        /// Who accepted it.
        player: Player,
        /// What it proposes.
        offer: Offer,
    },
    /// A player declined an offer, which ends it.
    Declined {
        /// Who declined it.
        player: Player,
        /// What it proposed.
        offer: Offer,
    },
    /// A player withdrew its own offer.
    Withdrawn {
        /// Who withdrew it.
        player: Player,
        /// What it proposed.
        offer: Offer,
    },
    /// A player's last move was taken back by consent, with all that followed it.
    TakenBack {
        /// Whose move it was.
        player: Player,
        /// The place that the game has gone back to.
        place: usize,
    },
}

impl Event {
    /// The player that it is about, if it is about one.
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
