//! The main loop of a game, which lets the computers play and does what the people type.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail};
use dames_chinoises::Hole;
use game_core::{Player, text};
use game_search::{Level, Limits, SearchError, SystemClock};
use game_session::{Answer, AnyMove, AnyPosition, Engines, Event, Job, Next, Request, Session};

use super::command::Command;
use super::keyboard::{Input, Keyboard};
use super::save::Saver;
use super::screen::GameScreen;
use super::shorthand::{self, Typed};
use super::{clock, requests, words};
use crate::output::errors::describe_error;
use crate::output::language::{LocalizeErr, say};
use crate::output::progress::search_with_bar;
use crate::output::report;

/// A hint in Chinese checkers lists this many moves. One in Puluc lists them all.
const HINTS_IN_DAMES: usize = 3;

/// What a typed line led to.
enum Reply {
    /// The game has changed, with these events.
    Changed(Vec<Event>),
    /// The line only asked something, and the same person is to act.
    Unchanged,
    Leave,
}

/// A game in the terminal, with the keyboard, the screen and the file that it uses.
pub(super) struct Dialogue<'saver> {
    session: Session,
    engines: Engines,
    review_limits: Limits<'static>,
    saver: &'saver Saver,
    keyboard: Keyboard,
    screen: GameScreen,
    /// Whether the current position has been drawn for the person who is to move.
    is_drawn: bool,
    /// The peg that a person has picked up by typing its hole, so that the next line can say where
    /// it goes.
    held_peg: Option<Hole>,
}

impl<'saver> Dialogue<'saver> {
    pub(super) fn new(
        mut session: Session,
        review_limits: Limits<'static>,
        saver: &'saver Saver,
    ) -> Self {
        // A script on a pipe may have a line for each forced move, so only a terminal skips them.
        session.set_plays_forced_moves(io::stdin().is_terminal());
        Self {
            session,
            engines: Engines::default(),
            review_limits,
            saver,
            keyboard: Keyboard::new(),
            screen: GameScreen::new(),
            is_drawn: false,
            held_peg: None,
        }
    }

    /// Plays until a person leaves, or until a game among computers is over.
    pub(super) fn run(mut self) -> Result<()> {
        self.screen.write_line(&words::introduction(&self.session))?;
        if self.session.next() == Next::Over {
            self.screen.show_events(&self.session, &[Event::Over])?;
        }
        loop {
            let ply = self.session.place();
            let Some(events) = self.step()? else { return Ok(()) };
            if self.session.place() != ply {
                self.is_drawn = false;
                self.held_peg = None;
            }
            // The save comes first, so that whatever has been shown is safe.
            self.saver.autosave(&self.session, &events)?;
            self.screen.show_events(&self.session, &events)?;
        }
    }

    /// Returns the events of the next change to the game, or `None` if it is time to leave.
    fn step(&mut self) -> Result<Option<Vec<Event>>> {
        let time_out = clock::tick(&mut self.session);
        if !time_out.is_empty() {
            return Ok(Some(time_out));
        }
        self.saver.note_running_clock(&self.session);
        match self.session.next() {
            Next::Automatic => self.advance().map(Some),
            Next::Over if self.session.people().is_empty() => Ok(None),
            _ => self.ask(),
        }
    }

    /// Throws the dice, plays a forced move, or lets a computer think.
    fn advance(&mut self) -> Result<Vec<Event>> {
        let Some(job) = self.session.job() else { return self.session.advance().localize_err() };
        let answer = self.run_job(&job, job.limits(&SystemClock))?;
        let time_out = clock::tick(&mut self.session);
        if time_out.is_empty() {
            self.session.take_answer(answer).localize_err()
        } else {
            Ok(time_out)
        }
    }

    /// Runs a job on this thread, with a progress bar.
    fn run_job(&mut self, job: &Job, limits: Limits<'_>) -> Result<Answer> {
        search_with_bar(limits, |limits| job.run(&mut self.engines, limits)).localize_err()
    }

