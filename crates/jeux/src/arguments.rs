//! Readers for numbers given as options. They allow blanks around a number, and name its range.

use game_core::text;
use game_search::MAX_THREADS;

use crate::speech::say;

pub(crate) fn number<const LEAST: u64, const MOST: u64, T: TryFrom<u64>>(
    text: &str,
) -> Result<T, String> {
    text::read_number(text)
        .filter(|number| (LEAST..=MOST).contains(number))
        .and_then(|number: u64| number.try_into().ok())
        .ok_or_else(|| {
            say!(
                "a whole number from {LEAST} to {MOST} is needed",
                "il faut un nombre entier de {LEAST} à {MOST}"
            )
        })
}

pub(crate) fn threads(text: &str) -> Result<usize, String> {
    number::<1, { MAX_THREADS as u64 }, _>(text)
}

pub(crate) fn any_number(text: &str) -> Result<u64, String> {
    number::<0, { u64::MAX }, _>(text)
}
