//! The command `value`, which prints exact answers from each game's solver.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use dames_engine::{Census, Value};
use game_core::Localize;

use crate::arguments::numbers::{number_in, thread_count};
use crate::games;
use crate::input::Positions;
use crate::output::language::{LocalizeErr, localized, say};
use crate::output::progress::Bar;

const MIB: u64 = 1024 * 1024;

#[derive(clap::Args)]
struct SolverOptions {
    /// After the value, print each legal move with its own, the best first
    #[arg(long)]
    moves: bool,
    /// The most memory that solving may take
    #[arg(long, value_name = "MIB", value_parser = number_in::<1, { u64::MAX / MIB }, u64>)]
    #[arg(default_value_t = puluc_engine::Solver::DEFAULT_MEMORY_LIMIT / MIB)]
    memory: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<usize>,
    #[command(flatten)]
    positions: Positions,
}

impl SolverOptions {
    /// Returns the memory limit in bytes.
    fn memory_limit(&self) -> u64 {
        self.memory * MIB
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
            solved => solved.localize_err(),
        }
    }

    fn solve_dames(&self, position: &dames_chinoises::Position) -> Result<dames_engine::Solution> {
        let solver = dames_engine::Solver::for_position(position)
            .localize_err()?
            .with_memory_limit(self.memory_limit())
            .with_threads(self.threads());
        let report = progress_bar();
        match solver.solve_with(|so_far| report(so_far.solved, so_far.total)) {
            Err(error @ dames_engine::SolveError::TooLarge { .. }) => Err(too_large(error)),
            solved => solved.localize_err(),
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

/// Adds to a solver's refusal the option that raises its limit.
fn too_large(error: impl Localize) -> anyhow::Error {
    anyhow!(localized(error) + &say!("; --memory sets it", " ; --memory la règle"))
}

#[derive(clap::Args)]
pub(crate) struct PulucValue {
    #[command(flatten)]
    solver: SolverOptions,
}

impl PulucValue {
    pub(crate) fn run(self, options: &games::puluc::Options) -> Result<()> {
        let solver = self.solver;
        let mut last_solution: Option<puluc_engine::Solution> = None;
        solver.positions.answer(options, |position: &puluc::Position| {
            // The text of a position gives its track, so the rules can change from line to line. A
            // solution of other rules is freed before the next is worked out.
            last_solution.take_if(|solution| solution.rules() != position.rules());
            let solution = match &last_solution {
                Some(solution) => solution,
                None => last_solution.insert(solver.solve_puluc(position.rules())?),
            };

            let mut line = format!("{:.8}", solution.value(position)?);
            if solver.moves {
                for (candidate, value) in solution.move_values(position)? {
                    line += &format!(" {candidate}={value:.8}");
                }
            }
            Ok(line)
        })
    }
}

#[derive(clap::Args)]
pub(crate) struct DamesValue {
    /// Count every placing: those that the mover wins, loses and draws, and has already finished
    #[arg(long, conflicts_with_all = ["positions", "moves"])]
    census: bool,
    #[command(flatten)]
    solver: SolverOptions,
}

impl DamesValue {
    pub(crate) fn run(self, options: &games::dames::Options) -> Result<()> {
        let solver = self.solver;
        if self.census {
            let start = solver.positions.start.read(options)?;
            let Census { wins, losses, draws, finished, .. } = solver.solve_dames(&start)?.census();
            return Ok(writeln!(io::stdout(), "{wins} {losses} {draws} {finished}")?);
        }

        let mut last_solution: Option<dames_engine::Solution> = None;
        solver.positions.answer(options, |position: &dames_chinoises::Position| {
            // A solution that is of no use here is freed before the next is worked out.
            last_solution.take_if(|solution| !solution.covers(position));
            let solution = match &last_solution {
                Some(solution) => solution,
                None => last_solution.insert(solver.solve_dames(position)?),
            };

            let mut line = value_text(solution.value(position)?, position);
            if solver.moves {
                for (candidate, value) in solution.move_values(position)? {
                    let one_word = value_text(value, position).replace(' ', ":");
                    line += &format!(" {candidate}={one_word}");
                }
            }
            Ok(line)
        })
    }
}

/// Returns `win 12`, `loss 11` or `draw`. A solitaire that can be finished gets only its number of
/// moves.
fn value_text(value: Value, position: &dames_chinoises::Position) -> String {
    match value {
        Value::Win(moves) if position.seats().len() == 1 => moves.to_string(),
        _ => value.to_string(),
    }
}
