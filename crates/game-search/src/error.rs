//! Why a search or a chooser gave no move.

use alloc::boxed::Box;
use core::{error::Error, fmt};

use game_core::{Game, History, Localize, Outcome, Player, Turn};

/// Why a search or an analysis could not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SearchError {
    /// The game is over, so nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The dice must be thrown before anybody can move.
    #[error("the dice are not thrown, so there is no move to choose")]
    NotThrown,
    /// A move that was to be analysed is not legal.
    #[error("that move is not legal here")]
    NotLegal,
    /// An analysis was asked for no line.
    #[error("an analysis needs at least one line")]
    NoLines,
    /// An analysis was limited to an empty list of moves.
    #[error("the list of moves to analyse is empty")]
    NoMoves,
    /// The list of moves to analyse has one of them twice.
    #[error("the list of moves to analyse has the same move twice")]
    RepeatedMove,
    /// An analysis was given no nodes, no depth or no time.
    #[error("an analysis needs a limit above 0 on nodes, depth and time")]
    NoEffort,
}

impl Localize for SearchError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::GameOver => "la partie est terminée",
            Self::NotThrown => "les dés ne sont pas lancés, il n'y a donc pas de coup à choisir",
            Self::NotLegal => "ce coup n'est pas permis ici",
            Self::NoLines => "une analyse demande au moins une variante",
            Self::NoMoves => "la liste des coups à analyser est vide",
            Self::RepeatedMove => "la liste des coups à analyser contient deux fois le même coup",
            Self::NoEffort => {
                "une analyse demande une limite supérieure à 0 en nœuds, en profondeur et en temps"
            }
        })
    }
}

impl SearchError {
    /// Returns the player to move, for a search of your own to check its position with.
    ///
    /// # Errors
    ///
    /// Returns [`Self::GameOver`] or [`Self::NotThrown`] if it is no player's turn.
    pub fn mover_of(position: &impl Game) -> Result<Player, Self> {
        match position.turn() {
            Turn::Player(mover) => Ok(mover),
            Turn::Chance => Err(Self::NotThrown),
            Turn::Over(_) => Err(Self::GameOver),
        }
    }

    /// Returns the player to move in a game. Unlike [`mover_of`](Self::mover_of), it also notices
    /// that the move limit, or a ruling such as a resignation, has ended the game.
    ///
    /// # Errors
    ///
    /// Returns [`Self::GameOver`] or [`Self::NotThrown`] if it is no player's turn.
    pub fn mover_in(game: &History<impl Game>) -> Result<Player, Self> {
        if game.outcome() != Outcome::InProgress {
            return Err(Self::GameOver);
        }
        Self::mover_of(game.position())
    }
}

/// Why a [`Chooser`](crate::Chooser) gave no move.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChooseError {
    /// There was no move to choose.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// The chooser failed, as an outside program does when it crashes or answers nonsense.
    #[error(transparent)]
    Failed(Box<dyn Error + Send + Sync>),
}

impl ChooseError {
    /// Returns a [`ChooseError::Failed`] with this cause, which may be any error or a text.
    pub fn failed(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self::Failed(cause.into())
    }
}

impl Localize for ChooseError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(cause) => cause.fmt_french(f),
            Self::Failed(cause) => fmt::Display::fmt(cause, f),
        }
    }
}
