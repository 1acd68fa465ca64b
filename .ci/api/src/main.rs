//! Compares a crate's public items with those of the last release.
//!
//! `api JSON` lists the items in rustdoc's output, and `api JSON SNAPSHOT` checks them against such
//! a list. Additions pass, unless they would break a caller's `match` or `impl`.

use std::{collections::BTreeSet, error::Error, fs, process::ExitCode};

use serde_json::Value;

/// Starts the line that holds all which a caller must cover: variants, or required items.
const CLOSED: &str = "closed";

fn closed_lists(json: &Value) -> impl Iterator<Item = String> {
    let items = json["index"].as_object().into_iter().flat_map(|index| index.values());
    items.filter(|item| item["crate_id"] == 0).filter_map(|item| {
        let is_open = item["attrs"].to_string().contains("non_exhaustive");
        let variants = item["inner"]["enum"]["variants"].as_array().filter(|_| !is_open);
        let members = variants.or(item["inner"]["trait"]["items"].as_array())?;
        let members = members.iter().map(|id| &json["index"][id.to_string()]).filter(|member| {
            let inner = &member["inner"];
            inner["function"]["has_body"] != true && inner["assoc_const"]["value"].is_null()
        });
        let names: Vec<&str> = members.filter_map(|member| member["name"].as_str()).collect();
        Some(format!("{CLOSED} {}: {}", item["name"].as_str()?, names.join(" ")))
    })
}

fn items(path: &str) -> Result<BTreeSet<String>, Box<dyn Error>> {
    let api = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?;
    let json: Value = serde_json::from_str(&fs::read_to_string(path)?)?;
    // `Freeze` and `UnsafeUnpin` are unstable, so no program can rely on them.
    let is_stable = |line: &String| !line.contains("Freeze") && !line.contains("UnsafeUnpin");
    Ok(api.items().map(ToString::to_string).filter(is_stable).chain(closed_lists(&json)).collect())
}

/// A released lack of an auto trait is no promise.
fn missing<'old>(released: &'old str, now: &BTreeSet<String>) -> Vec<&'old str> {
    released.lines().filter(|line| !line.contains(" !core::") && !now.contains(*line)).collect()
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let now = items(&arguments.next().ok_or("give rustdoc's JSON file")?)?;
    let Some(snapshot) = arguments.next() else {
        now.iter().for_each(|line| println!("{line}"));
        return Ok(ExitCode::SUCCESS);
    };
    let released = fs::read_to_string(snapshot)?;
    let broken = missing(&released, &now);
    broken.iter().for_each(|line| eprintln!("gone or changed: {line}"));
    Ok(if broken.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[test]
fn a_removed_item_and_a_new_required_method_are_breaks_and_an_addition_is_none() {
    let now = ["pub fn kept()", "pub fn added()", "closed Game: turn undo"].map(String::from);
    let released = "pub fn kept()\npub fn gone()\nclosed Game: turn";
    assert_eq!(missing(released, &now.into()), ["pub fn gone()", "closed Game: turn"]);
}
