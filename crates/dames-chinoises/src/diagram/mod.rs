//! Pictures of a position.

mod svg;
mod text;

use core::fmt;

use hexboard::{Hole, HoleSet, Symmetry};

use crate::{Colour, Position, Route};

/// A picture of a position. `Display` draws it as text, and [`svg`](Self::svg) as SVG.
///
/// ```
/// use dames_chinoises::{Position, Rules};
///
/// let mut position = Position::start(2, Rules::default())?;
/// let route = position.route("c1-e7".parse()?)?;
/// position.play(route.to_move())?;
///
/// let diagram = position.diagram().with_route(route);
/// assert!(diagram.to_string().contains("[A]"));
/// assert!(diagram.with_title("Q&A").svg().to_string().contains("<title>Q&amp;A</title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Diagram<'title> {
    position: Position,
    route: Route,
    marks: HoleSet,
    title: &'title str,
    ansi: bool,
    view: Symmetry,
}

impl Diagram<'_> {
    pub(crate) fn new(position: Position) -> Self {
        let title = "Chinese checkers (dames chinoises)";
        Self {
            position,
            route: Route::PASS,
            marks: HoleSet::EMPTY,
            title,
            ansi: false,
            view: Symmetry::rotation(0),
        }
    }

    /// Shows a route, played or to be played. In text its holes are in brackets.
    pub fn with_route(self, route: Route) -> Self {
        Self { route, ..self }
    }

    /// Marks holes, such as the destinations of a peg. In text they are in parentheses.
    pub fn with_marks(self, marks: HoleSet) -> Self {
        Self { marks, ..self }
    }

    /// Sets the title of the SVG, which is escaped.
    pub fn with_title(self, title: &str) -> Diagram<'_> {
        Diagram { title, ..self }
    }

    /// Colours the text with ANSI codes. It reads the same without them.
    pub fn with_ansi(self, ansi: bool) -> Self {
        Self { ansi, ..self }
    }

    /// Turns the board so that a colour's corner is at the bottom, where its player sits.
    /// Rows then slant, so each empty hole shows its whole name.
    pub fn facing(self, colour: Colour) -> Self {
        Self { view: colour.facing(), ..self }
    }

    /// The hole under a point of the SVG, in its pixels from the top left.
    pub fn hole_at(&self, x: f32, y: f32) -> Option<Hole> {
        let hole = svg::hole_at(x, y)?.transformed(self.view.inverse());
        self.position.rules().board().holes().contains(hole).then_some(hole)
    }

    /// Each row of the picture, with the holes of the board in it.
    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Hole> + Clone> {
        let back = self.view.inverse();
        let holes = self.position.rules().board().holes();
        let rows = Hole::rows().map(move |row| row.iter().map(move |hole| hole.transformed(back)));
        rows.map(move |row| row.filter(move |&hole| holes.contains(hole)))
    }

    /// Whether each row of the picture is a row of the notation.
    fn has_level_rows(&self) -> bool {
        self.view.then(self.view) == Symmetry::rotation(0)
    }

    /// The picture as an SVG document.
    pub fn svg(self) -> impl fmt::Display {
        svg::Svg(self)
    }
}
