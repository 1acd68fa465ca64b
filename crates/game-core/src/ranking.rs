//! The result of a game, as a rank for each player.

use crate::player::{MAX_PLAYERS, Player};

/// What is stored as the rank of a seat that nobody has taken.
const EMPTY_SEAT: u8 = 0;

/// The ranks of the players in a finished game. Rank 1 is the best, and players can tie.
///
/// A player's rank is one more than the number of players ahead, so two winners are followed by
/// rank 3.
///
/// ```
/// use game_core::{Player, Ranking};
///
/// // The player who needed the fewest moves wins.
/// let [ann, bob, cy, ..] = Player::ALL;
/// let ranking = Ranking::by_key([(ann, 31), (bob, 27), (cy, 31)]);
/// assert_eq!(ranking.winner(), Some(bob));
/// assert_eq!(ranking.rank(ann), Some(2));
/// assert_eq!(ranking.rank(cy), Some(2));
/// assert_eq!(ranking.payoff(ann), -0.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    /// The rank of each seat, or [`EMPTY_SEAT`].
    ranks: [u8; MAX_PLAYERS],
}

impl Ranking {
    /// Ranks players by a key, with the lowest key first. Players with equal keys tie. If a player
    /// is given more than once, its last key counts.
    pub fn by_key(players: impl IntoIterator<Item = (Player, u32)>) -> Self {
        let mut keys = [None; MAX_PLAYERS];
        for (player, key) in players {
            keys[player.index()] = Some(key);
        }
        Self::from_keys_by_seat(keys)
    }

    /// Ranks the seats that have a key, with the lowest key first. The other seats are empty.
    #[inline]
    pub(crate) fn from_keys_by_seat(keys: [Option<u32>; MAX_PLAYERS]) -> Self {
        let rank_of = |key: Option<u32>| {
            let Some(key) = key else { return EMPTY_SEAT };
            let players_ahead = keys.iter().flatten().filter(|&&other| other < key).count();
            players_ahead as u8 + 1
        };
        Self { ranks: keys.map(rank_of) }
    }

    /// Returns a player's rank, or `None` for an empty seat.
    pub fn rank(self, player: impl Into<Player>) -> Option<u8> {
        match self.ranks[player.into().index()] {
            EMPTY_SEAT => None,
            rank => Some(rank),
        }
    }

    /// Returns the players with their ranks, the best first. Tied players come in order of seat.
    pub fn iter(self) -> impl Iterator<Item = (Player, u8)> {
        (1..=MAX_PLAYERS as u8).flat_map(move |rank| {
            let tied = Player::ALL.into_iter().filter(move |&seat| self.rank(seat) == Some(rank));
            tied.map(move |player| (player, rank))
        })
    }

    /// Returns the player who alone has rank 1, or `None` if several share it.
    pub fn winner(self) -> Option<Player> {
        let mut winners = self.iter().take_while(|&(_, rank)| rank == 1);
        match (winners.next(), winners.next()) {
            (Some((winner, _)), None) => Some(winner),
            _ => None,
        }
    }

    /// Returns the ranking of the teams. Each team stands under the seat that `team_of` gives for
    /// its players, so [`winner`](Self::winner) and [`payoff`](Self::payoff) are those of a team.
    ///
    /// ```
    /// use game_core::{Player, Ranking};
    ///
    /// let [ann, bob, cy, di, ..] = Player::ALL;
    /// let ranking = Ranking::by_key([(ann, 1), (cy, 1), (bob, 2), (di, 2)]);
    /// assert_eq!(ranking.winner(), None);
    ///
    /// // Partners sit opposite each other, so Cy plays in Ann's team.
    /// let teams = ranking.by_team(|player| Player::ALL[player.index() % 2]);
    /// assert_eq!(teams.winner(), Some(ann));
    /// ```
    #[must_use]
    pub fn by_team(self, team_of: impl Fn(Player) -> Player) -> Self {
        Self::by_key(self.iter().map(|(player, rank)| (team_of(player), rank.into())))
    }

    /// Returns a player's reward for learning and search: the rivals that it beat, less those that
    /// beat it, as a share of all its rivals.
    ///
    /// A payoff runs from -1 to 1, and those of a game add up to 0. An empty seat gets 0, and a
    /// player with no rival gets 1.
    pub fn payoff(self, player: impl Into<Player>) -> f32 {
        let Some(own_rank) = self.rank(player) else { return 0.0 };
        // As a number, a comparison is 1 for a worse rank, -1 for a better one, and 0 for a tie.
        let margin: i8 = self.iter().map(|(_, rank)| rank.cmp(&own_rank) as i8).sum();
        let rivals = self.iter().count() - 1;
        if rivals == 0 { 1.0 } else { f32::from(margin) / rivals as f32 }
    }
}

/// A ranking is stored as six ranks, in order of seat, with 0 for an empty seat.
#[cfg(feature = "serde")]
mod serde_impls {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{EMPTY_SEAT, MAX_PLAYERS, Ranking};

    impl Serialize for Ranking {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.ranks.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Ranking {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let ranks = <[u8; MAX_PLAYERS]>::deserialize(deserializer)?;

            // Ranks are valid if ranking the players by them gives the same ranks again.
            let keys = ranks.map(|rank| (rank != EMPTY_SEAT).then_some(u32::from(rank)));
            let ranking = Self::from_keys_by_seat(keys);
            if ranking.ranks != ranks {
                return Err(D::Error::custom("a rank is one more than the players ahead"));
            }
            Ok(ranking)
        }
    }
}
