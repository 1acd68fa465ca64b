//! Pieces stand in columns over the numbers of their squares, with a capital for one that can move.

use core::fmt;

use game_core::support::Painted;

use super::Diagram;

/// By colour: bold letters on red and blue for free pieces, and coloured letters for covered ones.
const FREE_STYLES: [&str; 2] = ["1;97;41", "1;97;44"];
const COVERED_STYLES: [&str; 2] = ["31", "94"];

impl Diagram<'_> {
    fn write_pieces(&self, f: &mut fmt::Formatter<'_>, height: usize) -> fmt::Result {
        let mut padding = 0;
        for square in self.squares() {
            let Some((colour, is_free)) = self.piece(square, height) else {
                padding += 4;
                continue;
            };
            let (styles, letters) = if is_free {
                (FREE_STYLES, [" R ", " B "])
            } else {
                (COVERED_STYLES, [" r ", " b "])
            };
            let style = self.ansi.then_some(styles[colour.index()]);
            write!(f, "{:padding$}{}", "", Painted(style, letters[colour.index()]))?;
            padding = 1;
        }
        writeln!(f)
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height()).rev().try_for_each(|height| self.write_pieces(f, height))?;
        f.write_str("@@@")?;
        (0..self.position.rules().track()).try_for_each(|_| f.write_str(" ---"))?;
        f.write_str(" @@@\n")?;
        for square in self.squares() {
            let (open, close) = if self.is_on_route(square) { ('[', ']') } else { (' ', ' ') };
            let padding = usize::from((1..=10).contains(&square));
            write!(f, "{:padding$}{open}{square}{close}", "")?;
        }
        writeln!(f)
    }
}
