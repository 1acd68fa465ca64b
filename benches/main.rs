//! Times every job through criterion: `cargo bench --bench games`. An argument such as
//! `-- symmetry/mid-game` runs only the benchmarks whose names hold that text.

mod baseline;
mod jobs;

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use dames_chinoises::{Board, History, Jumps, Pegs, Position, Record, Rules, Symmetry};
use game_core::{CompactEncoding, random};

use jobs::boards;
use jobs::dames::{mid_game_positions, on_board, with_house_rules};
use jobs::job::{Comparison, Job, scaled};
use jobs::learning::{batch_steps, single_steps};

const BATCH_GAMES: usize = 1024;

/// The number of moves in the record that is read.
const RECORD_MOVES: usize = 100_000;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .sample_size(10)
        .nresamples(10_000)
        .without_plots()
        .configure_from_args();
    time_dames(&mut criterion);
    time_comparisons(&mut criterion, "puluc", jobs::puluc::comparisons());
    time_learning(&mut criterion);
    time_solvers(&mut criterion);
    time_reading_record(&mut criterion);
    criterion.final_summary();
}

/// Times a job, and has criterion report it in items a second.
fn time(criterion: &mut Criterion, group: &str, name: &str, mut job: Job) {
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(job.items as u64));

    // Ten samples of a slow job would not fit in one second, and criterion would warn. So a trial
    // run sets the time, with plenty to spare.
    let trial_start = Instant::now();
    (job.run)();
    group.measurement_time(Duration::from_secs(1).max(40 * trial_start.elapsed()));

    group.bench_function(name, |bencher| bencher.iter(&mut job.run));
}

fn time_comparisons(criterion: &mut Criterion, group: &str, comparisons: Vec<Comparison>) {
    for Comparison { task, library, baseline } in comparisons {
        time(criterion, group, task, library);
        time(criterion, group, &format!("{task}, baseline"), baseline);
    }
}

/// Times move generation under each jump rule, and then counting alone in other conditions.
fn time_dames(criterion: &mut Criterion) {
    for jumps in [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited] {
        let rules = Rules::default().with_jumps(jumps);
        let comparisons = jobs::dames::comparisons(&mid_game_positions(rules));
        time_comparisons(criterion, &format!("dames/{jumps}/mid-game"), comparisons);

        let group = format!("dames/{jumps}/count");
        let mut time_counting = |name: &str, positions: Vec<Position>| {
            time(criterion, &group, name, jobs::dames::count(&positions));
        };
        time_counting("worst case", positions_with_most_moves(rules));
        time_counting("house rules", mid_game_positions(with_house_rules(rules)));
        for &board in Board::ALL {
            time_counting(&board.to_string(), mid_game_positions(on_board(rules, board)));
        }
    }
}

/// Returns positions of 15 pegs a side that were searched for the most moves, each in all its
/// rotations and reflections.
fn positions_with_most_moves(rules: Rules) -> Vec<Position> {
    const SEARCHES: usize = 100;
    const TRIES_PER_SEARCH: usize = 1500;

    let mut positions = Vec::new();
    for seed in 0..scaled(SEARCHES) as u64 {
        let found = boards::richest(rules.with_pegs(Pegs::Fifteen), TRIES_PER_SEARCH, seed);
        positions.extend(Symmetry::ALL.map(|symmetry| found.transformed(symmetry)));
    }
    positions
}

fn time_learning(criterion: &mut Criterion) {
    let dames_start = |players: usize, rules: &str| {
        let rules = rules.parse().expect("the rules are known");
        Position::start(players, rules).expect("they can play")
    };
    time_steps(criterion, "dames", dames_start(2, ""));
    time_steps(
        criterion,
        "dames, teams, symmetry",
        dames_start(6, "jumps=symmetry teams=AD/BE/CF"),
    );

    for rules in ["throws=1", "throws=2"] {
        let start = puluc::Position::start(rules.parse().expect("the rules are known"));
        time_steps(criterion, &format!("puluc, {rules}"), start);
    }
}

/// Times a learner's steps from this start, one at a time and then in a batch.
fn time_steps<G: CompactEncoding + 'static>(criterion: &mut Criterion, name: &str, start: G) {
    time(criterion, "step", name, single_steps(start));
    time(criterion, "step", &format!("{name}, in a batch"), batch_steps(start, BATCH_GAMES));
}

/// Times the solving of small games, on one thread.
fn time_solvers(criterion: &mut Criterion) {
    for rules in ["pieces=3", "pieces=3 throws=2"] {
        let solver = puluc_engine::Solver::new(rules.parse().expect("the rules are known"));
        let job = Job::over([solver.with_threads(1)], |solver| solver.solve().is_ok().into());
        time(criterion, "solve", &format!("puluc, {rules}"), job);
    }

    let solver = dames_engine::Solver::new(Rules::default().with_board(Board::Diamond5));
    let job = Job::over([solver.with_threads(1)], |solver| solver.solve().is_ok().into());
    time(criterion, "solve", "dames, diamond-5", job);
}

/// Times the reading of one long record of random moves.
fn time_reading_record(criterion: &mut Criterion) {
    let mut game = History::new(Position::start(2, Rules::default()).expect("two can play"));
    let mut rng = boards::rng(1);
    for _ in 0..scaled(RECORD_MOVES) {
        let chosen = random::action(game.position(), &mut rng).expect("random play never ends");
        game.play(chosen).expect("the move is legal");
    }

    let mut job = Job::over([game.to_string()], |text| {
        let record: Record = text.parse().expect("it reads back");
        record.history().move_count().into()
    });
    // The speed is reported in moves, and not in records.
    job.items = game.actions().len();
    time(criterion, "record", "read a move", job);
}
