//! Fits the evaluation to self-play, and prints the source of `src/evaluation/weights.rs`.
//!
//! It starts from summed distance, and every game is seeded, so it always prints the same weights.

mod least_squares;
mod self_play;

use std::thread;

use dames_chinoises::Jumps;
use dames_engine::Engine;
use dames_engine::tuning::{MOVE, Weights, first_guess};

use least_squares::Equations;
use self_play::Game;

const GENERATIONS: u64 = 12;

/// Each set of weights: its name, the numbers of players that it learns from, and games a generation.
const TABLES: [(&str, &[usize], u64); 3] =
    [("alone", &[1], 600), ("two players", &[2], 600), ("three to six", &[3, 3, 4, 6], 200)];

fn fit(jumps: Jumps, players: &[usize], games: u64) -> Weights {
    let mut weights = first_guess();
    let (mut equations, mut engine) = (Equations::default(), Engine::new());
    for generation in 0..GENERATIONS {
        // Earlier games still count, for less.
        equations.scale(0.5);
        let (mut ended, mut moves) = (0, 0);
        for (game, &players) in (0..games).zip(players.iter().cycle()) {
            let seed = generation * games + game;
            let game = Game::play(&mut engine, (players, jumps), &weights, seed);
            game.teach(&weights, &mut equations);
            (ended, moves) = (ended + usize::from(game.len() > 0), moves + game.len() / players);
        }
        let mean = moves as f64 / ended as f64;
        eprintln!("{jumps} {players:?}: {ended} of {games} games end, in {mean:.1} moves a colour");
        let in_moves = weights.map(|weight| f64::from(weight) / f64::from(MOVE));
        weights =
            equations.solve(&in_moves).map(|weight| (weight * f64::from(MOVE)).round() as i16);
    }
    weights
}

fn main() {
    let fitted = thread::scope(|scope| {
        let start = |jumps: Jumps| {
            TABLES.map(|(name, players, games)| {
                (name, scope.spawn(move || fit(jumps, players, games)))
            })
        };
        [Jumps::Classic, Jumps::Symmetry].map(|jumps| (jumps, start(jumps))).map(
            |(jumps, tables)| {
                (
                    jumps,
                    tables.map(|(name, fitting)| {
                        (name, fitting.join().expect("a fit does not panic"))
                    }),
                )
            },
        )
    });
    println!("//! Written by `cargo run --release -p dames-engine --example fit`.\n");
    println!("use super::Weights;\n");
    println!("#[rustfmt::skip]\npub(super) static WEIGHTS: [[Weights; 3]; 2] = [");
    for (jumps, tables) in fitted {
        println!("    [");
        for (name, weights) in tables {
            println!("        // {jumps}, {name}\n        [");
            for line in weights.chunks(13) {
                let numbers: Vec<String> =
                    line.iter().map(|weight| format!("{weight:5},")).collect();
                println!("            {}", numbers.concat());
            }
            println!("        ],");
        }
        println!("    ],");
    }
    println!("];");
}
