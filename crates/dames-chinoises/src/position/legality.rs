//! Checks one move, and explains a refusal.

use hexboard::Hole;

use crate::kernel::MovingPeg;
use crate::rules::LandingMask;
use crate::{IllegalMove, JumpFault, Move, ParseError, Position, Route};

impl Position {
    /// Returns whether a move is legal. To learn why it is not, use [`check`](Self::check).
    ///
    /// ```
    /// use dames_chinoises::{Hole, Move, Position};
    ///
    /// assert!(Position::default().is_legal(Move::new(Hole::D1, Hole::E5)));
    /// assert!(!Position::default().is_legal(Move::PASS));
    /// ```
    pub fn is_legal(&self, candidate: Move) -> bool {
        match candidate.ends() {
            Some((from, to)) => self.has_legal_ends(from, to) && self.can_reach(from, to),
            None => !self.is_over() && self.must_pass(),
        }
    }

    /// Checks a move without playing it.
    ///
    /// ```
    /// use dames_chinoises::{Hole, IllegalMove, Move, Position};
    ///
    /// let refusal = Position::default().check(Move::new(Hole::D1, Hole::D2));
    /// assert_eq!(refusal, Err(IllegalMove::HoleTaken(Hole::D2)));
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the first of these that applies:
    ///
    /// - [`IllegalMove::GameOver`] after the end, or [`IllegalMove::NeedlessPass`] for a pass when
    ///   a peg can move.
    /// - [`IllegalMove::OffBoard`], [`IllegalMove::NoPeg`] or [`IllegalMove::NotYourPeg`] if the
    ///   mover has no peg on the origin.
    /// - [`IllegalMove::OffBoard`], [`IllegalMove::NullMove`] or [`IllegalMove::HoleTaken`] if the
    ///   destination is not an empty hole.
    /// - [`IllegalMove::Jump`] or [`IllegalMove::NoRoute`] if no step or chain leads there.
    /// - [`IllegalMove::GoalLocked`] or [`IllegalMove::NoResting`] if a house rule forbids it.
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        if self.is_legal(candidate) { Ok(()) } else { Err(self.why_illegal(candidate)) }
    }

    /// Checks a route hop by hop, and returns its move. A route of two holes is taken as a move,
    /// which any chain may make. A route may come back to a hole on its way, as the rules allow.
    ///
    /// ```
    /// use dames_chinoises::{IllegalMove, Position};
    ///
    /// let refusal = Position::default().check_route(&"c1-e7-g7".parse()?);
    /// assert!(matches!(refusal, Err(IllegalMove::BlockedHop { hop: 2, .. })));
    /// # Ok::<(), dames_chinoises::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`IllegalMove::BlockedHop`] for the first hop that is no jump, or
    /// [`IllegalMove::OffBoard`] if that hop leaves the board. Any other error is the one that
    /// [`check`](Self::check) gives for the move.
    pub fn check_route(&self, route: &Route) -> Result<Move, IllegalMove> {
        let chosen = route.to_move();
        if let holes @ &[origin, _, .., destination] = route.holes()
            && !self.is_over()
        {
            self.check_origin(origin)?;
            let jumps = MovingPeg::new(self, origin).count_leading_jumps(holes);
            if let &[from, to, ..] = &holes[jumps..] {
                // This hop is no jump, and the check finds out why.
                self.check_hop(origin, jumps + 1, from, to)?;
            }
            if self.has_legal_ends(origin, destination) {
                return Ok(chosen);
            }
        }
        self.check(chosen)?;
        Ok(chosen)
    }

    /// Reads a move or a route as a person types it, and checks it.
    ///
    /// ```
    /// use dames_chinoises::{Position, Rules};
    ///
    /// let position = Position::start(2, Rules::default())?;
    /// assert_eq!(position.read_move("C1 – E7")?.to_string(), "c1-e7");
    /// assert_eq!(
    ///     position.read_move("c1-e7-g7").unwrap_err().to_string(),
    ///     "hop 2 of the route, e7-g7, is blocked: there is nothing to jump over",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`ParseError::Illegal`] if the move or one of its hops is illegal. A malformed text
    /// gives [`ParseError::NotAMove`], [`ParseError::NotAHole`], [`ParseError::NotAnIndex`],
    /// [`ParseError::RouteTooLong`] or [`ParseError::TooLong`].
    pub fn read_move(&self, text: &str) -> Result<Move, ParseError> {
        let route: Route = text.parse()?;
        Ok(self.check_route(&route)?)
    }

    pub(crate) fn check_on_board(&self, hole: Hole) -> Result<(), IllegalMove> {
        let board = self.rules.board();
        if board.holes().contains(hole) {
            Ok(())
        } else {
            Err(IllegalMove::OffBoard { board, hole })
        }
    }

    /// Checks that the game goes on and that the mover has a peg in this hole.
    pub(crate) fn check_origin(&self, hole: Hole) -> Result<(), IllegalMove> {
        if !self.is_over() && self.pegs(self.turn).contains(hole) {
            return Ok(());
        }
        self.check_on_board(hole)?;
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        match self.colour_at(hole) {
            None => Err(IllegalMove::NoPeg(hole)),
            Some(owner) => Err(IllegalMove::NotYourPeg { hole, owner }),
        }
    }

    /// Checks that one hop, by the peg that has left `origin`, is a jump on the board. `hop` is its
    /// number in the route, counted from 1, which a refusal names.
    pub(crate) fn check_hop(
        &self,
        origin: Hole,
        hop: usize,
        from: Hole,
        to: Hole,
    ) -> Result<(), IllegalMove> {
        self.check_on_board(to)?;
        let jump = self.check_jump(origin, from, to);
        jump.map_err(|fault| IllegalMove::BlockedHop { hop, from, to, fault })
    }

    /// Returns whether the game goes on, the mover has a peg on `from`, and `to` is an empty hole
    /// where that peg may stop.
    #[inline]
    pub(super) fn has_legal_ends(&self, from: Hole, to: Hole) -> bool {
        let stopping_places = if self.rules.restricts_landing() {
            self.rules.stopping_places(self.turn, from)
        } else {
            self.rules.board().holes()
        };
        !self.is_over()
            && self.colour_number(from) == self.turn.index() + 1
            && self.colour_number(to) == 0
            && stopping_places.contains(to)
    }

    /// Returns whether a step or a chain takes the peg on `from` to the empty hole `to`.
    #[inline]
    fn can_reach(&self, from: Hole, to: Hole) -> bool {
        from.neighbours().contains(to) || MovingPeg::new(self, from).landings().contains(to)
    }

    /// Returns whether none of the mover's pegs can move. It asks peg by peg, so that a program
    /// which only checks moves compiles no SIMD code.
    fn must_pass(&self) -> bool {
        self.pegs(self.turn).iter().all(|peg| self.destinations(peg).is_empty())
    }

    /// Returns the reason why a move is refused. The move must be illegal.
    #[cold]
    fn why_illegal(&self, candidate: Move) -> IllegalMove {
        if self.is_over() {
            return IllegalMove::GameOver;
        }
        let Some((from, to)) = candidate.ends() else { return IllegalMove::NeedlessPass };
        if let Err(refusal) = self.check_origin(from) {
            return refusal;
        }
        if let Err(refusal) = self.check_on_board(to) {
            return refusal;
        }

        if from == to {
            IllegalMove::NullMove
        } else if self.occupied().contains(to) {
            IllegalMove::HoleTaken(to)
        } else if !self.can_reach(from, to) {
            self.why_out_of_reach(from, to)
        } else {
            self.why_forbidden(from, to)
        }
    }

    /// Explains why no step or chain leads to a hole. If the holes are in line, the player probably
    /// meant one jump, so the refusal says what is wrong with that jump.
    fn why_out_of_reach(&self, from: Hole, to: Hole) -> IllegalMove {
        match self.check_jump(from, from, to) {
            Ok(()) | Err(JumpFault::NotInLine) => IllegalMove::NoRoute { from, to },
            Err(fault) => IllegalMove::Jump { from, to, fault },
        }
    }

    /// Names the house rule that forbids a peg to stop on a hole which it can reach.
    fn why_forbidden(&self, from: Hole, to: Hole) -> IllegalMove {
        if LandingMask::new(self.rules, self.turn).locked.contains(from) {
            IllegalMove::GoalLocked(from)
        } else {
            IllegalMove::NoResting(to)
        }
    }
}
