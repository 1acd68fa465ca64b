//! Reads rules that are written as a list of `name=value`.

use super::characters::is_separator;
use super::excerpt::Excerpt;
use super::split::{content, trim};
use super::words::same_name;

/// The most bytes in the text of one position, move or set of rules.
pub const MAX_LINE_BYTES: usize = 65_536;

/// Why the text of some rules, or the value of one rule, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not a list of `name=value`.
    #[error("{0} is not of the form name=value")]
    Malformed(Excerpt),
    /// The game has no such rule.
    #[error("there is no rule named {0}")]
    UnknownName(Excerpt),
    /// A rule is set twice.
    #[error("the rule {0} is given twice")]
    Repeated(&'static str),
    /// A rule does not take this value.
    #[error("{name} must be {expected}")]
    BadValue {
        /// The name of the rule.
        name: &'static str,
        /// The values that the rule takes, in words.
        expected: &'static str,
    },
    /// The text is longer than [`MAX_LINE_BYTES`].
    #[error("the rules are longer than the limit of {MAX_LINE_BYTES} bytes")]
    TooLong,
}

/// Reads a list of `name=value`, and returns the value that it gives for each of `names`.
///
/// A rule may have several names, which are joined by `|`. Names are compared as
/// [`read_keyword`](super::read_keyword) compares them.
///
/// ```
/// use game_core::text::read_options;
///
/// let names = ["track|piste", "pieces", "dice"];
/// let [track, pieces, dice] = read_options("piste=9 dice = 5, 1, 2, 3, 4", names)?;
/// assert_eq!(track, Some("9"));
/// assert_eq!(pieces, None);
/// assert_eq!(dice, Some("5, 1, 2, 3, 4"));
/// # Ok::<(), game_core::text::RulesError>(())
/// ```
///
/// # Errors
///
/// Returns [`RulesError::TooLong`] if the text is longer than [`MAX_LINE_BYTES`],
/// [`RulesError::Malformed`] if it is not such a list, [`RulesError::UnknownName`] for a name that
/// is not among `names`, and [`RulesError::Repeated`] for a rule that is given twice.
pub fn read_options<'text, const N: usize>(
    text: &'text str,
    names: [&'static str; N],
) -> Result<[Option<&'text str>; N], RulesError> {
    if text.len() > MAX_LINE_BYTES {
        return Err(RulesError::TooLong);
    }

    let mut values = [None; N];
    let mut rest = content(text);
    while !rest.is_empty() {
        let Some((name, after_equals)) = rest.split_once('=') else {
            return Err(RulesError::Malformed(Excerpt::new(rest)));
        };
        let Some(index) = index_of_rule(name, &names) else {
            return Err(RulesError::UnknownName(Excerpt::new(trim(name))));
        };
        if values[index].is_some() {
            let first_name = names[index].split('|').next().unwrap_or_default();
            return Err(RulesError::Repeated(first_name));
        }

        let (value, after_value) = after_equals.split_at(value_len(after_equals));
        values[index] = Some(value.trim_matches(is_separator));
        rest = after_value.trim_start_matches(is_separator);
    }
    Ok(values)
}

/// Returns the index of the rule that has this name. Each rule's names are joined by `|`.
fn index_of_rule(name: &str, rules: &[&str]) -> Option<usize> {
    rules.iter().position(|names| names.split('|').any(|known| same_name(name, known)))
}

/// Returns the length in bytes of the value that a text begins with. A value may hold separators,
/// so it runs up to the word before the next `=`, which is the name of the next rule.
fn value_len(text: &str) -> usize {
    let Some((value_and_next_name, _)) = text.split_once('=') else { return text.len() };
    value_and_next_name.trim_end_matches(is_separator).rfind(is_separator).unwrap_or(0)
}
