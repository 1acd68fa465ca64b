use core::hash::{Hash, Hasher};
use core::{fmt, str::FromStr};

use game_core::{keyword_option, text};
use hexboard::HoleSet;

use crate::{Board, Colour, RulesError, Teams};

/// How far away the peg that is jumped over may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Jumps {
    /// It is a neighbour.
    #[default]
    Classic,
    /// *La symétrie*: it is up to three empty holes away, and the mover lands as far behind it.
    Symmetry,
    /// As `Symmetry`, with a gap of any length.
    Unlimited,
}

impl Jumps {
    /// The most empty holes between the mover and the peg that it jumps over.
    pub const fn longest_gap(self) -> usize {
        match self {
            Self::Classic => 0,
            Self::Symmetry => 3,
            // The longest line of the star has 13 holes.
            Self::Unlimited => 5,
        }
    }
}

/// When the game stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Play goes on until every colour is home, which ranks everybody.
    #[default]
    AllHome,
    /// The first colour home wins, and the others share second place.
    FirstHome,
    /// As `FirstHome`, but a colour also wins when every hole of its goal is taken and at least
    /// one of those pegs is its own.
    GoalFilled,
}

/// How many pegs (*pions*) a colour starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pegs {
    /// Four rows: a corner of the star.
    #[default]
    Ten,
    /// Five rows.
    Fifteen,
    /// Two rows.
    Three,
    /// Three rows.
    Six,
}

impl Pegs {
    /// Every number, from the lowest.
    pub const ALL: &[Self] = &[Self::Three, Self::Six, Self::Ten, Self::Fifteen];

    /// The number of pegs, and of holes in a goal.
    pub const fn count(self) -> usize {
        self.rows() * (self.rows() + 1) / 2
    }

    pub(crate) const fn rows(self) -> usize {
        match self {
            Self::Three => 2,
            Self::Six => 3,
            Self::Ten => 4,
            Self::Fifteen => 5,
        }
    }
}

/// Whether a caller has set the pegs, so that a later board leaves them alone. It changes no game,
/// so all values are equal.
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

keyword_option!(
    Jumps,
    "jumps",
    "classic, symmetry or unlimited",
    Classic = "classic" | "classique" | "classiques",
    Symmetry = "symmetry" | "symétrie" | "symmetric" | "symétrique",
    Unlimited = "unlimited" | "illimité" | "illimités"
);
keyword_option!(
    Ending,
    "ending",
    "all-home, first-home or goal-filled",
    AllHome = "all-home" | "tous-arrivés",
    FirstHome = "first-home" | "premier-arrivé",
    GoalFilled = "goal-filled" | "but-rempli"
);
keyword_option!(Pegs, "pegs", "3, 6, 10 or 15", Ten = "10", Fifteen = "15", Three = "3", Six = "6");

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
    /// These rules with another jump rule.
    #[must_use]
    pub const fn with_jumps(self, jumps: Jumps) -> Self {
        Self { jumps, ..self }
    }

    /// These rules with another ending.
    #[must_use]
    pub const fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// Under goal lock, a move that starts in the mover's goal ends in it. The route may leave it.
    #[must_use]
    pub const fn with_goal_lock(self, goal_lock: bool) -> Self {
        Self { goal_lock, ..self }
    }

    /// Under no resting, a move may not end in a corner other than the mover's own and its goal.
    /// The route may cross one.
    #[must_use]
    pub const fn with_no_resting(self, no_resting: bool) -> Self {
        Self { no_resting, ..self }
    }

    /// These rules with another number of pegs.
    #[must_use]
    pub const fn with_pegs(self, pegs: Pegs) -> Self {
        Self { pegs, pegs_chosen: PegsChosen(true), ..self }
    }

    /// These rules on another board, with its usual pegs unless a number has been chosen.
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
        let pegs = if self.pegs_chosen.0 { self.pegs } else { board.usual_pegs() };
        Self { board, pegs, ..self }
    }

    /// These rules with other teams.
    #[must_use]
    pub const fn with_teams(self, teams: Teams) -> Self {
        Self { teams, ..self }
    }

    /// The board.
    #[inline]
    pub const fn board(self) -> Board {
        self.board
    }

    /// Who plays with whom.
    #[inline]
    pub const fn teams(self) -> Teams {
        self.teams
    }

    /// The jump rule.
    pub const fn jumps(self) -> Jumps {
        self.jumps
    }

    /// When the game stops.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// Whether [goal lock](Self::with_goal_lock) is on.
    pub const fn goal_lock(self) -> bool {
        self.goal_lock
    }

    /// Whether [no resting](Self::with_no_resting) is on.
    pub const fn no_resting(self) -> bool {
        self.no_resting
    }

    /// How many pegs a colour starts with.
    pub const fn pegs(self) -> Pegs {
        self.pegs
    }

    /// The holes where a colour's pegs start, on this board and with this number of pegs.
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

    /// The holes that a colour has to reach. The colour that faces it starts there.
    #[inline]
    pub const fn goal(self, colour: Colour) -> HoleSet {
        self.board.goal(self.pegs, colour)
    }

    /// Whether some holes that a peg can reach are closed to it.
    #[inline(always)]
    pub(crate) const fn restricts_landing(self) -> bool {
        self.goal_lock | self.no_resting
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { jumps, ending, pegs, .. } = self;
        let [goal_lock, no_resting] =
            [self.goal_lock, self.no_resting].map(|is_on| if is_on { "yes" } else { "no" });
        write!(f, "jumps={jumps} ending={ending} goal-lock={goal_lock} ")?;
        write!(f, "no-resting={no_resting} pegs={pegs}")?;
        if self.board != Board::Star {
            write!(f, " board={}", self.board)?;
        }
        if self.teams.is_empty() { Ok(()) } else { write!(f, " teams={}", self.teams) }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads what `Display` writes. A rule that is left out keeps its default.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let switch = |name: &'static str, value: Option<&str>| {
            let on = ["yes", "on", "true", "oui", "vrai"].map(|word| (word, true));
            let off = ["no", "off", "false", "non", "faux"].map(|word| (word, false));
            text::read_keyword(value.unwrap_or("no"), [on, off].as_flattened())
                .ok_or(RulesError::BadValue { name, expected: "yes or no" })
        };
        let names = [
            "jumps|sauts",
            "ending|fin",
            "goal-lock|but-verrouillé",
            "no-resting|sans-repos",
            "pegs|pions",
            "board|plateau",
            "teams|équipes",
        ];
        let [jumps, ending, goal_lock, no_resting, pegs, board, teams] =
            text::read_options(text, names)?;
        let rules = Self::default()
            .with_jumps(jumps.map(str::parse).transpose()?.unwrap_or_default())
            .with_ending(ending.map(str::parse).transpose()?.unwrap_or_default())
            .with_goal_lock(switch("goal-lock", goal_lock)?)
            .with_no_resting(switch("no-resting", no_resting)?)
            .with_board(board.map(str::parse).transpose()?.unwrap_or_default())
            .with_teams(teams.map(str::parse).transpose()?.unwrap_or_default());
        Ok(pegs.map(str::parse).transpose()?.map_or(rules, |pegs| rules.with_pegs(pegs)))
    }
}
