//! Prints the tables of speeds in the docs: `cargo bench --bench ratios`.

mod baseline;
mod jobs;
mod table;

use dames_chinoises::{Board, Jumps, Position, Rules};
use game_core::CompactEncoding;

use jobs::dames::{mid_game_positions, on_board, with_house_rules};
use jobs::job::{Comparison, Job, scaled};
use jobs::learning::{batch_steps, single_steps};
use table::{print_heading, print_row, race};

/// The numbers of games in the batches that are timed.
const BATCH_SIZES: [usize; 3] = [64, 2048, 65_536];

fn main() {
    let classic = Rules::default().with_jumps(Jumps::Classic);
    let symmetry = Rules::default().with_jumps(Jumps::Symmetry);
    print_baseline_table(&[classic, symmetry]);
    print_variant_table(&[classic, symmetry]);
    print_batch_table(classic, symmetry);
}

/// Prints how many times as fast as the baseline the library is at each task.
fn print_baseline_table(dames_rules: &[Rules]) {
    let tasks = ["Count", "List", "Perft", "Playout", "Loop", "Routes", "Route by route"];
    print_heading("Times as fast as the baseline", &tasks.map(String::from));
    for &rules in dames_rules {
        let comparisons = jobs::dames::comparisons(&mid_game_positions(rules));
        print_baseline_row(&format!("Dames, {}", rules.jumps()), comparisons);
    }
    print_baseline_row("Puluc", jobs::puluc::comparisons());
}

/// Checks that the library and the baseline agree on each task, and races them.
fn print_baseline_row(name: &str, comparisons: Vec<Comparison>) {
    let mut cells = Vec::new();
    for Comparison { task, mut library, mut baseline } in comparisons {
        let checksums_agree = (library.run)() == (baseline.run)();
        // Dames lists its moves in another order than its baseline, so their random games differ.
        let may_differ = name.starts_with("Dames") && task == "playout";
        assert!(checksums_agree || may_differ, "{name}, {task}: the baseline gives another result");

        let times = race(&mut [library, baseline]);
        let library_time = times[0];
        let baseline_time = times[1];
        cells.push(format!("{:.1} ({library_time:.0} ns)", baseline_time / library_time));
    }
    print_row(name, &cells);
}

/// Prints how house rules and smaller boards change the speed of counting moves.
fn print_variant_table(dames_rules: &[Rules]) {
    // The first board is the default one.
    let other_boards = &Board::ALL[1..];
    let mut columns = vec!["House rules".to_owned()];
    columns.extend(other_boards.iter().map(|board| format!("`{board}`")));
    print_heading("Counting, times as fast as by default", &columns);

    for &rules in dames_rules {
        let mut variants = vec![rules, with_house_rules(rules)];
        variants.extend(other_boards.iter().map(|&board| on_board(rules, board)));
        let counting = |variant: Rules| jobs::dames::count(&mid_game_positions(variant));
        let mut jobs: Vec<Job> = variants.into_iter().map(counting).collect();

        let times = race(&mut jobs);
        let default_time = times[0];
        let cells: Vec<String> =
            times[1..].iter().map(|time| format!("{:.2}", default_time / time)).collect();
        print_row(&format!("Dames, {}", rules.jumps()), &cells);
    }
}

/// Prints how many times as fast a learner's step is in a batch of games as in a single game. A
/// *step* here is one move, with the observation, the mask of legal actions and the returns.
fn print_batch_table(classic: Rules, symmetry: Rules) {
    let mut columns = vec!["A single step".to_owned()];
    columns.extend(BATCH_SIZES.map(|games| format!("{} games", scaled(games))));
    print_heading("A batch, times as fast", &columns);

    let two_players = Position::start(2, classic).expect("two can play");
    let six_players = Position::start(6, symmetry).expect("six can play");
    print_batch_row("Dames, 2 players, classic", two_players);
    print_batch_row("Dames, 6 players, symmetry", six_players);
    print_batch_row("Puluc", puluc::Position::start(puluc::Rules::default()));
}

fn print_batch_row<G: CompactEncoding + 'static>(name: &str, start: G) {
    let mut jobs = vec![single_steps(start)];
    jobs.extend(BATCH_SIZES.map(|games| batch_steps(start, scaled(games))));

    let times = race(&mut jobs);
    let single_time = times[0];
    let mut cells = vec![format!("{single_time:.0} ns")];
    for batch_time in &times[1..] {
        cells.push(format!("{:.1} ({batch_time:.0} ns)", single_time / batch_time));
    }
    print_row(name, &cells);
}
