//! Single jumps, and the routes that they make up.

use hexboard::{Direction, Hole, HoleSet};

use crate::{IllegalMove, JumpFault, Move, Position, Route};

impl Position {
    /// A route for a legal move with as few hops as any, for an animation to follow.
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
    /// Why the move is illegal.
    pub fn route(&self, chosen: Move) -> Result<Route, IllegalMove> {
        self.check(chosen)?;
        let Some((from, to)) = chosen.ends() else { return Ok(Route::PASS) };
        // Jumps are reversible, so a search from the destination points each hole onwards.
        // A step keeps the link that every hole starts with.
        let mut onward = [to; Hole::COUNT];
        let (mut seen, mut frontier) = (HoleSet::from(to), HoleSet::from(to));
        while !frontier.is_empty() && !seen.contains(from) {
            for hole in core::mem::take(&mut frontier) {
                for next in self.jumps_from(from, hole).filter(|&next| seen.insert(next)) {
                    onward[next.index()] = hole;
                    frontier.insert(next);
                }
            }
        }
        let holes =
            core::iter::successors(Some(from), |&at| (at != to).then(|| onward[at.index()]));
        Ok(Route::new(holes).expect("a shortest route has 2 to 37 holes"))
    }

    /// The landings of single jumps from `hole`, by the peg that has left `origin`.
    pub(crate) fn jumps_from(&self, origin: Hole, hole: Hole) -> impl Iterator<Item = Hole> {
        let others = self.occupied().without(origin);
        Direction::ALL.into_iter().filter_map(move |direction| {
            let gap = hole.ray(direction).position(|next| others.contains(next))?;
            let landing = hole.ray(direction).nth(2 * gap + 1)?;
            self.check_on_board(landing).ok()?;
            self.check_jump(origin, hole, landing).ok().map(|()| landing)
        })
    }

    /// Checks one straight jump by the peg that has left `origin`.
    pub(crate) fn check_jump(&self, origin: Hole, from: Hole, to: Hole) -> Result<(), JumpFault> {
        let direction = from.hex().direction_to(to.hex()).ok_or(JumpFault::NotInLine)?;
        let (others, length) = (self.occupied().without(origin), from.distance(to) as usize);
        if others.contains(to) {
            return Err(JumpFault::LandingTaken);
        }
        let is_midway = |peg: Hole| from.distance(peg) == peg.distance(to);
        let mut pegs = from.ray(direction).take(length - 1).filter(|&hole| others.contains(hole));
        let (gap, limit) = (length.saturating_sub(2) / 2, self.rules.jumps().longest_gap());
        match (pegs.next(), pegs.next()) {
            (None, _) => Err(JumpFault::NothingToJump),
            (Some(first), Some(second)) => {
                Err(JumpFault::Blocked(if is_midway(second) { first } else { second }))
            }
            (Some(peg), None) if !is_midway(peg) => Err(JumpFault::UnevenGap(peg)),
            _ if gap > limit => Err(JumpFault::GapTooLong { gap, limit }),
            _ => Ok(()),
        }
    }
}
