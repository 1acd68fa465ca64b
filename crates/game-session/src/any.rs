//! Positions and moves that can be of either game, for a caller that chooses the game at run time.

use alloc::{string::String, string::ToString, vec::Vec};
use core::fmt;

use game_core::{Game, Language, Notation, Player};

use crate::host::Host;

/// A position of either game. `Display` writes its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum AnyPosition {
    /// Chinese checkers.
    Dames(dames_chinoises::Position),
    /// Puluc.
    Puluc(puluc::Position),
}

/// A move of either game. `Display` writes what [`Session::play`](crate::Session::play) reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum AnyMove {
    /// Chinese checkers.
    Dames(dames_chinoises::Move),
    /// Puluc.
    Puluc(puluc::Move),
}

/// Evaluates the same expression for either variant of an enum that has `Dames` and `Puluc`.
///
/// `either!(AnyMove, value, inner => inner.to_string())` binds `inner` to the game's own type.
macro_rules! either {
    ($enum:ident, $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $enum::Dames($inner) => $body,
            $enum::Puluc($inner) => $body,
        }
    };
}
pub(crate) use either;

impl AnyMove {
    /// Converts a Puluc action into a move. An action is either a move or a throw of the dice, and
    /// this panics on a throw. Callers pass only actions that come from the engine, which are
    /// moves.
    pub(crate) fn from_puluc(action: puluc::Action) -> Self {
        Self::Puluc(action.to_move().expect("an engine's line ends before any throw"))
    }

    /// Returns the move of Chinese checkers, or `None` for a move of Puluc.
    pub(crate) fn to_dames(self) -> Option<dames_chinoises::Move> {
        if let Self::Dames(chosen) = self { Some(chosen) } else { None }
    }

    /// Returns the action of Puluc, or `None` for a move of Chinese checkers.
    pub(crate) fn to_puluc(self) -> Option<puluc::Action> {
        if let Self::Puluc(chosen) = self { Some(chosen.into()) } else { None }
    }
}

impl AnyPosition {
    /// Returns the players who have a seat.
    pub fn players(&self) -> Vec<Player> {
        either!(Self, self, position => position.players().collect())
    }

    /// Returns the first player of a player's team, who stands for the team.
    pub fn team_of(&self, player: Player) -> Player {
        either!(Self, self, position => position.team_of(player))
    }

    /// Returns the legal moves, sorted. There are none before a throw.
    ///
    /// ```
    /// use game_session::{AnyPosition, dames_chinoises};
    ///
    /// let position = AnyPosition::from(dames_chinoises::Position::default());
    /// assert_eq!(position.moves().len(), 14);
    /// assert_eq!(position.moves()[0].to_string(), "c1-e5");
    /// ```
    pub fn moves(&self) -> Vec<AnyMove> {
        let mut moves: Vec<AnyMove> = match self {
            Self::Dames(position) => position.actions().map(AnyMove::Dames).collect(),
            Self::Puluc(position) => {
                position.legal_moves().into_iter().map(AnyMove::Puluc).collect()
            }
        };
        moves.sort_unstable();
        moves
    }

    /// Returns what people call a player: a letter in Chinese checkers, or a colour in Puluc.
    pub fn name(&self, player: Player, language: Language) -> &'static str {
        match self {
            Self::Dames(_) => dames_chinoises::Position::player_name(player, language),
            Self::Puluc(_) => puluc::Position::player_name(player, language),
        }
    }

    /// Returns the player that a text names in either language, whether or not it has a seat.
    pub fn read_player(&self, text: &str) -> Option<Player> {
        match self {
            Self::Dames(_) => dames_chinoises::Position::read_player(text),
            Self::Puluc(_) => puluc::Position::read_player(text),
        }
    }

    /// Draws the board as plain text.
    pub fn diagram(&self) -> String {
        either!(Self, self, position => position.diagram().to_string())
    }
}

impl From<dames_chinoises::Position> for AnyPosition {
    fn from(position: dames_chinoises::Position) -> Self {
        Self::Dames(position)
    }
}

impl From<puluc::Position> for AnyPosition {
    fn from(position: puluc::Position) -> Self {
        Self::Puluc(position)
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(Self, self, position => position.fmt(f))
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(Self, self, chosen => chosen.fmt(f))
    }
}
