use hexboard::{Hole, HoleSet};

use crate::kernel::MovingPeg;
use crate::{IllegalMove, Move, Position, Route};

/// A move that is being built hop by hop (*enchaînement*), for an interface.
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
    /// It has at least the origin.
    path: Route,
}

impl Position {
    /// Picks up one of the mover's pegs.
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
    /// The origin, then each landing so far.
    pub fn holes(&self) -> &[Hole] {
        self.path.holes()
    }

    /// The holes that [`hop`](Self::hop) accepts. A house rule may forbid stopping on some of them.
    pub fn next_hops(&self) -> HoleSet {
        let origin = self.origin();
        if self.holes().len() > 1 {
            let visited: HoleSet = self.holes().iter().copied().collect();
            return self.next_jumps() - visited;
        }
        let allowed = self.position.rules().stopping_places(self.position.side_to_play(), origin);
        let steps = (origin.neighbours() & allowed) - self.position.occupied();
        steps | self.next_jumps()
    }

    /// Makes one jump, or a step if the peg has not moved yet.
    ///
    /// # Errors
    ///
    /// Returns [`IllegalMove::BlockedHop`] if no jump leads there, [`IllegalMove::HopAfterStep`] if
    /// the peg has stepped, and [`IllegalMove::AlreadyVisited`] if it has been there. A step is
    /// refused as [`Position::check`] refuses it. The chain does not change.
    pub fn hop(&mut self, hole: Hole) -> Result<(), IllegalMove> {
        self.check(hole).map(|()| self.path.push(hole))
    }

    /// Takes back the last hop, if there is one, and gives the hole where it had landed.
    pub fn back(&mut self) -> Option<Hole> {
        (self.holes().len() > 1).then(|| self.path.pop())
    }

    /// The route of the move that stops here.
    ///
    /// # Errors
    ///
    /// Returns [`IllegalMove::NullMove`] if the peg has not moved, and [`IllegalMove::GoalLocked`]
    /// or [`IllegalMove::NoResting`] if it may not stop here.
    pub fn route(&self) -> Result<Route, IllegalMove> {
        self.position.check(Move::new(self.origin(), self.tip())).map(|()| self.path)
    }

    fn origin(&self) -> Hole {
        self.holes()[0]
    }

    fn tip(&self) -> Hole {
        self.holes()[self.holes().len() - 1]
    }

    fn has_stepped(&self) -> bool {
        self.origin().neighbours().contains(self.tip())
    }

    /// The holes that one more jump can land on, visited or not.
    fn next_jumps(&self) -> HoleSet {
        if self.has_stepped() {
            return HoleSet::EMPTY;
        }
        MovingPeg::new(&self.position, self.origin()).landings_from(self.tip())
    }

    fn check(&self, to: Hole) -> Result<(), IllegalMove> {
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
            self.position.check_hop(origin, hop, self.tip(), to)
        }
    }
}
