//! The methods of a [`Session`] that make the computer think, at once or through a job.

use alloc::vec::Vec;

use game_search::{Candidate, Limits};

use super::{AnySession, Session};
use crate::any::{AnyMove, either};
use crate::messages::{Event, Refusal};
use crate::thinking::{Answer, Job};

impl Session {
    /// Returns the thinking that the game waits for: a computer's move, or its reply to an offer.
    /// Run the job anywhere, and give its answer to [`take_answer`](Self::take_answer).
    ///
    /// If there is no job while [`next`](Self::next) is [`Automatic`](crate::Next::Automatic), then
    /// [`advance`](Self::advance) has only a throw or a forced move to make, and takes no time.
    ///
    /// A host's whole loop is the function `step` below. After each step, the host stores the
    /// session, sends the events and the view, starts the job if there is one, and sets a timer for
    /// the [`deadline`](Self::deadline).
    ///
    /// ```
    /// use std::time::Duration;
    /// use game_session::{Answer, Engines, Event, Player, Refusal, Request, Session};
    /// use game_session::dames_chinoises::{Colour, Position};
    ///
    /// /// What wakes a game.
    /// enum Input {
    ///     Request(Player, Request),
    ///     Answer(Answer),
    ///     Deadline,
    /// }
    ///
    /// /// Returns all that happened, which may be a time-out even if the input is refused.
    /// fn step(
    ///     session: &mut Session,
    ///     now: Duration,
    ///     input: Input,
    /// ) -> (Vec<Event>, Option<Refusal>) {
    ///     let mut events = session.tick(now);
    ///     let acted = match input {
    ///         Input::Request(player, request) => session.act_as(player, &request),
    ///         Input::Answer(answer) => session.take_answer(answer),
    ///         Input::Deadline => Ok(Vec::new()),
    ///     };
    ///     let mut refusal = None;
    ///     match acted {
    ///         Ok(more) => events.extend(more),
    ///         Err(cause) => refusal = Some(cause),
    ///     }
    ///     // Throw the dice and play any forced moves.
    ///     while let Ok(more) = session.advance_unaided() {
    ///         events.extend(more);
    ///     }
    ///     (events, refusal)
    /// }
    ///
    /// let at = Duration::from_secs;
    /// let play = |text: &str| Input::Request(Colour::A.into(), Request::Play(text.into()));
    /// let mut session = Session::new(Position::default(), 7);
    /// session.set_time_control("60".parse()?);
    /// step(&mut session, at(0), Input::Deadline);
    /// step(&mut session, at(5), play("d1-e5"));
    ///
    /// let job = session.job().expect("the computer is to move");
    /// let answer = job.run(&mut Engines::default(), job.limits(&|| at(5)))?;
    /// step(&mut session, at(6), Input::Answer(answer));
    /// assert_eq!(session.time_left(Colour::D), Some(at(59)));
    ///
    /// let (events, refusal) = step(&mut session, at(100), play("d2-e6"));
    /// assert_eq!(events.last(), Some(&Event::Over));
    /// assert_eq!(refusal.map(|refusal| refusal.code()), Some("game-over"));
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn job(&self) -> Option<Job> {
        either!(AnySession, &self.0, session => session.job().map(Job::from))
    }

    /// Plays the move, or gives the reply, that a [`job`](Self::job) found. If an offer was made
    /// while the job ran, a move is still played, and the offer lapses.
    ///
    /// The host must bring each answer to its own session: two games that are set up and played
    /// alike take each other's answers, whatever their seeds and names.
    ///
    /// # Errors
    ///
    /// - [`Refusal::StaleAnswer`] if the game, its seats or its time control have changed since, or
    ///   if the answer is of another kind of job.
    /// - [`Refusal::Dames`] or [`Refusal::Puluc`] if its move is illegal, as an altered one may be.
    pub fn take_answer(&mut self, answer: Answer) -> Result<Vec<Event>, Refusal> {
        match &mut self.0 {
            AnySession::Dames(session) => session.take_answer_as(answer, AnyMove::to_dames),
            AnySession::Puluc(session) => session.take_answer_as(answer, AnyMove::to_puluc),
        }
    }

