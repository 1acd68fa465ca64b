use core::{error::Error, fmt};

use crate::{Player, Ranking};

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Turn {
    /// This player chooses a move.
    Player(Player),
    /// Dice are thrown: each action has its [`weight`](Game::weight).
    Chance,
    /// Nobody: the game has ended with these ranks.
    Over(Ranking),
}

/// A position in a game of perfect information, for up to six players and perhaps with dice.
///
/// A position is a small value that carries its rules and no random generator: copy it to look
/// ahead. The `conformance` module checks an implementation against the terms stated here.
pub trait Game: Copy + Eq + fmt::Debug + Send + Sync {
    /// A player's move or an outcome of chance.
    type Action: Copy + Eq + fmt::Debug + Send + Sync;

    /// Why an action is refused.
    type Error: Error + Send + Sync + 'static;

    /// Why a game ended.
    type Reason: Copy + Eq + fmt::Debug + fmt::Display;

    /// The seats that are taken, by rising index. They stay the same for the whole game.
    fn players(&self) -> impl Iterator<Item = Player>;

    /// Who acts next.
    fn turn(&self) -> Turn;

    /// Why the game ended. It is `Some` exactly when the turn is [`Turn::Over`].
    fn reason(&self) -> Option<Self::Reason>;

    /// Every legal action once, in an order that depends on the position alone. There is at
    /// least one until the game is over, and none after.
    fn actions(&self) -> impl Iterator<Item = Self::Action>;

    /// Plays an action.
    ///
    /// # Errors
    ///
    /// An action that is not among the [`actions`](Self::actions) is refused and changes nothing.
    fn apply(&mut self, action: Self::Action) -> Result<(), Self::Error>;

    /// Plays an action known to be legal. Any other may give a wrong position.
    fn apply_unchecked(&mut self, action: Self::Action) {
        let _ = self.apply(action);
    }

    /// The position after an action known to be legal.
    #[inline]
    #[must_use]
    fn after(&self, action: Self::Action) -> Self {
        let mut child = *self;
        child.apply_unchecked(action);
        child
    }

    /// How likely an outcome of chance is, against the sum of the weights of all of them.
    /// It is at least 1 for each.
    fn weight(&self, _outcome: Self::Action) -> u32 {
        1
    }

    /// The outcome of chance that holds the ticket which `draw` picks, given the sum of the
    /// weights. Each outcome in turn holds as many tickets as its weight. It is for a
    /// [`Turn::Chance`].
    #[inline]
    fn outcome_at(&self, draw: impl FnOnce(u32) -> u32) -> Option<Self::Action> {
        let total: u32 = self.actions().map(|outcome| self.weight(outcome)).sum();
        let (ticket, mut passed) = (draw(total), 0);
        self.actions().find(|&outcome| {
            passed += self.weight(outcome);
            ticket < passed
        })
    }

    /// The number of legal actions.
    fn count_actions(&self) -> usize {
        self.actions().count()
    }

    /// The legal action whose index `choose` picks, given how many there are.
    /// `choose` is not called when there are none.
    fn pick_action(&self, choose: impl FnOnce(usize) -> usize) -> Option<Self::Action> {
        let count = Some(self.count_actions()).filter(|&count| count > 0)?;
        self.actions().nth(choose(count))
    }

    /// The result of [`perft`](crate::perft) at this depth, if the game has a faster way to it.
    fn perft_shortcut(&self, _depth: u32) -> Option<u64> {
        None
    }

    /// The first seat of the player's team (*équipe*). Partners win and lose together.
    fn team_of(&self, player: Player) -> Player {
        player
    }

    /// The rank that a player has already earned, which may be known while others play on.
    fn rank_of(&self, player: Player) -> Option<u8> {
        match self.turn() {
            Turn::Over(ranking) => ranking.rank(player),
            Turn::Player(_) | Turn::Chance => None,
        }
    }

    /// The player whose turn it is, also while it has yet to throw its dice.
    fn turn_owner(&self) -> Option<Player> {
        match self.turn() {
            Turn::Player(mover) => Some(mover),
            Turn::Chance | Turn::Over(_) => None,
        }
    }

    /// The game of fewer seats that goes on once this player's team has gone. It is asked for only
    /// while two other sides still play, and `None` means that the game does not allow it.
    fn without(&self, _player: Player) -> Option<Self> {
        None
    }

    /// The same position with the next player to move, if the game allows a turn to be forfeited.
    fn after_forfeit(&self) -> Option<Self> {
        None
    }

    /// A player's return once the game is over, and 0 until then: the [payoff](Ranking::payoff) of
    /// its team against the other teams.
    fn payoff(&self, player: Player) -> f32 {
        let Turn::Over(ranking) = self.turn() else { return 0.0 };
        ranking.by_team(|seat| self.team_of(seat)).payoff(self.team_of(player))
    }
}

/// A hash that is the same on every platform and in every release.
pub trait StableHash {
    /// Equal values hash alike, however they were reached. It is not meant to resist attack.
    fn stable_hash(&self) -> u64;
}

/// Scrambles a number, one to one (the finaliser of SplitMix64). A [`StableHash`] can rest on it,
/// since it is the same in every release.
#[inline]
pub const fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}
