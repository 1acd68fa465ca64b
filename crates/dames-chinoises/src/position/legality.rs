//! Checks one move, and explains a refusal.

use hexboard::Hole;

use crate::kernel::MovingPeg;
use crate::landing::LandingMask;
use crate::{IllegalMove, Move, ParseError, Position, Route};

impl Position {
    /// Whether a move is legal.
    ///
    /// ```
    /// use dames_chinoises::{Hole, Move, Position};
    ///
    /// assert!(Position::default().is_legal(Move::new(Hole::D1, Hole::E5)));
    /// assert!(!Position::default().is_legal(Move::PASS));
    /// ```
    pub fn is_legal(&self, candidate: Move) -> bool {
        match candidate.ends() {
            Some((from, to)) => self.has_open_ends(from, to) && self.can_reach(from, to),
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
    /// Returns an [`IllegalMove`] that names the cause, such as [`IllegalMove::NotYourPeg`],
    /// [`IllegalMove::HoleTaken`] or [`IllegalMove::NoRoute`].
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        if self.is_legal(candidate) { Ok(()) } else { Err(self.why_illegal(candidate)) }
    }

    /// Checks a route hop by hop, and gives its move. A route of two holes is taken as a move,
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
            let jumps = MovingPeg::new(self, origin).count_jumps(holes);
            if let &[from, to, ..] = &holes[jumps..] {
                self.check_hop(origin, jumps + 1, from, to)?;
            }
            if self.has_open_ends(origin, destination) {
                return Ok(chosen);
            }
        }
        self.check(chosen).map(|()| chosen)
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
    /// Returns [`ParseError::Illegal`] if the move or one of its hops is illegal, and another
    /// [`ParseError`] if the text is malformed.
    pub fn read_move(&self, text: &str) -> Result<Move, ParseError> {
        Ok(self.check_route(&text.parse()?)?)
    }

    pub(crate) fn check_on_board(&self, hole: Hole) -> Result<(), IllegalMove> {
        let board = self.rules.board();
        if board.holes().contains(hole) {
            Ok(())
        } else {
            Err(IllegalMove::OffBoard { board, hole })
        }
    }

    pub(crate) fn check_origin(&self, hole: Hole) -> Result<(), IllegalMove> {
        if !self.is_over() && self.pegs(self.turn).contains(hole) {
            return Ok(());
        }
        self.check_on_board(hole)?;
        match self.colour_at(hole) {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            None => Err(IllegalMove::NoPeg(hole)),
            Some(owner) => Err(IllegalMove::NotYourPeg { hole, owner }),
        }
    }

    /// Checks that the hop with this number, counted from 1, is a jump on the board.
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

    /// Whether the mover has a peg on `from`, and `to` is an empty hole where that peg may stop.
    #[inline]
    pub(super) fn has_open_ends(&self, from: Hole, to: Hole) -> bool {
        let stopping_places = if self.rules.restricts_landing() {
            self.rules.stopping_places(self.turn, from)
        } else {
            self.rules.board().holes()
        };
        !self.is_over()
            && self.colour_bits(from) == self.turn.index() + 1
            && self.colour_bits(to) == 0
            && stopping_places.contains(to)
    }

    /// Whether a step or a chain takes the peg on `from` to the empty hole `to`.
    #[inline]
    fn can_reach(&self, from: Hole, to: Hole) -> bool {
        from.neighbours().contains(to) || MovingPeg::new(self, from).landings().contains(to)
    }

    /// It asks peg by peg, so that a program which only checks moves compiles no SIMD code.
    fn must_pass(&self) -> bool {
        self.pegs(self.turn).iter().all(|peg| self.destinations(peg).is_empty())
    }

    #[cold]
    fn why_illegal(&self, candidate: Move) -> IllegalMove {
        if self.is_over() {
            return IllegalMove::GameOver;
        }
        let Some((from, to)) = candidate.ends() else { return IllegalMove::NeedlessPass };
        if let Err(refusal) = self.check_origin(from).and(self.check_on_board(to)) {
            refusal
        } else if from == to {
            IllegalMove::NullMove
        } else if self.occupied().contains(to) {
            IllegalMove::HoleTaken(to)
        } else if !self.can_reach(from, to) {
            self.why_out_of_reach(from, to)
        } else if LandingMask::new(self.rules, self.turn).locked.contains(from) {
            IllegalMove::GoalLocked(from)
        } else {
            IllegalMove::NoResting(to)
        }
    }

    fn why_out_of_reach(&self, from: Hole, to: Hole) -> IllegalMove {
        match (from.hex().direction_to(to.hex()), self.check_jump(from, from, to)) {
            (Some(_), Err(fault)) => IllegalMove::Jump { from, to, fault },
            _ => IllegalMove::NoRoute { from, to },
        }
    }
}
