//! Handing out jobs and taking their answers, or thinking in place.

use alloc::{format, vec::Vec};

use game_core::{History, Turn, mix};
use game_search::{Candidate, Chooser, Limits, SearchError};

use super::{GameSession, Next};
use crate::job::GameJob;
use crate::task::{Answer, Finding, Task, Ticket, hints};
use crate::{event::Event, host::Host, refusal::Refusal};

impl<G: Host> GameSession<G> {
    /// As [`Session::job`](crate::Session::job).
    pub fn job(&self) -> Option<GameJob<G>> {
        Some(self.job_at(self.history().place(), self.computer_task()?))
    }

    /// As [`Session::hint_job`](crate::Session::hint_job).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn hint_job(&self, lines: usize) -> Result<GameJob<G>, Refusal> {
        SearchError::mover_in(self.history())?;
        Ok(self.job_at(self.history().place(), Task::Hints { lines }))
    }

    pub(super) fn job_at(&self, place: usize, task: Task) -> GameJob<G> {
        GameJob { ticket: self.ticket_at(place), task, game: self.history().clone() }
    }

    fn ticket_at(&self, place: usize) -> Ticket {
        let hash = self.history().position_at(place).map_or(0, |position| position.stable_hash());
        Ticket { revision: self.revision, place, fingerprint: mix(hash ^ self.setup_hash()) as u32 }
    }

    /// It leaves out the seed and the key, since guesses at them could be tested against it.
    fn setup_hash(&self) -> u64 {
        let start = self.history().start();
        let settings = (self.seats, self.history().move_limit(), self.time_control());
        let setup = format!("{} {settings:?}", start.rules());
        setup.bytes().fold(mix(start.stable_hash()), |hash, byte| mix(hash ^ u64::from(byte)))
    }

    /// What a computer has to think about now. An only move needs no thought.
    fn computer_task(&self) -> Option<Task> {
        self.question().map(Task::Verdict).or_else(|| self.move_task())
    }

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

    /// As [`Session::take_answer`](crate::Session::take_answer).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] unless it holds a move or a reply that the game waits for,
    /// and the [game's refusal](Host::refusal) if its move is illegal.
    pub fn take_answer(&mut self, answer: Answer<G::Action>) -> Result<Vec<Event>, Refusal> {
        self.take_answer_as(answer, Some)
    }

    /// Takes an answer whose move `as_action` turns into one of this game.
    pub(crate) fn take_answer_as<M>(
        &mut self,
        answer: Answer<M>,
        as_action: impl FnOnce(M) -> Option<G::Action>,
    ) -> Result<Vec<Event>, Refusal> {
        match self.current_finding(answer, self.history().place())? {
            Finding::Move(chosen) if self.move_task().is_some() => {
                self.play_action(as_action(chosen).ok_or(Refusal::StaleAnswer)?)
            }
            Finding::Verdict { question, accepts } if self.question() == Some(question) => {
                if accepts {
                    self.accept_offer(question.judge)
                } else {
                    self.decline_offer(question.judge)
                }
            }
            _ => Err(Refusal::StaleAnswer),
        }
    }

    /// As [`Session::take_hints`](crate::Session::take_hints).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] unless it holds hints for the game as it stands.
    pub fn take_hints<M>(&self, answer: Answer<M>) -> Result<Vec<Candidate<M>>, Refusal> {
        match self.current_finding(answer, self.history().place())? {
            Finding::Hints(hints) => Ok(hints),
            _ => Err(Refusal::StaleAnswer),
        }
    }

    pub(super) fn current_finding<M>(
        &self,
        answer: Answer<M>,
        place: usize,
    ) -> Result<Finding<M>, Refusal> {
        if answer.ticket == self.ticket_at(place) {
            Ok(answer.finding)
        } else {
            Err(Refusal::StaleAnswer)
        }
    }

    /// As [`Session::advance`](crate::Session::advance).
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

    /// As [`Session::advance_unaided`](crate::Session::advance_unaided).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::PlayersTurn`] if a player or the computer must choose, and
    /// [`Refusal::Search`] if the game is over.
    pub fn advance_unaided(&mut self) -> Result<Vec<Event>, Refusal> {
        match self.next() {
            Next::Automatic if self.computer_task().is_none() => {}
            Next::Over => return Err(SearchError::GameOver.into()),
            _ => return Err(Refusal::PlayersTurn),
        }
        let place = self.history().place();
        let position = self.history().position();
        let action = if position.turn() == Turn::Chance {
            let throw = || self.dice.roll_at(place, |dice| position.throw_with(dice));
            self.dice.seen_at(position, place).or_else(throw)
        } else {
            position.actions().next()
        };
        self.play_action(action.ok_or(SearchError::GameOver)?)
    }

    /// As [`Session::choose`](crate::Session::choose).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Search`] if the dice are not thrown, or the game is over.
    pub fn choose(&mut self, limits: Limits<'_>) -> Result<G::Action, Refusal> {
        SearchError::mover_in(self.history())?;
        let seed = self.dice.choice_seed(self.history().place()) ^ limits.seed();
        let chosen = self.think(|game, engine| engine.choose_move(game, limits.with_seed(seed)));
        chosen.map_err(Refusal::of_chooser)
    }

    /// As [`Session::hints`](crate::Session::hints).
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
        Ok(self.think(|game, engine| hints(game.position(), lines, engine, limits))?)
    }

    pub(crate) fn take_engine_of(&mut self, earlier: Self) {
        self.engine = earlier.engine;
    }

    pub(super) fn think<T>(&mut self, work: impl FnOnce(&History<G>, &mut G::Engine) -> T) -> T {
        self.engine.think(|engine| work(self.record.history(), engine))
    }
}
