//! Compares the signatures of a crate's public items with those of the last release.
//!
//! `api JSON` prints the signatures that it finds in rustdoc's JSON file. `api JSON LIST` fails if
//! any signature in such a list is missing from that file. Every other kind of breaking change is
//! left to cargo-semver-checks.

use std::{collections::BTreeSet, error::Error, fs, process::ExitCode};

/// Returns the signature of each public item in a JSON file that rustdoc wrote.
fn read_signatures(json_path: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let api = public_api::Builder::from_rustdoc_json(json_path).omit_blanket_impls(true).build()?;
    let mut signatures: Vec<String> = api.items().map(ToString::to_string).collect();
    // `Freeze` and `UnsafeUnpin` are unstable traits, so no program can rely on them.
    signatures.retain(|line| !line.contains("Freeze") && !line.contains("UnsafeUnpin"));
    Ok(signatures)
}

/// Returns a signature without the module names in its paths.
///
/// Rustdoc names a type by the module that defines it. That module may be private, and moving the
/// type to another breaks no program.
fn without_modules(signature: &str) -> String {
    let Some((path, last_part)) = signature.rsplit_once("::") else {
        return signature.to_owned();
    };
    let mut kept: Vec<&str> = path.split("::").filter(|part| !is_module_name(part)).collect();
    kept.push(last_part);
    kept.join("::")
}

fn is_module_name(part: &str) -> bool {
    part.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_')
}

/// Returns the lines of the released list that are not among the current signatures.
fn missing_signatures<'list>(released: &'list str, current: &[String]) -> Vec<&'list str> {
    let current: BTreeSet<String> = current.iter().map(|line| without_modules(line)).collect();
    // A line with `!` says that a type lacks an auto trait such as `Send`. Gaining one is no break.
    let promised = released.lines().filter(|line| !line.contains(" !core::"));
    promised.filter(|line| !current.contains(&without_modules(line))).collect()
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let json_path = arguments.next().ok_or("give rustdoc's JSON file")?;
    let current = read_signatures(&json_path)?;

    let Some(list_path) = arguments.next() else {
        for signature in &current {
            println!("{signature}");
        }
        return Ok(ExitCode::SUCCESS);
    };

    let released = fs::read_to_string(list_path)?;
    let missing = missing_signatures(&released, &current);
    for signature in &missing {
        eprintln!("gone or changed: {signature}");
    }
    Ok(if missing.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[test]
fn a_changed_type_is_a_break_and_a_moved_type_is_not() {
    let released = "pub fn a::moved() -> a::old::inner::Type\npub fn a::changed(u8)";
    let current =
        ["pub fn a::moved() -> a::new::Type", "pub fn a::changed(u16)", "pub fn a::added()"];
    let missing = missing_signatures(released, &current.map(String::from));
    assert_eq!(missing, ["pub fn a::changed(u8)"]);
}
