//! Draws a diagram as text. The pieces stand in columns over the numbers of their squares, and a
//! piece that can move is a capital.

use core::fmt;

use game_core::support::Painted;

use super::Diagram;

/// The ANSI style of each colour's free pieces: bold letters on red and on blue.
const FREE_STYLES: [&str; 2] = ["1;97;41", "1;97;44"];

/// The ANSI style of each colour's covered pieces: red letters and blue letters.
const COVERED_STYLES: [&str; 2] = ["31", "94"];

/// The number of columns from one square to the next: three for a piece, and a space.
const SQUARE_WIDTH: usize = 4;

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for height in (0..self.height()).rev() {
            self.write_pieces(f, height)?;
        }
        self.write_track(f)?;
        self.write_numbers(f)
    }
}

impl Diagram<'_> {
    /// Writes the line of the pieces that stand at one height.
    fn write_pieces(&self, f: &mut fmt::Formatter<'_>, height: usize) -> fmt::Result {
        // Padding is written before each piece, so that the line ends with its last piece.
        let mut padding = 0;
        for square in self.squares() {
            let Some(piece) = self.piece(square, height) else {
                padding += SQUARE_WIDTH;
                continue;
            };
            let styles = if piece.is_free { FREE_STYLES } else { COVERED_STYLES };
            let letters = if piece.is_free { [" R ", " B "] } else { [" r ", " b "] };
            let style = self.ansi.then_some(styles[piece.colour.index()]);
            write!(f, "{:padding$}{}", "", Painted(style, letters[piece.colour.index()]))?;
            padding = 1;
        }
        writeln!(f)
    }

    /// Writes the line of the squares, with `@@@` for each spiral.
    fn write_track(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("@@@")?;
        for _ in 0..self.position.rules().track() {
            f.write_str(" ---")?;
        }
        f.write_str(" @@@\n")
    }

    /// Writes the line of the squares' numbers, with the ends of the move in brackets.
    fn write_numbers(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in self.squares() {
            // A number of two digits fills its columns, so no space follows it.
            let follows_one_digit = (1..=10).contains(&square);
            if follows_one_digit {
                f.write_str(" ")?;
            }
            if self.is_on_route(square) {
                write!(f, "[{square}]")?;
            } else {
                write!(f, " {square} ")?;
            }
        }
        writeln!(f)
    }
}
