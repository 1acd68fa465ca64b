//! Checks in self-play whether the chances that analysis gives come true as often as they say.

use std::ops::Range;

use anyhow::Result;
use dames_chinoises::Position;
use dames_engine::tuning::{allowed_moves, is_race};
use dames_engine::{Analyst, Chances, Engine, Limits, Query};
use game_core::Game;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::fit::{Fit, fit};
use crate::opening::{MOST_ROUNDS, opening};
use crate::prediction::Prediction;

/// The number of rounds after which moves come from the engine's play instead of its analysis.
/// Analysis does not know the earlier moves, so it cannot notice that both sides are shuffling and
/// would go on for ever.
const USUAL_ROUNDS: usize = 40;

/// Plays a game for each seed, and prints how the chances compare with the results.
pub(crate) fn audit(start: Position, seeds: Range<u64>, nodes: u64) -> Result<()> {
    let bar = ProgressBar::new(seeds.end - seeds.start);
    let play_with_seed = |seed: u64| {
        let game = play(opening(start, seed), Limits::nodes(nodes).with_seed(seed));
        bar.inc(1);
        game
    };
    let games: Vec<Vec<Prediction>> =
        seeds.into_par_iter().map(play_with_seed).collect::<Result<_>>()?;
    bar.finish_and_clear();

    println!("{} games were decided", games.iter().filter(|game| !game.is_empty()).count());
    let (for_movers, for_rivals): (Vec<Prediction>, Vec<Prediction>) =
        games.into_iter().flatten().partition(|prediction| prediction.is_mover);
    print_tenths("The mover", &for_movers);
    print_tenths("The mover's rivals", &for_rivals);

    let sides = start.players().filter(|&player| start.team_of(player) == player).count();
    for (part, is_race) in [("in contact", false), ("in the race", true)] {
        let of_part = for_movers.iter().filter(|prediction| prediction.is_race == is_race);
        match fit(of_part, 1.0 / sides as f64) {
            Some(Fit { slope, shift }) => println!("{part}: slope {slope:.2}, shift {shift:+.2}"),
            None => println!("{part}: every chance was nearly certain"),
        }
    }
    Ok(())
}

/// Plays until somebody wins, and returns the chances that the mover and its rivals were given in
/// every position. A game that nobody wins gives none.
fn play(mut position: Position, limits: Limits<'_>) -> Result<Vec<Prediction>> {
    let mut engine = Engine::new();
    let mut predictions = Vec::new();
    let mut plies = 0;
    while position.winner().is_none() {
        let rounds = plies / position.seats().len();
        if position.is_over() || rounds >= MOST_ROUNDS {
            return Ok(Vec::new());
        }

        let moves = allowed_moves(&position);
        let query = Query::new(limits).among(&moves).without_solving();
        let best = engine.analyse_with(&position, query)?.candidates.swap_remove(0);
        predictions.extend(predictions_in(&position, &best.chances));

        let chosen =
            if rounds < USUAL_ROUNDS { best.first } else { engine.search(&position, limits)?.best };
        position.play(chosen)?;
        plies += 1;
    }
    for prediction in &mut predictions {
        prediction.came_true = position.rank(prediction.colour) == Some(1);
    }
    Ok(predictions)
}

/// Returns a prediction for the mover and for each of its rivals. None has come true yet.
fn predictions_in(position: &Position, chances: &Chances) -> Vec<Prediction> {
    let mover = position.side_to_play();
    let movers_team = position.rules().teams().of(mover);
    let is_race = is_race(position, mover);
    let mut predictions = Vec::new();
    for colour in position.seats().iter() {
        let is_mover = colour == mover;
        if (is_mover || !movers_team.contains(colour))
            && let Some(chance) = chances.of(colour)
        {
            predictions.push(Prediction { colour, is_mover, is_race, chance, came_true: false });
        }
    }
    predictions
}

/// Prints a row for the chances that round to each tenth, and the worst gap in any row.
fn print_tenths(title: &str, predictions: &[Prediction]) {
    println!("{title}");
    println!("given   won   chances");
    let mut worst_gap: f64 = 0.0;
    for tenth in 0..=10 {
        let in_tenth: Vec<&Prediction> = predictions
            .iter()
            .filter(|prediction| (10.0 * prediction.chance).round() == f64::from(tenth))
            .collect();
        let count = in_tenth.len();
        if count == 0 {
            continue;
        }
        let expected_wins: f64 = in_tenth.iter().map(|prediction| prediction.chance).sum();
        let wins = in_tenth.iter().filter(|prediction| prediction.came_true).count();
        let given = 100.0 * expected_wins / count as f64;
        let won = 100.0 * wins as f64 / count as f64;
        println!("{given:5.1} {won:5.1} {count:9}");
        worst_gap = worst_gap.max((given - won).abs());
    }
    println!("worst gap: {worst_gap:.1} points");
}
