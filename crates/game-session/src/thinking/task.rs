//! The four things that the computer can be asked to think about, with the limits and the method of
//! each.
//!
//! A *yardstick* is a simple opponent with a fixed method, which a seat may have in place of the
//! engine.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use core::{ops::ControlFlow, time::Duration};

use game_core::{History, random};
use game_search::{Analyst, Candidate, Chooser, Clock, Level, Limits, Query, SearchError};

use super::answer::Finding;
use super::verdict::{Question, accepts_offer};
use crate::host::Host;
use crate::messages::Refusal;
use crate::review::review_game;
use crate::state::{Effort, Seat};

/// Without a clock, a seat that thinks by time searches this many nodes for each millisecond.
const NODES_PER_MILLISECOND: u64 = 1000;

/// The nodes to search in each position of a review, or in judging an offer.
const JUDGING_NODES: u64 = 20_000;

/// A level or a skill that has this much time for a move is given no limit on time. Such a limit
/// would keep `expert` from solving the game.
const AMPLE_TIME: Duration = Duration::from_secs(5);

/// What the computer is asked. It has no `Debug`, since the seed of a move comes from the session's
/// secret one.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub(crate) enum Task {
    /// Choose a move for a seat. There is a time budget if the game has clocks.
    Move { seat: Seat, seed: u64, time_budget: Option<Duration> },
    /// Accept or decline an offer.
    Verdict(Question),
    /// Find this many of the best moves.
    Hints { lines: usize },
    /// Review the whole game.
    Review,
}

impl Task {
    /// Returns the task's usual limits. They can limit its time only if there is a clock to read.
    pub(crate) fn limits(self, clock: Option<&dyn Clock>) -> Limits<'_> {
        match self {
            Self::Move { seat, time_budget, .. } => move_limits(seat, time_budget, clock),
            Self::Hints { .. } => Limits::level(Level::Expert),
            Self::Verdict(_) | Self::Review => Limits::nodes(JUDGING_NODES),
        }
    }

    /// Does the thinking, or returns [`Refusal::Cancelled`] if the caller stops it.
    ///
    /// A search that is stopped still gives a move, and the caller's callback may ask to stop only
    /// once. So that request is remembered here, and the move is dropped.
    pub(crate) fn run<G: Host>(
        self,
        game: &History<G>,
        engine: &mut G::Engine,
        limits: Limits<'_>,
    ) -> Result<Finding<G::Action>, Refusal> {
        let is_cancelled = AtomicBool::new(false);
        let report_progress = |share_done: f64| {
            if limits.check_in(share_done).is_break() {
                is_cancelled.store(true, Relaxed);
            }
            if is_cancelled.load(Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };

        if report_progress(0.0).is_break() {
            return Err(Refusal::Cancelled);
        }
        let finding = self.think(game, engine, limits.with_progress(&report_progress))?;
        if report_progress(1.0).is_break() {
            return Err(Refusal::Cancelled);
        }
        Ok(finding)
    }

    fn think<G: Host>(
        self,
        game: &History<G>,
        engine: &mut G::Engine,
        limits: Limits<'_>,
    ) -> Result<Finding<G::Action>, Refusal> {
        Ok(match self {
            Self::Move { seat, seed, .. } => {
                let limits = limits.with_seed(seed ^ limits.seed());
                Finding::Move(choose_move(game, seat, engine, limits)?)
            }
            Self::Verdict(question) => {
                let accepts = accepts_offer(game, question, engine, limits)?;
                Finding::Verdict { question, accepts }
            }
            Self::Hints { lines } => {
                Finding::Hints(find_hints(game.position(), lines, engine, limits)?)
            }
            Self::Review => Finding::Review(review_game(game, engine, limits)?),
        })
    }
}

/// Returns the limits that a seat's setting gives one move, cut to the time budget if there is one.
fn move_limits(seat: Seat, time_budget: Option<Duration>, clock: Option<&dyn Clock>) -> Limits<'_> {
    let limits = match seat {
        Seat::Computer(level) => Limits::level(level),
        Seat::Skill(skill) => Limits::skill(skill),
        Seat::Search(Effort::Nodes(nodes)) => Limits::nodes(nodes),
        Seat::Search(Effort::Depth(depth)) => Limits::depth(depth),
        Seat::Search(Effort::Milliseconds(milliseconds)) => {
            let Some(clock) = clock else {
                return Limits::nodes(milliseconds.saturating_mul(NODES_PER_MILLISECOND));
            };
            let time = Duration::from_millis(milliseconds);
            return Limits::time(time.min(time_budget.unwrap_or(Duration::MAX)), clock);
        }
        // A yardstick reads only the seed of its limits. A person or a program never gets a task.
        Seat::Yardstick(_) | Seat::Person | Seat::Program => Limits::depth(1),
    };

    let Some(time_budget) = time_budget else { return limits };
    let Some(clock) = clock else { return limits };
    let has_ample_time = limits.as_skill().is_some() && time_budget >= AMPLE_TIME;
    if has_ample_time { limits } else { limits.with_time(time_budget, clock) }
}

/// Returns the best moves, from the same analysis as a review uses.
pub(crate) fn find_hints<G: Host>(
    position: &G,
    lines: usize,
    engine: &mut G::Engine,
    limits: Limits<'_>,
) -> Result<Vec<Candidate<G::Action>>, SearchError> {
    match engine.analyse_with(position, Query::new(limits).with_lines(lines)) {
        Ok(analysis) => Ok(analysis.candidates),
        // An analysis refuses zero lines and a limit of zero, but hints must answer even then.
        Err(SearchError::NoLines | SearchError::NoEffort) => {
            engine.rank_moves(position, lines, limits)
        }
        Err(error) => Err(error),
    }
}

/// Chooses the move of a computer's seat, with its yardstick if it is one and otherwise with the
/// engine.
fn choose_move<G: Host>(
    game: &History<G>,
    seat: Seat,
    engine: &mut G::Engine,
    limits: Limits<'_>,
) -> Result<G::Action, Refusal> {
    SearchError::mover_in(game)?;
    let Seat::Yardstick(yardstick) = seat else {
        return engine.choose_move(game, limits).map_err(Refusal::from_choose_error);
    };
    if let Some(mut yardstick) = G::yardstick(yardstick) {
        return yardstick.choose_move(game, limits).map_err(Refusal::from_choose_error);
    }

    // The game has no such yardstick of its own, so the seat plays at random.
    let mut generator = random::seeded(game.position(), limits.seed());
    let chosen = random::action(game.position(), &mut generator).ok_or(SearchError::GameOver)?;
    Ok(chosen)
}
