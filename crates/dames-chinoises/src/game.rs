//! Implements the traits of `game-core` for a position, which gives it histories, records and
//! searches.

use core::fmt;

use game_core::{Game, Notation, Outcome, Player, StableHash, Turn};

use crate::{Colour, Ending, IllegalMove, Move, ParseError, Position, Route, Rules, Teams};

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

impl Position {
    /// Returns whether play goes on or, if it does not, the ranks and the reason.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Hole, Move, Outcome, Position, Rules};
    ///
    /// let last_peg = (Hole::M5, Colour::A);
    /// let mut position = Position::from_pegs([last_peg], Colour::A, Rules::default())?;
    /// assert_eq!(position.outcome(), Outcome::InProgress);
    /// position.play(Move::new(Hole::M5, Hole::N1))?;
    /// assert!(matches!(position.outcome(), Outcome::Finished { .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "status", alias = "result")]
    pub fn outcome(&self) -> Outcome<Reason> {
        Outcome::of(self)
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
        // `ranking` is not inlined, so it is called only once the game is over.
        if self.is_over()
            && let Some(ranking) = self.ranking()
        {
            return Turn::Over(ranking);
        }
        Turn::Player(self.side_to_play().into())
    }

    fn reason(&self) -> Option<Reason> {
        if !self.is_over() {
            None
        } else if self.rules().ending() == Ending::AllHome {
            Some(Reason::AllHome)
        } else if self.seats().iter().any(|colour| self.is_home(colour)) {
            Some(Reason::FirstHome)
        } else {
            Some(Reason::GoalFilled)
        }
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
        // The generator is compiled once for all callers, so it takes a `dyn FnMut`. The `Option`
        // lets that closure use up `choose`, which can be called only once.
        let mut choose = Some(choose);
        self.pick_move(&mut |count| choose.take().map_or(count, |choose| choose(count)))
    }

    #[inline]
    fn perft_shortcut(&self, depth: u32) -> Option<u64> {
        if depth == 2 { self.count_move_pairs() } else { None }
    }

    fn team_of(&self, player: Player) -> Player {
        let team = self.rules().teams().of(player.into());
        team.iter().next().map_or(player, Player::from)
    }

    fn rank_of(&self, player: Player) -> Option<u8> {
        self.rank(player.into())
    }

    fn without(&self, player: Player) -> Option<Self> {
        self.without_team(player.into()).ok()
    }

    fn after_forfeit(&self) -> Option<Self> {
        Some(self.with_turn_skipped())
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

    /// Returns the start for the teams of the rules, or for two players if there are no teams. If
    /// the rules allow no such start, it is the start for two with no teams and the board's usual
    /// pegs.
    fn initial(rules: Rules) -> Self {
        let players = rules.teams().seats().len().max(2);
        if let Ok(start) = Self::start(players, rules) {
            return start;
        }
        let fallback = rules.with_teams(Teams::default()).with_pegs(rules.board().usual_pegs());
        Self::start(2, fallback).expect("two can play on any board")
    }

    fn under_rules(&self, rules: Rules) -> Result<Self, ParseError> {
        let seats = if rules.teams().is_empty() { self.seats() } else { rules.teams().seats() };
        let first = if seats.contains(self.side_to_play()) {
            self.side_to_play()
        } else {
            seats.iter().next().unwrap_or(Colour::A)
        };
        Ok(Self::start_with(seats, first, rules)?)
    }

    fn route_in(text: &str) -> Option<impl fmt::Display> {
        // Most moves are too short to name three holes, and need not be read again.
        const SHORTEST_ROUTE: &str = "1-6-15";
        if text.len() < SHORTEST_ROUTE.len() {
            return None;
        }
        let route: Route = text.parse().ok()?;
        (route.holes().len() > 2).then_some(route)
    }

    fn record_format(&self) -> u32 {
        self.rules().record_format(self.seats())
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
