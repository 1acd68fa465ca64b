use core::fmt;

use game_core::support::open_svg;

use super::Diagram;

const SQUARE_WIDTH: u32 = 48;
const PIECE_HEIGHT: u32 = 17;
const MARGIN: u32 = 16;
/// The room under the pieces, for the board, the numbers and a route.
const FOOT: u32 = 96;

/// By colour. Pieces carry their letter too.
const FILLS: [&str; 2] = ["#c8372d", "#2166c2"];

pub(super) struct Svg<'title>(pub(super) Diagram<'title>);

fn middle(square: u8) -> u32 {
    MARGIN + SQUARE_WIDTH * u32::from(square) + SQUARE_WIDTH / 2
}

impl Svg<'_> {
    /// `floor` is the level on which the pieces stand.
    fn write_square(&self, f: &mut fmt::Formatter<'_>, square: u8, floor: u32) -> fmt::Result {
        let x = middle(square);
        let y = floor + 20;
        let ring =
            if self.0.is_on_route(square) { r##" stroke="#222" stroke-width="2""## } else { "" };
        writeln!(
            f,
            r##"<rect x="{}" y="{}" width="44" height="36" rx="6" fill="#ead7b0"{ring}/>"##,
            x - 22,
            floor + 2
        )?;
        if let Some(colour) = self.0.spiral_owner(square) {
            writeln!(
                f,
                r#"<path d="M{x} {y}a2 2 0 0 1 4 0a5 5 0 0 1-10 0a8 8 0 0 1 16 0a11 11 0 0 1-22 0" fill="none" stroke="{}" stroke-width="2.5" stroke-linecap="round"/>"#,
                FILLS[colour.index()]
            )?;
        }
        writeln!(
            f,
            r##"<text x="{x}" y="{}" font-size="13" fill="#6b5b3e">{square}</text>"##,
            y + 34
        )?;
        let pieces = (0..).map_while(|height| self.0.piece(square, height));
        for ((colour, is_free), level) in pieces.zip(1..) {
            let top = floor - PIECE_HEIGHT * level;
            let opacity = if is_free { "1" } else { ".6" };
            writeln!(
                f,
                r##"<rect x="{}" y="{top}" width="36" height="16" rx="8" fill="{}" opacity="{opacity}"/><text x="{x}" y="{}" font-size="12" font-weight="bold" fill="#fff">{colour}</text>"##,
                x - 18,
                FILLS[colour.index()],
                top + 12
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let floor = MARGIN + PIECE_HEIGHT * self.0.height() as u32;
        let width = 2 * MARGIN + SQUARE_WIDTH * self.0.squares().count() as u32;
        open_svg(f, [width, floor + FOOT], self.0.title)?;
        self.0.squares().try_for_each(|square| self.write_square(f, square, floor))?;
        if let Some((from, to)) = self.0.route.ends() {
            writeln!(
                f,
                r##"<path d="M{} {}v16H{}v-16m-5 7l5-7l5 7" fill="none" stroke="#222" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"/>"##,
                middle(from),
                floor + 62,
                middle(to)
            )?;
        }
        f.write_str("</svg>\n")
    }
}
