//! What an [`Analyst`](crate::Analyst) is asked, and what it answers.

use alloc::vec::Vec;
use core::fmt;

use game_core::Game;

use crate::{Candidate, Chances, Limits, SearchError};

/// What an analysis has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis<A> {
    /// The best moves, the best first. There is at least one.
    pub candidates: Vec<Candidate<A>>,
    /// How many moves ahead the search looked. It is 0 if a solution gave the answer.
    pub depth: u32,
    /// How many positions the search visited.
    pub nodes: u64,
}

impl<A> Analysis<A> {
    /// Returns the analysis that found these candidates, which must have the best first.
    pub fn new(candidates: Vec<Candidate<A>>, depth: u32, nodes: u64) -> Self {
        Self { candidates, depth, nodes }
    }

    /// Returns every player's chance after the best move.
    pub fn chances(&self) -> Chances {
        self.candidates.first().map(|best| best.chances).unwrap_or_default()
    }
}

/// A callback that is given an analysis as it stands so far.
type Listener<'caller, A> = &'caller (dyn Fn(&Analysis<A>) + Sync);

/// What to ask of [`Analyst::analyse_with`](crate::Analyst::analyse_with). `A` is the game's move.
///
/// ```
/// use game_search::{Analysis, Limits, Query};
/// use puluc::{Action, Move};
///
/// let moves: [Action; 2] = [Move::new(0, 2).into(), Move::new(3, 5).into()];
/// let show = |so_far: &Analysis<Action>| println!("depth {}", so_far.depth);
/// let query = Query::new(Limits::nodes(5000)).with_lines(2).among(&moves).with_updates(&show);
/// assert_eq!(query.lines(), 2);
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Query<'caller, A> {
    limits: Limits<'caller>,
    lines: usize,
    moves: Option<&'caller [A]>,
    listener: Option<Listener<'caller, A>>,
    may_solve: bool,
}

impl<'caller, A: Copy + Eq> Query<'caller, A> {
    /// Asks for the best of all the legal moves.
    ///
    /// An engine answers from an exact solution wherever it can work one out in a few seconds, and
    /// that work is not counted in nodes. Under a limit on time it starts no solve, which could
    /// outlast the limit, but it still uses a solution that it already holds.
    pub const fn new(limits: Limits<'caller>) -> Self {
        Self { limits, lines: 1, moves: None, listener: None, may_solve: true }
    }

    /// Asks for this many of the best moves, or for all if there are fewer.
    #[doc(alias = "multipv")]
    pub const fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Limits the analysis to these moves.
    #[doc(alias = "searchmoves")]
    pub const fn among(self, moves: &'caller [A]) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Calls `listener` on the caller's thread whenever the search has deepened, and last of all
    /// with the answer. The answer is the same with or without a listener.
    pub const fn with_updates(self, listener: Listener<'caller, A>) -> Self {
        Self { listener: Some(listener), ..self }
    }

    /// Forbids the engine to work out a solution, which takes time and memory.
    pub const fn without_solving(self) -> Self {
        Self { may_solve: false, ..self }
    }

    /// Returns the limits of the search.
    pub const fn limits(&self) -> Limits<'caller> {
        self.limits
    }

    /// Returns the most moves that the analysis should give.
    pub const fn lines(&self) -> usize {
        self.lines
    }

    /// Returns whether the engine may work out a solution.
    pub const fn may_solve(&self) -> bool {
        self.may_solve && !self.limits.is_timed()
    }

    /// Checks the query, and returns the moves to analyse. An analyst of your own calls this first.
    ///
    /// # Errors
    ///
    /// - [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
    /// - [`SearchError::NoLines`] if no line is asked for.
    /// - [`SearchError::NoEffort`] if the limit on nodes, depth or time is 0.
    /// - [`SearchError::NoMoves`], [`SearchError::NotLegal`] or [`SearchError::RepeatedMove`] if
    ///   the list of moves is empty, has an illegal one, or has one twice.
    pub fn moves_in(&self, position: &impl Game<Action = A>) -> Result<Vec<A>, SearchError> {
        SearchError::mover_of(position)?;
        if self.lines == 0 {
            return Err(SearchError::NoLines);
        }
        if self.limits.allows_nothing() {
            return Err(SearchError::NoEffort);
        }

        let legal: Vec<A> = position.actions().collect();
        let Some(chosen) = self.moves else { return Ok(legal) };
        if chosen.is_empty() {
            return Err(SearchError::NoMoves);
        }
        for (index, action) in chosen.iter().enumerate() {
            if !legal.contains(action) {
                return Err(SearchError::NotLegal);
            }
            if chosen[..index].contains(action) {
                return Err(SearchError::RepeatedMove);
            }
        }
        Ok(chosen.to_vec())
    }

    /// Gives the listener the analysis that `so_far` returns, for an analyst of your own. With no
    /// listener, `so_far` is not called.
    pub fn update(&self, so_far: impl FnOnce() -> Analysis<A>) {
        if let Some(listener) = self.listener {
            listener(&so_far());
        }
    }
}

impl<A: fmt::Debug> fmt::Debug for Query<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query")
            .field("limits", &self.limits)
            .field("lines", &self.lines)
            .field("moves", &self.moves)
            .field("may_solve", &self.may_solve)
            .finish_non_exhaustive()
    }
}