    /// Prompts until a line changes the game, and returns the events. Returns `None` if the person
    /// leaves.
    fn ask(&mut self) -> Result<Option<Vec<Event>>> {
        if let Next::Move(_) = self.session.next() {
            self.show_turn()?;
        }
        loop {
            self.screen.write_raw(&words::prompt(&self.session))?;
            let input = self.keyboard.read(clock::time_to_deadline(&self.session))?;
            if !matches!(input, Input::Line(_)) {
                // Nobody pressed Enter, so the prompt's line is still open.
                self.screen.write_raw("\n")?;
            }
            let reply = match input {
                Input::Line(line) => self.obey_in_time(&line),
                Input::TimeUp => Ok(Reply::Changed(clock::tick(&mut self.session))),
                Input::End => Ok(Reply::Leave),
            };
            match reply {
                Ok(Reply::Changed(events)) => return Ok(Some(events)),
                Ok(Reply::Unchanged) => {}
                Ok(Reply::Leave) => return Ok(None),
                // A failure to write ends the game. Any other error only refuses the line.
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(refusal) => {
                    let refusal = describe_error(&refusal);
                    self.screen.write_line(&say!(
                        "Sorry, {refusal}. Try again, or type help.",
                        "Désolé, {refusal}. Réessayez, ou tapez aide."
                    ))?;
                }
            }
        }
    }

    /// Shows what a person needs before moving: the board if it has changed, and the clocks.
    fn show_turn(&mut self) -> io::Result<()> {
        if !self.is_drawn {
            self.screen.draw(&self.session, None)?;
            self.is_drawn = true;
        }
        if !self.session.winners().is_empty() {
            self.screen.write_line(&say!(
                "The winner is home. Play on for the other places, or type stop.",
                "Le gagnant est arrivé. Jouez pour les autres places, ou tapez arrêter."
            ))?;
        }
        match clock::times_left(&self.session) {
            Some(times) => self.screen.write_line(&times),
            None => Ok(()),
        }
    }

    /// Does what a line says. If the mover's time ran out before the line came, the line is
    /// dropped.
    fn obey_in_time(&mut self, line: &str) -> Result<Reply> {
        let time_out = clock::tick(&mut self.session);
        if !time_out.is_empty() {
            return Ok(Reply::Changed(time_out));
        }
        match Command::read(line) {
            Some((command, rest)) => self.obey(command, rest),
            None => self.play_typed(line),
        }
    }

    /// Carries out a command. `rest` is what follows its word on the line.
    fn obey(&mut self, command: Command, rest: &str) -> Result<Reply> {
        let session = &mut self.session;
        match command {
            Command::Quit => return Ok(Reply::Leave),
            Command::Undo => return self.undo(),
            Command::Redo => return session.redo().localize_err().map(Reply::Changed),
            Command::Stop => return session.stop().localize_err().map(Reply::Changed),
            Command::Draw => return requests::offer_draw(session).map(Reply::Changed),
            Command::Resign => return requests::resign(session, rest).map(Reply::Changed),
            Command::Board => self.screen.draw(session, None)?,
            Command::Help => self.screen.write_line(&words::help(&session.position()))?,
            Command::Clock => self.show_clock()?,
            Command::Hint => self.show_hints()?,
            Command::Moves => self.show_moves()?,
            Command::Review => self.show_review()?,
            Command::Save => self.save_as(rest)?,
            Command::Show => self.look_back(rest)?,
        }
        Ok(Reply::Unchanged)
    }

    fn undo(&mut self) -> Result<Reply> {
        self.session.undo().localize_err()?;
        if clock::restart_if_run_out(&mut self.session) {
            self.screen.write_line(&say!(
                "The time had run out, so the clocks start afresh.",
                "Le temps était écoulé : les pendules repartent du début."
            ))?;
        }
        Ok(Reply::Changed(Vec::new()))
    }

    /// Plays a line that is not a command.
    fn play_typed(&mut self, line: &str) -> Result<Reply> {
        let content = text::content(line);
        let Some((mover, only_move)) = self.forced_move() else {
            return if content.is_empty() { Ok(Reply::Unchanged) } else { self.play(content) };
        };

        // An empty line plays a forced move. So does a move of Puluc or a score that is refused
        // here: a script meant it for its next choice, so the line is kept to be read again.
        if !content.is_empty() {
            let reply = self.play(content);
            let starts_with_digit = content.starts_with(|first: char| first.is_ascii_digit());
            if reply.is_ok() || !starts_with_digit {
                return reply;
            }
            self.keyboard.put_back(line);
        }
        self.session.play_as(mover, only_move).localize_err().map(Reply::Changed)
    }

