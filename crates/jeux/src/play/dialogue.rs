//! The turns of a game, and the dialogue with the people who play it.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use dames_chinoises::Hole;
use game_core::{Player, Ruling, text};
use game_search::{Level, Limits, SearchError};
use game_session::{Command, Event, Next, Phrase, Session};

use super::board::{self, Typed};
use super::{Saver, seats::Computers};
use crate::speech::{Said, explained, fitted, harmless, language, said};
use crate::{games::Hosted, lines::Lines, progress::thinking, setting::Setting};

/// Past so many moves, a game among computers alone is saved once a second and not at every move.
const LONG_GAME: u32 = 2000;

pub(super) struct Dialogue<'saver, G: Hosted> {
    session: Session,
    computers: Computers<G::Yardstick>,
    saver: &'saver Saver,
    last_save: Instant,
    seed: u64,
    held: Option<Hole>,
    /// A line that was read at a forced move, and is meant for the next choice.
    unused_line: Option<String>,
    lines: Lines,
    out: anstream::Stdout,
}

impl<'saver, G: Hosted> Dialogue<'saver, G> {
    pub(super) fn new(
        mut session: Session,
        computers: Computers<G::Yardstick>,
        saver: &'saver Saver,
        seed: u64,
    ) -> Self {
        // A script may hold a line for each forced move, so it is asked even for those.
        session.set_plays_forced_moves(io::stdin().is_terminal());
        let (lines, out) = (Lines::new(Box::new(io::stdin().lock())), anstream::stdout());
        Self {
            session,
            computers,
            saver,
            last_save: Instant::now(),
            seed,
            held: None,
            unused_line: None,
            lines,
            out,
        }
    }

    pub(super) fn run(mut self) -> Result<()> {
        self.introduce()?;
        if self.session.next() == Next::Over {
            self.tell(&[Event::Over])?;
        }
        loop {
            let computer = self.session.mover().and_then(|mover| self.computers[mover.index()]);
            let events = match (self.session.next(), computer) {
                (Next::Automatic, _) => self.session.advance().said()?,
                (Next::Move(_), Some(setting)) => self.play_computer(setting)?,
                (Next::Over, _) if self.session.people().is_empty() => return Ok(()),
                _ => match self.ask()? {
                    Continue(events) => events,
                    Break(()) => return Ok(()),
                },
            };
            let may_wait = self.session.move_count() > LONG_GAME
                && self.session.people().is_empty()
                && self.session.next() != Next::Over;
            // A game that has had nothing but its first throw needs no file yet.
            let is_untouched = matches!(events[..], [Event::Thrown { .. }])
                && self.session.place() == 1
                && !self.saver.has_file();
            if !is_untouched && (!may_wait || self.last_save.elapsed() > Duration::from_secs(1)) {
                self.saver.keep(&self.session)?;
                self.last_save = Instant::now();
            }
            self.tell(&events)?;
        }
    }

    fn say(&mut self, words: &str) -> io::Result<()> {
        writeln!(self.out, "{}", fitted(&harmless(words), &io::stdout()))
    }

    fn introduce(&mut self) -> Result<()> {
        let start = self.session.start();
        let who = |player: Player| {
            let setting = self.computers[player.index()].map(|setting| match setting {
                Setting::Level(level) => said(level),
                other => other.to_string(),
            });
            said(Phrase::Seated(start.name(player, language()), setting.as_deref()))
        };
        let seats: Vec<String> = start.players().into_iter().map(who).collect();
        let rules = G::of(start).map(|game| game.rules().to_string()).unwrap_or_default();
        Ok(self.say(
            &[seats.join(", "), said(Phrase::Rules(&rules)), said(Phrase::Welcome)].join("\n"),
        )?)
    }

    fn tell(&mut self, events: &[Event]) -> io::Result<()> {
        for event in events {
            if *event == Event::Over {
                write!(self.out, "\n{}\n", board::picture(&self.session, None))?;
            }
            self.say(&self.session.describe(event, language()))?;
        }
        Ok(())
    }

    fn play_computer(&mut self, setting: Setting<G::Yardstick>) -> Result<Vec<Event>> {
        let limits = match setting {
            Setting::Level(level) => Limits::level(level),
            Setting::Search(effort) => effort.limits(),
            Setting::Yardstick(_) => {
                let position =
                    G::of(self.session.position()).ok_or(SearchError::GameOver).said()?;
                let chosen = position
                    .choose(
                        &mut Default::default(),
                        setting,
                        self.seed.wrapping_add(self.session.place() as u64),
                    )
                    .said()?;
                return self.session.play(&chosen.to_string()).said();
            }
        };
        let chosen = thinking(limits, |limits| self.session.choose(limits)).said()?;
        self.session.play(&chosen.to_string()).said()
    }

