//! Perft, with the last turn counted for several sibling positions at once.

use game_core::PerftTooDeep;

use super::generate::Runners;
use crate::{Dice, Position, Rules};

/// Siblings that are counted together. The compiler makes vector code of the loops over them.
const LANES: usize = 8;

/// Room for every move of every score, and for the rest of the last lanes.
const MOST_SIBLINGS: usize = (5 * Rules::MAX_PIECES as usize).next_multiple_of(LANES);

impl Position {
    /// Counts the ways to play `depth` more throws with their moves, taking each distinct score
    /// once.
    ///
    /// ```
    /// use puluc::{Position, Rules};
    ///
    /// assert_eq!(Position::start(Rules::default()).perft(3), Ok(221));
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`PerftTooDeep`] if the depth is past [`game_core::MAX_PERFT_DEPTH`].
    pub fn perft(&self, depth: u32) -> Result<u64, PerftTooDeep> {
        game_core::perft(self, depth)
    }

    /// Perft from before the throw, for a depth of at least 1, without a step for the throw.
    pub(crate) fn count_turns(&self, depth: u32) -> u64 {
        if self.is_over() {
            return 0;
        }
        let scores = self.rules.dice().possible();
        if depth == 1 {
            return scores.map(|score| self.moves_for(score).len() as u64).sum();
        }
        // With a throw to come, the next moves are the mover's own.
        if depth == 2 && !self.again {
            return self.count_replies().into();
        }
        let mut total = 0;
        for score in scores {
            for next in self.moves_for(score) {
                let mut child = *self;
                child.play_unchecked(next);
                total += child.count_turns(depth - 1);
            }
        }
        total
    }

    /// Counts the other side's moves after each of the mover's. A move changes the other side's
    /// pieces only where it lands, so each child position is kept as the set of those that survive.
    fn count_replies(&self) -> u32 {
        let dice = self.rules.dice();
        let repliers = self.runners(self.turn.opposite());
        let all = repliers.rising | repliers.falling;
        let mut siblings = [0; MOST_SIBLINGS];
        let mut len = 0;
        for score in dice.possible() {
            for next in self.moves_for(score) {
                let landing = 1 << next.destination().unwrap_or(0);
                siblings[len] = all & !(repliers.blockers & landing);
                len += 1;
            }
        }
        let groups = siblings.as_chunks().0.iter().take(len.div_ceil(LANES));
        groups.map(|survivors| count_moves(repliers, survivors, dice)).sum()
    }
}

/// The moves for all scores, passes included. A lane with no survivor has lost, or is unused.
#[inline(always)]
fn count_moves(runners: Runners, survivors: &[u32; LANES], dice: Dice) -> u32 {
    let mut counts = [0; LANES];
    for score in dice.possible() {
        for (count, &left) in counts.iter_mut().zip(survivors) {
            let thinned = Runners { blockers: runners.blockers & left, ..runners };
            let origins = thinned.free_to_move(score) & left;
            *count += origins.count_ones() + u32::from((origins == 0) & (left != 0));
        }
    }
    counts.iter().sum()
}
