//! The turns of a game, and the dialogue with the people who play it.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};
use dames_chinoises::Hole;
use game_core::text;
use game_search::{Level, Limits, SearchError, SystemClock};
use game_session::{AnyPosition, Engines, Event, Next, Request, Session};

use super::command::Command;
use super::keyboard::{Input, Keyboard};
use super::save::Saver;
use super::screen::GameScreen;
use super::shorthand::{self, Typed};
use super::{clock, requests, words};
use crate::progress::thinking;
use crate::report;
use crate::speech::{Said, explained, say};

/// A hint in Puluc lists every move, and one in Chinese checkers so many.
const HINTS_IN_DAMES: usize = 3;

/// What a typed line led to.
enum Reply {
    /// The game has changed, with these events.
    Changed(Vec<Event>),
    /// The line only asked something, and the same person is to act.
    Unchanged,
    Leave,
}

pub(super) struct Dialogue<'saver> {
    session: Session,
    engines: Engines,
    review_limits: Limits<'static>,
    saver: &'saver Saver,
    keyboard: Keyboard,
    screen: GameScreen,
    /// Whether the present position has been drawn for the person who is to move.
    is_drawn: bool,
    /// The peg that has been picked up.
    held: Option<Hole>,
}

impl<'saver> Dialogue<'saver> {
    pub(super) fn new(
        mut session: Session,
        review_limits: Limits<'static>,
        saver: &'saver Saver,
    ) -> Self {
        // A script may hold a line for each forced move, so it is asked even for those.
        session.set_plays_forced_moves(io::stdin().is_terminal());
        Self {
            session,
            engines: Engines::default(),
            review_limits,
            saver,
            keyboard: Keyboard::new(),
            screen: GameScreen::new(),
            is_drawn: false,
            held: None,
        }
    }

    pub(super) fn run(mut self) -> Result<()> {
        self.screen.say(&words::introduction(&self.session))?;
        if self.session.next() == Next::Over {
            self.screen.tell(&self.session, &[Event::Over])?;
        }
        loop {
            let place = self.session.place();
            let Some(events) = self.step()? else { return Ok(()) };
            if self.session.place() != place {
                self.is_drawn = false;
                self.held = None;
            }
            // The save comes first, so that whatever has been shown is safe.
            self.saver.keep(&self.session, &events)?;
            self.screen.tell(&self.session, &events)?;
        }
    }

    /// Returns the events of the next change to the game, or `None` if it is time to leave.
    fn step(&mut self) -> Result<Option<Vec<Event>>> {
        let time_out = clock::tick(&mut self.session);
        if !time_out.is_empty() {
            return Ok(Some(time_out));
        }
        self.saver.follow_clock(&self.session);
        match self.session.next() {
            Next::Automatic => self.advance().map(Some),
            Next::Over if self.session.people().is_empty() => Ok(None),
            _ => self.ask(),
        }
    }

    /// Throws the dice, plays a forced move, or lets a computer think.
    fn advance(&mut self) -> Result<Vec<Event>> {
        let Some(job) = self.session.job() else { return self.session.advance().said() };
        let answer =
            thinking(job.limits(&SystemClock), |limits| job.run(&mut self.engines, limits))
                .said()?;
        let time_out = clock::tick(&mut self.session);
        if time_out.is_empty() { self.session.take_answer(answer).said() } else { Ok(time_out) }
    }

    /// Asks until the game changes, or the person leaves.
    fn ask(&mut self) -> Result<Option<Vec<Event>>> {
        if let Next::Move(_) = self.session.next() {
            self.show_turn()?;
        }
        loop {
            self.screen.write(&words::prompt(&self.session))?;
            let input = self.keyboard.read(clock::time_to_deadline(&self.session))?;
            if !matches!(input, Input::Line(_)) {
                self.screen.write("\n")?;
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
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(refusal) => {
                    let refusal = explained(&refusal);
                    self.screen.say(&say!(
                        "Sorry, {refusal}. Try again, or type help.",
                        "Désolé, {refusal}. Réessayez, ou tapez aide."
                    ))?;
                }
            }
        }
    }

    fn show_turn(&mut self) -> io::Result<()> {
        if !self.is_drawn {
            self.screen.draw(&self.session, None)?;
            self.is_drawn = true;
        }
        if !self.session.winners().is_empty() {
            self.screen.say(&say!(
                "The winner is home. Play on for the other places, or type stop.",
                "Le gagnant est arrivé. Jouez pour les autres places, ou tapez arrêter."
            ))?;
        }
        match clock::times_left(&self.session) {
            Some(times) => self.screen.say(&times),
            None => Ok(()),
        }
    }

    /// A line that comes after the mover's time has run out is dropped.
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

