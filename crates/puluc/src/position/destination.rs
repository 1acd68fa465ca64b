//! Says where a piece is heading, whoever is to move.

use crate::{Colour, Position};

impl Position {
    /// Returns the square that a score would take the piece or the pile on `from` to, or `None` if
    /// nothing stands there.
    ///
    /// It does not matter whose turn it is, what was thrown, or whether the piece may land there.
    /// With a score of 1, it therefore tells which way a pile runs.
    ///
    /// ```
    /// use puluc::{Position, Rules};
    ///
    /// // Red's lone piece runs on, and its pile with a prisoner has turned for home.
    /// let rules: Rules = "stacks=homeward".parse()?;
    /// let position = Position::parse("3/-/R/-/-/Rb/-/-/-/-/4 B", rules)?;
    /// assert_eq!(position.destination(2, 3), Some(5));
    /// assert_eq!(position.destination(5, 1), Some(4));
    /// assert_eq!(position.destination(3, 1), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "direction")]
    pub fn destination(&self, from: u8, score: u8) -> Option<u8> {
        let owner = self.owner_at(from)?;
        let last_square = self.rules.spiral(Colour::Blue);
        Some(self.with_mover(owner).moves_for(score.min(last_square)).landing(from))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Position, Rules};

    #[test]
    fn every_legal_move_ends_at_its_destination() {
        for stacks in ["stacks=onward", "stacks=homeward"] {
            let rules: Rules = stacks.parse().unwrap();
            for text in ["2/Rb/-/R/-/Br/-/-/B/-/2 R", "2/Rb/-/R/-/Br/-/-/B/-/2 B"] {
                let before_throw = Position::parse(text, rules).unwrap();
                for score in 1..=5 {
                    let mut thrown = before_throw;
                    thrown.throw(score).unwrap();
                    for legal in thrown.legal_moves() {
                        let (from, to) = legal.ends().expect("some piece can move");
                        assert_eq!(before_throw.destination(from, score), Some(to));
                    }
                }
            }
        }
    }

    #[test]
    fn a_destination_is_always_on_the_board() {
        let start = Position::default();
        assert_eq!(start.destination(0, u8::MAX), Some(10));
        assert_eq!(start.destination(10, u8::MAX), Some(0));
        assert_eq!(start.destination(u8::MAX, 1), None);
    }
}
