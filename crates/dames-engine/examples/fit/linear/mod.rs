//! Fits the weights for one and for two colours in play, by least squares over generations.

mod least_squares;
mod self_play;

use dames_chinoises::Jumps;
use dames_engine::Engine;
use dames_engine::tuning::{MOVE, Weights, first_guess};

use least_squares::Equations;
use self_play::Game;

const GENERATIONS: u64 = 12;
const GAMES: u64 = 500;

fn fit(jumps: Jumps, players: usize) -> Weights {
    let mut weights = first_guess();
    let (mut equations, mut engine) = (Equations::default(), Engine::new());
    for generation in 0..GENERATIONS {
        // Earlier games still count, for less.
        equations.scale(0.5);
        let (mut ended, mut moves) = (0, 0);
        for game in 0..GAMES {
            let seed = generation * GAMES + game;
            let game = Game::play(&mut engine, (players, jumps), &weights, seed);
            game.teach(&weights, &mut equations);
            (ended, moves) = (ended + usize::from(game.len() > 0), moves + game.len() / players);
        }
        let mean = moves as f64 / ended as f64;
        eprintln!("{jumps}, {players}: {ended} of {GAMES} games end, in {mean:.1} moves a colour");
        let in_moves = weights.map(|weight| f64::from(weight) / f64::from(MOVE));
        weights =
            equations.solve(&in_moves).map(|weight| (weight * f64::from(MOVE)).round() as i16);
    }
    weights
}

pub(crate) fn fit_tables(jumps: Jumps) -> [Weights; 2] {
    [1, 2].map(|players| fit(jumps, players))
}

pub(crate) fn source(fitted: [(Jumps, [Weights; 2]); 2]) -> String {
    let mut text = String::from(
        "//! Written by `cargo run --release -p dames-engine --example fit linear`.\n\n\
         use super::Weights;\n\n\
         #[rustfmt::skip]\n\
         pub(super) static WEIGHTS: [[Weights; 2]; 2] = [\n",
    );
    for (jumps, tables) in fitted {
        text += "    [\n";
        for (name, weights) in ["alone", "two players"].into_iter().zip(tables) {
            text += &format!("        // {jumps}, {name}\n        [\n");
            for line in weights.chunks(13) {
                let numbers: String = line.iter().map(|weight| format!("{weight:5},")).collect();
                text += &format!("            {numbers}\n");
            }
            text += "        ],\n";
        }
        text += "    ],\n";
    }
    text + "];\n"
}
