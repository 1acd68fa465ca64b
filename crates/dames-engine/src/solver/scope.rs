//! Says which game a solution covers.

use dames_chinoises::{Ending, Position, Rules};

use super::subsets::choose;

/// A game that can be solved: its rules, and how many pegs each player has. Two positions have the
/// same scope if one solution covers both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scope {
    pub(super) rules: Rules,
    /// The two players' numbers of pegs, the greater first. In solitaire the second is 0.
    pub(super) pegs: [usize; 2],
}

impl Scope {
    /// Returns the scope of the game that two players start under these rules.
    pub(super) const fn for_two_players(rules: Rules) -> Self {
        Self { rules, pegs: [rules.pegs().count(); 2] }
    }

    /// Returns the scope of a position, or `None` if it has pegs of any colour other than the side
    /// to play and the colour that faces it.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let mover = position.side_to_play();
        let own_pegs = position.pegs(mover).len();
        let rival_pegs = position.pegs(mover.opposite()).len();
        if own_pegs + rival_pegs != position.occupied().len() {
            return None;
        }
        let pegs = [own_pegs.max(rival_pegs), own_pegs.min(rival_pegs)];
        Some(Self { rules: position.rules(), pegs })
    }

    pub(super) fn is_solitaire(self) -> bool {
        self.pegs[1] == 0
    }

    /// Returns how many movers need a table of their own. Two players with equal numbers of pegs
    /// share one, because each sees the board from its own corner.
    pub(super) fn side_count(self) -> usize {
        if self.is_solitaire() || self.pegs[0] == self.pegs[1] { 1 } else { 2 }
    }

    pub(super) fn hole_count(self) -> usize {
        self.rules.board().holes().len()
    }

    /// Returns the number of positions in all the tables.
    pub(super) fn position_count(self) -> u128 {
        let holes = self.hole_count();
        let [more_pegs, fewer_pegs] = self.pegs;
        choose(holes, more_pegs)
            .saturating_mul(choose(holes - more_pegs, fewer_pegs))
            .saturating_mul(self.side_count() as u128)
    }

    /// Returns whether the solver knows every option of the rules.
    ///
    /// The solver generates moves itself. It rebuilds the rules from the options that it knows and
    /// compares the two, so that an option that is added later is refused, not ignored.
    pub(super) fn has_only_known_options(self) -> bool {
        let rules = self.rules;
        let rebuilt = Rules::default()
            .with_board(rules.board())
            .with_pegs(rules.pegs())
            .with_teams(rules.teams())
            .with_jumps(rules.jumps())
            .with_ending(rules.ending())
            .with_goal_lock(rules.goal_lock())
            .with_no_resting(rules.no_resting());
        rebuilt == rules
            && matches!(rules.ending(), Ending::AllHome | Ending::FirstHome | Ending::GoalFilled)
    }
}
