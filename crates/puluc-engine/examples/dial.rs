//! Measures each skill against perfect play, and prints how many Elo it is behind.
//!
//! A player's chance against perfect play is a half, less all the chance that its moves give away
//! in a game. Adding that up needs far fewer games than counting wins does.

use std::error::Error;

use puluc::{Colour, Position, Rules};
use puluc_engine::{Engine, Limits, Skill, Solution, Solver};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const GAMES: u32 = 1000;

/// Returns the chance to win that a skill gives away in a game against perfect play, on average.
fn mean_chance_given_away(
    skill: Skill,
    solution: &Solution,
    engine: &mut Engine,
) -> Result<f64, Box<dyn Error>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut given_away = 0.0;
    for game in 0..GAMES {
        let measured_colour = Colour::ALL[game as usize % 2];
        let limits = Limits::skill(skill).with_seed(game.into());
        let mut position = Position::start(solution.rules());
        while let Some(mover) = position.mover() {
            position.roll(&mut rng)?;
            let values = solution.move_values(&position)?;
            let (best_move, best_chance) = values[0];
            if mover != measured_colour || values.len() == 1 {
                position.play(best_move)?;
                continue;
            }

            let chosen = engine.search(&position, limits)?.best;
            let (_, chance) = values
                .into_iter()
                .find(|&(legal_move, _)| legal_move == chosen)
                .ok_or("the move is illegal")?;
            given_away += best_chance - chance;
            position.play(chosen)?;
        }
    }
    Ok(given_away / f64::from(GAMES))
}

fn main() -> Result<(), Box<dyn Error>> {
    let solution = Solver::new(Rules::default()).solve()?;
    let mut engine = Engine::new();
    for skill in Skill::all() {
        let chance = 0.5 - mean_chance_given_away(skill, &solution, &mut engine)?;
        let elo = 400.0 * (chance / (1.0 - chance)).log10();
        println!("skill={skill}: {elo:.0}");
    }
    Ok(())
}
