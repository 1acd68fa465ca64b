//! Draws a diagram as SVG, and finds the hole under a point of that picture.
//!
//! A *cell* here is a point of the hexagonal grid (a `Hex`), which need not be a hole.

use core::fmt;

use game_core::support::open_svg;
use hexboard::{Hex, Hole, Symmetry};

use super::Diagram;
use crate::Colour;

const WIDTH: u32 = 540;
const HEIGHT: u32 = 560;

/// The centre of the board. It lies a little to the right, to leave room for the rows' letters.
const CENTRE_X: f32 = WIDTH as f32 / 2.0 + 10.0;
const CENTRE_Y: f32 = HEIGHT as f32 / 2.0;

/// The distance between neighbouring holes, in pixels.
const SPACING: f32 = 34.0;

/// The fill of each colour's pegs. The fills are far enough apart for most colour-blind readers,
/// and the pegs carry their letters too.
const PEG_FILLS: [&str; 6] = ["#c8372d", "#b8860b", "#1b8a5a", "#2166c2", "#9146a8", "#3f4b55"];
const BOARD_FILL: &str = "#ead7b0";
const HOLE_FILL: &str = "#fbf4e4";
const LABEL_FILL: &str = "#6b5b3e";
const ROUTE_STROKE: &str = "#222";

impl Diagram<'_> {
    /// Returns the picture as an SVG document.
    pub fn svg(self) -> impl fmt::Display {
        Svg { diagram: self }
    }

    /// Returns the hole under a point of the SVG, which is given in pixels from the top left.
    pub fn hole_at(&self, x: f32, y: f32) -> Option<Hole> {
        let drawn = Hole::at_point((x - CENTRE_X) / SPACING, (y - CENTRE_Y) / SPACING)?;
        let hole = drawn.transformed(self.view.inverse());
        self.position.rules().board().holes().contains(hole).then_some(hole)
    }
}

/// A diagram whose `Display` writes SVG.
struct Svg<'title> {
    diagram: Diagram<'title>,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        open_svg(f, [WIDTH, HEIGHT], self.diagram.title)?;
        self.write_outline(f)?;
        self.write_corners(f)?;
        if self.diagram.has_level_rows() {
            self.write_row_letters(f)?;
        }
        self.write_route(f)?;
        for hole in self.diagram.rows().flatten() {
            self.write_hole(f, hole)?;
        }
        f.write_str("</svg>\n")
    }
}

impl Svg<'_> {
    /// Returns the cell where a hole is drawn.
    fn drawn_cell(&self, hole: Hole) -> Hex {
        hole.transformed(self.diagram.view).hex()
    }

    /// Takes a cell of the top corner, and returns where that cell of a colour's corner is drawn.
    fn in_corner(&self, colour: Colour, cell: Hex) -> Hex {
        cell.transformed(Symmetry::ALL[colour.index()].then(self.diagram.view))
    }

    /// Writes the board itself: a polygon through each tip and the notch that follows it.
    fn write_outline(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.diagram.position.rules().board();
        let radius = board.radius();
        let tip = Hex::new(radius, -2 * radius);
        let notch = Hex::new(radius, -radius);

        write!(f, r#"<polygon fill="{BOARD_FILL}" stroke="{BOARD_FILL}" stroke-width="46""#)?;
        open_points(f)?;
        for colour in Colour::ALL {
            if board.seats().contains(colour) {
                write_point(f, self.in_corner(colour, tip))?;
            }
            write_point(f, self.in_corner(colour, notch))?;
        }
        close_points(f)
    }

    /// Tints the triangle where each colour starts.
    fn write_corners(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.diagram.position.rules();
        let radius = rules.board().radius();
        let rows = rules.pegs().rows() as i32;
        let base_row = rows - 1 - 2 * radius;
        let triangle = [
            Hex::new(radius, -2 * radius),
            Hex::new(radius, base_row),
            Hex::new(radius + 1 - rows, base_row),
        ];

        for colour in rules.board().seats() {
            let fill = PEG_FILLS[colour.index()];
            write!(f, r#"<polygon fill="{fill}" stroke="{fill}" stroke-width="32" opacity=".2""#)?;
            open_points(f)?;
            for cell in triangle {
                write_point(f, self.in_corner(colour, cell))?;
            }
            close_points(f)?;
        }
        Ok(())
    }

    fn write_row_letters(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for mut row in self.diagram.rows() {
            let Some(first) = row.next() else { continue };
            let (_, y) = pixel_of(self.drawn_cell(first));
            let baseline = y + 5.0;
            write!(f, r#"<text x="22" y="{baseline:.1}" font-size="14" fill="{LABEL_FILL}">"#)?;
            writeln!(f, "{}</text>", first.row_letter())?;
        }
        Ok(())
    }

    /// Writes a line through the holes of the route, if there is one.
    fn write_route(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let holes = self.diagram.route.holes();
        if holes.is_empty() {
            return Ok(());
        }
        write!(f, r#"<polyline fill="none" stroke="{ROUTE_STROKE}" stroke-width="3""#)?;
        open_points(f)?;
        for &hole in holes {
            write_point(f, self.drawn_cell(hole))?;
        }
        close_points(f)
    }

    /// Writes a circle with a label: the colour of a peg, or the name or number of an empty hole.
    fn write_hole(&self, f: &mut fmt::Formatter<'_>, hole: Hole) -> fmt::Result {
        let diagram = &self.diagram;
        let (x, y) = pixel_of(self.drawn_cell(hole));
        write!(f, r#"<circle cx="{x:.1}" cy="{y:.1}""#)?;
        if diagram.marks.contains(hole) || diagram.route.holes().contains(&hole) {
            write!(f, r#" stroke="{ROUTE_STROKE}" stroke-width="2.5""#)?;
        }

        let open_label = format_args!(r#"<text x="{x:.1}" y="{y:.1}" dy=".35em""#);
        if let Some(colour) = diagram.position.colour_at(hole) {
            write!(f, r#" r="13" fill="{}"/>{open_label}"#, PEG_FILLS[colour.index()])?;
            write!(f, r##" font-size="14" font-weight="bold" fill="#fff">{colour}"##)?;
        } else if diagram.has_level_rows() {
            write!(f, r#" r="9" fill="{HOLE_FILL}"/>{open_label}"#)?;
            write!(f, r#" font-size="9" fill="{LABEL_FILL}">{}"#, hole.number())?;
        } else {
            write!(f, r#" r="11" fill="{HOLE_FILL}"/>{open_label}"#)?;
            write!(f, r#" font-size="9" fill="{LABEL_FILL}">{hole}"#)?;
        }
        writeln!(f, "</text>")
    }
}

/// Returns the `x` and `y` of a cell's centre, in pixels.
fn pixel_of(cell: Hex) -> (f32, f32) {
    let (x, y) = cell.centre();
    (CENTRE_X + SPACING * x, CENTRE_Y + SPACING * y)
}

/// Gives a polygon or a line round joints, and opens its list of points.
fn open_points(f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(r#" stroke-linejoin="round" stroke-linecap="round" points=""#)
}

fn write_point(f: &mut fmt::Formatter<'_>, cell: Hex) -> fmt::Result {
    let (x, y) = pixel_of(cell);
    write!(f, "{x:.1},{y:.1} ")
}

/// Closes a list of points, and the element that holds it.
fn close_points(f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("\"/>\n")
}