    /// Asks until the game changes, or the person leaves.
    fn ask(&mut self) -> Result<ControlFlow<(), Vec<Event>>> {
        let position = self.session.position();
        if let Next::Move(_) = self.session.next() {
            write!(self.out, "\n{}\n", board::picture(&self.session, None))?;
            if !self.session.winners().is_empty() {
                self.say(&said(Phrase::OfferToStop))?;
            }
        }
        self.held = None;
        loop {
            let prompt = self
                .session
                .mover()
                .map_or(Phrase::PromptAfterEnd, |mover| Phrase::Prompt(&position, mover));
            write!(self.out, "{}", said(prompt))?;
            self.out.flush()?;
            let line = self
                .unused_line
                .take()
                .map_or_else(|| self.lines.read(), |line| Ok(Some(Ok(line))))?;
            let Some(line) = line else {
                writeln!(self.out)?;
                return Ok(Break(()));
            };
            match self.obey(&line?) {
                Ok(Some(next)) => return Ok(next),
                Ok(None) => {}
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(refusal) => self.say(&said(Phrase::Sorry(&explained(&refusal))))?,
            }
        }
    }

    /// It gives `None` for a line that only asks something.
    fn obey(&mut self, line: &str) -> Result<Option<ControlFlow<(), Vec<Event>>>> {
        let Some((command, rest)) = Command::read(line) else {
            return Ok(self.play_typed(line)?.map(Continue));
        };
        let position = self.session.position();
        let events = match command {
            Command::Quit => return Ok(Some(Break(()))),
            Command::Undo => self.session.undo().map(|()| Vec::new()),
            Command::Redo => self.session.redo(),
            Command::Draw => self.session.rule(Ruling::Draw),
            Command::Stop => self.session.stop(),
            Command::Resign => {
                let named = (!text::content(rest).is_empty()).then(|| {
                    position
                        .read_player(text::content(rest))
                        .context(said(game_core::RulingError::NotPlaying(Player::ALL[0])))
                });
                let mover = self.session.mover().ok_or(SearchError::GameOver).said()?;
                self.session.rule(Ruling::Resign(named.transpose()?.unwrap_or(mover)))
            }
            question => return self.answer(question, rest).map(|()| None),
        };
        Ok(Some(Continue(events.said()?)))
    }

    fn play_typed(&mut self, line: &str) -> Result<Option<Vec<Event>>> {
        let (position, content) = (self.session.position(), text::content(line));
        let forced = match position.moves()[..] {
            [only] if self.session.mover().is_some() => Some(only.to_string()),
            _ => None,
        };
        let played = match (content, &forced) {
            ("", None) => return Ok(None),
            ("", Some(only)) => self.session.play(only).said(),
            _ => match board::interpret(&position, self.held, content) {
                Ok(Typed::Peg(peg, picture, words)) => {
                    self.held = Some(peg);
                    write!(self.out, "\n{picture}\n")?;
                    return Ok(self.say(&words).map(|()| None)?);
                }
                Ok(Typed::Move(text)) => self.session.play(&text).said(),
                Err(refusal) => Err(refusal),
            },
        };
        match (played, forced) {
            (Err(_), Some(only)) if content.starts_with(|first: char| first.is_ascii_digit()) => {
                self.unused_line = Some(line.into());
                self.session.play(&only).said().map(Some)
            }
            (played, _) => played.map(Some),
        }
    }

    fn answer(&mut self, question: Command, rest: &str) -> Result<()> {
        let position = self.session.position();
        let words = match question {
            Command::Hint => {
                let lines = if self.session.puluc().is_some() { usize::MAX } else { 3 };
                let hints = thinking(Limits::level(Level::Expert), |limits| {
                    self.session.hints(lines, limits)
                })
                .said()?;
                write!(
                    self.out,
                    "\n{}\n",
                    board::picture(&self.session, hints.first().map(|best| best.first))
                )?;
                crate::report::hints(&hints)
            }
            Command::Moves => {
                position.moves().iter().map(ToString::to_string).collect::<Vec<String>>().join(" ")
            }
            Command::Board => {
                return Ok(write!(self.out, "\n{}\n", board::picture(&self.session, None))?);
            }
            Command::Show => self.look_back(rest)?,
            Command::Review => {
                let review =
                    thinking(G::review_limits(), |limits| self.session.review(limits)).said()?;
                said(Phrase::Review(&self.session.start(), &review))
            }
            Command::Save => {
                let unquoted = ['"', '\'']
                    .iter()
                    .find_map(|&quote| rest.strip_prefix(quote)?.strip_suffix(quote));
                let whereabouts =
                    self.saver.save_as(&self.session, Path::new(unquoted.unwrap_or(rest)))?;
                return Ok(writeln!(self.out, "{whereabouts}")?);
            }
            _ => said(Phrase::Help(&position)),
        };
        Ok(self.say(&words)?)
    }

    fn look_back(&mut self, number: &str) -> Result<String> {
        let (present, moves) = (self.session.place(), self.session.move_count());
        let wanted = text::read_number(number)
            .filter(|&wanted: &u32| wanted <= moves)
            .with_context(|| said(Phrase::NeedsNumber(moves)))?;
        while self.session.move_count() > wanted {
            self.session.go_to(self.session.place() - 1);
        }
        let (picture, comment) = (
            board::picture(&self.session, None),
            self.session.comment().map(|comment| format!("{comment}\n")),
        );
        self.session.go_to(present);
        write!(self.out, "\n{picture}\n")?;
        Ok(comment.unwrap_or_default() + &said(Phrase::Looking(wanted, moves)))
    }
}
