//! Pictures of a position.

mod svg;
mod text;

use core::fmt;

use hexboard::HoleSet;

use crate::{Position, Route};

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
}

impl Diagram<'_> {
    pub(crate) fn new(position: Position) -> Self {
        let title = "Chinese checkers (dames chinoises)";
        Self { position, route: Route::PASS, marks: HoleSet::EMPTY, title, ansi: false }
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

    /// The picture as an SVG document.
    pub fn svg(self) -> impl fmt::Display {
        svg::Svg(self)
    }
}
