//! What an [`Engine`] holds between calls, and how one is made.

use alloc::sync::Arc;

use super::solutions::HeldSolution;
use super::table::KeptTable;
use crate::behaviour::stall::StallWatch;
use crate::search::race::Plan;
use crate::solver::Solution;

/// An opponent (*adversaire*) and an analyst, for any board, players, teams and house rules.
///
/// | To | Call |
/// |---|---|
/// | Get the move of a level | [`choose`](Self::choose) |
/// | Search by time or skill | [`search`](Self::search), [`search_game`](Self::search_game) |
/// | Rank the best moves | [`analyse`](Self::analyse) |
/// | Get every player's chance | [`Analyst::analyse_with`](game_search::Analyst::analyse_with) |
///
/// When it plays, it keeps rules of conduct that let a game end. It stays out of a rival's goal
/// once the rival is half home, and steps back if it has walled another colour's peg into its own
/// goal. After four moves in a row that bring a colour no nearer, it advances whatever that costs.
/// For that last rule it must know the game so far: keep one engine for a whole game, or call
/// [`search_game`](Self::search_game).
///
/// ```
/// use dames_chinoises::{Colour, Position, Rules};
/// use dames_engine::{Engine, Level};
///
/// let mut position = Position::start(3, Rules::default())?;
/// let mut engine = Engine::new();
/// position.play(engine.choose(&position, Level::Hard, 1)?)?;
/// assert_eq!(position.mover(), Some(Colour::C));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Engine {
    pub(super) table: KeptTable,
    /// The way home that the last search found, for each colour.
    pub(super) plans: [Option<Plan>; 6],
    pub(super) watches: [StallWatch; 6],
    pub(super) solution: HeldSolution,
}

impl Engine {
    /// Returns a new engine. It is small until its first search, which takes a table of 3 MiB.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the engine a solution to play and analyse from. It uses the solution at the level
    /// `expert`, and under limits that name no level or skill.
    ///
    /// Without one, `expert` solves a game itself if that takes a few seconds at most. With the
    /// feature `std`, all the engines of a process share the solutions that they work out.
    #[must_use]
    pub fn with_solution(self, solution: Solution) -> Self {
        self.with_shared_solution(Arc::new(solution))
    }

    /// Does what [`with_solution`](Self::with_solution) does, for a solution that others use too.
    #[must_use]
    pub fn with_shared_solution(self, solution: Arc<Solution>) -> Self {
        Self { solution: HeldSolution::supplied(solution), ..self }
    }
}
