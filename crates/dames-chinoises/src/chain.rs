//! Builds a move one hop at a time, as a player does who clicks on each hole in turn.
//!
//! A *hop* is one step or one jump, and a *landing* is the hole where it ends.

use hexboard::{Hole, HoleSet};

use crate::kernel::MovingPeg;
use crate::{IllegalMove, Move, Position, Route};

/// A move that is being built hop by hop (*enchaînement*), for a user interface.
/// [`Position::chain`] starts one.
///
/// ```
/// use dames_chinoises::{Position, Rules};
///
/// let text = "1/2/3/4/13/12/11/10/1AD1D4/10/11/12/13/4/3/2/1 A";
/// let mut chain = Position::parse(text, Rules::default())?.chain("i2".parse()?)?;
/// chain.hop("i4".parse()?)?;
/// assert_eq!(format!("{:?}", chain.next_hops()), "{i6}");
/// chain.hop("i6".parse()?)?;
/// chain.back();
/// assert_eq!(chain.route()?.to_string(), "i2-i4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    position: Position,
    /// The holes visited so far. The origin is always among them.
    path: Route,
}

impl Position {
    /// Picks up one of the mover's pegs, to build its move hop by hop.
    ///
    /// ```
    /// use dames_chinoises::{Hole, Position};
    ///
    /// let mut position = Position::default();
    /// let mut chain = position.chain(Hole::C1)?;
    /// chain.hop(Hole::E5)?;
    /// position.play(chain.route()?.to_move())?;
    /// assert_eq!(position.colour_at(Hole::C1), None);
    /// # Ok::<(), dames_chinoises::IllegalMove>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`IllegalMove::GameOver`] after the end, and [`IllegalMove::NoPeg`],
    /// [`IllegalMove::NotYourPeg`] or [`IllegalMove::OffBoard`] if the mover has no peg there.
    pub fn chain(&self, peg: Hole) -> Result<Chain, IllegalMove> {
        self.check_origin(peg)?;
        let mut path = Route::PASS;
        path.push(peg);
        Ok(Chain { position: *self, path })
    }
}

impl Chain {
    /// Returns the origin, followed by each landing so far.
    pub fn holes(&self) -> &[Hole] {
        self.path.holes()
    }

    /// Returns the holes that [`hop`](Self::hop) accepts. A house rule may forbid stopping on some
    /// of them.
    pub fn next_hops(&self) -> HoleSet {
        let origin = self.origin();
        if self.holes().len() > 1 {
            let visited: HoleSet = self.holes().iter().copied().collect();
            return self.next_jumps() - visited;
        }

        // A step ends the move, so it must lead to a hole where the peg may stop.
        let allowed = self.position.rules().stopping_places(self.position.side_to_play(), origin);
        let steps = (origin.neighbours() & allowed) - self.position.occupied();
        steps | self.next_jumps()
    }

    /// Makes one jump, or a step if the peg has not moved yet.
    ///
    /// # Errors
    ///
    /// The chain does not change, and the error is the first of these that applies:
    ///
    /// - [`IllegalMove::OffBoard`] if the board in use has no such hole.
    /// - [`IllegalMove::HopAfterStep`] if the peg has stepped.
    /// - [`IllegalMove::AlreadyVisited`] if it has been in that hole.
    /// - [`IllegalMove::HoleTaken`], [`IllegalMove::GoalLocked`] or [`IllegalMove::NoResting`] if
    ///   the first hop is a step to a hole where the peg may not stop.
    /// - [`IllegalMove::BlockedHop`], with the cause, if any other hop is not a legal jump.
    pub fn hop(&mut self, hole: Hole) -> Result<(), IllegalMove> {
        self.check_next_hop(hole)?;
        self.path.push(hole);
        Ok(())
    }

    /// Takes back the last hop, and returns the hole where it had landed. It returns `None` if the
    /// peg has not moved.
    pub fn back(&mut self) -> Option<Hole> {
        if self.holes().len() > 1 { Some(self.path.pop()) } else { None }
    }

    /// Returns the route of the move that stops where the peg now is.
    ///
    /// # Errors
    ///
    /// Returns [`IllegalMove::NullMove`] if the peg has not moved, and [`IllegalMove::GoalLocked`]
    /// or [`IllegalMove::NoResting`] if it may not stop here.
    pub fn route(&self) -> Result<Route, IllegalMove> {
        self.position.check(Move::new(self.origin(), self.current_hole()))?;
        Ok(self.path)
    }

    fn origin(&self) -> Hole {
        self.holes()[0]
    }

    fn current_hole(&self) -> Hole {
        self.holes()[self.holes().len() - 1]
    }

    /// Returns whether the peg has made a step. Only a step can leave it next to its origin, since
    /// jumps cover even distances.
    fn has_stepped(&self) -> bool {
        self.origin().neighbours().contains(self.current_hole())
    }

    /// Returns the holes that one more jump can land on, whether or not the peg has visited them.
    fn next_jumps(&self) -> HoleSet {
        if self.has_stepped() {
            return HoleSet::EMPTY;
        }
        MovingPeg::new(&self.position, self.origin()).landings_from(self.current_hole())
    }

    fn check_next_hop(&self, to: Hole) -> Result<(), IllegalMove> {
        let origin = self.origin();
        let hop = self.holes().len();
        self.position.check_on_board(to)?;
        if self.has_stepped() {
            Err(IllegalMove::HopAfterStep)
        } else if self.holes().contains(&to) {
            Err(IllegalMove::AlreadyVisited(to))
        } else if hop == 1 && origin.neighbours().contains(to) {
            self.position.check(Move::new(origin, to))
        } else if self.next_jumps().contains(to) {
            Ok(())
        } else {
            // The hop is no jump, and this check finds out why.
            self.position.check_hop(origin, hop, self.current_hole(), to)
        }
    }
}
