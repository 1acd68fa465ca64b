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
    /// How many moves ahead it looked. It is 0 if a solution gave the answer.
    pub depth: u32,
    /// How many positions it visited.
    pub nodes: u64,
}

impl<A> Analysis<A> {
    /// The analysis that found these candidates, the best first.
    pub fn new(candidates: Vec<Candidate<A>>, depth: u32, nodes: u64) -> Self {
        Self { candidates, depth, nodes }
    }

    /// Every player's chance after the best of its moves.
    pub fn chances(&self) -> Chances {
        self.candidates.first().map(|best| best.chances).unwrap_or_default()
    }
}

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
    /// An engine answers from a solution wherever it can work one out in about a second. That work
    /// is not counted in nodes. It is not begun under a limit on time, which it could outlast, but
    /// a solution that the engine already holds is still used.
    pub const fn new(limits: Limits<'caller>) -> Self {
        Self { limits, lines: 1, moves: None, listener: None, may_solve: true }
    }

    /// Asks for this many of the best moves, or for all if there are fewer.
    #[doc(alias = "multipv")]
    pub const fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Considers these moves alone.
    #[doc(alias = "searchmoves")]
    pub const fn among(self, moves: &'caller [A]) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Calls `listener` on the caller's thread whenever the search has deepened, and last of all
    /// with the answer. It does not change the answer.
    pub const fn with_updates(self, listener: Listener<'caller, A>) -> Self {
        Self { listener: Some(listener), ..self }
    }

    /// Forbids the engine to work out a solution, with the time and the memory that takes.
    pub const fn without_solving(self) -> Self {
        Self { may_solve: false, ..self }
    }

    /// The limits of the search.
    pub const fn limits(&self) -> Limits<'caller> {
        self.limits
    }

    /// The most moves to give.
    pub const fn lines(&self) -> usize {
        self.lines
    }

    /// Whether the engine may work out a solution.
    pub const fn may_solve(&self) -> bool {
        self.may_solve && !self.limits.is_timed()
    }

    /// For an analyst of your own: checks the query, and returns the moves to consider.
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

    /// For an analyst of your own: tells the listener, if there is one, what `so_far` gives.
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
