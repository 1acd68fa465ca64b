//! Counts the ways to play on (*perft*). The last throw is counted for several sibling positions at
//! once.
//!
//! *Siblings* are the positions that the moves of one position lead to, and each takes one *lane*,
//! or element, of an array. A *score* is the number of squares that a throw lets a piece move.

use game_core::PerftTooDeep;

use super::generate::PieceSets;
use crate::{Dice, Position, Rules};

/// The number of sibling positions that are counted together. The compiler turns the loops over
/// them into vector code.
const LANES: usize = 8;

/// The most moves for all five scores together, rounded up to a whole number of [`LANES`].
const MOST_SIBLINGS: usize = (5 * Rules::MAX_PIECES as usize).next_multiple_of(LANES);

impl Position {
    /// Counts the ways to play `depth` more throws with their moves, taking each distinct score
    /// once. Such a count (*perft*) is the usual way to test and to time a move generator.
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

    /// Returns perft for a position before the throw and a depth of at least 1. It makes no
    /// position for a throw alone.
    pub(crate) fn perft_before_throw(&self, depth: u32) -> u64 {
        if self.is_over() {
            return 0;
        }
        let scores = self.rules.dice().possible();
        if depth == 1 {
            return scores.map(|score| self.moves_for(score).len() as u64).sum();
        }
        // The shortcut counts the opponent's replies, so it cannot serve if the mover throws again.
        if depth == 2 && !self.throws_again {
            return self.count_replies().into();
        }

        let mut total = 0;
        for score in scores {
            for chosen in self.moves_for(score) {
                let mut child = *self;
                child.play_unchecked(chosen);
                total += child.perft_before_throw(depth - 1);
            }
        }
        total
    }

    /// Counts the opponent's moves, for every score, after each of the mover's moves for every
    /// score.
    ///
    /// A move changes the opponent's pieces only where it lands. Each child position is therefore
    /// kept as just the set of the opponent's squares that survive.
    fn count_replies(&self) -> u32 {
        let dice = self.rules.dice();
        let repliers = self.piece_sets(self.turn.opposite());
        let all = repliers.rising | repliers.falling;

        let mut siblings = [0; MOST_SIBLINGS];
        let mut len = 0;
        for score in dice.possible() {
            for chosen in self.moves_for(score) {
                // A pass counts as landing on a spiral, where nothing is captured.
                let landing = 1 << chosen.destination().unwrap_or(0);
                siblings[len] = all & !(repliers.blockers & landing);
                len += 1;
            }
        }

        let (groups, _) = siblings.as_chunks();
        let used_groups = groups.iter().take(len.div_ceil(LANES));
        used_groups.map(|survivors| count_moves_of_siblings(repliers, survivors, dice)).sum()
    }
}

/// Counts the moves for all scores, passes included, in each of several sibling positions. In each,
/// only the `survivors` among the `pieces` are left. A lane with no survivor has lost, or is
/// unused.
#[inline(always)]
fn count_moves_of_siblings(pieces: PieceSets, survivors: &[u32; LANES], dice: Dice) -> u32 {
    let mut counts = [0; LANES];
    for score in dice.possible() {
        for (count, &surviving) in counts.iter_mut().zip(survivors) {
            let after_move = PieceSets { blockers: pieces.blockers & surviving, ..pieces };
            let origins = after_move.free_to_move(score) & surviving;
            let must_pass = (origins == 0) & (surviving != 0);
            *count += origins.count_ones() + u32::from(must_pass);
        }
    }
    counts.iter().sum()
}
