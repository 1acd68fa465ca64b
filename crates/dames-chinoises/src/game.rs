//! The traits of `game-core`.

use core::fmt;

use game_core::{Game, Notation, Player, StableHash, Turn};

use crate::{Board, Colour, Ending, IllegalMove, Move, ParseError, Pegs, Position, Route, Rules};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// Every colour is home.
    AllHome,
    /// One colour or team is home, and the ending stops there.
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
        over.map_or(Turn::Player(self.side_to_play().into()), Turn::Over)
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

    #[inline]
    fn pick_action(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        // The generator is compiled once for all callers, so it takes a closure behind `dyn`.
        let mut choose = Some(choose);
        self.pick_move(&mut |count| choose.take().map_or(count, |choose| choose(count)))
    }

    #[inline]
    fn perft_shortcut(&self, depth: u32) -> Option<u64> {
        if depth == 2 { self.count_move_pairs() } else { None }
    }

    fn team_of(&self, player: Player) -> Player {
        self.rules().teams().of(player.into()).iter().next().map_or(player, Player::from)
    }

    fn rank_of(&self, player: Player) -> Option<u8> {
        self.rank(player.into())
    }

    fn without(&self, player: Player) -> Option<Self> {
        self.without_team(player.into()).ok()
    }

    fn after_forfeit(&self) -> Option<Self> {
        Some(self.skipped())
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
    const ALIASES: &'static [&'static str] = &["dames", "chinese-checkers", "sternhalma"];
    const PLAYERS: &'static [&'static str] = &["A", "B", "C", "D", "E", "F"];
    type Rules = Rules;
    type ParseError = ParseError;

    /// The start for two, or for the teams. Where the rules allow none, it is the start for two
    /// with no teams and the board's usual pegs.
    fn initial(rules: Rules) -> Self {
        let plain = rules.with_teams(Default::default()).with_pegs(rules.board().usual_pegs());
        let start = Self::start(rules.teams().seats().len().max(2), rules);
        start.or_else(|_| Self::start(2, plain)).expect("two can play on any board")
    }

    fn under_rules(&self, rules: Rules) -> Result<Self, ParseError> {
        let seats = if rules.teams().is_empty() { self.seats() } else { rules.teams().seats() };
        let first =
            [self.side_to_play()].into_iter().chain(Colour::ALL).find(|&c| seats.contains(c));
        Ok(Self::start_with(seats, first.unwrap_or(Colour::A), rules)?)
    }

    fn route_in(text: &str) -> Option<impl fmt::Display> {
        // No route with a hop is shorter than `1-6-15`.
        if text.len() <= 5 {
            return None;
        }
        let route: Route = text.parse().ok()?;
        (route.holes().len() > 2).then_some(route)
    }

    fn record_format(&self) -> u32 {
        let rules = self.rules();
        let most_seats = match rules.pegs() {
            Pegs::Ten => 6,
            Pegs::Fifteen => 2,
            Pegs::Three | Pegs::Six => 0,
        };
        let is_plain = rules.board() == Board::Star && rules.teams().is_empty();
        if is_plain && self.seats().len() <= most_seats { 1 } else { 2 }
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
