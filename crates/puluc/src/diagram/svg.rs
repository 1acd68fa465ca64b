//! Draws a diagram as SVG. The pieces are stacked above their squares, and the squares' numbers and
//! the move are below.

use core::fmt;

use game_core::support::open_svg;

use super::Diagram;

const SQUARE_WIDTH: u32 = 48;
const PIECE_HEIGHT: u32 = 17;
const MARGIN: u32 = 16;

/// The height of all that lies under the pieces: the squares, their numbers and the move.
const FOOTER_HEIGHT: u32 = 96;

/// The fill of each colour's pieces. The pieces carry their letters too.
const PIECE_FILLS: [&str; 2] = ["#c8372d", "#2166c2"];
const SQUARE_FILL: &str = "#ead7b0";
const LABEL_FILL: &str = "#6b5b3e";
const MOVE_STROKE: &str = "#222";

/// The path of a spiral from its centre: four half circles of growing radius.
const SPIRAL_PATH: &str = "a2 2 0 0 1 4 0a5 5 0 0 1-10 0a8 8 0 0 1 16 0a11 11 0 0 1-22 0";

/// The path of an arrowhead that points up at the current point.
const ARROWHEAD_PATH: &str = "m-5 7l5-7l5 7";

impl Diagram<'_> {
    /// Returns the picture as an SVG document.
    pub fn svg(self) -> impl fmt::Display {
        Svg { diagram: self, floor: MARGIN + PIECE_HEIGHT * self.height() as u32 }
    }
}

/// A diagram whose `Display` writes SVG.
struct Svg<'title> {
    diagram: Diagram<'title>,
    /// The `y` of the line that the pieces stand on.
    floor: u32,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = 2 * MARGIN + SQUARE_WIDTH * self.diagram.squares().count() as u32;
        open_svg(f, [width, self.floor + FOOTER_HEIGHT], self.diagram.title)?;
        for square in self.diagram.squares() {
            self.write_square(f, square)?;
            self.write_pieces(f, square)?;
        }
        self.write_move(f)?;
        f.write_str("</svg>\n")
    }
}

impl Svg<'_> {
    /// Writes a square and its number, with a spiral if it is one.
    fn write_square(&self, f: &mut fmt::Formatter<'_>, square: u8) -> fmt::Result {
        let x = centre_x(square);
        let left = x - 22;
        let top = self.floor + 2;
        write!(f, r#"<rect x="{left}" y="{top}" width="44" height="36" rx="6""#)?;
        write!(f, r#" fill="{SQUARE_FILL}""#)?;
        if self.diagram.is_on_route(square) {
            write!(f, r#" stroke="{MOVE_STROKE}" stroke-width="2""#)?;
        }
        writeln!(f, "/>")?;

        let y = top + 18;
        if let Some(colour) = self.diagram.spiral_owner(square) {
            let stroke = PIECE_FILLS[colour.index()];
            write!(f, r#"<path d="M{x} {y}{SPIRAL_PATH}" fill="none" stroke="{stroke}""#)?;
            writeln!(f, r#" stroke-width="2.5" stroke-linecap="round"/>"#)?;
        }

        let baseline = y + 34;
        write!(f, r#"<text x="{x}" y="{baseline}" font-size="13" fill="{LABEL_FILL}">"#)?;
        writeln!(f, "{square}</text>")
    }

    /// Writes the pieces on a square from the bottom up. Those that cannot move are paler.
    fn write_pieces(&self, f: &mut fmt::Formatter<'_>, square: u8) -> fmt::Result {
        let x = centre_x(square);
        let left = x - 18;
        let mut height = 0;
        while let Some(piece) = self.diagram.piece(square, height) {
            height += 1;
            let top = self.floor - PIECE_HEIGHT * height as u32;
            let fill = PIECE_FILLS[piece.colour.index()];
            let opacity = if piece.is_free { "1" } else { ".6" };
            write!(f, r#"<rect x="{left}" y="{top}" width="36" height="16" rx="8""#)?;
            write!(f, r#" fill="{fill}" opacity="{opacity}"/>"#)?;

            let baseline = top + 12;
            write!(f, r#"<text x="{x}" y="{baseline}" font-size="12" font-weight="bold""#)?;
            writeln!(f, r##" fill="#fff">{}</text>"##, piece.colour)?;
        }
        Ok(())
    }

    /// Writes an arrow under the board from the origin of the move to its destination.
    fn write_move(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((from, to)) = self.diagram.route.ends() else { return Ok(()) };
        let from_x = centre_x(from);
        let to_x = centre_x(to);
        let y = self.floor + 62;
        write!(f, r#"<path d="M{from_x} {y}v16H{to_x}v-16{ARROWHEAD_PATH}" fill="none""#)?;
        write!(f, r#" stroke="{MOVE_STROKE}" stroke-width="2""#)?;
        writeln!(f, r#" stroke-linejoin="round" stroke-linecap="round"/>"#)
    }
}

fn centre_x(square: u8) -> u32 {
    MARGIN + SQUARE_WIDTH * u32::from(square) + SQUARE_WIDTH / 2
}
