use anyhow::Result;
use game_search::{Level, SearchError};

use crate::arguments::{any_number, threads};
use crate::setting::{Effort, Setting};
use crate::{games::Hosted, input::Positions};

#[derive(clap::Args)]
pub(crate) struct Best {
    /// Think for so many milliseconds
    #[arg(long, group = "effort", value_name = "MS", value_parser = any_number)]
    time: Option<u64>,
    /// Visit so many positions
    #[arg(long, group = "effort", value_name = "N", value_parser = any_number)]
    nodes: Option<u64>,
    /// 1 to 5, or beginner, easy, medium, hard or expert [default: expert]
    #[arg(long, group = "effort", value_name = "L")]
    level: Option<Level>,
    /// Threads for --time and --nodes
    #[arg(long, value_name = "N", value_parser = threads, default_value_t = 1)]
    threads: usize,
    /// Chooses between moves that look alike
    #[arg(long, value_name = "S", value_parser = any_number, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    positions: Positions,
}

impl Best {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let effort = self.time.map(Effort::Milliseconds).or(self.nodes.map(Effort::Nodes));
        let setting =
            effort.map_or(Setting::Level(self.level.unwrap_or(Level::Expert)), Setting::Search);
        let mut engine = G::Engine::default();
        self.positions.answer(options, |position: &G| {
            match position.choose(&mut engine, setting, self.seed, self.threads) {
                // As in `moves`, so that a program that drives this one sees the end and can go on.
                Err(SearchError::GameOver) => Ok(String::new()),
                chosen => Ok(chosen?.to_string()),
            }
        })
    }
}
