//! Measures each skill against perfect play, and prints how many Elo it is behind.
//!
//! A player's chance against perfect play is an even one, less all that its moves give away in a
//! game. Adding that up needs far fewer games than counting wins does.

use puluc::{Colour, Position, Rules};
use puluc_engine::{Engine, Limits, Skill, Solver};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const GAMES: u32 = 1000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default();
    let solution = Solver::new(rules).solve()?;
    let mut engine = Engine::new();
    for skill in Skill::all() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut given_away = 0.0;
        for game in 0..GAMES {
            let measured = Colour::ALL[game as usize % 2];
            let mut position = Position::start(rules);
            while let Some(mover) = position.mover() {
                position.roll(&mut rng)?;
                let values = solution.move_values(&position)?;
                let (mut chosen, best_chance) = values[0];
                if mover == measured && values.len() > 1 {
                    chosen =
                        engine.search(&position, Limits::skill(skill).with_seed(game.into()))?.best;
                    let played = values.iter().find(|&&(candidate, _)| candidate == chosen);
                    given_away += best_chance - played.ok_or("the move is illegal")?.1;
                }
                position.play(chosen)?;
            }
        }
        let chance = 0.5 - given_away / f64::from(GAMES);
        println!("skill={skill}: {:.0}", 400.0 * (chance / (1.0 - chance)).log10());
    }
    Ok(())
}
