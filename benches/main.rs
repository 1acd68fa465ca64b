//! The benchmarks. `cargo bench --bench games -- symmetry/mid-game` runs those whose names hold
//! that text.

mod baseline;
mod jobs;

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use dames_chinoises::{Board, Jumps, Pegs, Position, Record, Rules, Symmetry};
use game_core::random;

use jobs::{Job, Pair, boards, each, scaled};

/// Reports items a second.
fn time(criterion: &mut Criterion, group: &str, name: &str, mut job: Job) {
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(job.items as u64));
    // Ten samples of a slow job would not fit in the usual time, and criterion would warn.
    let started = std::time::Instant::now();
    (job.run)();
    group.measurement_time(Duration::from_secs(1).max(40 * started.elapsed()));
    group.bench_function(name, |bencher| bencher.iter(&mut job.run));
}

fn compare(criterion: &mut Criterion, group: &str, pairs: impl IntoIterator<Item = Pair>) {
    for (name, [ours, baseline]) in pairs {
        time(criterion, group, name, ours);
        time(criterion, group, &format!("{name}, baseline"), baseline);
    }
}

fn dames(criterion: &mut Criterion) {
    for jumps in [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited] {
        let rules = Rules::default().with_jumps(jumps);
        let positions = jobs::mid_game(rules);
        let pairs = jobs::dames(&positions).into_iter().chain(jobs::dames_loops(&positions));
        compare(criterion, &format!("dames/{jumps}/mid-game"), pairs);
        // Boards of 15 pegs a side that were searched for the most moves, each in all its images.
        let richest = (0..scaled(100) as u64)
            .map(|seed| boards::richest(rules.with_pegs(Pegs::Fifteen), 1500, seed));
        let richest: Vec<Position> =
            richest.flat_map(|board| Symmetry::ALL.map(|map| board.transformed(map))).collect();
        let count =
            |positions: Vec<Position>| each(positions, |position| position.count_moves() as u64);
        let group = format!("dames/{jumps}/count");
        time(criterion, &group, "worst case", count(richest));
        time(
            criterion,
            &group,
            "house rules",
            count(jobs::mid_game(rules.with_goal_lock(true).with_no_resting(true))),
        );
        for &board in Board::ALL {
            time(
                criterion,
                &group,
                &board.to_string(),
                count(jobs::mid_game(rules.with_board(board).with_pegs(board.usual_pegs()))),
            );
        }
    }
}

fn learning(criterion: &mut Criterion) {
    let dames = |players: usize, rules: &str| {
        Position::start(players, rules.parse().expect("the rules are known"))
            .expect("they can play")
    };
    for (name, start) in [
        ("dames", dames(2, "")),
        ("dames, teams, symmetry", dames(6, "jumps=symmetry teams=AD/BE/CF")),
    ] {
        time(criterion, "step", name, jobs::single_steps(start));
        time(criterion, "step", &format!("{name}, in a batch"), jobs::batch_steps(start, 1024));
    }
    for rules in ["throws=1", "throws=2"] {
        let start = puluc::Position::start(rules.parse().expect("the rules are known"));
        time(criterion, "step", &format!("puluc, {rules}"), jobs::single_steps(start));
        time(
            criterion,
            "step",
            &format!("puluc, {rules}, in a batch"),
            jobs::batch_steps(start, 1024),
        );
    }
}

fn solvers(criterion: &mut Criterion) {
    for rules in ["pieces=3", "pieces=3 throws=2"] {
        let solver =
            puluc_engine::Solver::new(rules.parse().expect("the rules are known")).with_threads(1);
        time(
            criterion,
            "solve",
            &format!("puluc, {rules}"),
            each([solver], |solver| solver.solve().is_ok().into()),
        );
    }
    let solver =
        dames_engine::Solver::new(Rules::default().with_board(Board::Diamond5)).with_threads(1);
    time(
        criterion,
        "solve",
        "dames, diamond-5",
        each([solver], |solver| solver.solve().is_ok().into()),
    );
}

fn records(criterion: &mut Criterion) {
    let mut game =
        dames_chinoises::History::new(Position::start(2, Rules::default()).expect("two can play"));
    let mut rng = boards::rng(1);
    for _ in 0..scaled(100_000) {
        game.play(random::action(game.position(), &mut rng).expect("random play never ends"))
            .expect("the move is legal");
    }
    let reading = each([game.to_string()], |text| {
        text.parse::<Record>().expect("it reads back").history().move_count().into()
    });
    time(criterion, "record", "read a move", Job { items: game.actions().len(), ..reading });
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .sample_size(10)
        .nresamples(10_000)
        .without_plots()
        .configure_from_args();
    dames(&mut criterion);
    compare(&mut criterion, "puluc", jobs::puluc());
    learning(&mut criterion);
    solvers(&mut criterion);
    records(&mut criterion);
    criterion.final_summary();
}
