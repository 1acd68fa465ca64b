//! The traits of `game-core`.

use core::fmt;

use game_core::{Game, Notation, Player, StableHash, Turn};

use crate::{Ending, IllegalMove, Move, ParseError, Position, Rules};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// Every colour is home.
    AllHome,
    /// One colour is home, and the ending stops there.
    FirstHome,
    /// The winner's goal is full, though not all of its pegs are there.
    GoalFilled,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AllHome => "all home",
            Self::FirstHome => "first home",
            Self::GoalFilled => "goal filled",
        })
    }
}

impl Game for Position {
    type Action = Move;
    type Error = IllegalMove;
    type Reason = Reason;

    fn players(&self) -> impl Iterator<Item = Player> {
        self.seats().iter().map(Player::from)
    }

    #[inline]
    fn turn(&self) -> Turn {
        let over = if self.is_over() { self.ranking() } else { None };
        over.map_or(Turn::Player(self.viewer().into()), Turn::Over)
    }

    fn reason(&self) -> Option<Reason> {
        self.is_over().then(|| match self.rules().ending() {
            Ending::AllHome => Reason::AllHome,
            _ if self.seats().iter().any(|colour| self.is_home(colour)) => Reason::FirstHome,
            _ => Reason::GoalFilled,
        })
    }

    #[inline]
    fn actions(&self) -> impl Iterator<Item = Move> {
        self.legal_moves().into_iter()
    }

    #[inline]
    fn apply(&mut self, action: Move) -> Result<(), IllegalMove> {
        self.play(action)
    }

    #[inline]
    fn apply_unchecked(&mut self, action: Move) {
        self.play_unchecked(action);
    }

    #[inline]
    fn count_actions(&self) -> usize {
        self.count_moves()
    }

    fn pick_action(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        let moves = self.legal_moves();
        if moves.is_empty() { None } else { moves.get(choose(moves.len())) }
    }

    #[inline]
    fn perft_shortcut(&self, depth: u32) -> Option<u64> {
        if depth == 2 { self.count_move_pairs() } else { None }
    }
}

impl StableHash for Position {
    #[inline]
    fn stable_hash(&self) -> u64 {
        Self::stable_hash(self)
    }
}

impl Notation for Position {
    const NAME: &'static str = "dames-chinoises";
    type Rules = Rules;
    type ParseError = ParseError;

    fn initial(rules: Rules) -> Self {
        Self::start(2, rules).expect("two can play under any rules")
    }

    fn rules(&self) -> Rules {
        Self::rules(self)
    }

    fn read_position(text: &str, rules: Rules) -> Result<Self, ParseError> {
        Self::parse(text, rules)
    }

    fn read_action(&self, text: &str) -> Result<Move, ParseError> {
        self.read_move(text)
    }
}
