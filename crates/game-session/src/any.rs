//! A position and a move of either game.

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

/// Does the same with whichever game an enum holds.
macro_rules! either {
    ($enum:ident, $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $enum::Dames($inner) => $body,
            $enum::Puluc($inner) => $body,
        }
    };
}
pub(crate) use either;

/// A move that an engine gave or judged.
pub(crate) fn puluc_move(action: puluc::Action) -> AnyMove {
    AnyMove::Puluc(action.to_move().expect("an engine's line ends before any throw"))
}

impl AnyMove {
    pub(crate) fn to_dames(self) -> Option<dames_chinoises::Move> {
        if let Self::Dames(chosen) = self { Some(chosen) } else { None }
    }

    pub(crate) fn to_puluc(self) -> Option<puluc::Action> {
        if let Self::Puluc(chosen) = self { Some(chosen.into()) } else { None }
    }
}

impl AnyPosition {
    /// The seats that are taken.
    pub fn players(&self) -> Vec<Player> {
        either!(Self, self, position => position.players().collect())
    }

    /// The first seat of a player's team.
    pub fn team_of(&self, player: Player) -> Player {
        either!(Self, self, position => position.team_of(player))
    }

    /// The legal moves, in order. There are none before a throw.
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

    /// What people call a player: a letter, or a colour in Puluc.
    pub fn name(&self, player: Player, language: Language) -> &'static str {
        match self {
            Self::Dames(_) => dames_chinoises::Position::player_name(player, language),
            Self::Puluc(_) => puluc::Position::player_name(player, language),
        }
    }

    /// The player that a text names, in either language.
    pub fn read_player(&self, text: &str) -> Option<Player> {
        match self {
            Self::Dames(_) => dames_chinoises::Position::read_player(text),
            Self::Puluc(_) => puluc::Position::read_player(text),
        }
    }

    /// The board as plain text.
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
