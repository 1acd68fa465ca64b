//! Times each SIMD level of this machine against the same kernel on plain integers:
//! `cargo bench --bench levels`.

// The other benchmarks use the rest of these.
#[allow(dead_code)]
mod baseline;
#[allow(dead_code)]
mod jobs;
mod table;

use std::hint::black_box;

use dames_chinoises::{Dispatch, Jumps, Kernel, MoveList, Only, Position, Rules};
use fearless_simd::{Fallback, Level};
use game_core::{CompactEncoding, mix};

use jobs::{Job, each};
use table::{print_heading, print_row, race};

const TASKS: [&str; 7] = ["Count", "List", "Routes", "Pick", "Perft", "Observation", "Indexes"];

fn vector_levels() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        ("SSE2", best.as_sse2().map(Level::Sse2)),
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        ("AVX-512", best.as_avx512().map(Level::Avx512)),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [("SIMD", Some(best).filter(|level| !level.is_fallback()))];
    levels.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}

/// A job for each of the [`TASKS`].
fn jobs_at<D: Dispatch + 'static>(kernel: Kernel<D>, positions: &[Position]) -> [Job; 7] {
    let mut list = MoveList::new();
    let mut observation = vec![0; positions[0].compact_len()];
    let mut room = [0; Position::ACTION_ROOM];
    [
        each(positions, move |position| kernel.count(position) as u64),
        each(positions, move |position| {
            kernel.list(position, &mut list);
            black_box(&list).len() as u64
        }),
        each(positions, move |position| {
            kernel.routes(position).map(|route| black_box(route.holes()).len() as u64).sum()
        }),
        each(positions, move |position| {
            let drawn = mix(position.stable_hash()) as usize % 65_536;
            kernel.pick(position, &mut |count| drawn * count / 65_536).is_some().into()
        }),
        each(&positions[..positions.len().div_ceil(16)], move |position| {
            let replier = position.side_to_play().opposite();
            kernel.count_replies(position, &kernel.moves(position), replier)
        }),
        each(positions, move |position| {
            kernel.write_compact(position, &mut observation);
            black_box(&observation).len() as u64
        }),
        each(positions, move |position| {
            kernel.compact_actions(position, black_box(&mut room)) as u64
        }),
    ]
}

fn main() {
    print_heading("Times as fast as plain integers", &TASKS.map(String::from));
    for jumps in [Jumps::Classic, Jumps::Symmetry] {
        let positions = jobs::mid_game(Rules::default().with_jumps(jumps));
        for (name, level) in vector_levels() {
            let vectors = jobs_at(Kernel(level), &positions);
            let integers = jobs_at(Kernel(Only(Fallback::new())), &positions);
            let cells = vectors.into_iter().zip(integers).map(|(vectors, integers)| {
                let times = race(&mut [vectors, integers]);
                format!("{:.2} ({:.0} ns)", times[1] / times[0], times[0])
            });
            print_row(&format!("{name}, {jumps}"), cells);
        }
    }
}
