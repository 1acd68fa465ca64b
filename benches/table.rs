//! Times jobs against each other, and prints the results as a Markdown table.

use std::time::{Duration, Instant};

use crate::jobs::job::{Job, scaled};

/// A race lasts this long for each job in it.
const MILLISECONDS_PER_JOB: usize = 700;

/// Runs the jobs many times, and returns the best time of each, in nanoseconds for one item. The
/// jobs take turns, so that noise from other programs falls on all of them alike.
pub(crate) fn race(jobs: &mut [Job]) -> Vec<f64> {
    let mut best_times = vec![f64::MAX; jobs.len()];
    let race_start = Instant::now();
    let race_length = Duration::from_millis((scaled(MILLISECONDS_PER_JOB) * jobs.len()) as u64);
    while race_start.elapsed() < race_length {
        for (job, best_time) in jobs.iter_mut().zip(&mut best_times) {
            let run_start = Instant::now();
            std::hint::black_box((job.run)());
            let time = run_start.elapsed().as_secs_f64() * 1e9 / job.items as f64;
            *best_time = best_time.min(time);
        }
    }
    best_times
}

/// Prints a blank line and the heading of a table. The title stands above the names of the rows.
pub(crate) fn print_heading(title: &str, columns: &[String]) {
    println!();
    print_row(title, columns);
    println!("|---{}|", "|---".repeat(columns.len()));
}

pub(crate) fn print_row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}
