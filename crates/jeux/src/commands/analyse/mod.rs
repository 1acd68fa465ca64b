//! The command `analyse`, which prints the best moves or every player's chance to finish first.

mod commentary;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use game_core::text::{self, Excerpt};
use game_core::{History, Outcome, Player, Turn};
use game_search::{Analysis, Analyst, Candidate, Chances, Query, SearchError};

use crate::arguments::numbers::number_in;
use crate::arguments::setting::ThinkingOptions;
use crate::games::{Hosted, is_over};
use crate::input::{Positions, read_session};
use crate::output::language::LocalizeErr;
use crate::output::progress::{search_with_bar, search_with_notes};
use commentary::Commentary;

const DEFAULT_LINES: usize = 3;

#[derive(clap::Args)]
pub(crate) struct Analyse {
    /// How many of the best moves to print [default: 3, or all of --moves]
    #[arg(long, value_name = "N", value_parser = number_in::<1, 1000, usize>)]
    lines: Option<usize>,
    /// Print every player's chance to finish first, in place of moves
    #[arg(long, conflicts_with = "lines")]
    chances: bool,
    /// Consider only these moves, joined by commas
    #[arg(long, value_name = "MOVES")]
    moves: Option<Vec<String>>,
    /// Add "exact" or "estimated" to each value
    #[arg(long)]
    certainty: bool,
    /// Show the lines on standard error as the search deepens, even without a terminal
    #[arg(long)]
    verbose: bool,
    #[command(flatten)]
    thinking: ThinkingOptions,
    /// Analyse the position at the end of this record; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "positions")]
    record: Option<PathBuf>,
    #[command(flatten)]
    positions: Positions,
}

impl Analyse {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let mut engine = G::Engine::default();
        let Some(path) = &self.record else {
            return self.positions.answer(options, |position: &G| {
                self.answer(&History::new(*position), &mut engine)
            });
        };
        let start: G = self.positions.start.read(options)?;
        let session = read_session(path, start)?;
        let record = G::record_of(&session).expect("a record is read as one of this game");
        Ok(writeln!(io::stdout(), "{}", self.answer(record.history(), &mut engine)?)?)
    }

    /// Returns the line to print for the current position of a game.
    fn answer<G: Hosted>(&self, game: &History<G>, engine: &mut G::Engine) -> Result<String> {
        if self.chances {
            let chances = self.chances_in(game, engine)?;
            return Ok(self.chances_line(game.start(), chances));
        }
        if game.outcome() != Outcome::InProgress {
            return Ok(String::new());
        }
        let analysis = self.analyse(game.position(), engine)?;
        let words: Vec<String> =
            analysis.candidates.iter().map(|candidate| self.move_word::<G>(candidate)).collect();
        Ok(words.join(" "))
    }

    /// Returns every player's chance. Unlike moves, chances also exist before a throw and after the
    /// end.
    fn chances_in<G: Hosted>(&self, game: &History<G>, engine: &mut G::Engine) -> Result<Chances> {
        if let Some(chances) = ruled_chances(game) {
            return Ok(chances);
        }
        let position = game.position();
        if is_over(position) || (position.turn() == Turn::Chance && self.moves.is_none()) {
            return search_with_bar(self.thinking.limits(), |limits| {
                engine.chances(position, limits)
            })
            .localize_err();
        }
        Ok(self.analyse(position, engine)?.chances())
    }

    /// Ranks the moves that the options ask for, and shows the search deepening if a person is
    /// watching.
    fn analyse<G: Hosted>(
        &self,
        position: &G,
        engine: &mut G::Engine,
    ) -> Result<Analysis<G::Action>> {
        SearchError::mover_of(position).localize_err()?;
        let moves = match &self.moves {
            Some(lists) => Some(read_moves(&lists.join(","), position).context("--moves")?),
            None => None,
        };
        let lines = match self.lines {
            Some(lines) => lines,
            None if self.chances => 1,
            None if moves.is_some() => usize::MAX,
            None => DEFAULT_LINES,
        };
        // Both streams are checked, since a program that reads the output through a pipe may share
        // its terminal with this one.
        let is_watched = self.verbose || (io::stdout().is_terminal() && io::stderr().is_terminal());
        search_with_notes(self.thinking.limits(), |limits, bar| {
            let commentary = Commentary::new(bar);
            let on_update = |so_far: &Analysis<G::Action>| commentary.show_best(so_far);
            let mut query = Query::new(limits).with_lines(lines);
            if let Some(moves) = &moves {
                query = query.among(moves);
            }
            if is_watched {
                query = query.with_updates(&on_update);
            }
            let analysis = engine.analyse_with(position, query).localize_err()?;
            if is_watched {
                commentary.show_others(&analysis);
            }
            Ok(analysis)
        })
    }

    /// Returns a text such as `c1-e7:0.531`.
    fn move_word<G: Hosted>(&self, candidate: &Candidate<G::Action>) -> String {
        let word = format!("{}:{:.3}", candidate.first, candidate.chance);
        if self.certainty { format!("{word}:{}", certainty(candidate.chances)) } else { word }
    }

    /// Returns a text such as `A:0.412 C:0.350 E:0.238`. A player who has left the game has no
    /// chance.
    fn chances_line<G: Hosted>(&self, start: &G, chances: Chances) -> String {
        let word = |player: Player| {
            format!("{}:{:.3}", G::PLAYERS[player.index()], chances.of(player).unwrap_or(0.0))
        };
        let mut words: Vec<String> = start.players().map(word).collect();
        if self.certainty {
            words.push(certainty(chances).into());
        }
        words.join(" ")
    }
}

fn certainty(chances: Chances) -> &'static str {
    if chances.is_exact() { "exact" } else { "estimated" }
}

/// Returns the chances of a game that a ruling such as a resignation has ended, or `None` for any
/// other game. Unless the board had already decided it, the teams that rank first share the win.
fn ruled_chances<G: Hosted>(game: &History<G>) -> Option<Chances> {
    let Outcome::Ruled { ranking, .. } = game.outcome() else { return None };
    if let Some(chances) = Chances::settled(game.position()) {
        return Some(chances);
    }
    let start = game.start();
    let winners: Vec<Player> =
        start.players().filter(|&player| ranking.rank(player) == Some(1)).collect();
    let teams = winners.iter().filter(|&&player| start.team_of(player) == player).count();
    let share = 1.0 / teams as f64;
    Some(Chances::exact(winners.into_iter().map(|player| (player, share))))
}

/// Reads a list of legal moves, separated by commas, semicolons or blanks.
fn read_moves<G: Hosted>(list: &str, position: &G) -> Result<Vec<G::Action>> {
    let mut moves = Vec::new();
    for piece in list.split([',', ';']) {
        // A move may have blanks around its dashes, so the piece is first tried whole.
        if let Ok(chosen) = position.read_action(piece) {
            moves.push(chosen);
            continue;
        }
        for word in piece.split(text::is_separator).filter(|word| !word.is_empty()) {
            let chosen = position.read_action(word).localize_err();
            moves.push(chosen.with_context(|| Excerpt::new(word).to_string())?);
        }
    }
    Ok(moves)
}
