//! Jobs, which let the computer think away from the session: on another thread or in a worker.

use alloc::boxed::Box;
use core::fmt;

use game_core::History;
use game_search::{Chooser, Clock, Limits};

use super::answer::{Answer, Ticket};
use super::task::Task;
use crate::any::{AnyMove, either};
use crate::host::Host;
use crate::messages::Refusal;

/// A [`Job`] of one known game, from a [`GameSession`](crate::GameSession).
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(bound = ""))]
#[must_use]
pub struct GameJob<G: Host> {
    pub(crate) ticket: Ticket,
    pub(crate) task: Task,
    pub(crate) game: History<G>,
}

impl<G: Host> GameJob<G> {
    /// Returns the usual limits for this job. See [`Job::limits`].
    pub fn limits<'caller>(&self, clock: &'caller dyn Clock) -> Limits<'caller> {
        self.task.limits(Some(clock))
    }

    /// Thinks within the given limits, on the game's own engine. See [`Job::run`].
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Cancelled`] if the limits' stop flag or progress callback stopped it, and
    /// [`Refusal::ComputerFailed`] if the engine failed.
    pub fn run(
        &self,
        engine: &mut G::Engine,
        limits: Limits<'_>,
    ) -> Result<Answer<G::Action>, Refusal> {
        let finding = if self.game.place() == self.ticket.ply {
            self.task.run(&self.game, engine, limits)?
        } else {
            // A history that has been through serde stands at its end, so it must go back.
            let mut game = self.game.clone();
            game.go_to(self.ticket.ply);
            self.task.run(&game, engine, limits)?
        };
        Ok(Answer { ticket: self.ticket, finding })
    }
}

impl<G: Host> fmt::Debug for GameJob<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameJob").field("ticket", &self.ticket).finish_non_exhaustive()
    }
}

/// The job of whichever game is being played.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
enum AnyJob {
    Dames(Box<GameJob<dames_chinoises::Position>>),
    Puluc(Box<GameJob<puluc::Position>>),
}

/// Thinking that a session hands out: a computer's move, its reply to an offer, hints or a review.
///
/// A job holds its own copy of the game, so the session stays free while it runs. With `serde` it
/// can go to a worker of the same release, and its [`Answer`] can come back the same way. It is for
/// your own workers, and not for clients.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use game_session::game_search::SystemClock;
/// use game_session::{Engines, Refusal, Session, dames_chinoises};
///
/// let mut session = Session::new(dames_chinoises::Position::start(2, Default::default())?, 7);
/// session.play("d1-e5")?;
///
/// let job = session.job().expect("the computer is to move");
/// let thinking = std::thread::spawn(move || {
///     let cancel = AtomicBool::new(false);
///     job.run(&mut Engines::default(), job.limits(&SystemClock).with_stop(&cancel))
/// });
/// let answer = thinking.join().unwrap()?;
///
/// session.take_answer(answer.clone())?;
/// assert_eq!(session.move_count(), 2);
/// assert_eq!(session.take_answer(answer), Err(Refusal::StaleAnswer));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[must_use]
pub struct Job(AnyJob);

impl Job {
    /// Returns the usual limits for this job, to which you can add a stop flag, progress or
    /// threads.
    ///
    /// - A move has the limits of its seat. If the game has clocks, they are cut to a share of the
    ///   seat's time, though a level or a skill is not cut while that share is five seconds or
    ///   more.
    /// - Hints are at the level `expert`.
    /// - An offer or a review gets 20,000 nodes a position.
    pub fn limits<'caller>(&self, clock: &'caller dyn Clock) -> Limits<'caller> {
        either!(AnyJob, &self.0, job => job.limits(clock))
    }

    /// Thinks within the given limits, which need not be the [usual ones](Self::limits).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Cancelled`] if the limits' stop flag or progress callback stopped it.
    pub fn run(&self, engines: &mut Engines, limits: Limits<'_>) -> Result<Answer, Refusal> {
        Ok(match &self.0 {
            AnyJob::Dames(job) => job.run(&mut engines.dames, limits)?.map(AnyMove::Dames),
            AnyJob::Puluc(job) => job.run(&mut engines.puluc, limits)?.map(AnyMove::from_puluc),
        })
    }
}

impl From<GameJob<dames_chinoises::Position>> for Job {
    fn from(job: GameJob<dames_chinoises::Position>) -> Self {
        Self(AnyJob::Dames(job.into()))
    }
}

impl From<GameJob<puluc::Position>> for Job {
    fn from(job: GameJob<puluc::Position>) -> Self {
        Self(AnyJob::Puluc(job.into()))
    }
}

/// The engine of each game, for whoever runs [jobs](Job).
///
/// Each engine allocates a transposition table of 3 MiB at its first search, and holds on to the
/// last game that it solved. With `std`, all the engines of a process share a solution for as long
/// as one holds it.
#[derive(Debug, Default)]
pub struct Engines {
    dames: dames_engine::Engine,
    puluc: puluc_engine::Engine,
}

impl Engines {
    /// Frees the tables and keeps the solutions, so that every game of a server can have its own
    /// engines.
    pub fn release_memory(&mut self) {
        self.dames.release_memory();
        self.puluc.release_memory();
    }
}
