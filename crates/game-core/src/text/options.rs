use super::{Excerpt, MAX_LINE_BYTES, content, is_separator, same_name, trim};

/// Why a text or a value gives no rules.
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
        /// The rule.
        name: &'static str,
        /// The values that it takes, in words.
        expected: &'static str,
    },
    /// The text is longer than [`MAX_LINE_BYTES`].
    #[error("the rules are longer than the limit of {MAX_LINE_BYTES} bytes")]
    TooLong,
}

/// Finds a word among those given, without regard to case, accents, blanks, dashes or underscores.
pub fn read_keyword<T: Copy>(text: &str, keywords: &[(&str, T)]) -> Option<T> {
    keywords.iter().find(|(keyword, _)| same_name(text, keyword)).map(|&(_, value)| value)
}

/// Reads a list such as `track=9 dice = 5, 1, 2, 3, 4`, and gives the value of each of `names`.
/// A name may be followed by others for the same rule, as in `track|piste`.
///
/// # Errors
///
/// The list is malformed or too long, or has an unknown or repeated name.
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
        let (name, after) =
            rest.split_once('=').ok_or_else(|| RulesError::Malformed(Excerpt::new(rest)))?;
        // A value may hold separators, so it runs to the word before the next `=`.
        let value_end = after.find('=').map_or(after.len(), |next| {
            after[..next].trim_end_matches(is_separator).rfind(is_separator).unwrap_or(0)
        });
        let index = names.iter().position(|known| known.split('|').any(|one| same_name(name, one)));
        let index = index.ok_or_else(|| RulesError::UnknownName(Excerpt::new(trim(name))))?;
        if values[index].replace(after[..value_end].trim_matches(is_separator)).is_some() {
            return Err(RulesError::Repeated(names[index].split('|').next().unwrap_or_default()));
        }
        rest = after[value_end..].trim_start_matches(is_separator);
    }
    Ok(values)
}
