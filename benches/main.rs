//! The benchmarks. `cargo bench -- symmetry/mid-game` runs those whose names hold that text.

// Each benchmark uses its own part of what the tests share.
#[allow(dead_code)]
#[path = "../crates/dames-chinoises/tests/suite/common/boards.rs"]
mod boards;
#[allow(dead_code)]
#[path = "../crates/dames-chinoises/tests/suite/common/plain.rs"]
mod plain_dames;
#[allow(dead_code)]
#[path = "../crates/puluc/tests/suite/common/plain.rs"]
mod plain_puluc;

mod dames;
mod generic;
mod puluc;

use std::{hint::black_box, time::Duration};

use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput, measurement::WallTime};

type Group<'run> = BenchmarkGroup<'run, WallTime>;

/// So many for a real run. `cargo test --benches` only checks that the code runs, and gets few.
fn scaled(count: usize) -> usize {
    if std::env::args().any(|argument| argument == "--bench") { count } else { count.div_ceil(100) }
}

/// Times one pass over all the inputs, and reports inputs a second. They must be many: the branch
/// predictor would learn the answers of a few.
fn time_each<T, R>(group: &mut Group, name: &str, inputs: &[T], mut work: impl FnMut(&T) -> R) {
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| inputs.iter().for_each(|input| drop(black_box(work(input)))));
    });
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(10)
        .nresamples(10_000)
        .configure_from_args();
    dames::run(&mut criterion);
    puluc::run(&mut criterion);
    generic::run(&mut criterion);
    criterion.final_summary();
}
