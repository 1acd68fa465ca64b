//! Writes and reads the name of a hole, such as `e5`.

use core::{fmt, str::FromStr};

use crate::Hole;

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Padding needs the whole name as one string, and there is no allocator to build it with.
        let letter = self.row_letter() as u8;
        let number = self.number();
        let name: &[u8] = match number {
            ..10 => &[letter, b'0' + number],
            _ => &[letter, b'1', b'0' + number - 10],
        };
        f.pad(core::str::from_utf8(name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a text names no hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ParseHoleError {
    /// The text is not a letter and a number.
    #[error("a hole is a row letter and a number, such as e5")]
    Malformed,
    /// The letter comes after `q`.
    #[error("there is no row {0}: rows run from a to q")]
    NoSuchRow(char),
    /// The number is 0, or past the end of the row.
    #[error("the holes of row {row} are numbered 1 to {length}")]
    OutsideRow {
        /// The row's letter.
        row: char,
        /// The number of holes in the row.
        length: usize,
    },
}

impl FromStr for Hole {
    type Err = ParseHoleError;

    /// Reads a name such as `e5`, in either case and with any spaces around it.
    fn from_str(text: &str) -> Result<Self, ParseHoleError> {
        let mut characters = text.trim().chars();
        let letter = match characters.next() {
            Some(letter) if letter.is_ascii_alphabetic() => letter.to_ascii_lowercase(),
            _ => return Err(ParseHoleError::Malformed),
        };
        let digits = characters.as_str();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseHoleError::Malformed);
        }

        let Some(row) = Self::rows().nth(letter as usize - 'a' as usize) else {
            return Err(ParseHoleError::NoSuchRow(letter));
        };
        match digits.parse::<usize>() {
            Ok(number) if (1..=row.len()).contains(&number) => Ok(row[number - 1]),
            _ => Err(ParseHoleError::OutsideRow { row: letter, length: row.len() }),
        }
    }
}
