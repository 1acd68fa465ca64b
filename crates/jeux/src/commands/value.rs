//! `value`: exact answers from the solvers.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use dames_engine::{Census, Value};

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

/// The two solvers have the same manners, and no trait in common.
macro_rules! solve {
    ($engine:ident, $solver:expr, $solving:expr) => {{
        let (solver, progress) = (
            $solver.with_memory_limit($solving.memory << 20),
            Bar::new(say!("solving", "résolution"), 1),
        );
        let solved =
            $solving.threads.into_iter().fold(solver, $engine::Solver::with_threads).solve_with(
                |so_far| {
                    progress.set(so_far.solved, so_far.total);
                    ControlFlow::Continue(())
                },
            );
        solved.map_err(|error| match error {
            $engine::SolveError::TooLarge { .. } => {
                anyhow!(said(error) + &say!("; --memory sets it", " ; --memory la règle"))
            }
            _ => anyhow!(said(error)),
        })
    }};
}

#[derive(clap::Args)]
pub(crate) struct Puluc {
    #[command(flatten)]
    solving: Solving,
}

impl Puluc {
    pub(crate) fn run(self, options: &games::puluc::Options) -> Result<()> {
        let (solving, mut known): (_, Option<puluc_engine::Solution>) = (self.solving, None);
        solving.positions.answer(options, |position: &puluc::Position| {
            // The text of a position gives its track, so the rules can change from line to line.
            let kept = known.take().filter(|solution| solution.rules() == position.rules());
            let solve =
                || solve!(puluc_engine, puluc_engine::Solver::new(position.rules()), solving);
            let solution = known.insert(kept.map_or_else(solve, Ok)?);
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
        let (solving, mut known): (_, Option<dames_engine::Solution>) = (self.solving, None);
        let solve = |position: &dames_chinoises::Position| {
            solve!(dames_engine, dames_engine::Solver::for_position(position).said()?, solving)
        };
        if self.census {
            let Census { wins, losses, draws, finished, .. } =
                solve(&solving.positions.start.read(options)?)?.census();
            return Ok(writeln!(io::stdout(), "{wins} {losses} {draws} {finished}")?);
        }
        solving.positions.answer(options, |position: &dames_chinoises::Position| {
            let kept = known.take().filter(|solution| solution.covers(position));
            let solution = known.insert(kept.map_or_else(|| solve(position), Ok)?);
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
