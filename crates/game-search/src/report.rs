use alloc::{vec, vec::Vec};
use core::fmt;

use game_core::{Game, History, Localize, Outcome, Player, Turn};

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
}

impl Localize for SearchError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::GameOver => "la partie est terminée",
            Self::NotThrown => "les dés ne sont pas lancés, il n'y a donc pas de coup à choisir",
            Self::NotLegal => "ce coup n'est pas permis ici",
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
    /// The moves expected, from `first` on. In a race they are the mover's alone.
    pub line: Vec<A>,
}

impl<A> Candidate<A> {
    /// The move of a report, with its chance.
    pub fn new(report: Report<A>, chance: f64) -> Self {
        Self { first: report.best, chance, line: report.line }
    }

    /// The same with its moves as another type.
    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Candidate<B> {
        let line = self.line.into_iter().map(&convert).collect();
        Candidate { first: convert(self.first), chance: self.chance, line }
    }
}
