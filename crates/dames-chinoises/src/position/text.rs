//! The text of a position: `rows mover`, then the finishing order once a colour is home.

use core::fmt::{self, Write};
use core::str::FromStr;

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};
use hexboard::{Hole, HoleSet};

use super::setup::Setup;
use crate::{Colour, ParseError, Position, Rules};

impl Position {
    /// Reads what `Display` writes: the 17 rows joined by `/`, with a letter for a peg and a
    /// number for a run of empty holes, then the colour to move.
    ///
    /// Once a colour is home the finishing order follows, as in `… B DA`, with `=` for a tie.
    /// If it is left out, the colours that are home share first place.
    ///
    /// ```
    /// use dames_chinoises::{Position, Rules};
    ///
    /// let text = "A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D A";
    /// assert_eq!(Position::parse(text, Rules::default())?, Position::start(2, Rules::default())?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`ParseError::Setup`] if the rules do not allow the position, and another
    /// [`ParseError`], such as [`ParseError::RowLength`], if the text is malformed.
    #[doc(alias = "from_fen")]
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::TooLong);
        }
        let text = text::content(text);
        let Some((upper_rows, rest)) = text.rsplit_once('/') else {
            return Err(ParseError::RowCount(usize::from(!text.is_empty())));
        };
        let row_count = upper_rows.split('/').count() + 1;
        if row_count != Hole::rows().len() {
            return Err(ParseError::RowCount(row_count));
        }
        let (last_row, rest) = text::first_word(rest);
        let mut pegs = [HoleSet::EMPTY; 6];
        for (row, holes) in upper_rows.split('/').chain([last_row]).zip(Hole::rows()) {
            read_row(text::trim(row), holes, &mut pegs)?;
        }
        let (mover, order) = text::first_word(rest);
        if mover.is_empty() {
            return Err(ParseError::MissingMover);
        }
        Ok(Setup { pegs, mover: mover.parse()?, places: read_order(order)?, rules }.validate()?)
    }
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads a position under the default rules. The text of a position does not hold its rules,
    /// so use [`Position::parse`] for any others.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, Rules::default())
    }
}

fn read_row(row: &str, holes: &[Hole], pegs: &mut [HoleSet; 6]) -> Result<(), ParseError> {
    let wrong_length = || ParseError::RowLength {
        row: holes[0].row_letter(),
        expected: holes.len(),
        text: Excerpt::new(row),
    };
    let mut filled = 0_usize;
    let mut run = 0_usize;
    for character in row.chars() {
        if let Some(digit) = character.to_digit(10) {
            run = (10 * run + digit as usize).min(Hole::COUNT);
            continue;
        }
        filled += core::mem::take(&mut run);
        if !text::is_blank(character) {
            let colour = Colour::from_letter(character)
                .ok_or_else(|| ParseError::not_a_colour(character))?;
            pegs[colour.index()].insert(*holes.get(filled).ok_or_else(wrong_length)?);
            filled += 1;
        }
    }
    if filled + run == holes.len() { Ok(()) } else { Err(wrong_length()) }
}

fn read_order(order: &str) -> Result<Option<[u8; 6]>, ParseError> {
    let malformed = || ParseError::NotAFinishingOrder(Excerpt::new(text::trim(order)));
    let mut places = [0; 6];
    let mut finished = 0;
    let mut place = 0;
    let mut is_tied = false;
    for character in order.chars().filter(|&character| !text::is_separator(character)) {
        if character == '=' && finished > 0 && !is_tied {
            is_tied = true;
            continue;
        }
        let colour = Colour::from_letter(character).ok_or_else(malformed)?;
        if places[colour.index()] != 0 {
            return Err(ParseError::RepeatedColour(colour));
        }
        finished += 1;
        if !core::mem::take(&mut is_tied) {
            place = finished;
        }
        places[colour.index()] = place;
    }
    if is_tied { Err(malformed()) } else { Ok((finished > 0).then_some(places)) }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in Hole::rows().enumerate() {
            if index > 0 {
                f.write_char('/')?;
            }
            let occupied = self.occupied();
            for run in row.chunk_by(|&a, &b| !occupied.contains(a) && !occupied.contains(b)) {
                match self.colour_at(run[0]) {
                    Some(colour) => f.write_char(colour.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        write!(f, " {}", self.turn)?;
        for place in 1..=6 {
            let tied = self.seats.iter().filter(|&colour| self.place(colour) == Some(place));
            for (index, colour) in tied.enumerate() {
                let joint = if index > 0 {
                    "="
                } else if place == 1 {
                    " "
                } else {
                    ""
                };
                write!(f, "{joint}{colour}")?;
            }
        }
        Ok(())
    }
}

#[cfg(feature = "serde")]
game_core::stored_as_position!(Position);