    /// Returns the mover and its move, if it has only one.
    fn forced_move(&self) -> Option<(Player, AnyMove)> {
        let mover = self.session.mover()?;
        match self.session.position().moves()[..] {
            [only_move] => Some((mover, only_move)),
            _ => None,
        }
    }

    /// Plays a typed move or score, or picks up the peg that the text names.
    fn play(&mut self, typed: &str) -> Result<Reply> {
        let position = self.session.position();
        let text = match shorthand::interpret(&position, self.held_peg, typed)? {
            Typed::Action(text) => text,
            Typed::Peg(peg) => {
                self.held_peg = Some(peg);
                if let AnyPosition::Dames(position) = position {
                    self.screen.draw_destinations(&position, peg)?;
                }
                return Ok(Reply::Unchanged);
            }
        };
        let events = match self.session.next() {
            Next::Move(mover) => self.session.act_as(mover, &Request::Play(text)),
            // Real dice are entered by the host, since they may be a computer's.
            _ => self.session.play(&text),
        };
        events.localize_err().map(Reply::Changed)
    }

    fn show_clock(&mut self) -> Result<()> {
        let times = clock::times_left(&self.session).with_context(|| {
            say!(
                "this game has no clock, which --clock gives",
                "cette partie n'a pas de pendule, que donne --clock"
            )
        })?;
        Ok(self.screen.write_line(&times)?)
    }

    fn show_moves(&mut self) -> Result<()> {
        // A position keeps its moves after a resignation.
        if self.session.mover().is_none() {
            return Err(SearchError::GameOver).localize_err();
        }

        let moves: Vec<String> =
            self.session.position().moves().iter().map(ToString::to_string).collect();
        Ok(self.screen.write_line(&moves.join(" "))?)
    }

    fn show_hints(&mut self) -> Result<()> {
        let lines = if self.session.puluc().is_some() { usize::MAX } else { HINTS_IN_DAMES };
        let job = self.session.hint_job(lines).localize_err()?;
        let answer = self.run_job(&job, Limits::level(Level::Expert))?;
        let hints = self.session.take_hints(answer).localize_err()?;
        self.screen.draw(&self.session, hints.first().map(|best| best.first))?;
        Ok(self.screen.write_line(&report::hints(&hints))?)
    }

    fn show_review(&mut self) -> Result<()> {
        let job = self.session.review_job();
        let answer = self.run_job(&job, self.review_limits)?;
        let review = self.session.take_review(answer).localize_err()?;
        self.screen.write_line(&report::review(&self.session.start(), &review))?;
        Ok(self.screen.write_line(&report::certainty(&review.chances))?)
    }

    fn save_as(&mut self, name: &str) -> Result<()> {
        let path = Path::new(without_quotes(name));
        let message = self.saver.save_as(&self.session, path)?;
        Ok(self.screen.write_raw(&format!("{message}\n"))?)
    }

    /// Draws the board as it was after a move, with that move's comment, and leaves the game as it
    /// is.
    fn look_back(&mut self, number: &str) -> Result<()> {
        let last = self.session.move_count();
        let wanted = match text::read_number::<u32>(number) {
            Some(wanted) if wanted <= last => wanted,
            _ => bail!(say!(
                "give the number of a move, from 0 to {last}",
                "donnez le numéro d'un coup, de 0 à {last}"
            )),
        };

        let mut past = self.session.clone();
        while past.move_count() > wanted {
            past.go_to(past.place() - 1);
        }
        self.screen.draw(&past, None)?;
        if let Some(comment) = past.comment() {
            self.screen.write_line(comment)?;
        }
        Ok(self.screen.write_line(&say!(
            "This is the board after move {wanted} of {last}. The game is unchanged.",
            "Voici le plateau après le coup {wanted} sur {last}. La partie reste intacte."
        ))?)
    }
}

/// Removes the quotes that a person may have typed around a file's name.
fn without_quotes(name: &str) -> &str {
    for quote in ['"', '\''] {
        if let Some(inner) = name.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote)) {
            return inner;
        }
    }
    name
}
