//! Reads the numbers that are given as options. Blanks around a number are allowed, and a refusal
//! names the range.

use game_core::text;
use game_search::MAX_THREADS;

use crate::output::language::say;

/// Reads a whole number from `LEAST` to `MOST`, as a `T`.
pub(crate) fn number_in<const LEAST: u64, const MOST: u64, T: TryFrom<u64>>(
    text: &str,
) -> Result<T, String> {
    if let Some(number) = text::read_number::<u64>(text)
        && (LEAST..=MOST).contains(&number)
        && let Ok(number) = number.try_into()
    {
        return Ok(number);
    }
    Err(say!(
        "a whole number from {LEAST} to {MOST} is needed",
        "il faut un nombre entier de {LEAST} à {MOST}"
    ))
}

pub(crate) fn thread_count(text: &str) -> Result<usize, String> {
    number_in::<1, { MAX_THREADS as u64 }, _>(text)
}

pub(crate) fn any_number(text: &str) -> Result<u64, String> {
    number_in::<0, { u64::MAX }, _>(text)
}
