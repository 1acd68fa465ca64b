use game_core::{Player, Ruling};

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
}
