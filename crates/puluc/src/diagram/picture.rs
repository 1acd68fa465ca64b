//! What a diagram shows: the pieces that stand on each square, and a move.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter.

use core::ops::RangeInclusive;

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
    pub(super) position: Position,
    /// The move to show, or `Move::PASS` to show none.
    pub(super) route: Move,
    pub(super) title: &'title str,
    pub(super) ansi: bool,
}

/// One piece of a picture.
pub(super) struct Piece {
    pub(super) colour: Colour,
    /// Whether the piece waits on its spiral or is the top piece on its square, and so can move.
    pub(super) is_free: bool,
}

impl Position {
    /// Returns a picture of the board, which can be written as text or as SVG.
    ///
    /// ```
    /// use puluc::Position;
    ///
    /// let position = Position::default();
    /// println!("{}", position.diagram());
    /// assert!(position.diagram().svg().to_string().contains("<svg"));
    /// ```
    pub fn diagram(&self) -> Diagram<'static> {
        Diagram { position: *self, route: Move::PASS, title: "Puluc", ansi: false }
    }
}

impl Diagram<'_> {
    /// Shows a move, played or to be played. In text its squares are in brackets.
    pub fn with_route(self, route: Move) -> Self {
        Self { route, ..self }
    }

    /// Sets the title of the SVG, which is escaped.
    pub fn with_title(self, title: &str) -> Diagram<'_> {
        Diagram { title, ..self }
    }

    /// Sets whether the text is coloured with ANSI codes. No information is lost without them.
    pub fn with_ansi(self, ansi: bool) -> Self {
        Self { ansi, ..self }
    }

    /// Returns the numbers of all the squares, spirals included.
    pub(super) fn squares(&self) -> RangeInclusive<u8> {
        0..=self.position.rules().spiral(Colour::Blue)
    }

    /// Returns the colour whose spiral a square is, or `None` for a square of the track.
    pub(super) fn spiral_owner(&self, square: u8) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.position.rules().spiral(colour) == square)
    }

    /// Returns the piece at a height on a square, where the bottom piece is at 0.
    pub(super) fn piece(&self, square: u8, height: usize) -> Option<Piece> {
        if let Some(colour) = self.spiral_owner(square) {
            let is_there = height < self.position.waiting(colour).into();
            return is_there.then_some(Piece { colour, is_free: true });
        }
        let pile = self.position.pile_at(square)?;
        let depth = pile.pieces().count().checked_sub(height + 1)?;
        let colour = pile.pieces().nth(depth)?;
        Some(Piece { colour, is_free: depth == 0 })
    }

    /// Returns the number of pieces on the fullest square.
    pub(super) fn height(&self) -> usize {
        let mut height = 0;
        while self.squares().any(|square| self.piece(square, height).is_some()) {
            height += 1;
        }
        height
    }

    /// Returns whether a square is an end of the move that is shown.
    pub(super) fn is_on_route(&self, square: u8) -> bool {
        self.route.ends().is_some_and(|(from, to)| square == from || square == to)
    }
}
