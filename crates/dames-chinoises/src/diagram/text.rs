//! An empty hole shows its number and each row its letter, so any hole's name can be read off.

use core::fmt;

use game_core::support::Painted;
use hexboard::Hole;

use super::Diagram;

/// By colour: bold letters on red, yellow, green, blue, magenta and cyan.
const PEG_STYLES: [&str; 6] = ["1;97;41", "1;30;43", "1;30;42", "1;97;44", "1;97;45", "1;30;46"];
const FAINT: &str = "2";
const BOLD: &str = "1";

impl Diagram<'_> {
    /// Writes four columns, less any padding at the end, and returns how many were left out.
    fn write_hole(&self, f: &mut fmt::Formatter<'_>, hole: Hole) -> Result<usize, fmt::Error> {
        let style = |code: &'static str| self.ansi.then_some(code);
        let (open, close) = if self.route.holes().contains(&hole) {
            ('[', ']')
        } else if self.marks.contains(hole) {
            ('(', ')')
        } else {
            (' ', ' ')
        };
        if let Some(colour) = self.position.colour_at(hole) {
            let peg = format_args!("{open}{colour}{close}");
            write!(f, "{}", Painted(style(PEG_STYLES[colour.index()]), peg))?;
            return Ok(1);
        }
        if !self.has_level_rows() {
            let is_plain = open == ' ';
            let mark = if is_plain { "" } else { "*" };
            let width = mark.len() + 2 + usize::from(hole.number() >= 10);
            let name = format_args!("{hole}{mark}");
            write!(f, "{}", Painted(style(if is_plain { FAINT } else { BOLD }), name))?;
            return Ok(4 - width);
        }
        let number = format_args!("{open}{}{close}", hole.number());
        write!(f, "{}", Painted(style(if open == ' ' { FAINT } else { BOLD }), number))?;
        Ok(usize::from(hole.number() < 10))
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            let Some(first) = row.clone().next() else { continue };
            write!(f, "{}", if self.has_level_rows() { first.row_letter() } else { ' ' })?;
            let mut padding = 2 * (first.transformed(self.view).hex().doubled().0 + 13) as usize;
            for hole in row {
                write!(f, "{:padding$}", "")?;
                padding = self.write_hole(f, hole)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
