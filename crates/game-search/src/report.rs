//! What a search says about a move: its score, and the line that it expects.

use alloc::{vec, vec::Vec};

use game_core::Player;

use crate::Chances;

/// The score of a certain win. A certain loss is its negative.
pub const WIN: i32 = 1_000_000;

/// What a search found. `A` is the game's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<A> {
    /// The move to play.
    pub best: A,
    /// The move's score for the mover, from `-WIN` to [`WIN`].
    pub score: i32,
    /// The moves that the search expects, from `best` up to the next throw of the dice, if any.
    pub line: Vec<A>,
    /// How many moves ahead the search looked.
    pub depth: u32,
    /// How many positions the search visited.
    pub nodes: u64,
}

impl<A: Copy> Report<A> {
    /// Returns the report of a move that was chosen without looking ahead.
    pub fn new(best: A, score: i32) -> Self {
        Self { best, score, line: vec![best], depth: 0, nodes: 0 }
    }

    /// Returns the report of a search of your own that expects this line, or `None` if the line is
    /// empty. Its depth is the length of the line.
    pub fn of_line(line: Vec<A>, score: i32, nodes: u64) -> Option<Self> {
        Some(Self { best: *line.first()?, score, depth: line.len() as u32, line, nodes })
    }

    /// Converts the moves of the report to another type, or returns `None` if `convert` gives none
    /// for the best move. The line is cut at the first move for which it gives none.
    pub fn try_map<B>(self, convert: impl Fn(A) -> Option<B>) -> Option<Report<B>> {
        let Self { best, score, line, depth, nodes } = self;
        let best = convert(best)?;
        let line = line.into_iter().map_while(convert).collect();
        Some(Report { best, score, line, depth, nodes })
    }
}

/// A move as an analysis judges it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Candidate<A> {
    /// The move, which is the first of its line.
    pub first: A,
    /// The chance that the mover, or its team, finishes first after the move, from 0 to 1.
    pub chance: f64,
    /// The moves that the analysis expects, from `first` on.
    pub line: Vec<A>,
    /// Whether the line holds the mover's moves alone, as it does in a race. Otherwise it can be
    /// replayed as it stands.
    pub skips_other_players: bool,
    /// Every player's chance after the move, and whether that is exact. It is empty if the analyst
    /// gave the mover's chance alone.
    pub chances: Chances,
}

impl<A> Candidate<A> {
    /// Returns the move of a report as a candidate, with the mover's chance alone.
    pub fn new(report: Report<A>, chance: f64) -> Self {
        Self {
            first: report.best,
            chance,
            line: report.line,
            skips_other_players: false,
            chances: Chances::default(),
        }
    }

    /// Returns the move of a report as a candidate, with every player's chance.
    pub fn with_chances(report: Report<A>, mover: Player, chances: Chances) -> Self {
        Self { chances, ..Self::new(report, chances.of(mover).unwrap_or(0.0)) }
    }

    /// Converts the candidate's moves to another type.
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
