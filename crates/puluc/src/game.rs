//! The traits of `game-core`.

use core::{fmt, str::FromStr};

use game_core::{Game, Notation, Player, StableHash, Turn, text, text::Excerpt};

use crate::{Colour, Dice, IllegalMove, Move, ParseError, Position, Rules, bits::Bits};

/// Half a turn, as a `History` and the [`Game`] trait take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The dice give this score. It is written as the number.
    Throw(u8),
    /// The mover uses the score.
    Move(Move),
}

impl Action {
    /// The move, unless this is a throw.
    #[inline]
    pub const fn to_move(self) -> Option<Move> {
        match self {
            Self::Move(chosen) => Some(chosen),
            Self::Throw(_) => None,
        }
    }
}

impl From<Move> for Action {
    #[inline]
    fn from(chosen: Move) -> Self {
        Self::Move(chosen)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw(score) => score.fmt(f),
            Self::Move(chosen) => chosen.fmt(f),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = text::content(text);
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return text.parse().map(Self::Move);
        }
        text::read_number(word).map(Self::Throw).ok_or(ParseError::NotAScore(Excerpt::new(word)))
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The loser has no piece on the spiral, and tops nothing.
    AllCaptured,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("all captured")
    }
}

impl Game for Position {
    type Action = Action;
    type Error = IllegalMove;
    type Reason = Reason;

    fn players(&self) -> impl Iterator<Item = Player> {
        Colour::ALL.into_iter().map(Player::from)
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.score() {
            Some(_) => Turn::Player(self.side_to_play().into()),
            None if self.is_over() => self.ranking().map_or(Turn::Chance, Turn::Over),
            None => Turn::Chance,
        }
    }

    fn reason(&self) -> Option<Reason> {
        self.is_over().then_some(Reason::AllCaptured)
    }

    #[inline]
    fn actions(&self) -> impl Iterator<Item = Action> {
        let awaits_throw = self.score().is_none() && !self.is_over();
        let scores = if awaits_throw { self.rules().dice().possible() } else { Bits(0) };
        scores.map(Action::Throw).chain(self.legal_moves().into_iter().map(Action::Move))
    }

    #[inline]
    fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        match action {
            Action::Throw(score) => self.throw(score),
            Action::Move(chosen) => self.play(chosen).map(drop),
        }
    }

    #[inline]
    fn apply_unchecked(&mut self, action: Action) {
        match action {
            Action::Throw(score) => self.throw_unchecked(score),
            Action::Move(chosen) => _ = self.play_unchecked(chosen),
        }
    }

    #[inline]
    fn pick_action(&self, choose: impl FnOnce(usize) -> usize) -> Option<Action> {
        if self.score().is_some() {
            let moves = self.legal_moves();
            return moves.get(choose(moves.len())).map(Action::Move);
        }
        if self.is_over() {
            return None;
        }
        let mut scores = self.rules().dice().possible();
        scores.nth(choose(scores.count())).map(Action::Throw)
    }

    #[inline]
    fn outcome_at(&self, draw: impl FnOnce(u32) -> u32) -> Option<Action> {
        let awaits_throw = self.score().is_none() && !self.is_over();
        awaits_throw.then(|| Action::Throw(self.rules().dice().score_at(draw(Dice::TOTAL_WEIGHT))))
    }

    #[inline]
    fn weight(&self, outcome: Action) -> u32 {
        match outcome {
            Action::Throw(score) => self.rules().dice().weight(score),
            Action::Move(_) => 1,
        }
    }

    #[inline]
    fn perft_shortcut(&self, depth: u32) -> Option<u64> {
        (self.score().is_none() && depth > 0).then(|| self.count_turns(depth))
    }

    #[inline]
    fn turn_owner(&self) -> Option<Player> {
        self.mover().map(Player::from)
    }

    fn after_forfeit(&self) -> Option<Self> {
        Some(self.with_mover(self.side_to_play().opposite()))
    }
}

impl StableHash for Position {
    #[inline]
    fn stable_hash(&self) -> u64 {
        Self::stable_hash(self)
    }
}

impl Notation for Position {
    const NAME: &'static str = "puluc";
    const ALIASES: &'static [&'static str] = &["bul", "boolik"];
    const PLAYERS: &'static [&'static str] = &["R", "B"];
    type Rules = Rules;
    type ParseError = ParseError;

    fn initial(rules: Rules) -> Self {
        Self::start(rules)
    }

    fn under_rules(&self, rules: Rules) -> Result<Self, ParseError> {
        Ok(Self::start_with(self.side_to_play(), rules))
    }

    fn read_player(text: &str) -> Option<Player> {
        text.parse::<Colour>().ok().map(Player::from)
    }

    fn record_format(&self) -> u32 {
        if self.rules().throws() == 1 { 1 } else { 2 }
    }

    fn rules(&self) -> Rules {
        Self::rules(self)
    }

    fn read_position(text: &str, rules: Rules) -> Result<Self, ParseError> {
        Self::parse(text, rules)
    }

    fn read_action(&self, text: &str) -> Result<Action, ParseError> {
        let action = text.parse()?;
        let mut trial = *self;
        trial.apply(action)?;
        Ok(action)
    }

    fn pending_chance(&self) -> Option<Action> {
        self.score().map(Action::Throw)
    }
}
