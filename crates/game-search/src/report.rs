use alloc::{vec, vec::Vec};
use core::fmt;

use game_core::{Game, History, Localize, Outcome, Player, Turn};

use crate::Chances;

/// Why there is no move to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SearchError {
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// Chance acts next.
    #[error("the dice are not thrown, so there is no move to choose")]
    NotThrown,
    /// The move that was to be judged is not legal.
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
    /// The player to move.
    ///
    /// # Errors
    ///
    /// It is no player's turn.
    pub fn mover_of(position: &impl Game) -> Result<Player, Self> {
        match position.turn() {
            Turn::Player(mover) => Ok(mover),
            Turn::Chance => Err(Self::NotThrown),
            Turn::Over(_) => Err(Self::GameOver),
        }
    }

    /// The player to move in a game, which a ruling or its move limit may have ended.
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

/// What a search found. `A` is the game's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<A> {
    /// The move to play.
    pub best: A,
    /// Its score for the mover, from `-WIN` to [`WIN`](crate::WIN).
    pub score: i32,
    /// The moves expected, from `best` up to any throw of dice.
    pub line: Vec<A>,
    /// How many moves ahead it looked.
    pub depth: u32,
    /// How many positions it visited.
    pub nodes: u64,
}

impl<A: Copy> Report<A> {
    /// The report of a move that was chosen without looking ahead.
    pub fn new(best: A, score: i32) -> Self {
        Self { best, score, line: vec![best], depth: 0, nodes: 0 }
    }

    /// The report of a search of your own, or `None` if its line is empty.
    pub fn of_line(line: Vec<A>, score: i32, nodes: u64) -> Option<Self> {
        Some(Self { best: *line.first()?, score, depth: line.len() as u32, line, nodes })
    }

    /// The same report with its moves as another type. The line ends where `convert` gives none.
    pub fn try_map<B>(self, convert: impl Fn(A) -> Option<B>) -> Option<Report<B>> {
        let Self { best, score, line, depth, nodes } = self;
        let best = convert(best)?;
        Some(Report {
            best,
            score,
            line: line.into_iter().map_while(convert).collect(),
            depth,
            nodes,
        })
    }
}

/// A move as an analysis judges it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Candidate<A> {
    /// The move.
    pub first: A,
    /// The chance that the mover, or its team, finishes first after it, from 0 to 1.
    pub chance: f64,
    /// The moves expected, from `first` on.
    pub line: Vec<A>,
    /// Whether the line holds the mover's moves alone, as it does in a race. Otherwise it can be
    /// replayed as it stands.
    pub skips_other_players: bool,
    /// Every player's chance after the move, and whether that is exact. It is empty if the analyst
    /// gave the mover's chance alone.
    pub chances: Chances,
}

impl<A> Candidate<A> {
    /// The move of a report, with the mover's chance alone.
    pub fn new(report: Report<A>, chance: f64) -> Self {
        Self {
            first: report.best,
            chance,
            line: report.line,
            skips_other_players: false,
            chances: Chances::default(),
        }
    }

    /// The move of a report, with every player's chance.
    pub fn with_chances(report: Report<A>, mover: Player, chances: Chances) -> Self {
        Self { chances, ..Self::new(report, chances.of(mover).unwrap_or(0.0)) }
    }

    /// The same with its moves as another type.
    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Candidate<B> {
        Candidate {
            first: convert(self.first),
            chance: self.chance,
            line: self.line.into_iter().map(convert).collect(),
            skips_other_players: self.skips_other_players,
            chances: self.chances,
        }
    }
}
