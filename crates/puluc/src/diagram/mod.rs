//! Pictures of a position.

mod svg;
mod text;

use core::fmt;

use crate::{Colour, Move, Position};

/// A picture of a position. `Display` draws it as text, and [`svg`](Self::svg) as SVG.
///
/// ```
/// use puluc::{Position, Rules};
///
/// let position = Position::parse("1/R/Brrb/-/R/-/-/-/-/-/3 B 2", Rules::default())?;
/// let diagram = position.diagram().with_route("10-8".parse()?);
/// assert!(diagram.to_string().contains("[8]"));
/// assert!(diagram.with_title("Q&A").svg().to_string().contains("<title>Q&amp;A</title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Diagram<'title> {
    position: Position,
    route: Move,
    title: &'title str,
    ansi: bool,
}

impl Diagram<'_> {
    pub(crate) fn new(position: Position) -> Self {
        Self { position, route: Move::PASS, title: "Puluc", ansi: false }
    }

    /// Shows a move, played or to be played. In text its squares are in brackets.
    pub fn with_route(self, route: Move) -> Self {
        Self { route, ..self }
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

    fn squares(&self) -> core::ops::RangeInclusive<u8> {
        0..=self.position.rules().spiral(Colour::Blue)
    }

    fn spiral_owner(&self, square: u8) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.position.rules().spiral(colour) == square)
    }

    /// The piece at a height on a square, from 0 at the bottom, and whether it is free to move.
    fn piece(&self, square: u8, height: usize) -> Option<(Colour, bool)> {
        if let Some(colour) = self.spiral_owner(square) {
            return (height < self.position.waiting(colour).into()).then_some((colour, true));
        }
        let pile = self.position.pile_at(square)?;
        let depth = pile.pieces().count().checked_sub(height + 1)?;
        pile.pieces().nth(depth).map(|colour| (colour, depth == 0))
    }

    /// The number of pieces on the fullest square.
    fn height(&self) -> usize {
        let is_used = |&height: &usize| self.squares().any(|at| self.piece(at, height).is_some());
        (0..).take_while(is_used).count()
    }

    fn is_on_route(&self, square: u8) -> bool {
        self.route.ends().is_some_and(|(from, to)| square == from || square == to)
    }
}
