use core::fmt;

use game_core::support::open_svg;
use hexboard::{Hex, Hole, Symmetry};

use super::Diagram;
use crate::Colour;

const SIZE: [u32; 2] = [540, 560];
const SPACING: f32 = 34.0;

/// By colour, and far enough apart for most colour-blind readers. Pegs carry their letter too.
const FILLS: [&str; 6] = ["#c8372d", "#b8860b", "#1b8a5a", "#2166c2", "#9146a8", "#3f4b55"];

pub(super) struct Svg<'title>(pub(super) Diagram<'title>);

fn point(cell: Hex) -> (f32, f32) {
    let (x, y) = cell.centre();
    (SIZE[0] as f32 / 2.0 + 10.0 + SPACING * x, SIZE[1] as f32 / 2.0 + SPACING * y)
}

pub(super) fn hole_at(x: f32, y: f32) -> Option<Hole> {
    let (left, top) = point(Hex::new(0, 0));
    Hole::at_point((x - left) / SPACING, (y - top) / SPACING)
}

/// Writes an element with a `points` attribute.
fn write_shape(
    f: &mut fmt::Formatter<'_>,
    start: fmt::Arguments<'_>,
    cells: impl IntoIterator<Item = Hex>,
) -> fmt::Result {
    write!(f, r#"<{start} stroke-linejoin="round" stroke-linecap="round" points=""#)?;
    cells.into_iter().map(point).try_for_each(|(x, y)| write!(f, "{x:.1},{y:.1} "))?;
    writeln!(f, r#""/>"#)
}

impl Svg<'_> {
    fn seen(&self, hole: Hole) -> Hex {
        hole.transformed(self.0.view).hex()
    }

    fn write_board(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.0.position.rules().board();
        let rows = self.0.position.rules().pegs().rows() as i32;
        let turned =
            |cell: Hex, sixths: usize| cell.transformed(Symmetry::ALL[sixths].then(self.0.view));
        let n = board.radius();
        let is_corner = |sixths: usize| board.seats().contains(Colour::ALL[sixths]);
        let outline = (0..6).flat_map(|k| {
            let tip = is_corner(k).then_some(Hex::new(n, -2 * n));
            tip.into_iter().chain([Hex::new(n, -n)]).map(move |cell| turned(cell, k))
        });
        let wood = format_args!(r##"polygon fill="#ead7b0" stroke="#ead7b0" stroke-width="46""##);
        write_shape(f, wood, outline)?;
        for colour in board.seats().iter() {
            let fill = FILLS[colour.index()];
            let sixths = colour.index();
            let base = rows - 1 - 2 * n;
            let corner = [Hex::new(n, -2 * n), Hex::new(n, base), Hex::new(n + 1 - rows, base)];
            let tint = format_args!(
                r#"polygon fill="{fill}" stroke="{fill}" stroke-width="32" opacity=".2""#
            );
            write_shape(f, tint, corner.map(|cell| turned(cell, sixths)))?;
        }
        if !self.0.has_level_rows() {
            return Ok(());
        }
        for first in self.0.rows().filter_map(|mut row| row.next()) {
            let y = point(self.seen(first)).1 + 5.0;
            let letter = first.row_letter();
            writeln!(
                f,
                r##"<text x="22" y="{y:.1}" font-size="14" fill="#6b5b3e">{letter}</text>"##
            )?;
        }
        Ok(())
    }

    fn write_hole(&self, f: &mut fmt::Formatter<'_>, hole: Hole) -> fmt::Result {
        let (x, y) = point(self.seen(hole));
        let is_marked = self.0.marks.contains(hole) || self.0.route.holes().contains(&hole);
        let ring = if is_marked { r##" stroke="#222" stroke-width="2.5""## } else { "" };
        write!(f, r#"<circle cx="{x:.1}" cy="{y:.1}"{ring} "#)?;
        let text = format_args!(r#"<text x="{x:.1}" y="{y:.1}" dy=".35em""#);
        match self.0.position.colour_at(hole) {
            Some(colour) => writeln!(
                f,
                r##"r="13" fill="{}"/>{text} font-size="14" font-weight="bold" fill="#fff">{colour}</text>"##,
                FILLS[colour.index()]
            ),
            None if !self.0.has_level_rows() => writeln!(
                f,
                r##"r="11" fill="#fbf4e4"/>{text} font-size="9" fill="#6b5b3e">{hole}</text>"##
            ),
            None => writeln!(
                f,
                r##"r="9" fill="#fbf4e4"/>{text} font-size="9" fill="#6b5b3e">{}</text>"##,
                hole.number()
            ),
        }
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        open_svg(f, SIZE, self.0.title)?;
        self.write_board(f)?;
        if let holes @ [_, ..] = self.0.route.holes() {
            let line = format_args!(r##"polyline fill="none" stroke="#222" stroke-width="3""##);
            write_shape(f, line, holes.iter().map(|&hole| self.seen(hole)))?;
        }
        self.0.rows().flatten().try_for_each(|hole| self.write_hole(f, hole))?;
        f.write_str("</svg>\n")
    }
}
