//! What a diagram shows, and from which side.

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
    pub(super) position: Position,
    /// The route to show, which is the pass if there is none.
    pub(super) route: Route,
    pub(super) marks: HoleSet,
    pub(super) title: &'title str,
    pub(super) ansi: bool,
    /// The rotation that takes a hole of the position to where it is drawn.
    pub(super) view: Symmetry,
}

impl Position {
    /// Returns a picture of the board, which can be written as text or as SVG.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let position = Position::default();
    /// println!("{}", position.diagram());
    /// assert!(position.diagram().svg().to_string().contains("<svg"));
    /// ```
    pub fn diagram(&self) -> Diagram<'static> {
        Diagram {
            position: *self,
            route: Route::PASS,
            marks: HoleSet::EMPTY,
            title: "Chinese checkers (dames chinoises)",
            ansi: false,
            view: Symmetry::IDENTITY,
        }
    }
}

impl Diagram<'_> {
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

    /// Sets whether the text is coloured with ANSI codes. It reads the same without them.
    pub fn with_ansi(self, ansi: bool) -> Self {
        Self { ansi, ..self }
    }

    /// Turns the board so that a colour's corner is at the bottom, where its player sits.
    /// Rows then slant, so each empty hole shows its whole name.
    pub fn facing(self, colour: Colour) -> Self {
        Self { view: colour.facing(), ..self }
    }

    /// Returns the holes of the board, row by row as they are drawn. A row may be empty on a small
    /// board.
    pub(super) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Hole> + Clone> {
        let undo_view = self.view.inverse();
        let board = self.position.rules().board().holes();
        Hole::rows().map(move |drawn_row| {
            let holes = drawn_row.iter().map(move |drawn| drawn.transformed(undo_view));
            holes.filter(move |&hole| board.contains(hole))
        })
    }

    /// Returns whether each row of the picture is a row of the notation, which is so when the board
    /// is upright or upside down.
    pub(super) fn has_level_rows(&self) -> bool {
        self.view.then(self.view) == Symmetry::IDENTITY
    }
}
