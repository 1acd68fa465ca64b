use core::fmt;

use game_core::{Localize, PlayError, RecordError, TagError};
use game_search::SearchError;

/// Why a [`Session`](crate::Session) did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Refusal {
    /// A move or a ruling of Chinese checkers.
    #[error(transparent)]
    Dames(#[from] PlayError<dames_chinoises::ParseError>),
    /// A move, a throw or a ruling of Puluc.
    #[error(transparent)]
    Puluc(#[from] PlayError<puluc::ParseError>),
    /// A record of Chinese checkers.
    #[error(transparent)]
    DamesRecord(#[from] RecordError<dames_chinoises::ParseError>),
    /// A record of Puluc.
    #[error(transparent)]
    PulucRecord(#[from] RecordError<puluc::ParseError>),
    /// There is no move to choose or to judge.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// A tag is outside its limits.
    #[error(transparent)]
    Tag(#[from] TagError),
    /// The session cannot act by itself.
    #[error("it is a player's turn to choose")]
    PlayersTurn,
    /// No person has chosen anything yet.
    #[error("there is no move of yours to take back")]
    NothingToUndo,
    /// Nothing was taken back.
    #[error("there is no move to play again")]
    NothingToRedo,
    /// Stopping is for a game whose winner is known.
    #[error("nobody has won yet, so resign or agree a draw to end the game")]
    Undecided,
    /// The caller's limits stopped a review.
    #[error("the review was cancelled")]
    Cancelled,
}

impl Localize for Refusal {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dames(cause) => cause.fmt_french(f),
            Self::Puluc(cause) => cause.fmt_french(f),
            Self::DamesRecord(cause) => cause.fmt_french(f),
            Self::PulucRecord(cause) => cause.fmt_french(f),
            Self::Search(cause) => cause.fmt_french(f),
            Self::Tag(cause) => cause.fmt_french(f),
            Self::PlayersTurn => f.write_str("c'est à un joueur de choisir"),
            Self::NothingToUndo => f.write_str("vous n'avez aucun coup à reprendre"),
            Self::NothingToRedo => f.write_str("il n'y a aucun coup à rejouer"),
            Self::Undecided => f.write_str("personne n'a encore gagné : pour finir la partie, abandonnez ou convenez d'une nulle"),
            Self::Cancelled => f.write_str("l'analyse de la partie a été annulée"),
        }
    }
}
