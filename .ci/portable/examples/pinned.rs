//! Exits with 0, or with the number of the first check that fails. On wasm that is all it can say.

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
