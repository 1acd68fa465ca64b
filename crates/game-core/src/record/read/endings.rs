//! Looks in a remark for words which say that a ruling ended the game, such as `Bob resigned`.
//!
//! A *remark* is a title or a `name: value` field that is not marked as a comment, and that the
//! reader can only keep as text. A *ruling* is an event that the board does not decide, such as a
//! resignation.

use super::keywords::RULING_WORDS;
use super::shapes::alphanumeric_words;
use super::tokens::Tokens;
use crate::{Notation, text};

/// The most letters that may follow a keyword in another form of it, as `ed` does in `resigned`.
const MAX_SUFFIX_LEN: usize = 2;

/// Phrases that tell of a ruling whatever stands around them. `draw` and `leave` are not listed by
/// themselves, because they have other meanings.
const ENDING_PHRASES: [&[&str]; 18] = [
    &["resign"],
    &["resignation"],
    &["abandon"],
    &["timeout"],
    &["gave", "up"],
    &["gives", "up"],
    &["out", "of", "time"],
    &["won", "on", "time"],
    &["wins", "on", "time"],
    &["lost", "on", "time"],
    &["time", "forfeit"],
    &["temps", "écoulé"],
    &["perd", "au", "temps"],
    &["gagne", "au", "temps"],
    &["draw", "agreed"],
    &["agreed", "draw"],
    &["partie", "nulle"],
    &["commun", "accord"],
];

/// Returns whether a text holds any of the [`ENDING_PHRASES`].
pub(super) fn holds_ending_phrase(text: &str) -> bool {
    let mut words = alphanumeric_words(text);
    while let Some(first_word) = words.next() {
        for phrase in ENDING_PHRASES {
            if !is_form_of(first_word, phrase[0]) {
                continue;
            }
            let mut later_words = words.clone();
            let comes_next =
                |keyword: &&str| later_words.next().is_some_and(|word| is_form_of(word, keyword));
            if phrase[1..].iter().all(comes_next) {
                return true;
            }
        }
    }
    false
}

/// Returns whether a text holds the word of any ruling. The words for a draw count only if
/// `counts_draws` is set.
pub(super) fn holds_ruling_word(text: &str, counts_draws: bool) -> bool {
    words_split_at_colons(text).any(|word| is_ruling_word(word, counts_draws))
}

/// Returns whether a text holds the word of a ruling next to a player, as `A leaves` does. The
/// words for a draw count only if `counts_draws` is set.
pub(super) fn holds_ruling_word_beside_player<G: Notation>(text: &str, counts_draws: bool) -> bool {
    // Only a capital tells the player `A` from the article `a`.
    let is_player =
        |word: &str| word.starts_with(char::is_uppercase) && G::read_player(word).is_some();

    let mut words = words_split_at_colons(text);
    let Some(mut previous) = words.next() else { return false };
    for word in words {
        if (is_player(previous) && is_ruling_word(word, counts_draws))
            || (is_player(word) && is_ruling_word(previous, counts_draws))
        {
            return true;
        }
        previous = word;
    }
    false
}

fn words_split_at_colons(text: &str) -> impl Iterator<Item = &str> {
    Tokens::new(text).words().flat_map(|word| word.split(':')).filter(|word| !word.is_empty())
}

fn is_ruling_word(word: &str, counts_draws: bool) -> bool {
    for (keyword, ruling) in RULING_WORDS {
        if (counts_draws || !ruling.is_draw()) && is_form_of(word, keyword) {
            return true;
        }
    }
    false
}

/// Returns whether a word is the keyword with at most a short suffix, as `resigned` is.
fn is_form_of(word: &str, keyword: &str) -> bool {
    // Every word of a title is compared with every keyword. For speed, the first letter settles
    // most of these comparisons.
    if let (Some(word_initial), Some(keyword_initial)) =
        (word.bytes().next(), keyword.bytes().next())
        && word_initial.is_ascii_alphabetic()
        && keyword_initial.is_ascii()
        && !word_initial.eq_ignore_ascii_case(&keyword_initial)
    {
        return false;
    }

    let mut letters = text::folded_letters(word);
    for keyword_letter in text::folded_letters(keyword) {
        if letters.next() != Some(keyword_letter) {
            return false;
        }
    }
    letters.nth(MAX_SUFFIX_LEN).is_none()
}
