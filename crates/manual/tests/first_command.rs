//! Checks that `cargo run`, which is the README's first command, knows which program to start.

use std::fs;
use std::path::Path;

/// Cargo refuses to choose a program if more than one package of the workspace sets `default-run`.
#[test]
fn jeux_is_the_only_default_program() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut defaults = Vec::new();
    for folder in fs::read_dir(crates).unwrap() {
        let manifest = fs::read_to_string(folder.unwrap().path().join("Cargo.toml")).unwrap();
        let lines = manifest.lines().filter(|line| line.starts_with("default-run"));
        defaults.extend(lines.map(str::to_owned));
    }
    assert_eq!(defaults, [r#"default-run = "jeux""#]);
}
