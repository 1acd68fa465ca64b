//! Times each SIMD level of this machine against the same kernel on plain integers:
//! `cargo bench --bench levels`.

// This benchmark uses only a part of these two modules.
#[allow(dead_code)]
mod baseline;
#[allow(dead_code)]
mod jobs;
mod table;

use std::hint::black_box;

use dames_chinoises::{Dispatch, Jumps, Kernel, MoveList, Only, Position, Rules};
use fearless_simd::{Fallback, Level};
use game_core::{CompactEncoding, mix};

use jobs::dames::mid_game_positions;
use jobs::job::Job;
use table::{print_heading, print_row, race};

const TASKS: [&str; 7] = ["Count", "List", "Routes", "Pick", "Perft", "Observation", "Indexes"];

/// A random number below this is scaled to the number of moves, to pick one of them.
const DRAW_RANGE: usize = 65_536;

/// Perft is slow, so it starts from only one position in so many.
const POSITIONS_PER_ROOT: usize = 16;

/// Returns the name and the level of each set of SIMD instructions that this machine has.
fn simd_levels() -> Vec<(&'static str, Level)> {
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

/// Returns a job for each of the [`TASKS`], all of which use this kernel.
fn jobs_for<D: Dispatch + 'static>(kernel: Kernel<D>, positions: &[Position]) -> [Job; 7] {
    let count = Job::over(positions, move |position| kernel.count(position) as u64);

    let mut moves = MoveList::new();
    let list = Job::over(positions, move |position| {
        kernel.list(position, &mut moves);
        black_box(&moves).len() as u64
    });

    let routes = Job::over(positions, move |position| {
        kernel.routes(position).map(|route| black_box(route.holes()).len() as u64).sum()
    });

    let pick = Job::over(positions, move |position| {
        let drawn = mix(position.stable_hash()) as usize % DRAW_RANGE;
        kernel.pick(position, &mut |count| drawn * count / DRAW_RANGE).is_some().into()
    });

    let roots = &positions[..positions.len().div_ceil(POSITIONS_PER_ROOT)];
    let perft = Job::over(roots, move |position| {
        let replier = position.side_to_play().opposite();
        kernel.count_replies(position, &kernel.moves(position), replier)
    });

    let mut bytes = vec![0; positions[0].compact_len()];
    let observation = Job::over(positions, move |position| {
        kernel.write_compact(position, &mut bytes);
        black_box(&bytes).len() as u64
    });

    let mut room = [0; Position::ACTION_ROOM];
    let indexes = Job::over(positions, move |position| {
        kernel.compact_actions(position, black_box(&mut room)) as u64
    });

    [count, list, routes, pick, perft, observation, indexes]
}

fn main() {
    print_heading("Times as fast as plain integers", &TASKS.map(String::from));
    for jumps in [Jumps::Classic, Jumps::Symmetry] {
        let positions = mid_game_positions(Rules::default().with_jumps(jumps));
        for (name, level) in simd_levels() {
            let simd_jobs = jobs_for(Kernel(level), &positions);
            let integer_jobs = jobs_for(Kernel(Only(Fallback::new())), &positions);

            let mut cells = Vec::new();
            for (simd_job, integer_job) in simd_jobs.into_iter().zip(integer_jobs) {
                let times = race(&mut [simd_job, integer_job]);
                let simd_time = times[0];
                let integer_time = times[1];
                cells.push(format!("{:.2} ({simd_time:.0} ns)", integer_time / simd_time));
            }
            print_row(&format!("{name}, {jumps}"), &cells);
        }
    }
}