    fn obey(&mut self, command: Command, rest: &str) -> Result<Reply> {
        let session = &mut self.session;
        match command {
            Command::Quit => return Ok(Reply::Leave),
            Command::Undo => return self.undo(),
            Command::Redo => return session.redo().said().map(Reply::Changed),
            Command::Stop => return session.stop().said().map(Reply::Changed),
            Command::Draw => return requests::offer_draw(session).map(Reply::Changed),
            Command::Resign => return requests::resign(session, rest).map(Reply::Changed),
            Command::Board => self.screen.draw(session, None)?,
            Command::Help => self.screen.say(&words::help(&session.position()))?,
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
        self.session.undo().said()?;
        if clock::restart_if_run_out(&mut self.session) {
            self.screen.say(&say!(
                "The time had run out, so the clocks start afresh.",
                "Le temps était écoulé : les pendules repartent du début."
            ))?;
        }
        Ok(Reply::Changed(Vec::new()))
    }

    /// An empty line plays a forced move. So does a move that is illegal here, which a script
    /// meant for its next choice.
    fn play_typed(&mut self, line: &str) -> Result<Reply> {
        let content = text::content(line);
        let forced = match self.session.position().moves()[..] {
            [only] => self.session.mover().map(|mover| (mover, only)),
            _ => None,
        };
        let reply = if content.is_empty() { Ok(Reply::Unchanged) } else { self.play(content) };
        let Some((mover, only)) = forced else { return reply };
        if reply.is_err() && content.starts_with(|first: char| first.is_ascii_digit()) {
            self.keyboard.put_back(line);
        } else if !content.is_empty() {
            return reply;
        }
        self.session.play_as(mover, only).said().map(Reply::Changed)
    }

    fn play(&mut self, typed: &str) -> Result<Reply> {
        let position = self.session.position();
        let text = match shorthand::interpret(&position, self.held, typed)? {
            Typed::Action(text) => text,
            Typed::Peg(peg) => {
                self.held = Some(peg);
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
        events.said().map(Reply::Changed)
    }

    fn show_clock(&mut self) -> Result<()> {
        let times = clock::times_left(&self.session).with_context(|| {
            say!(
                "this game has no clock, which --clock gives",
                "cette partie n'a pas de pendule, que donne --clock"
            )
        })?;
        Ok(self.screen.say(&times)?)
    }

    fn show_moves(&mut self) -> Result<()> {
        // A position keeps its moves after a resignation.
        self.session.mover().ok_or(SearchError::GameOver).said()?;
        let moves: Vec<String> =
            self.session.position().moves().iter().map(ToString::to_string).collect();
        Ok(self.screen.say(&moves.join(" "))?)
    }

    fn show_hints(&mut self) -> Result<()> {
        let lines = if self.session.puluc().is_some() { usize::MAX } else { HINTS_IN_DAMES };
        let job = self.session.hint_job(lines).said()?;
        let limits = Limits::level(Level::Expert);
        let answer = thinking(limits, |limits| job.run(&mut self.engines, limits)).said()?;
        let hints = self.session.take_hints(answer).said()?;
        self.screen.draw(&self.session, hints.first().map(|best| best.first))?;
        Ok(self.screen.say(&report::hints(&hints))?)
    }

    fn show_review(&mut self) -> Result<()> {
        let job = self.session.review_job();
        let answer =
            thinking(self.review_limits, |limits| job.run(&mut self.engines, limits)).said()?;
        let review = self.session.take_review(answer).said()?;
        self.screen.say(&report::review(&self.session.start(), &review))?;
        Ok(self.screen.say(&report::certainty(&review.chances))?)
    }

    fn save_as(&mut self, name: &str) -> Result<()> {
        let unquoted =
            ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
        let whereabouts = self.saver.save_as(&self.session, Path::new(unquoted.unwrap_or(name)))?;
        Ok(self.screen.write(&format!("{whereabouts}\n"))?)
    }

    fn look_back(&mut self, number: &str) -> Result<()> {
        let last = self.session.move_count();
        let wanted = text::read_number(number)
            .filter(|&wanted: &u32| wanted <= last)
            .with_context(|| {
                say!(
                    "give the number of a move, from 0 to {last}",
                    "donnez le numéro d'un coup, de 0 à {last}"
                )
            })?;
        let mut past = self.session.clone();
        while past.move_count() > wanted {
            past.go_to(past.place() - 1);
        }
        self.screen.draw(&past, None)?;
        if let Some(comment) = past.comment() {
            self.screen.say(comment)?;
        }
        Ok(self.screen.say(&say!(
            "This is the board after move {wanted} of {last}. The game is unchanged.",
            "Voici le plateau après le coup {wanted} sur {last}. La partie reste intacte."
        ))?)
    }
}
