//! Runs the checks of the crate `portable` on the platform that this program is built for.
//!
//! It exits with 0 if all pass, and otherwise with the number of the first check that fails. The
//! checks are numbered from 1. On wasm the program cannot print, so that number is its only report.

use std::process::ExitCode;

fn main() -> ExitCode {
    for (number, check) in (1..).zip(portable::CHECKS) {
        let found = (check.compute)();
        if found != Some(check.expected) {
            eprintln!("{}: {found:?}, not {}", check.name, check.expected);
            return ExitCode::from(number);
        }
    }
    ExitCode::SUCCESS
}
