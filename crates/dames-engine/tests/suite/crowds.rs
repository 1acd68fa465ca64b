//! Tests of games with more than two colours: whether the search helps, and whether the chances
//! that it gives come true.

use dames_chinoises::game_core::random;
use dames_chinoises::{Colour, Position};
use dames_engine::{Engine, Limits};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::start;

/// Returns the start of a game on the smallest star, after two random moves by each colour.
fn opening(seats: &str, rules: &str, seed: u64) -> Position {
    let mut position = start(seats, &format!("board=star-37 {rules}"));
    let plies = 2 * seats.len() as u32;
    random::playout(&mut position, plies, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    position
}

#[test]
fn a_longer_search_wins_well_over_an_even_share_alone_and_in_a_team() {
    const GAMES: u64 = 240;

    for (seats, rules, even_share) in
        [("ACE", "", 80), ("ABDE", "", 60), ("ABDE", "teams=AB/DE", 120)]
    {
        let mut wins = 0;
        for seed in 0..GAMES {
            let mut position = opening(seats, rules, seed);
            let challenger = position.seats().iter().nth(seed as usize % seats.len()).unwrap();
            let team = position.rules().teams().of(challenger);
            let mut engine = Engine::new();
            while position.winner().is_none() {
                let nodes = if team.contains(position.side_to_play()) { 300 } else { 10 };
                let chosen = engine.search(&position, Limits::nodes(nodes)).unwrap().best;
                position.play(chosen).unwrap();
            }
            wins += u32::from(position.rank(challenger) == Some(1));
        }
        assert!(wins >= even_share + 20, "{seats} {rules}: {wins}");
    }
}

/// A search tends to flatter its own side, which shows most where it gives the mover a high chance.
#[test]
fn a_mover_that_is_given_a_high_chance_wins_about_that_often() {
    for (seats, rules) in [("ABDE", ""), ("ABCDE", ""), ("ABDE", "teams=AB/DE")] {
        let mut expected_wins = 0.0;
        let mut wins = 0.0;
        let mut count = 0.0;
        for seed in 0..120 {
            let mut position = opening(seats, rules, seed);
            let mut engine = Engine::new();
            let limits = Limits::nodes(300);
            let mut favoured: Vec<(Colour, f64)> = Vec::new();
            while position.winner().is_none() {
                let chance = engine.analyse(&position, 1, limits).unwrap()[0].chance;
                if (0.5..0.95).contains(&chance) {
                    favoured.push((position.side_to_play(), chance));
                }
                position.play(engine.search(&position, limits).unwrap().best).unwrap();
            }
            for (mover, chance) in favoured {
                expected_wins += chance;
                wins += f64::from(position.rank(mover) == Some(1));
                count += 1.0;
            }
        }
        let gap = (expected_wins - wins) / count;
        assert!(count > 100.0 && gap.abs() < 0.07, "{seats} {rules}: {gap} over {count}");
    }
}
