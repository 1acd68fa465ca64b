//! Hands out jobs and applies their results, or runs the session's own engine directly.
//!
//! A *job* is a task for the computer, which the app can run on another thread. Its *answer* is the
//! engine's result. Both carry a *ticket* that identifies the session's state when the job was
//! made. If that state has since changed, the answer is *stale* and is discarded. A *ply* is a
//! point in the game: the number of moves, throws and rulings (such as resignations) before it.

use alloc::{format, vec::Vec};

use game_core::{History, Turn, mix};
use game_search::{Candidate, Chooser, Limits, SearchError};

use super::{GameSession, Next};
use crate::host::Host;
use crate::messages::{Event, Refusal};
use crate::thinking::{Answer, Finding, GameJob, Task, Ticket, find_hints};

impl<G: Host> GameSession<G> {
    /// Returns the job that the game waits for, if any: a computer's move, or its reply to an
    /// offer. See [`Session::job`](crate::Session::job).
    pub fn job(&self) -> Option<GameJob<G>> {
        let task = self.computer_task()?;
        Some(self.job_at(self.history().place(), task))
    }

    /// Returns a job that finds up to `lines` of the best moves, and can run on any thread. See
    /// [`Session::hint_job`](crate::Session::hint_job).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn hint_job(&self, lines: usize) -> Result<GameJob<G>, Refusal> {
        SearchError::mover_in(self.history())?;
        Ok(self.job_at(self.history().place(), Task::Hints { lines }))
    }

    /// Returns a job that does `task` in the position at `ply`. The job has its own copy of the
    /// game.
    pub(super) fn job_at(&self, ply: usize, task: Task) -> GameJob<G> {
        GameJob { ticket: self.ticket_at(ply), task, game: self.history().clone() }
    }

    /// Returns the ticket for a job at `ply`, in the session's present state. An answer that
    /// carries any other ticket is stale.
    fn ticket_at(&self, ply: usize) -> Ticket {
        let position = self.history().position_at(ply);
        let position_hash = position.map_or(0, |position| position.stable_hash());
        let fingerprint = mix(position_hash ^ self.setup_hash()) as u32;
        Ticket { revision: self.revision, ply, fingerprint }
    }

    /// Hashes the start, the rules, the controllers, the move limit and the time control. The
    /// secret seed and key of the dice are left out. The hash goes out in every ticket, so whoever
    /// saw a ticket could otherwise check guesses at those secrets.
    fn setup_hash(&self) -> u64 {
        let start = self.history().start();
        let settings = (self.seats, self.history().move_limit(), self.time_control());
        let setup = format!("{} {settings:?}", start.rules());
        let mut hash = mix(start.stable_hash());
        for byte in setup.bytes() {
            hash = mix(hash ^ u64::from(byte));
        }
        hash
    }

    /// Returns what a computer has to think about now: first a pending offer, and then its move.
    fn computer_task(&self) -> Option<Task> {
        match self.question_for_computer() {
            Some(question) => Some(Task::Verdict(question)),
            None => self.move_task(),
        }
    }

    /// Returns the task of choosing a move, if a computer is to move and has more than one legal
    /// move.
    fn move_task(&self) -> Option<Task> {
        let mover = SearchError::mover_in(self.history()).ok()?;
        let seat = self.seat(mover);
        if !seat.is_computer() || self.history().position().count_actions() == 1 {
            return None;
        }
        Some(Task::Move {
            seat,
            seed: self.dice.choice_seed(self.history().place()),
            time_budget: self.clocks.as_ref().map(|clocks| clocks.move_budget(mover)),
        })
    }

    /// Plays the move, or gives the reply, that a [`job`](Self::job) found. See
    /// [`Session::take_answer`](crate::Session::take_answer).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] unless the answer holds a move or a reply that the game
    /// waits for, and the [game's refusal](Host::refusal) if its move is illegal.
    pub fn take_answer(&mut self, answer: Answer<G::Action>) -> Result<Vec<Event>, Refusal> {
        self.take_answer_as(answer, Some)
    }

    /// Applies a job's result whose move has the type `M` instead of `G::Action`. `as_action`
    /// converts the move, and returns `None` if it belongs to another game.
    pub(crate) fn take_answer_as<M>(
        &mut self,
        answer: Answer<M>,
        as_action: impl FnOnce(M) -> Option<G::Action>,
    ) -> Result<Vec<Event>, Refusal> {
        match self.finding_unless_stale(answer, self.history().place())? {
            Finding::Move(chosen) if self.move_task().is_some() => {
                let action = as_action(chosen).ok_or(Refusal::StaleAnswer)?;
                self.play_action(action)
            }
            Finding::Verdict { question, accepts }
                if self.question_for_computer() == Some(question) =>
            {
                if accepts {
                    self.accept_offer(question.judge)
                } else {
                    self.decline_offer(question.judge)
                }
            }
            _ => Err(Refusal::StaleAnswer),
        }
    }

    /// Returns the hints that a [`hint_job`](Self::hint_job) found. See
    /// [`Session::take_hints`](crate::Session::take_hints).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] unless the answer holds hints for the game as it stands.
    pub fn take_hints<M>(&self, answer: Answer<M>) -> Result<Vec<Candidate<M>>, Refusal> {
        match self.finding_unless_stale(answer, self.history().place())? {
            Finding::Hints(hints) => Ok(hints),
            _ => Err(Refusal::StaleAnswer),
        }
    }

    /// Returns the result in an answer whose job was made at `ply`. It refuses the answer if the
    /// session has changed since then.
    pub(super) fn finding_unless_stale<M>(
        &self,
        answer: Answer<M>,
        ply: usize,
    ) -> Result<Finding<M>, Refusal> {
        if answer.ticket == self.ticket_at(ply) {
            Ok(answer.finding)
        } else {
            Err(Refusal::StaleAnswer)
        }
    }

    /// Takes one automatic step: throws the dice, plays a forced move, or thinks for the computer
    /// on this thread. See [`Session::advance`](crate::Session::advance).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::PlayersTurn`] if a player must act, and [`Refusal::Search`] if the game
    /// is over.
    pub fn advance(&mut self) -> Result<Vec<Event>, Refusal> {
        let Some(task) = self.computer_task() else { return self.advance_unaided() };
        let ticket = self.ticket_at(self.history().place());
        let finding = self.think(|game, engine| task.run(game, engine, task.limits(None)))?;
        self.take_answer(Answer { ticket, finding })
    }

    /// Throws the dice or plays a forced move, and never runs the engine. See
    /// [`Session::advance_unaided`](crate::Session::advance_unaided).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::PlayersTurn`] if a player or the computer must choose, and
    /// [`Refusal::Search`] if the game is over.
    pub fn advance_unaided(&mut self) -> Result<Vec<Event>, Refusal> {
        let next = self.next();
        if next == Next::Over {
            return Err(SearchError::GameOver.into());
        }
        if next != Next::Automatic || self.computer_task().is_some() {
            return Err(Refusal::PlayersTurn);
        }

        let position = self.history().position();
        let is_throw = position.turn() == Turn::Chance;
        let action = if is_throw { self.next_throw() } else { position.actions().next() };
        self.play_action(action.ok_or(SearchError::GameOver)?)
    }

    /// Returns the next throw of the dice. If that throw was already made and then undone, it has
    /// the same score again, so that an undo cannot give a player a better throw.
    fn next_throw(&self) -> Option<G::Action> {
        let ply = self.history().place();
        let position = self.history().position();
        let undone = self.dice.undone_throw_at(position, ply);
        undone.or_else(|| self.dice.roll_at(ply, |dice| position.throw_with(dice)))
    }

    /// Returns the engine's move in the current position, without playing it. See
    /// [`Session::choose`](crate::Session::choose).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn choose(&mut self, limits: Limits<'_>) -> Result<G::Action, Refusal> {
        SearchError::mover_in(self.history())?;
        let seed = self.dice.choice_seed(self.history().place()) ^ limits.seed();
        let chosen = self.think(|game, engine| engine.choose_move(game, limits.with_seed(seed)));
        chosen.map_err(Refusal::from_choose_error)
    }

    /// Returns up to `lines` of the best moves, the best first, each with every player's chance to
    /// finish first. See [`Session::hints`](crate::Session::hints).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn hints(
        &mut self,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<G::Action>>, Refusal> {
        SearchError::mover_in(self.history())?;
        Ok(self.think(|game, engine| find_hints(game.position(), lines, engine, limits))?)
    }

    /// Replaces the session's own engine with that of an earlier session.
    pub(crate) fn take_engine_of(&mut self, earlier: Self) {
        self.engine = earlier.engine;
    }

    /// Calls `work` with the game and the session's own engine.
    pub(super) fn think<T>(&mut self, work: impl FnOnce(&History<G>, &mut G::Engine) -> T) -> T {
        self.engine.think(|engine| work(self.record.history(), engine))
    }
}
