//! Fits the engine's evaluations to self-play, and writes them into its sources.
//!
//! Each fit starts from summed distance and every game is seeded, so it always writes the same
//! files. Give `linear` for one or two colours in play, or `network` for three to six.

mod linear;
mod network;

use std::{error::Error, fs, path::Path, thread};

use dames_chinoises::Jumps;

/// Runs one fit for each jump rule, side by side. Unlimited jumps use that of symmetry.
fn for_each_rule<T: Send>(fit: impl Fn(Jumps) -> T + Sync) -> [(Jumps, T); 2] {
    thread::scope(|scope| {
        let symmetry = scope.spawn(|| fit(Jumps::Symmetry));
        let classic = fit(Jumps::Classic);
        [
            (Jumps::Classic, classic),
            (Jumps::Symmetry, symmetry.join().expect("a fit does not panic")),
        ]
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    match std::env::args().nth(1).as_deref() {
        Some("linear") => {
            fs::write(
                sources.join("evaluation/weights.rs"),
                linear::source(for_each_rule(linear::fit_tables)),
            )?;
        }
        Some("network") => {
            for (jumps, bytes) in for_each_rule(network::fit) {
                fs::write(sources.join(format!("crowd/{jumps}.bin")), bytes)?;
            }
        }
        _ => return Err("give linear or network".into()),
    }
    Ok(())
}
