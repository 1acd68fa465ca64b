//! Finds the routes of legal moves, and explains why a single jump is impossible.

use hexboard::Hole;

use crate::kernel::MovingPeg;
use crate::{IllegalMove, JumpFault, Move, Position, Route, Routes};

impl Position {
    /// Returns every legal move with a shortest route, in the order of
    /// [`legal_moves`](Self::legal_moves).
    ///
    /// Each route is the one that [`route`](Self::route) gives, and they come several times as
    /// fast. A forced pass is a route with no holes. Nothing is allocated.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let mut position = Position::default();
    /// position.play("d1-e5".parse()?)?;
    /// position.play("n1-m5".parse()?)?;
    ///
    /// let longest = position.routes().max_by_key(|route| route.hops().len()).unwrap();
    /// assert_eq!(longest.hops().len(), 2);
    /// for hop in longest.hops() {
    ///     println!("from {} over {:?} to {}", hop.from, hop.over, hop.to);
    /// }
    /// position.play(longest.to_move())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "paths", alias = "jump_chains")]
    #[cfg_attr(not(precompiled), inline)]
    pub fn routes(&self) -> Routes {
        Routes::new(self, &self.legal_moves())
    }

    /// Returns a shortest route for a legal move, such as an animation would follow. Of several
    /// shortest routes, it is the one whose holes come first in the order of the notation.
    ///
    /// ```
    /// use dames_chinoises::{Position, Rules};
    ///
    /// let text = "1/2/3/4/13/12/11/10/1AD1D4/10/11/12/13/4/3/2/1 A";
    /// let position = Position::parse(text, Rules::default())?;
    /// assert_eq!(position.route("i2-i6".parse()?)?.to_string(), "i2-i4-i6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the [`IllegalMove`] that [`check`](Self::check) gives.
    #[inline]
    pub fn route(&self, chosen: Move) -> Result<Route, IllegalMove> {
        if let Some((from, to)) = chosen.ends()
            && self.has_legal_ends(from, to)
        {
            if from.neighbours().contains(to) {
                return Ok(Route::with_ends(from, to, 2));
            }
            if let Some(route) = MovingPeg::new(self, from).shortest_chain(to) {
                return Ok(route);
            }
        }
        // The pass is the only legal move that has no step and no chain.
        self.check(chosen).map(|()| Route::PASS)
    }

    /// Checks one straight jump by the peg that has left `origin`. It looks at each hole on the
    /// way, which is slow, so it serves to explain a refusal.
    pub(crate) fn check_jump(&self, origin: Hole, from: Hole, to: Hole) -> Result<(), JumpFault> {
        let direction = from.hex().direction_to(to.hex()).ok_or(JumpFault::NotInLine)?;
        let others = self.occupied().without(origin);
        let length = from.distance(to) as usize;
        if others.contains(to) {
            return Err(JumpFault::LandingTaken);
        }

        let is_midway = |peg: Hole| from.distance(peg) == peg.distance(to);
        let holes_between = from.ray(direction).take(length - 1);
        let mut pegs_between = holes_between.filter(|&hole| others.contains(hole));
        let gap = length.saturating_sub(2) / 2;
        let limit = self.rules.jumps().longest_gap();
        match (pegs_between.next(), pegs_between.next()) {
            (None, _) => Err(JumpFault::NothingToJump),
            (Some(first), Some(second)) => {
                let blocker = if is_midway(second) { first } else { second };
                Err(JumpFault::Blocked(blocker))
            }
            (Some(peg), None) if !is_midway(peg) => Err(JumpFault::UnevenGap(peg)),
            _ if gap > limit => Err(JumpFault::GapTooLong { gap, limit }),
            _ => Ok(()),
        }
    }
}