    /// Returns a job that finds up to `lines` of the best moves, and can run on any thread. Give
    /// its answer to [`take_hints`](Self::take_hints).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn hint_job(&self, lines: usize) -> Result<Job, Refusal> {
        either!(AnySession, &self.0, session => session.hint_job(lines).map(Job::from))
    }

    /// Returns the hints that a [`hint_job`](Self::hint_job) found.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] if the game or its seats have changed since, or if the
    /// answer is of another kind of job.
    pub fn take_hints(&self, answer: Answer) -> Result<Vec<Candidate<AnyMove>>, Refusal> {
        either!(AnySession, &self.0, session => session.take_hints(answer))
    }

    /// Takes one automatic step: throws the dice, plays a forced move, or thinks for the computer
    /// on this thread. It has no clock to limit its thinking by, so a game with clocks should use
    /// [`job`](Self::job).
    ///
    /// ```
    /// use game_session::{Next, Session, dames_chinoises};
    ///
    /// let mut session = Session::new(dames_chinoises::Position::default(), 7);
    /// session.play("d1-e5")?;
    /// while session.next() == Next::Automatic {
    ///     session.advance()?;
    /// }
    /// assert_eq!(session.move_count(), 2);
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::PlayersTurn`] if a player must act, and [`Refusal::Search`] if the game
    /// is over.
    pub fn advance(&mut self) -> Result<Vec<Event>, Refusal> {
        either!(AnySession, &mut self.0, session => session.advance())
    }

    /// Throws the dice or plays a forced move, and never thinks. A program that calls this instead
    /// of [`advance`](Self::advance), and runs its [jobs](Self::job) elsewhere, links no engine.
    ///
    /// ```
    /// use game_session::{Refusal, Session, dames_chinoises, puluc};
    ///
    /// let mut session = Session::new(puluc::Position::start(Default::default()), 7);
    /// assert_eq!(session.clone().advance_unaided()?, session.advance()?);
    ///
    /// let mut session = Session::new(dames_chinoises::Position::default(), 7);
    /// session.play("d1-e5")?;
    /// assert_eq!(session.advance_unaided(), Err(Refusal::PlayersTurn));
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::PlayersTurn`] if a player or the computer must choose, and
    /// [`Refusal::Search`] if the game is over.
    pub fn advance_unaided(&mut self) -> Result<Vec<Event>, Refusal> {
        either!(AnySession, &mut self.0, session => session.advance_unaided())
    }

    /// Returns the engine's move in the current position, without playing it. The limits may report
    /// progress and cut the search short.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn choose(&mut self, limits: Limits<'_>) -> Result<AnyMove, Refusal> {
        match &mut self.0 {
            AnySession::Dames(session) => session.choose(limits).map(AnyMove::Dames),
            AnySession::Puluc(session) => session.choose(limits).map(AnyMove::from_puluc),
        }
    }

    /// Returns up to `lines` of the best moves, the best first, each with every player's chance to
    /// finish first.
    ///
    /// The chances are exact wherever the game can be solved in a few seconds, except that a
    /// search with a limit on time does not start solving. Asking for hints changes nothing in how
    /// the computer plays.
    ///
    /// ```
    /// use game_session::{Limits, Session, dames_chinoises};
    ///
    /// let mut session = Session::new(dames_chinoises::Position::default(), 7);
    /// let hints = session.hints(3, Limits::nodes(200))?;
    /// assert_eq!(hints.len(), 3);
    /// assert!(session.position().moves().contains(&hints[0].first));
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn hints(
        &mut self,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<AnyMove>>, Refusal> {
        Ok(match &mut self.0 {
            AnySession::Dames(session) => {
                let hints = session.hints(lines, limits)?;
                hints.into_iter().map(|hint| hint.map(AnyMove::Dames)).collect()
            }
            AnySession::Puluc(session) => {
                let hints = session.hints(lines, limits)?;
                hints.into_iter().map(|hint| hint.map(AnyMove::from_puluc)).collect()
            }
        })
    }

    /// Takes over the engine of an earlier session of the same game, with any solution that it has
    /// worked out.
    #[must_use]
    pub fn with_engine_of(mut self, earlier: Self) -> Self {
        match (&mut self.0, earlier.0) {
            (AnySession::Dames(own), AnySession::Dames(earlier)) => own.take_engine_of(*earlier),
            (AnySession::Puluc(own), AnySession::Puluc(earlier)) => own.take_engine_of(*earlier),
            _ => {}
        }
        self
    }
}
