//! Measures the tree search with a model that costs almost nothing, on one thread.
//!
//! The baseline is a `Batch` of as many games, which makes one move and encodes one position for
//! each step, as the search must for each leaf, and keeps no tree.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use dames_chinoises::Position;
use game_core::{CompactEncoding, mix};
use game_search::{Batch, Logits, TreeSearch, TreeSettings};

const GAMES: usize = 256;
const TIME_FOR_A_RUN: Duration = Duration::from_millis(100);
const RUNS: usize = 10;

/// Repeats some work that returns how much it did, and gives the nanoseconds for each unit of it in
/// the quickest run.
fn nanoseconds_each(mut work: impl FnMut() -> usize) -> f64 {
    let mut run = || {
        let started = Instant::now();
        let mut done = 0;
        while started.elapsed() < TIME_FOR_A_RUN {
            done += work();
        }
        started.elapsed().as_nanos() as f64 / done as f64
    };
    (0..RUNS).map(|_| run()).fold(f64::INFINITY, f64::min)
}

fn measure<G: CompactEncoding>(name: &str, start: G) -> Result<(), Box<dyn Error>> {
    let mut batch = Batch::new(start, GAMES, 1)?.with_opening(100);
    let roots: Vec<G> = batch.positions().copied().collect();
    let mut seed = 0;
    let mut actions = vec![0; GAMES];
    let step = nanoseconds_each(|| {
        for (game, action) in actions.iter_mut().enumerate() {
            seed = mix(seed);
            let legal = batch.actions(game);
            *action = legal[seed as u32 as usize % legal.len()];
        }
        batch.step(&actions).expect("the actions are legal");
        GAMES
    });

    // The model reads its answers from a table of random numbers between -1 and 1.
    let table: Vec<f32> = (0..1 << 18).map(|n| mix(n) as i16 as f32 / 32768.0).collect();
    print!("| {name} | {step:.0} ns |");
    for simulations in [16, 64, 800] {
        let mut search = TreeSearch::new(TreeSettings::new(simulations), 1)?;
        let leaf = nanoseconds_each(|| {
            let mut evaluated = 0;
            search.start(&roots).expect("a player is to move in each root");
            while let Some(leaves) = search.leaves() {
                let numbers = &table[evaluated % 65_536..];
                let logits = &numbers[..leaves.all_actions().len()];
                let values = &numbers[..leaves.len()];
                evaluated += leaves.len();
                search.submit(Logits::Legal(logits), values).expect("the answers fit");
            }
            black_box(search.decisions());
            evaluated
        });
        print!(" {leaf:.0} ns, {:.1} steps |", leaf / step);
    }
    println!();
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Game | A step of a batch | A leaf, at 16 simulations | At 64 | At 800 |");
    println!("|---|---|---|---|---|");
    measure("`diamond-5`", Position::start(2, "board=diamond-5".parse()?)?)?;
    measure("The star, two players", Position::start(2, Default::default())?)?;
    measure("The star, six players", Position::start(6, Default::default())?)
}
