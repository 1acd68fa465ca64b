//! Times jobs against each other, and prints the rows of a Markdown table.

use std::time::{Duration, Instant};

use crate::jobs::{Job, scaled};

/// The nanoseconds for each item, at best. The jobs take turns, so that noise falls on all alike.
pub(crate) fn race(jobs: &mut [Job]) -> Vec<f64> {
    let mut best = vec![f64::MAX; jobs.len()];
    let started = Instant::now();
    let time = Duration::from_millis((scaled(700) * jobs.len()) as u64);
    while started.elapsed() < time {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            let started = Instant::now();
            std::hint::black_box((job.run)());
            *best = best.min(started.elapsed().as_secs_f64() * 1e9 / job.items as f64);
        }
    }
    best
}

pub(crate) fn print_heading(title: &str, columns: &[String]) {
    println!("\n| {title} | {} |\n|---{}|", columns.join(" | "), "|---".repeat(columns.len()));
}

pub(crate) fn print_row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", cells.into_iter().collect::<Vec<String>>().join(" | "));
}
