//! Draws a diagram as text. An empty hole shows its number and each row its letter, so that any
//! hole's name can be read off.

use core::fmt;

use game_core::support::Painted;
use hexboard::Hole;

use super::Diagram;

/// The ANSI style of each colour's pegs: bold letters on red, yellow, green, blue, magenta and
/// cyan.
const PEG_STYLES: [&str; 6] = ["1;97;41", "1;30;43", "1;30;42", "1;97;44", "1;97;45", "1;30;46"];
const FAINT: &str = "2";
const BOLD: &str = "1";

/// The number of columns from one hole of a row to the next.
const HOLE_WIDTH: usize = 4;

/// The distance from the centre to the left margin, in half holes. The widest row reaches 12.
const HALF_HOLES_TO_MARGIN: i32 = 13;

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            let Some(first) = row.clone().next() else { continue };
            let letter = if self.has_level_rows() { first.row_letter() } else { ' ' };
            write!(f, "{letter}")?;

            // Padding is written before each hole, so that none is left at the end of the line.
            let (half_holes, _) = first.transformed(self.view).hex().doubled();
            let mut padding = HOLE_WIDTH / 2 * (half_holes + HALF_HOLES_TO_MARGIN) as usize;
            for hole in row {
                write!(f, "{:padding$}", "")?;
                padding = HOLE_WIDTH - self.write_hole(f, hole)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl Diagram<'_> {
    /// Writes one hole, and returns the number of columns that it took.
    fn write_hole(&self, f: &mut fmt::Formatter<'_>, hole: Hole) -> Result<usize, fmt::Error> {
        let [open, close] = self.brackets(hole);
        if let Some(colour) = self.position.colour_at(hole) {
            self.paint(f, PEG_STYLES[colour.index()], format_args!("{open}{colour}{close}"))?;
            return Ok(3);
        }

        let is_highlighted = open != ' ';
        let style = if is_highlighted { BOLD } else { FAINT };
        let digits = if hole.number() < 10 { 1 } else { 2 };
        if self.has_level_rows() {
            self.paint(f, style, format_args!("{open}{}{close}", hole.number()))?;
            Ok(digits + 2)
        } else {
            // A whole name leaves no room for brackets, so an asterisk stands in for them.
            let star = if is_highlighted { "*" } else { "" };
            self.paint(f, style, format_args!("{hole}{star}"))?;
            Ok(1 + digits + star.len())
        }
    }

    /// Returns what stands on each side of a hole to show that it is on the route or marked.
    fn brackets(&self, hole: Hole) -> [char; 2] {
        if self.route.holes().contains(&hole) {
            ['[', ']']
        } else if self.marks.contains(hole) {
            ['(', ')']
        } else {
            [' ', ' ']
        }
    }

    /// Writes some text, in an ANSI style if the diagram uses them.
    fn paint(
        &self,
        f: &mut fmt::Formatter<'_>,
        style: &'static str,
        text: fmt::Arguments<'_>,
    ) -> fmt::Result {
        write!(f, "{}", Painted(self.ansi.then_some(style), text))
    }
}
