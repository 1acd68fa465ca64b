//! The traits that engines and other players implement: [`Chooser`] to choose a move, and
//! [`Analyst`] to say how good each move is.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use game_core::{Game, History, StableHash, Turn};

use crate::chances::WeightedChances;
use crate::{Analysis, Candidate, Chances, ChooseError, Limits, Query, SearchError};

/// Anything that chooses a move, such as an engine, a trained model or an outside program.
///
/// A `Box<dyn Chooser<G>>` is a chooser too, and [`chooser_fn`] makes one from a closure.
#[doc(alias = "player", alias = "agent", alias = "bot")]
pub trait Chooser<G: Game> {
    /// Returns the move that it plays in the present position of a game.
    ///
    /// The limits carry the seed. A chooser that does not search may ignore the other limits.
    /// A caller that does not trust the chooser should check that the move is legal, as
    /// [`History::play`] does.
    ///
    /// # Errors
    ///
    /// Returns [`ChooseError::Search`] if it is no player's turn, and [`ChooseError::Failed`] if
    /// the chooser broke down.
    fn choose_move(
        &mut self,
        game: &History<G>,
        limits: Limits<'_>,
    ) -> Result<G::Action, ChooseError>;

    /// Returns its move in a position whose past is not known, such as one read from a pipe.
    ///
    /// A chooser may learn from the positions that it is given one after another, as an engine
    /// does to notice that a game has stalled. By default the position starts a new game.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`choose_move`](Self::choose_move).
    fn choose_at(&mut self, position: &G, limits: Limits<'_>) -> Result<G::Action, ChooseError>
    where
        G: StableHash,
    {
        self.choose_move(&History::new(*position), limits)
    }

    /// Frees the memory that it can quickly fill again, such as a transposition table. It keeps
    /// what is slow to work out, such as a solution.
    fn release_memory(&mut self) {}
}

/// A [`Chooser`] that can also say how good each move is.
#[doc(alias = "analyser", alias = "analyzer")]
pub trait Analyst<G: Game>: Chooser<G> {
    /// Returns the `lines` best moves, the best first, each with the mover's chance to finish
    /// first.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
    fn rank_moves(
        &mut self,
        position: &G,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<G::Action>>, SearchError>;

    /// Returns one given move with its chance. By default it ranks every move to find it.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotLegal`] for an illegal move, and the errors of
    /// [`rank_moves`](Self::rank_moves).
    fn rate_move(
        &mut self,
        position: &G,
        chosen: G::Action,
        limits: Limits<'_>,
    ) -> Result<Candidate<G::Action>, SearchError> {
        let ranked = self.rank_moves(position, usize::MAX, limits)?;
        ranked.into_iter().find(|candidate| candidate.first == chosen).ok_or(SearchError::NotLegal)
    }

    /// Returns the best moves that a [`Query`] asks for, each with every player's chance.
    ///
    /// By default it calls [`rank_moves`](Self::rank_moves) for every move. Where that gives only
    /// the mover's chance, the rivals share the rest evenly.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`Query::moves_in`].
    fn analyse_with(
        &mut self,
        position: &G,
        query: Query<'_, G::Action>,
    ) -> Result<Analysis<G::Action>, SearchError> {
        let moves = query.moves_in(position)?;
        let mover = SearchError::mover_of(position)?;
        let mut candidates = self.rank_moves(position, usize::MAX, query.limits())?;
        candidates.retain(|candidate| moves.contains(&candidate.first));
        candidates.truncate(query.lines());

        for candidate in &mut candidates {
            if candidate.chances.of(mover).is_none() {
                candidate.chances = Chances::settled(&position.after(candidate.first))
                    .unwrap_or_else(|| Chances::from_one_player(position, mover, candidate.chance));
            }
        }

        let depth = candidates.first().map_or(0, |best| best.line.len() as u32);
        let analysis = Analysis::new(candidates, depth, 0);
        query.update(|| analysis.clone());
        Ok(analysis)
    }

    /// Returns every player's chance in any position: with a move to choose, before a throw of the
    /// dice, or once the game is decided. Each throw is analysed within the limits.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NoEffort`] if the limit on nodes, depth or time is 0.
    fn chances(&mut self, position: &G, limits: Limits<'_>) -> Result<Chances, SearchError> {
        if let Some(chances) = Chances::settled(position) {
            return Ok(chances);
        }
        if position.turn() != Turn::Chance {
            return Ok(self.analyse_with(position, Query::new(limits))?.chances());
        }
        let mut throws = Vec::new();
        for throw in position.actions() {
            let chances = self.chances(&position.after(throw), limits)?;
            throws.push(WeightedChances { chances, weight: position.weight(throw) });
        }
        Ok(Chances::weighted_mean(&throws))
    }
}

/// Makes a [`Chooser`] from a closure.
///
/// ```
/// use game_search::game_core::{Game, History};
/// use game_search::{Chooser, Limits, SearchError, chooser_fn};
/// use puluc::{Action, Position, Rules};
///
/// let mut first_move = chooser_fn(|game: &History<Position>, _limits| {
///     SearchError::mover_in(game)?;
///     Ok(game.position().actions().next().ok_or(SearchError::GameOver)?)
/// });
///
/// let mut game = History::new(Position::start(Rules::default()));
/// game.play(Action::Throw(3))?;
/// let chosen = first_move.choose_move(&game, Limits::nodes(1))?;
/// assert_eq!(chosen.to_string(), "0-3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn chooser_fn<G, F>(choose: F) -> ChooserFn<F>
where
    G: Game,
    F: FnMut(&History<G>, Limits<'_>) -> Result<G::Action, ChooseError>,
{
    ChooserFn { choose }
}

/// A closure as a [`Chooser`]. [`chooser_fn`] makes it.
#[derive(Clone, Copy)]
pub struct ChooserFn<F> {
    choose: F,
}

impl<F> fmt::Debug for ChooserFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ChooserFn").finish_non_exhaustive()
    }
}

impl<G, F> Chooser<G> for ChooserFn<F>
where
    G: Game,
    F: FnMut(&History<G>, Limits<'_>) -> Result<G::Action, ChooseError>,
{
    fn choose_move(
        &mut self,
        game: &History<G>,
        limits: Limits<'_>,
    ) -> Result<G::Action, ChooseError> {
        (self.choose)(game, limits)
    }
}

/// Implements both traits for a pointer to a `C`, by passing each call on to the `C`.
macro_rules! forward_to_pointee {
    ($pointer:ty) => {
        impl<G: Game, C: Chooser<G> + ?Sized> Chooser<G> for $pointer {
            fn choose_move(
                &mut self,
                game: &History<G>,
                limits: Limits<'_>,
            ) -> Result<G::Action, ChooseError> {
                C::choose_move(self, game, limits)
            }

            fn choose_at(
                &mut self,
                position: &G,
                limits: Limits<'_>,
            ) -> Result<G::Action, ChooseError>
            where
                G: StableHash,
            {
                C::choose_at(self, position, limits)
            }

            fn release_memory(&mut self) {
                C::release_memory(self);
            }
        }

        impl<G: Game, C: Analyst<G> + ?Sized> Analyst<G> for $pointer {
            fn rank_moves(
                &mut self,
                position: &G,
                lines: usize,
                limits: Limits<'_>,
            ) -> Result<Vec<Candidate<G::Action>>, SearchError> {
                C::rank_moves(self, position, lines, limits)
            }

            fn rate_move(
                &mut self,
                position: &G,
                chosen: G::Action,
                limits: Limits<'_>,
            ) -> Result<Candidate<G::Action>, SearchError> {
                C::rate_move(self, position, chosen, limits)
            }

            fn analyse_with(
                &mut self,
                position: &G,
                query: Query<'_, G::Action>,
            ) -> Result<Analysis<G::Action>, SearchError> {
                C::analyse_with(self, position, query)
            }

            fn chances(
                &mut self,
                position: &G,
                limits: Limits<'_>,
            ) -> Result<Chances, SearchError> {
                C::chances(self, position, limits)
            }
        }
    };
}

forward_to_pointee!(Box<C>);
forward_to_pointee!(&mut C);
