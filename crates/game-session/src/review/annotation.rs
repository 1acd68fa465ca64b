//! Writes a review into a record, as comments and variations.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use game_core::{Entry, Language, Localize, Notation, Record, StableHash, VariationError};
use game_search::Chances;

use super::full::{FullReview, JudgedMove};
use crate::refusal::Refusal;

/// A review's own lines of comment stand between these marks, so that the next can replace them.
const OPENING_MARK: &str = "[review: ";
const CLOSING_MARK: &str = "]";

/// A copy of the record with a comment at the start and on each judged move, and a variation for
/// each better move.
pub(crate) fn annotate<G: Notation + StableHash>(
    record: &Record<G>,
    review: &FullReview<G::Action>,
    language: Language,
) -> Result<Record<G>, Refusal> {
    let entries = record.history().entries();
    let chances_at = |number: u32| review.chances.get(number as usize).ok_or(Refusal::StaleAnswer);

    let mut remarks: Vec<Option<String>> = vec![None; entries.len() + 1];
    remarks[0] = Some(describe_chances::<G>(chances_at(0)?, language));
    let mut annotated = record.clone();
    for judged in &review.moves {
        if entries.get(judged.place) != Some(&Entry::Action(judged.played)) {
            return Err(Refusal::StaleAnswer);
        }
        let chances = describe_chances::<G>(chances_at(judged.number)?, language);
        remarks[judged.place + 1] = Some(format!("{chances}, {}", verdict::<G>(judged, language)));
        if let Some(better) = judged.better {
            match annotated.add_variation(judged.place, [better], "") {
                Ok(()) => {}
                Err(VariationError::TooLarge) => return Err(Refusal::TooManyVariations),
                Err(_) => return Err(Refusal::StaleAnswer),
            }
        }
    }
    for (place, remark) in remarks.into_iter().enumerate() {
        let comment = record.comment(place).unwrap_or_default();
        let mut lines: Vec<String> =
            comment.split('\n').filter(|line| !is_from_review(line)).map(String::from).collect();
        lines.extend(remark.map(|remark| format!("{OPENING_MARK}{remark}{CLOSING_MARK}")));
        annotated.history_mut().go_to(place);
        annotated.set_comment(&lines.join("\n"));
    }
    Ok(annotated)
}

/// Whether a line has the marks of a review around what begins as a chance does, such as `A:0.4`.
fn is_from_review(line: &str) -> bool {
    let remark = line.strip_prefix(OPENING_MARK).and_then(|rest| rest.strip_suffix(CLOSING_MARK));
    let Some(remark) = remark.filter(|remark| !remark.contains(CLOSING_MARK)) else { return false };
    let first_word = remark.split([' ', ',']).next().unwrap_or_default();
    first_word.split_once(':').is_some_and(|(_, chance)| chance.parse::<f64>().is_ok())
}

/// Gives `A:0.412 D:0.588 estimated`.
fn describe_chances<G: Notation>(chances: &Chances, language: Language) -> String {
    let mut words: Vec<String> = Vec::new();
    for (player, chance) in chances.iter() {
        let name = G::PLAYERS.get(player.index()).unwrap_or(&"?");
        words.push(format!("{name}:{chance:.3}"));
    }
    let certainty = match (chances.is_exact(), language) {
        (true, _) => "exact",
        (false, Language::French) => "estimé",
        (false, _) => "estimated",
    };
    format!("{} {certainty}", words.join(" "))
}

/// Gives `good`, or `blunder, better c1-e7:0.620`.
fn verdict<G: Notation>(judged: &JudgedMove<G::Action>, language: Language) -> String {
    let grade = judged.grade().localized(language).to_string();
    let Some(better) = judged.better else { return grade };
    let label = if language == Language::French { "mieux" } else { "better" };
    format!("{grade}, {label} {better}:{:.3}", judged.before)
}
