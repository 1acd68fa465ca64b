//! Measures the tree search with a model that costs almost nothing, on one thread.
//!
//! The baseline is a `Batch` of as many games, which makes one move and encodes one position for
//! each step, as the search must for each leaf, and keeps no tree.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use dames_chinoises::{Position, Rules};
use game_core::{CompactEncoding, mix};
use game_search::{Batch, Logits, TreeSearch, TreeSettings};

/// How many games are stepped or searched at once.
const GAMES: usize = 256;
/// The most random moves that are played in each game before it is measured.
const OPENING_MOVES: u16 = 100;
const TIME_FOR_A_RUN: Duration = Duration::from_millis(100);
const RUNS: usize = 10;

/// The length of the table of random numbers from which the model reads its answers.
const TABLE_LENGTH: u64 = 1 << 18;
/// An answer starts before this index of the table, which leaves room for the longest answer.
const ANSWER_STARTS: usize = 65_536;

/// Returns the nanoseconds that one unit of work takes in the quickest of several runs. Each call
/// of `work` returns how many units it did.
fn nanoseconds_each(mut work: impl FnMut() -> usize) -> f64 {
    let mut quickest = f64::INFINITY;
    for _ in 0..RUNS {
        let started = Instant::now();
        let mut units = 0;
        while started.elapsed() < TIME_FOR_A_RUN {
            units += work();
        }
        quickest = quickest.min(started.elapsed().as_nanos() as f64 / units as f64);
    }
    quickest
}

/// Returns the nanoseconds that the batch takes to play a random move in one of its games.
fn nanoseconds_per_step<G: CompactEncoding>(batch: &mut Batch<G>) -> f64 {
    let mut seed = 0;
    let mut actions = vec![0; GAMES];
    nanoseconds_each(|| {
        for (game, action) in actions.iter_mut().enumerate() {
            seed = mix(seed);
            let legal = batch.actions(game);
            *action = legal[seed as u32 as usize % legal.len()];
        }
        batch.step(&actions).expect("the actions are legal");
        GAMES
    })
}

/// Returns the nanoseconds that a search from these roots takes for each leaf. The model's logits
/// and values are read from `table`.
fn nanoseconds_per_leaf<G: CompactEncoding>(
    search: &mut TreeSearch<G>,
    roots: &[G],
    table: &[f32],
) -> f64 {
    nanoseconds_each(|| {
        let mut evaluated = 0;
        search.start(roots).expect("a player is to move in each root");
        while let Some(leaves) = search.leaves() {
            let numbers = &table[evaluated % ANSWER_STARTS..];
            let logits = &numbers[..leaves.all_actions().len()];
            let values = &numbers[..leaves.len()];
            evaluated += leaves.len();
            search.submit(Logits::Legal(logits), values).expect("the answers fit");
        }
        black_box(search.decisions());
        evaluated
    })
}

/// Returns a number from -1 to 1 that looks random and depends only on the seed.
fn random_number(seed: u64) -> f32 {
    f32::from(mix(seed) as i16) / 32768.0
}

/// Measures one game, and prints its row of the results.
fn print_row<G: CompactEncoding>(name: &str, start: G) -> Result<(), Box<dyn Error>> {
    let mut batch = Batch::new(start, GAMES, 1)?.with_opening(OPENING_MOVES);
    let roots: Vec<G> = batch.positions().copied().collect();
    let step_time = nanoseconds_per_step(&mut batch);
    print!("| {name} | {step_time:.0} ns |");

    let table: Vec<f32> = (0..TABLE_LENGTH).map(random_number).collect();
    for simulations in [16, 64, 800] {
        let mut search = TreeSearch::new(TreeSettings::new(simulations), 1)?;
        let leaf_time = nanoseconds_per_leaf(&mut search, &roots, &table);
        print!(" {leaf_time:.0} ns, {:.1} steps |", leaf_time / step_time);
    }
    println!();
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Game | A step of a batch | A leaf, at 16 simulations | At 64 | At 800 |");
    println!("|---|---|---|---|---|");
    print_row("`diamond-5`", Position::start(2, "board=diamond-5".parse()?)?)?;
    print_row("The star, two players", Position::start(2, Rules::default())?)?;
    print_row("The star, six players", Position::start(6, Rules::default())?)
}
