//! The trait that every game implements, and on which the rest of this crate is built.

use core::{error::Error, fmt};

use crate::{Player, Ranking};

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Turn {
    /// This player chooses a move.
    Player(Player),
    /// The dice are thrown. Each action is an outcome, as likely as its [`weight`](Game::weight).
    Chance,
    /// Nobody acts, because the game has ended with these ranks.
    Over(Ranking),
}

/// A position in a game of perfect information, for up to six players and perhaps with dice.
///
/// A position is a small value that carries its rules, and no random generator. To look ahead, copy
/// it. An *action* is either a player's move or an outcome of chance.
///
/// A game must implement five methods, as the example on [the front page](crate) does. The others
/// have defaults, to override for dice, teams, rulings or speed. The `conformance` module checks an
/// implementation against what is promised here.
pub trait Game: Copy + Eq + fmt::Debug + Send + Sync {
    /// A player's move or an outcome of chance.
    type Action: Copy + Eq + fmt::Debug + Send + Sync;

    /// Why an action is refused.
    type Error: Error + Send + Sync + 'static;

    /// Why a game ended.
    type Reason: Copy + Eq + fmt::Debug + fmt::Display;

    /// Returns the seats that are taken, in order of index. No action changes them.
    fn players(&self) -> impl Iterator<Item = Player>;

    /// Returns who acts next.
    ///
    /// ```
    /// use game_core::{Game, Player, Turn};
    ///
    /// assert_eq!(dames_chinoises::Position::default().turn(), Turn::Player(Player::ALL[0]));
    /// assert_eq!(puluc::Position::default().turn(), Turn::Chance);
    /// ```
    fn turn(&self) -> Turn;

    /// Returns why the game ended. This is `Some` exactly when the turn is [`Turn::Over`].
    fn reason(&self) -> Option<Self::Reason>;

    /// Returns every legal action once, in an order that depends only on the position. There is at
    /// least one until the game is over, and none after that.
    ///
    /// ```
    /// use game_core::Game;
    ///
    /// assert_eq!(dames_chinoises::Position::default().actions().count(), 14);
    /// ```
    fn actions(&self) -> impl Iterator<Item = Self::Action>;

    /// Checks an action and plays it.
    ///
    /// ```
    /// use game_core::Game;
    ///
    /// let mut position = dames_chinoises::Position::default();
    /// let opening = position.actions().next().unwrap();
    /// assert!(position.apply(opening).is_ok());
    /// assert!(position.apply(opening).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the game's [`Error`](Self::Error) if the action is not among the
    /// [`actions`](Self::actions). Nothing changes.
    fn apply(&mut self, action: Self::Action) -> Result<(), Self::Error>;

    /// Plays an action that is known to be legal. Any other action may give a wrong position.
    fn apply_unchecked(&mut self, action: Self::Action) {
        let _ = self.apply(action);
    }

    /// Returns the position after an action that is known to be legal.
    ///
    /// ```
    /// use game_core::Game;
    ///
    /// let start = dames_chinoises::Position::default();
    /// let replies: usize = start.actions().map(|first| start.after(first).count_actions()).sum();
    /// assert_eq!(replies, 14 * 14);
    /// ```
    #[inline]
    #[must_use]
    fn after(&self, action: Self::Action) -> Self {
        let mut child = *self;
        child.apply_unchecked(action);
        child
    }

    /// Returns the weight of an outcome of chance, which is at least 1. The outcome's probability
    /// is its weight divided by the sum of the weights of all the outcomes.
    fn weight(&self, _outcome: Self::Action) -> u32 {
        1
    }

    /// Returns an outcome of chance, picked by weight, as in a raffle. Call it only at a
    /// [`Turn::Chance`].
    ///
    /// Each outcome in turn holds as many tickets as its weight. `draw` is given the number of
    /// tickets, and returns one of them, counted from 0. A ticket past the last gives `None`.
    #[inline]
    fn outcome_at(&self, draw: impl FnOnce(u32) -> u32) -> Option<Self::Action> {
        let ticket_count: u32 = self.actions().map(|outcome| self.weight(outcome)).sum();
        let ticket = draw(ticket_count);

        let mut tickets_so_far = 0;
        for outcome in self.actions() {
            tickets_so_far += self.weight(outcome);
            if ticket < tickets_so_far {
                return Some(outcome);
            }
        }
        None
    }

    /// Returns the number of legal actions.
    fn count_actions(&self) -> usize {
        self.actions().count()
    }

    /// Returns one of the legal actions. `choose` is given their number, and returns an index among
    /// them. The result is `None` if that index is too large. It is also `None` if there are no
    /// actions, and then `choose` is not called.
    fn pick_action(&self, choose: impl FnOnce(usize) -> usize) -> Option<Self::Action> {
        let count = self.count_actions();
        if count == 0 {
            return None;
        }
        self.actions().nth(choose(count))
    }

    /// Returns the result of [`perft`](fn@crate::perft) at this depth, if the game has a faster way
    /// to it than walking the tree.
    fn perft_shortcut(&self, _depth: u32) -> Option<u64> {
        None
    }

    /// Returns the first seat of a player's team (*équipe*), which stands for that team. Partners
    /// win and lose together. Without teams, each player is a team of one.
    fn team_of(&self, player: Player) -> Player {
        player
    }

    /// Returns the rank that a player has already earned, if any. In some games a player can finish
    /// while the others play on.
    fn rank_of(&self, player: Player) -> Option<u8> {
        match self.turn() {
            Turn::Over(ranking) => ranking.rank(player),
            Turn::Player(_) | Turn::Chance => None,
        }
    }

    /// Returns the player whose turn it is. A game with dice should override this, so that it also
    /// names the player who has yet to throw.
    fn turn_owner(&self) -> Option<Player> {
        match self.turn() {
            Turn::Player(mover) => Some(mover),
            Turn::Chance | Turn::Over(_) => None,
        }
    }

    /// Returns the position with fewer seats that is left when a player's team leaves the game, or
    /// `None` if the game does not allow that. It is called only while two other teams still play.
    fn without(&self, _player: Player) -> Option<Self> {
        None
    }

    /// Returns the same position with the next player to move, or `None` if the game does not allow
    /// a turn to be forfeited.
    fn after_forfeit(&self) -> Option<Self> {
        None
    }

    /// Returns a player's reward, which is 0 until the game is over. After that it is the
    /// [payoff](Ranking::payoff) of the player's team against the other teams.
    fn payoff(&self, player: Player) -> f32 {
        let Turn::Over(ranking) = self.turn() else { return 0.0 };
        ranking.by_team(|seat| self.team_of(seat)).payoff(self.team_of(player))
    }
}
