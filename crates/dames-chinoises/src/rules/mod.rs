//! The rules of a game: its board, pegs, teams, jump rule, ending and house rules.

mod board;
mod landing;
mod options;
mod regions;
mod teams;
mod text;

use core::hash::{Hash, Hasher};

use hexboard::HoleSet;

pub use board::Board;
pub(crate) use landing::LandingMask;
pub use options::{Ending, Jumps, Pegs};
pub use regions::Bounds;
pub use teams::Teams;

use crate::Colour;

/// Whether a caller has set the number of pegs, in which case [`Rules::with_board`] keeps it. The
/// flag changes no game, so all its values compare equal and hash alike.
#[derive(Clone, Copy, Debug, Default, Eq)]
struct PegsChosen(bool);

impl PartialEq for PegsChosen {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for PegsChosen {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// The rules of a game. Every house rule is off by default. Choices that do not fit together are
/// refused when a game is set up.
///
/// ```
/// use dames_chinoises::{Jumps, Rules};
///
/// let rules = Rules::default().with_jumps(Jumps::Symmetry).with_goal_lock(true);
/// assert_eq!("jumps=symmetry goal-lock=yes".parse(), Ok(rules));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    jumps: Jumps,
    ending: Ending,
    goal_lock: bool,
    no_resting: bool,
    pegs: Pegs,
    pegs_chosen: PegsChosen,
    board: Board,
    teams: Teams,
}

impl Rules {
    /// Returns these rules with another jump rule.
    ///
    /// ```
    /// use dames_chinoises::{Hole, Jumps, Move, Position, Rules};
    ///
    /// // The peg on i1 jumps over i3, with one empty hole on each side of it.
    /// let text = "1/2/3/4/13/12/11/10/A1D6/10/11/12/13/4/3/2/1 A";
    /// let long_jump = Move::new(Hole::I1, Hole::I5);
    /// let symmetry = Rules::default().with_jumps(Jumps::Symmetry);
    /// assert!(Position::parse(text, symmetry)?.is_legal(long_jump));
    /// assert!(!Position::parse(text, Rules::default())?.is_legal(long_jump));
    /// # Ok::<(), dames_chinoises::ParseError>(())
    /// ```
    #[must_use]
    pub const fn with_jumps(self, jumps: Jumps) -> Self {
        Self { jumps, ..self }
    }

    /// Returns these rules with another ending.
    #[must_use]
    pub const fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// Returns these rules with goal lock on or off. Under goal lock, a move that starts in the
    /// mover's goal must end in it, though its route may leave it.
    #[must_use]
    pub const fn with_goal_lock(self, goal_lock: bool) -> Self {
        Self { goal_lock, ..self }
    }

    /// Returns these rules with no resting on or off. Under no resting, a move may not end in a
    /// corner other than the mover's start and goal, though its route may cross one.
    #[must_use]
    pub const fn with_no_resting(self, no_resting: bool) -> Self {
        Self { no_resting, ..self }
    }

    /// Returns these rules with another number of pegs for each colour.
    #[must_use]
    pub const fn with_pegs(self, pegs: Pegs) -> Self {
        Self { pegs, pegs_chosen: PegsChosen(true), ..self }
    }

    /// Returns these rules on another board, with that board's usual pegs unless a number has been
    /// chosen.
    ///
    /// A number is chosen by [`with_pegs`](Self::with_pegs), or by `pegs=` in a text, which
    /// `Display` always writes. Equality ignores that choice, because it changes no game. Two equal
    /// values can therefore differ after this call. To be sure of the pegs, set them too.
    ///
    /// ```
    /// use dames_chinoises::{Board, Pegs, Rules};
    ///
    /// let board = Board::Diamond5;
    /// assert_eq!(Rules::default().with_board(board).pegs(), Pegs::Three);
    ///
    /// let stored: Rules = Rules::default().to_string().parse()?;
    /// assert_eq!(stored, Rules::default());
    /// assert_eq!(stored.with_board(board).pegs(), Pegs::Ten);
    /// assert_eq!(stored.with_board(board).with_pegs(board.usual_pegs()).pegs(), Pegs::Three);
    /// # Ok::<(), dames_chinoises::RulesError>(())
    /// ```
    #[must_use]
    pub const fn with_board(self, board: Board) -> Self {
        let PegsChosen(is_chosen) = self.pegs_chosen;
        let pegs = if is_chosen { self.pegs } else { board.usual_pegs() };
        Self { board, pegs, ..self }
    }

    /// Returns these rules with other teams.
    #[must_use]
    pub const fn with_teams(self, teams: Teams) -> Self {
        Self { teams, ..self }
    }

    /// Returns the board.
    #[inline]
    pub const fn board(self) -> Board {
        self.board
    }

    /// Returns the teams, which are empty if everyone plays alone.
    #[inline]
    pub const fn teams(self) -> Teams {
        self.teams
    }

    /// Returns the jump rule.
    pub const fn jumps(self) -> Jumps {
        self.jumps
    }

    /// Returns the rule that says when the game stops.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// Returns whether [goal lock](Self::with_goal_lock) is on.
    pub const fn goal_lock(self) -> bool {
        self.goal_lock
    }

    /// Returns whether [no resting](Self::with_no_resting) is on.
    pub const fn no_resting(self) -> bool {
        self.no_resting
    }

    /// Returns how many pegs a colour starts with.
    pub const fn pegs(self) -> Pegs {
        self.pegs
    }

    /// Returns the holes where a colour's pegs start, on this board and with this number of pegs.
    ///
    /// ```
    /// use dames_chinoises::{Board, Colour, Rules};
    ///
    /// let rules = Rules::default().with_board(Board::Star37);
    /// assert_eq!(format!("{:?}", rules.start(Colour::A)), "{e7, f6, f7}");
    /// assert_eq!(rules.start(Colour::A), rules.goal(Colour::D));
    /// ```
    #[doc(alias = "home", alias = "camp")]
    #[inline]
    pub const fn start(self, colour: Colour) -> HoleSet {
        self.goal(colour.opposite())
    }

    /// Returns the holes that a colour has to reach. The colour that faces it starts there.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Hole, Rules};
    ///
    /// let goal = Rules::default().goal(Colour::A);
    /// assert_eq!(goal.len(), 10);
    /// assert!(goal.contains(Hole::Q1));
    /// ```
    #[inline]
    pub const fn goal(self, colour: Colour) -> HoleSet {
        self.board.goal(self.pegs, colour)
    }
}
