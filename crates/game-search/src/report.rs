use alloc::{vec, vec::Vec};

use game_core::{Game, Player, Turn};

/// Why there is no move to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// Chance acts next.
    #[error("the dice are not thrown, so there is no move to choose")]
    NotThrown,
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
