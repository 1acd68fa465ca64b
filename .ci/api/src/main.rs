//! Compares the signatures of a crate's public items with those of the last release.
//!
//! `api JSON` lists the signatures in rustdoc's output, and `api JSON LIST` checks that each one of
//! such a list is still there. All else that could break a caller is left to cargo-semver-checks.

use std::{collections::BTreeSet, error::Error, fs, process::ExitCode};

fn signatures(path: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let api = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?;
    // `Freeze` and `UnsafeUnpin` are unstable, so no program can rely on them.
    let is_stable = |line: &String| !line.contains("Freeze") && !line.contains("UnsafeUnpin");
    Ok(api.items().map(ToString::to_string).filter(is_stable).collect())
}

/// Rustdoc names a type by the module that defines it. That module may be private and may move, so
/// the comparison leaves modules out.
fn without_modules(signature: &str) -> String {
    let is_module = |part: &str| part.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let parts: Vec<&str> = signature.split("::").collect();
    let mut kept = Vec::new();
    for (index, &part) in parts.iter().enumerate() {
        if index + 1 == parts.len() || !is_module(part) {
            kept.push(part);
        }
    }
    kept.join("::")
}

/// The released signatures that are gone. A released lack of an auto trait is no promise.
fn missing<'old>(released: &'old str, now: &[String]) -> Vec<&'old str> {
    let now: BTreeSet<String> = now.iter().map(|line| without_modules(line)).collect();
    let promised = released.lines().filter(|line| !line.contains(" !core::"));
    promised.filter(|line| !now.contains(&without_modules(line))).collect()
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let now = signatures(&arguments.next().ok_or("give rustdoc's JSON file")?)?;
    let Some(list) = arguments.next() else {
        now.iter().for_each(|line| println!("{line}"));
        return Ok(ExitCode::SUCCESS);
    };
    let released = fs::read_to_string(list)?;
    let broken = missing(&released, &now);
    broken.iter().for_each(|line| eprintln!("gone or changed: {line}"));
    Ok(if broken.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[test]
fn a_changed_type_is_a_break_and_a_moved_one_is_none() {
    let now = ["pub fn a::moved() -> a::new::Type", "pub fn a::changed(u16)", "pub fn a::added()"];
    let released = "pub fn a::moved() -> a::old::inner::Type\npub fn a::changed(u8)";
    assert_eq!(missing(released, &now.map(String::from)), ["pub fn a::changed(u8)"]);
}
