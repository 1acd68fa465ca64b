//! Checks one move, and explains a refusal.

use hexboard::Hole;

use crate::{IllegalMove, Move, ParseError, Position, Route};

impl Position {
    /// Whether a move is legal.
    pub fn is_legal(&self, candidate: Move) -> bool {
        self.check(candidate).is_ok()
    }

    /// Checks a move without playing it.
    ///
    /// # Errors
    ///
    /// Why the move is illegal.
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let Some((from, to)) = candidate.ends() else {
            let is_forced = self.legal_moves().contains(Move::PASS);
            return if is_forced { Ok(()) } else { Err(IllegalMove::NeedlessPass) };
        };
        self.check_origin(from)?;
        self.check_on_board(to)?;
        if from == to {
            Err(IllegalMove::NullMove)
        } else if self.occupied().contains(to) {
            Err(IllegalMove::HoleTaken(to))
        } else if !self.reach(from).contains(to) {
            Err(self.why_out_of_reach(from, to))
        } else if !self.lock(self.turn, from).contains(to) {
            Err(IllegalMove::GoalLocked(from))
        } else if !self.rules.resting_places(self.turn).contains(to) {
            Err(IllegalMove::NoResting(to))
        } else {
            Ok(())
        }
    }

    /// Checks a route hop by hop, and gives its move. A route of two holes is taken as a move,
    /// which any chain may make.
    ///
    /// # Errors
    ///
    /// The first hop that is no jump, or why the move is illegal.
    pub fn check_route(&self, route: &Route) -> Result<Move, IllegalMove> {
        if let holes @ [origin, _, _, ..] = route.holes()
            && !self.is_over()
        {
            self.check_origin(*origin)?;
            for (hop, (&from, &to)) in (1..).zip(holes.iter().zip(&holes[1..])) {
                self.check_on_board(to)?;
                self.check_jump(*origin, from, to).map_err(|fault| IllegalMove::BlockedHop {
                    hop,
                    from,
                    to,
                    fault,
                })?;
            }
        }
        self.check(route.to_move()).map(|()| route.to_move())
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
    /// The text is malformed, or what it names is illegal.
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
        self.check_on_board(hole)?;
        match self.colour_at(hole) {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            None => Err(IllegalMove::NoPeg(hole)),
            Some(owner) if owner != self.turn => Err(IllegalMove::NotYourPeg { hole, owner }),
            Some(_) => Ok(()),
        }
    }

    fn why_out_of_reach(&self, from: Hole, to: Hole) -> IllegalMove {
        match (from.hex().direction_to(to.hex()), self.check_jump(from, from, to)) {
            (Some(_), Err(fault)) => IllegalMove::Jump { from, to, fault },
            _ => IllegalMove::NoRoute { from, to },
        }
    }
}
