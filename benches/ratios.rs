//! Prints the tables of speeds in the docs: `cargo bench --bench ratios`.

mod baseline;
mod jobs;
mod table;

use dames_chinoises::{Board, Jumps, Position, Rules};
use game_core::CompactEncoding;

use jobs::{Job, Pair, each, scaled};
use table::{print_heading, print_row, race};

fn against_baseline(name: &str, pairs: impl IntoIterator<Item = Pair>) {
    let cells = pairs.into_iter().map(|(task, mut jobs)| {
        let [ours, theirs] = jobs.each_mut().map(|job| (job.run)());
        // Dames lists in another order than its baseline, so their random games differ.
        assert!(
            ours == theirs || (task, name.starts_with("Dames")) == ("playout", true),
            "{name}, {task}: the baseline gives another result"
        );
        let times = race(&mut jobs);
        format!("{:.1} ({:.0} ns)", times[1] / times[0], times[0])
    });
    print_row(name, cells);
}

fn batches<G: CompactEncoding + 'static>(name: &str, start: G, sizes: [usize; 3]) {
    let mut jobs: Vec<Job> = [jobs::single_steps(start)]
        .into_iter()
        .chain(sizes.map(|games| jobs::batch_steps(start, games)))
        .collect();
    let times = race(&mut jobs);
    let ratios = times[1..].iter().map(|time| format!("{:.1} ({time:.0} ns)", times[0] / time));
    print_row(name, [format!("{:.0} ns", times[0])].into_iter().chain(ratios));
}

fn main() {
    let rules = [Jumps::Classic, Jumps::Symmetry].map(|jumps| Rules::default().with_jumps(jumps));
    print_heading(
        "Times as fast as the baseline",
        &["Count", "List", "Perft", "Playout", "Loop", "Routes", "Route by route"]
            .map(String::from),
    );
    for rules in rules {
        let positions = jobs::mid_game(rules);
        let pairs = jobs::dames(&positions).into_iter().chain(jobs::dames_loops(&positions));
        against_baseline(&format!("Dames, {}", rules.jumps()), pairs);
    }
    against_baseline("Puluc", jobs::puluc());

    let boards = Board::ALL[1..].iter().map(|board| format!("`{board}`"));
    print_heading(
        "Counting, times as fast as by default",
        &["House rules".into()].into_iter().chain(boards).collect::<Vec<String>>(),
    );
    for rules in rules {
        let boards = Board::ALL[1..]
            .iter()
            .map(|&board| rules.with_board(board).with_pegs(board.usual_pegs()));
        let variants =
            [rules, rules.with_goal_lock(true).with_no_resting(true)].into_iter().chain(boards);
        let times = race(
            &mut variants
                .map(|rules| each(jobs::mid_game(rules), |position| position.count_moves() as u64))
                .collect::<Vec<Job>>(),
        );
        print_row(
            &format!("Dames, {}", rules.jumps()),
            times[1..].iter().map(|time| format!("{:.2}", times[0] / time)),
        );
    }

    let sizes = [64, 2048, 65_536].map(scaled);
    let columns =
        ["A single step".into()].into_iter().chain(sizes.map(|games| format!("{games} games")));
    print_heading("A batch, times as fast", &columns.collect::<Vec<String>>());
    batches(
        "Dames, 2 players, classic",
        Position::start(2, rules[0]).expect("two can play"),
        sizes,
    );
    batches(
        "Dames, 6 players, symmetry",
        Position::start(6, rules[1]).expect("six can play"),
        sizes,
    );
    batches("Puluc", puluc::Position::start(puluc::Rules::default()), sizes);
}
