//! Counts how often each level throws away a won game against perfect play.

use anyhow::Result;
use dames_chinoises::{Position, Rules};
use dames_engine::{Engine, Level, Solution, Solver, Value};
use rayon::prelude::*;

use crate::opening::{MOST_ROUNDS, opening};

/// The most random openings that are tried for each won one that is wanted.
const OPENINGS_PER_GAME: u64 = 100;

/// Solves the game, gives every level the same won openings, and prints how many each fails to win.
pub(crate) fn audit(rules: Rules, games: usize) -> Result<()> {
    let start = Position::start(2, rules)?;
    let solution = Solver::new(rules).solve()?;
    println!("the start: {}", solution.value(&start)?);

    let is_won = |position: &Position| matches!(solution.value(position), Ok(Value::Win(1..)));
    let openings = (0..OPENINGS_PER_GAME * games as u64).map(|seed| opening(start, seed));
    let won_openings: Vec<Position> = openings.filter(is_won).take(games).collect();

    for &level in Level::ALL {
        let play = |engine: &mut Engine, (seed, &position): (usize, &Position)| {
            wins_against(&solution, position, engine, level, seed as u64)
        };
        let results: Vec<bool> = won_openings
            .par_iter()
            .enumerate()
            .map_init(Engine::new, play)
            .collect::<Result<_>>()?;
        let thrown_away = results.iter().filter(|&&has_won| !has_won).count();
        println!("{level}: {thrown_away} of {}", results.len());
    }
    Ok(())
}

/// Returns whether the engine, which is to move, wins against the solution's best defence.
fn wins_against(
    solution: &Solution,
    mut position: Position,
    engine: &mut Engine,
    level: Level,
    seed: u64,
) -> Result<bool> {
    let own_colour = position.side_to_play();
    for _ in 0..MOST_ROUNDS {
        position.play(engine.choose(&position, level, seed)?)?;
        if position.winner().is_some() {
            break;
        }
        // The win is gone as soon as the best reply does not lose.
        let Some(&(reply, Value::Loss(_))) = solution.move_values(&position)?.first() else {
            break;
        };
        position.play(reply)?;
        if position.winner().is_some() {
            break;
        }
    }
    Ok(position.winner() == Some(own_colour))
}
