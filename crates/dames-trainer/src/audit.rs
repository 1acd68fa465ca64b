//! Holds what the engine says and plays against what really happens.

use anyhow::Result;
use clap::Parser;
use dames_chinoises::{Colour, Position, Rules};
use dames_engine::tuning::{allowed_moves, is_race};
use dames_engine::{Analyst, Engine, Level, Limits, Query, Solver, Value};
use game_core::{Game, random};
use indicatif::ProgressBar;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Generator};
use rayon::prelude::*;

const MOST_ROUNDS: usize = 150;
const USUAL_ROUNDS: usize = 40;

#[derive(Parser)]
enum Audit {
    /// For each tenth of the chances that analysis gives in self-play, how often the game was won
    Chances {
        /// A rules text
        rules: Rules,
        #[arg(long, default_value_t = 2)]
        players: usize,
        #[arg(long, default_value_t = 1000)]
        games: u64,
        /// For each move
        #[arg(long, default_value_t = 2000)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// How often each level throws away a won game against perfect play, on a board that can be
    /// solved
    Wins {
        /// A rules text
        rules: Rules,
        #[arg(long, default_value_t = 200)]
        games: u64,
    },
}

/// A game after two random moves a player.
fn opening(start: Position, seed: u64) -> Position {
    let mut position = start;
    random::playout(
        &mut position,
        2 * start.seats().len() as u32,
        &mut Generator::seed_from_u64(seed),
    );
    position
}

/// A chance that a mover was given.
struct Forecast {
    chance: f64,
    mover: Colour,
    is_race: bool,
    has_won: bool,
}

fn self_play(mut position: Position, limits: Limits<'_>) -> Result<Vec<Forecast>> {
    let (mut engine, mut said) = (Engine::new(), Vec::new());
    while let Some(mover) = position.mover().filter(|_| position.winner().is_none()) {
        if said.len() == MOST_ROUNDS * position.seats().len() {
            return Ok(Vec::new());
        }
        let moves = allowed_moves(&position, mover);
        let query = Query::new(limits).among(&moves).without_solving();
        let best = engine.analyse_with(&position, query)?.candidates.swap_remove(0);
        said.push(Forecast {
            chance: best.chance,
            mover,
            is_race: is_race(&position, mover),
            has_won: false,
        });
        // Analysis has no memory, so it would keep up a stand-off for ever.
        let is_long = said.len() > USUAL_ROUNDS * position.seats().len();
        position.play(if is_long { engine.search(&position, limits)?.best } else { best.first })?;
    }
    Ok(said
        .into_iter()
        .map(|one| Forecast { has_won: position.rank(one.mover) == Some(1), ..one })
        .collect())
}

/// The `slope` and `shift` that make `slope * x + shift` the true doublings of the odds, where `x`
/// is the doublings that were given, counted from an even share. Honest chances have 1 and 0.
fn logistic_fit<'game>(said: impl Iterator<Item = &'game Forecast>, even: f64) -> [f64; 2] {
    let doublings = |chance: f64| (chance / (1.0 - chance)).log2();
    let points: Vec<(f64, f64)> = said
        .filter(|one| (0.005..0.995).contains(&one.chance))
        .map(|one| (doublings(one.chance) - doublings(even), f64::from(one.has_won)))
        .collect();
    (0..500).fold([1.0, 0.0], |[slope, shift]: [f64; 2], _| {
        let error = |&(x, won): &(f64, f64)| {
            won - 1.0 / (1.0 + (-(slope * x + shift + doublings(even))).exp2())
        };
        let mean = |term: &dyn Fn(&(f64, f64)) -> f64| {
            points.iter().map(term).sum::<f64>() / points.len() as f64
        };
        [slope + 0.5 * mean(&|point| error(point) * point.0), shift + 2.0 * mean(&error)]
    })
}

fn chances(start: Position, seeds: std::ops::Range<u64>, nodes: u64) -> Result<()> {
    let bar = ProgressBar::new(seeds.end - seeds.start);
    let play = |seed: u64| {
        self_play(opening(start, seed), Limits::nodes(nodes).with_seed(seed))
            .inspect(|_| bar.inc(1))
    };
    let games: Vec<Vec<Forecast>> = seeds.into_par_iter().map(play).collect::<Result<_>>()?;
    bar.finish_and_clear();
    println!(
        "{} games were decided\ngiven  won  positions",
        games.iter().filter(|game| !game.is_empty()).count()
    );
    for tenth in 0..=10 {
        let near =
            || games.iter().flatten().filter(|one| (10.0 * one.chance).round() == f64::from(tenth));
        let (count, given, won) = (
            near().count(),
            near().map(|one| one.chance).sum::<f64>(),
            near().filter(|one| one.has_won).count(),
        );
        println!(
            "{:5.1} {:5.1} {count:9}",
            100.0 * given / count as f64,
            100.0 * won as f64 / count as f64
        );
    }
    let sides = start.players().filter(|&player| start.team_of(player) == player).count();
    for (stage, is_race) in [("in contact", false), ("in the race", true)] {
        let [slope, shift] = logistic_fit(
            games.iter().flatten().filter(|one| one.is_race == is_race),
            1.0 / sides as f64,
        );
        println!("{stage}: slope {slope:.2}, shift {shift:+.2}");
    }
    Ok(())
}

fn wins(rules: Rules, games: u64) -> Result<()> {
    let (start, solution) = (Position::start(2, rules)?, Solver::new(rules).solve()?);
    let is_won = |position: &Position| matches!(solution.value(position), Ok(Value::Win(1..)));
    let openings: Vec<Position> = (0..100 * games)
        .map(|seed| opening(start, seed))
        .filter(is_won)
        .take(games as usize)
        .collect();
    println!("the start: {}", solution.value(&start)?);
    for &level in Level::ALL {
        let throws_away =
            |engine: &mut Engine, (seed, &(mut position)): (usize, &Position)| -> Result<usize> {
                let own = position.side_to_play();
                for _ in 0..MOST_ROUNDS {
                    position.play(engine.choose(&position, level, seed as u64)?)?;
                    let replies = solution.move_values(&position)?;
                    match replies.first().filter(|_| position.winner().is_none()) {
                        Some(&(reply, Value::Loss(_))) => position = position.after(reply),
                        _ => break,
                    }
                    if position.winner().is_some() {
                        break;
                    }
                }
                Ok((position.winner() != Some(own)).into())
            };
        let lost: usize = openings
            .par_iter()
            .enumerate()
            .with_min_len(50)
            .map_init(Engine::new, throws_away)
            .sum::<Result<usize>>()?;
        println!("{level}: {lost} of {}", openings.len());
    }
    Ok(())
}

fn main() -> Result<()> {
    match Audit::parse() {
        Audit::Chances { rules, players, games, nodes, seed } => {
            chances(Position::start(players, rules)?, seed..seed + games, nodes)
        }
        Audit::Wins { rules, games } => wins(rules, games),
    }
}
