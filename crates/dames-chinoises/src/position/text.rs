//! Parses and prints a position: its rows, the colour to move, and the finishing order once a
//! colour is home.

use core::fmt::{self, Write};
use core::str::FromStr;

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};
use hexboard::{Hole, HoleSet};

use super::validation::Setup;
use crate::{Colour, ParseError, Position, Rules};

impl Position {
    /// Reads a position under the given rules. The text is what `Display` writes: the 17 rows
    /// joined by `/`, with a letter for a peg and a number for a run of empty holes, then the
    /// colour to move.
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
    /// Returns [`ParseError::Setup`] if the rules do not allow the position. A malformed text gives
    /// [`ParseError::RowCount`], [`ParseError::RowLength`], [`ParseError::NotAColour`],
    /// [`ParseError::MissingMover`], [`ParseError::NotAFinishingOrder`],
    /// [`ParseError::RepeatedColour`] or [`ParseError::TooLong`].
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
        let mover = mover.parse()?;
        let finishing_places = read_finishing_order(order)?;
        Ok(Setup { pegs, mover, finishing_places, rules }.validate()?)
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

/// Reads one row, whose holes are `holes`, and adds its pegs to those of their colours.
fn read_row(row: &str, holes: &[Hole], pegs: &mut [HoleSet; 6]) -> Result<(), ParseError> {
    let wrong_length = || ParseError::RowLength {
        row: holes[0].row_letter(),
        expected: holes.len(),
        text: Excerpt::new(row),
    };
    let mut holes_read = 0;
    let mut empty_run = 0;
    for character in row.chars() {
        if let Some(digit) = character.to_digit(10) {
            // The cap keeps a long number from overflowing. A capped run is still too long for any
            // row, and so is refused.
            empty_run = (10 * empty_run + digit as usize).min(Hole::COUNT);
            continue;
        }
        holes_read += empty_run;
        empty_run = 0;
        if text::is_blank(character) {
            continue;
        }

        let Some(colour) = Colour::from_letter(character) else {
            return Err(ParseError::not_a_colour(character));
        };
        let Some(&hole) = holes.get(holes_read) else { return Err(wrong_length()) };
        pegs[colour.index()].insert(hole);
        holes_read += 1;
    }
    if holes_read + empty_run == holes.len() { Ok(()) } else { Err(wrong_length()) }
}

/// Reads a finishing order such as `DA` or `A=D`, and returns the place of each colour, with 0 for
/// one that it does not name. It returns `None` if the order names no colour.
fn read_finishing_order(order: &str) -> Result<Option<[u8; 6]>, ParseError> {
    let malformed = || ParseError::NotAFinishingOrder(Excerpt::new(text::trim(order)));
    let mut places = [0; 6];
    let mut colours_read = 0;
    let mut place = 0;
    let mut follows_equals = false;
    for character in order.chars().filter(|&character| !text::is_separator(character)) {
        if character == '=' && colours_read > 0 && !follows_equals {
            follows_equals = true;
            continue;
        }
        let colour = Colour::from_letter(character).ok_or_else(malformed)?;
        if places[colour.index()] != 0 {
            return Err(ParseError::RepeatedColour(colour));
        }

        // A colour after `=` shares the place of the one before it.
        colours_read += 1;
        if !follows_equals {
            place = colours_read;
        }
        places[colour.index()] = place;
        follows_equals = false;
    }

    if follows_equals {
        return Err(malformed());
    }
    Ok((colours_read > 0).then_some(places))
}

impl Position {
    /// Writes a letter for each peg of a row, and a number for each run of empty holes.
    fn write_row(&self, f: &mut fmt::Formatter<'_>, row: &[Hole]) -> fmt::Result {
        let occupied = self.occupied();
        let are_empty =
            |&left: &Hole, &right: &Hole| !occupied.contains(left) && !occupied.contains(right);
        for run in row.chunk_by(are_empty) {
            match self.colour_at(run[0]) {
                Some(colour) => f.write_char(colour.letter())?,
                None => write!(f, "{}", run.len())?,
            }
        }
        Ok(())
    }

    /// Writes a space and the finishing order, or nothing if no colour has finished.
    fn write_finishing_order(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in 1..=6 {
            let mut separator = if place == 1 { " " } else { "" };
            for colour in self.seats {
                if self.place(colour) == Some(place) {
                    write!(f, "{separator}{colour}")?;
                    separator = "=";
                }
            }
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in Hole::rows().enumerate() {
            if index > 0 {
                f.write_char('/')?;
            }
            self.write_row(f, row)?;
        }
        write!(f, " {}", self.turn)?;
        self.write_finishing_order(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self} | {})", self.rules)
    }
}

#[cfg(feature = "serde")]
game_core::stored_as_position!(Position);
