//! The turns of a game, and the dialogue with the people who play it.

use std::io::{self, StdinLock, Write};
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use game_core::{Outcome, Player, Turn, text};
use rand::Rng;

use super::{Generator, Playable, SharedGame, Typed, seats::Computers};
use crate::games::{result_line, turns};
use crate::lines::Lines;

const COMMANDS: &str = "\
Commands:
  hint         what the computer would play
  moves        every legal move
  undo         take back your last move
  board        draw the board again
  save [FILE]  save the game
  quit         save and leave; so do Ctrl-C and Ctrl-D
  help         this text";

#[derive(Clone, Copy)]
enum Command {
    Hint,
    Moves,
    Undo,
    Board,
    Save,
    Quit,
    Help,
}

const COMMAND_WORDS: [(&str, Command); 14] = [
    ("hint", Command::Hint),
    ("moves", Command::Moves),
    ("undo", Command::Undo),
    ("board", Command::Board),
    ("save", Command::Save),
    ("quit", Command::Quit),
    ("exit", Command::Quit),
    ("q", Command::Quit),
    ("help", Command::Help),
    ("?", Command::Help),
    ("aide", Command::Help),
    ("conseil", Command::Hint),
    ("annuler", Command::Undo),
    ("quitter", Command::Quit),
];

/// What follows a line that a person typed.
enum Next<A> {
    Say(String),
    Play(A),
    Redraw,
    Leave,
}

pub(super) struct Session<'game, G: Playable> {
    game: &'game SharedGame<G>,
    computers: Computers<G::Yardstick>,
    engine: G::Engine,
    rng: Generator,
    lines: Lines<StdinLock<'static>>,
    out: anstream::Stdout,
}

impl<'game, G: Playable> Session<'game, G> {
    pub(super) fn new(
        game: &'game SharedGame<G>,
        computers: Computers<G::Yardstick>,
        rng: Generator,
    ) -> Self {
        let (lines, out) = (Lines::new(io::stdin().lock()), anstream::stdout());
        Self { game, computers, engine: G::Engine::default(), rng, lines, out }
    }

    pub(super) fn run(mut self) -> Result<()> {
        self.introduce()?;
        while self.game.lock().record.history().outcome() == Outcome::InProgress {
            if self.take_turn()?.is_break() {
                return Ok(());
            }
        }
        self.draw()?;
        let result = result_line(self.game.lock().record.history());
        Ok(writeln!(self.out, "Game over. {result}")?)
    }

    fn position(&self) -> G {
        *self.game.lock().record.history().position()
    }

    fn introduce(&mut self) -> io::Result<()> {
        let who = |player: Player| match self.computers[player.index()] {
            Some(setting) => format!("{}: computer ({setting})", G::name_of(player)),
            None => format!("{}: human", G::name_of(player)),
        };
        let position = self.position();
        let seats: Vec<String> = position.players().map(who).collect();
        writeln!(self.out, "{}\nRules: {}", seats.join(", "), position.rules())?;
        writeln!(self.out, "Type help for how to play, and quit to save and leave.")
    }

    fn take_turn(&mut self) -> Result<ControlFlow<()>> {
        let position = self.position();
        if let Some((throw, words)) = position.throw_dice(&mut self.rng) {
            self.game.lock().record.history_mut().play(throw)?;
            writeln!(self.out, "{words}")?;
            return Ok(ControlFlow::Continue(()));
        }
        let mover = game_search::SearchError::mover_of(&position)?;
        let action = match self.computers[mover.index()] {
            Some(setting) => position.choose(&mut self.engine, setting, self.rng.next_u64(), 1)?,
            None => match self.ask(&position, mover)? {
                Next::Play(action) => action,
                Next::Leave => return Ok(ControlFlow::Break(())),
                Next::Say(_) | Next::Redraw => return Ok(ControlFlow::Continue(())),
            },
        };
        let mut game = self.game.lock();
        game.record.history_mut().play(action)?;
        game.has_changed = true;
        drop(game);
        writeln!(self.out, "{} {}", G::name_of(mover), position.describe(action))?;
        Ok(ControlFlow::Continue(()))
    }

    fn draw(&mut self) -> io::Result<()> {
        let is_move = |(before, _): &(G, G::Action)| before.turn() != Turn::Chance;
        let last = self.game.lock().record.history().steps().filter(is_move).last();
        write!(self.out, "\n{}\n", self.position().board(last))
    }

    /// Asks until the answer is more than words.
    fn ask(&mut self, position: &G, mover: Player) -> Result<Next<G::Action>> {
        self.draw()?;
        loop {
            write!(self.out, "{}{}> ", G::name_of(mover), position.prompt())?;
            self.out.flush()?;
            let Some(line) = self.lines.read()? else {
                writeln!(self.out)?;
                return Ok(Next::Leave);
            };
            if text::content(&line).is_empty() {
                continue;
            }
            match self.obey(position, text::trim(&line)) {
                Ok(Next::Say(words)) => writeln!(self.out, "{words}")?,
                Ok(next) => return Ok(next),
                Err(refusal) => writeln!(self.out, "Sorry, {refusal:#}. Try again, or type help.")?,
            }
        }
    }

    fn obey(&mut self, position: &G, line: &str) -> Result<Next<G::Action>> {
        let (word, rest) = line.split_once(text::is_blank).unwrap_or((line, ""));
        let Some(command) = text::read_keyword(word, &COMMAND_WORDS) else {
            return Ok(match position.interpret(text::content(line))? {
                Typed::Action(action) => Next::Play(action),
                Typed::Answer(words) => Next::Say(words),
            });
        };
        Ok(match command {
            Command::Hint => {
                Next::Say(position.hint(&mut self.engine, self.rng.clone().next_u64())?)
            }
            Command::Moves => {
                let moves: Vec<String> =
                    turns(position).into_iter().map(|(text, _)| text).collect();
                Next::Say(moves.join(" "))
            }
            Command::Undo => self.undo().map(|()| Next::Redraw)?,
            Command::Board => Next::Redraw,
            Command::Save => {
                let name = Some(text::trim(rest).trim_matches('"')).filter(|name| !name.is_empty());
                Next::Say(self.game.lock().save(name.map(Into::into))?)
            }
            Command::Quit => Next::Leave,
            Command::Help => Next::Say(format!("{}\n\n{COMMANDS}", G::HELP)),
        })
    }

    /// Goes back to the last choice that a person made. Its throw stands.
    fn undo(&mut self) -> Result<()> {
        let mut game = self.game.lock();
        let history = game.record.history_mut();
        let is_choice = |(before, _): &(G, G::Action)| matches!(before.turn(), Turn::Player(mover) if self.computers[mover.index()].is_none());
        let Some((kept, _)) =
            history.steps().enumerate().filter(|(_, step)| is_choice(step)).last()
        else {
            bail!("there is no move of yours to take back")
        };
        while history.actions().len() > kept {
            history.undo();
        }
        game.has_changed = true;
        Ok(())
    }
}
