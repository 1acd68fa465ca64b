use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use puluc::{Position, Rules};
use puluc_engine::{Solution, SolveError, Solver};

use crate::arguments::{number, threads};
use crate::{games::puluc::Options, input::Positions, progress::Progress};

#[derive(clap::Args)]
pub(crate) struct Value {
    /// After the value, print each legal move with its own, the best first
    #[arg(long)]
    moves: bool,
    /// The most memory that solving may take
    #[arg(long, value_name = "MIB", value_parser = number::<1, { u64::MAX >> 20 }, u64>)]
    #[arg(default_value_t = Solver::DEFAULT_MEMORY_LIMIT >> 20)]
    memory: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<usize>,
    #[command(flatten)]
    positions: Positions,
}

impl Value {
    pub(crate) fn run(self, options: &Options) -> Result<()> {
        let mut known: Option<Solution> = None;
        self.positions.answer(options, |position: &Position| {
            // The text of a position gives its track, so the rules can change from line to line.
            let kept = known.take().filter(|solution| solution.rules() == position.rules());
            let solution = known.insert(kept.map_or_else(|| self.solve(position.rules()), Ok)?);
            let mut line = format!("{:.8}", solution.value(position)?);
            if self.moves {
                let moves = solution.move_values(position)?.into_iter();
                line.extend(moves.map(|(candidate, value)| format!(" {candidate}={value:.8}")));
            }
            Ok(line)
        })
    }

    fn solve(&self, rules: Rules) -> Result<Solution> {
        let solver = Solver::new(rules).with_memory_limit(self.memory << 20);
        let progress = Progress::new("solving", 1);
        let solved =
            self.threads.into_iter().fold(solver, Solver::with_threads).solve_with(|so_far| {
                progress.set(so_far.solved, so_far.total);
                ControlFlow::Continue(())
            });
        solved.map_err(|error| match error {
            SolveError::TooLarge { .. } => anyhow!("{error}; --memory sets it"),
            _ => error.into(),
        })
    }
}
