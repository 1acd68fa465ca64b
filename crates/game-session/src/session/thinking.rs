//! Handing out jobs and taking their answers, or thinking in place.

use alloc::vec::Vec;

use game_search::{Candidate, Limits};

use super::{AnySession, Session};
use crate::any::{AnyMove, either, puluc_move};
use crate::{event::Event, job::Job, refusal::Refusal, task::Answer};

impl Session {
    /// The thinking that the game waits for: a computer's move, or its reply to an offer. Run it
    /// anywhere, and give its answer to [`take_answer`](Self::take_answer).
    ///
    /// If there is none while [`next`](Self::next) is [`Automatic`](crate::Next::Automatic), then
    /// [`advance`](Self::advance) has only a throw or a forced move to make, and takes no time.
    ///
    /// A host's whole loop is this `step`. After each, it stores the session, sends the events and
    /// the view, starts the job if there is one, and sets a timer for the
    /// [`deadline`](Self::deadline).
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
    /// fn step(session: &mut Session, now: Duration, input: Input) -> (Vec<Event>, Option<Refusal>) {
    ///     let mut events = session.tick(now);
    ///     let acted = match input {
    ///         Input::Request(player, request) => session.act_as(player, &request),
    ///         Input::Answer(answer) => session.take_answer(answer),
    ///         Input::Deadline => Ok(Vec::new()),
    ///     };
    ///     let refusal = acted.map(|more| events.extend(more)).err();
    ///     // These are the throws and the only moves.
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

    /// Plays the move, or gives the reply, that a [`job`](Self::job) found. An offer made since
    /// does not make a move stale, and lapses at it.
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

    /// A job that finds what [`hints`](Self::hints) does, for [`take_hints`](Self::take_hints).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn hint_job(&self, lines: usize) -> Result<Job, Refusal> {
        either!(AnySession, &self.0, session => session.hint_job(lines).map(Job::from))
    }

    /// The hints that a [`hint_job`](Self::hint_job) found.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] if the game or its seats have changed since, or if the
    /// answer is of another kind of job.
    pub fn take_hints(&self, answer: Answer) -> Result<Vec<Candidate<AnyMove>>, Refusal> {
        either!(AnySession, &self.0, session => session.take_hints(answer))
    }

    /// Throws the dice, plays a forced move, or thinks here and now for the computer. It has no
    /// clock to limit its thinking by, so a game with clocks should use [`job`](Self::job).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::PlayersTurn`] if a player must act, and [`Refusal::Search`] if the game
    /// is over.
    pub fn advance(&mut self) -> Result<Vec<Event>, Refusal> {
        either!(AnySession, &mut self.0, session => session.advance())
    }

    /// Throws the dice or plays a forced move, and never thinks. A program that calls this in place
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

    /// The engine's move here, which is not played. Its limits may report progress and cut it
    /// short.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn choose(&mut self, limits: Limits<'_>) -> Result<AnyMove, Refusal> {
        match &mut self.0 {
            AnySession::Dames(session) => session.choose(limits).map(AnyMove::Dames),
            AnySession::Puluc(session) => session.choose(limits).map(puluc_move),
        }
    }

    /// The best moves, the best first, each with every player's chance to finish first. They are
    /// exact wherever the game can be solved in about a second, though a limit on time starts no
    /// solve. Asking changes nothing in how the computer plays.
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
                hints.into_iter().map(|hint| hint.map(puluc_move)).collect()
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
