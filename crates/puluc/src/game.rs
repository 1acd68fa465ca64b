//! Implements the traits of `game-core` for a position, which gives it histories, records and
//! searches.

use core::fmt;

use game_core::{Game, Notation, Outcome, Player, StableHash, Turn};

use crate::bit_set::BitSet;
use crate::{Action, Colour, Dice, IllegalMove, ParseError, Position, Rules};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The loser has no piece on its spiral, and is on top of no square.
    AllCaptured,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("all captured")
    }
}

impl Position {
    /// Returns whether play goes on or, if it does not, the ranks and the reason.
    ///
    /// ```
    /// use puluc::{Colour, Move, Outcome, Position};
    ///
    /// let mut position: Position = "1/-/B/-/-/-/0 R 2".parse()?;
    /// assert_eq!(position.outcome(), Outcome::InProgress);
    /// position.play(Move::new(0, 2))?;
    /// assert_eq!(position.outcome().winner(), Some(Colour::Red.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "status", alias = "result")]
    pub fn outcome(&self) -> Outcome<Reason> {
        Outcome::of(self)
    }

    /// Returns whether the next action is a throw of the dice.
    #[inline(always)]
    fn awaits_throw(&self) -> bool {
        self.score().is_none() && !self.is_over()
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
        // One of the two parts is always empty: there are no moves until the dice are thrown.
        let scores = if self.awaits_throw() { self.rules().dice().possible() } else { BitSet(0) };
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
        if !self.awaits_throw() {
            return None;
        }
        let score = self.rules().dice().score_at(draw(Dice::TOTAL_WEIGHT));
        Some(Action::Throw(score))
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
        if self.score().is_none() && depth > 0 {
            Some(self.perft_before_throw(depth))
        } else {
            None
        }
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
        self.rules().record_format()
    }

    fn rules(&self) -> Rules {
        Self::rules(self)
    }

    fn read_position(text: &str, rules: Rules) -> Result<Self, ParseError> {
        Self::parse(text, rules)
    }

    fn read_action(&self, text: &str) -> Result<Action, ParseError> {
        let action = text.parse()?;
        // The action is checked by playing it on a copy.
        let mut trial = *self;
        trial.apply(action)?;
        Ok(action)
    }

    fn pending_chance(&self) -> Option<Action> {
        self.score().map(Action::Throw)
    }
}
