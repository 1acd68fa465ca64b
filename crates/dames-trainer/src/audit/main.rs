//! Compares what the engine says and plays with what really happens.

mod chances;
mod fit;
mod opening;
mod prediction;
mod wins;

use anyhow::Result;
use clap::Parser;
use dames_chinoises::{Position, Rules};

#[derive(Parser)]
enum Audit {
    /// For each tenth of the chances that analysis gives in self-play, how often the game was won
    Chances {
        /// A rules text, such as "jumps=symmetry board=star-73"
        rules: Rules,
        /// The number of players
        #[arg(long, default_value_t = 2)]
        players: usize,
        /// The number of games to play
        #[arg(long, default_value_t = 1000)]
        games: u64,
        /// The nodes to spend on each move
        #[arg(long, default_value_t = 2000)]
        nodes: u64,
        /// The seed of the first game. The others count up from it
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// How often each level throws away a won game against perfect play, on a board that can be
    /// solved
    Wins {
        /// A rules text, such as "board=diamond-5"
        rules: Rules,
        /// The number of won games that each level is given
        #[arg(long, default_value_t = 200)]
        games: usize,
    },
}

fn main() -> Result<()> {
    match Audit::parse() {
        Audit::Chances { rules, players, games, nodes, seed } => {
            chances::audit(Position::start(players, rules)?, seed..seed + games, nodes)
        }
        Audit::Wins { rules, games } => wins::audit(rules, games),
    }
}
