//! Writes a review into a record, as comments and variations.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use game_core::{Entry, Language, Localize, Notation, Record, StableHash, VariationError};
use game_search::Chances;

use super::full::{FullReview, JudgedMove};
use crate::host::name_in_record;
use crate::messages::{Refusal, say};

/// A review's own lines of comment stand between these marks, so that a later review can replace
/// them.
const OPENING_MARK: &str = "[review: ";
const CLOSING_MARK: &str = "]";

/// Returns a copy of the record with a comment at the start and on each judged move, and a
/// variation for each better move.
pub(crate) fn annotate<G: Notation + StableHash>(
    record: &Record<G>,
    review: &FullReview<G::Action>,
    language: Language,
) -> Result<Record<G>, Refusal> {
    let entries = record.history().entries();
    let mut annotated = record.clone();
    let mut remark_by_ply: Vec<Option<String>> = vec![None; entries.len() + 1];

    let at_start = review.chances.first().ok_or(Refusal::StaleAnswer)?;
    remark_by_ply[0] = Some(describe_chances::<G>(at_start, language));
    for judged in &review.moves {
        if entries.get(judged.place) != Some(&Entry::Action(judged.played)) {
            return Err(Refusal::StaleAnswer);
        }
        let after = review.chances.get(judged.number as usize).ok_or(Refusal::StaleAnswer)?;
        let chances = describe_chances::<G>(after, language);
        let grade = describe_grade::<G>(judged, language);
        remark_by_ply[judged.place + 1] = Some(format!("{chances}, {grade}"));

        if let Some(better) = judged.better {
            match annotated.add_variation(judged.place, [better], "") {
                Ok(()) => {}
                Err(VariationError::TooLarge) => return Err(Refusal::TooManyVariations),
                Err(_) => return Err(Refusal::StaleAnswer),
            }
        }
    }

    for (ply, remark) in remark_by_ply.into_iter().enumerate() {
        let comment = record.comment(ply).unwrap_or_default();
        annotated.history_mut().go_to(ply);
        annotated.set_comment(&replace_remark(comment, remark));
    }
    Ok(annotated)
}

/// Returns a comment without the lines of any earlier review, and with the new remark if there is
/// one.
fn replace_remark(comment: &str, remark: Option<String>) -> String {
    let mut lines: Vec<String> =
        comment.split('\n').filter(|line| !is_from_review(line)).map(String::from).collect();
    if let Some(remark) = remark {
        lines.push(format!("{OPENING_MARK}{remark}{CLOSING_MARK}"));
    }
    lines.join("\n")
}

/// Returns whether a review wrote this line of a comment. Such a line has the marks of a review,
/// and its first word is a chance such as `A:0.4`, so a person's `[review: later]` is not one.
fn is_from_review(line: &str) -> bool {
    let Some(rest) = line.strip_prefix(OPENING_MARK) else { return false };
    let Some(remark) = rest.strip_suffix(CLOSING_MARK) else { return false };
    if remark.contains(CLOSING_MARK) {
        return false;
    }
    let first_word = remark.split([' ', ',']).next().unwrap_or_default();
    first_word.split_once(':').is_some_and(|(_, chance)| chance.parse::<f64>().is_ok())
}

/// Returns a text such as `A:0.412 D:0.588 estimated`.
fn describe_chances<G: Notation>(chances: &Chances, language: Language) -> String {
    let mut words: Vec<String> = Vec::new();
    for (player, chance) in chances.iter() {
        let name = name_in_record::<G>(player);
        words.push(format!("{name}:{chance:.3}"));
    }
    let certainty = match (chances.is_exact(), language) {
        (true, _) => "exact",
        (false, Language::French) => "estimé",
        (false, _) => "estimated",
    };
    format!("{} {certainty}", words.join(" "))
}

/// Returns a text such as `good`, or `blunder, better c1-e7:0.620`.
fn describe_grade<G: Notation>(judged: &JudgedMove<G::Action>, language: Language) -> String {
    let grade = judged.grade().localized(language).to_string();
    let Some(better) = judged.better else { return grade };
    let chance = judged.before;
    say!(language, "{grade}, better {better}:{chance:.3}", "{grade}, mieux {better}:{chance:.3}")
}
