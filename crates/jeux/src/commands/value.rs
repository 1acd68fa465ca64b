//! `value`: exact answers from the solvers.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use dames_engine::{Census, Value};
use game_core::Localize;

use crate::arguments::{number, threads};
use crate::speech::{Said, said, say};
use crate::{games, input::Positions, progress::Bar};

#[derive(clap::Args)]
struct Solving {
    /// After the value, print each legal move with its own, the best first
    #[arg(long)]
    moves: bool,
    /// The most memory that solving may take
    #[arg(long, value_name = "MIB", value_parser = number::<1, { u64::MAX >> 20 }, u64>)]
    #[arg(default_value_t = puluc_engine::Solver::DEFAULT_MEMORY_LIMIT >> 20)]
    memory: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<usize>,
    #[command(flatten)]
    positions: Positions,
}

impl Solving {
    fn memory_limit(&self) -> u64 {
        self.memory << 20
    }

    fn threads(&self) -> usize {
        self.threads.unwrap_or_else(game_search::available_threads)
    }

    fn solve_puluc(&self, rules: puluc::Rules) -> Result<puluc_engine::Solution> {
        let solver = puluc_engine::Solver::new(rules)
            .with_memory_limit(self.memory_limit())
            .with_threads(self.threads());
        let report = progress_bar();
        match solver.solve_with(|so_far| report(so_far.solved, so_far.total)) {
            Err(error @ puluc_engine::SolveError::TooLarge { .. }) => Err(too_large(error)),
            solved => solved.said(),
        }
    }

    fn solve_dames(&self, position: &dames_chinoises::Position) -> Result<dames_engine::Solution> {
        let solver = dames_engine::Solver::for_position(position)
            .said()?
            .with_memory_limit(self.memory_limit())
            .with_threads(self.threads());
        let report = progress_bar();
        match solver.solve_with(|so_far| report(so_far.solved, so_far.total)) {
            Err(error @ dames_engine::SolveError::TooLarge { .. }) => Err(too_large(error)),
            solved => solved.said(),
        }
    }
}

/// Returns a function that shows how many positions are solved, and out of how many.
fn progress_bar() -> impl Fn(u64, u64) -> ControlFlow<()> {
    let bar = Bar::new(say!("solving", "résolution"), 1);
    move |solved, total| {
        bar.set(solved, total);
        ControlFlow::Continue(())
    }
}

fn too_large(error: impl Localize) -> anyhow::Error {
    anyhow!(said(error) + &say!("; --memory sets it", " ; --memory la règle"))
}

#[derive(clap::Args)]
pub(crate) struct Puluc {
    #[command(flatten)]
    solving: Solving,
}

impl Puluc {
    pub(crate) fn run(self, options: &games::puluc::Options) -> Result<()> {
        let solving = self.solving;
        let mut known: Option<puluc_engine::Solution> = None;
        solving.positions.answer(options, |position: &puluc::Position| {
            // The text of a position gives its track, so the rules can change from line to line.
            let kept = known.take().filter(|solution| solution.rules() == position.rules());
            let solution = known.insert(match kept {
                Some(solution) => solution,
                None => solving.solve_puluc(position.rules())?,
            });
            let mut line = format!("{:.8}", solution.value(position)?);
            if solving.moves {
                let moves = solution.move_values(position)?.into_iter();
                line.extend(moves.map(|(candidate, value)| format!(" {candidate}={value:.8}")));
            }
            Ok(line)
        })
    }
}

#[derive(clap::Args)]
pub(crate) struct Dames {
    /// Count every placing: those that the mover wins, loses and draws, and has already finished
    #[arg(long, conflicts_with_all = ["positions", "moves"])]
    census: bool,
    #[command(flatten)]
    solving: Solving,
}

impl Dames {
    pub(crate) fn run(self, options: &games::dames::Options) -> Result<()> {
        let solving = self.solving;
        let mut known: Option<dames_engine::Solution> = None;
        if self.census {
            let Census { wins, losses, draws, finished, .. } =
                solving.solve_dames(&solving.positions.start.read(options)?)?.census();
            return Ok(writeln!(io::stdout(), "{wins} {losses} {draws} {finished}")?);
        }
        solving.positions.answer(options, |position: &dames_chinoises::Position| {
            let kept = known.take().filter(|solution| solution.covers(position));
            let solution = known.insert(match kept {
                Some(solution) => solution,
                None => solving.solve_dames(position)?,
            });
            let word = |value: Value| match value {
                Value::Win(moves) if position.seats().len() == 1 => moves.to_string(),
                _ => value.to_string(),
            };
            let mut line = word(solution.value(position)?);
            if solving.moves {
                let moves = solution.move_values(position)?.into_iter();
                line.extend(moves.map(|(candidate, value)| {
                    format!(" {candidate}={}", word(value).replace(' ', ":"))
                }));
            }
            Ok(line)
        })
    }
}
