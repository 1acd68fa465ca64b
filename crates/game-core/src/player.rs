/// One of up to six seats at a game. Games name them as colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// Every seat, by index.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The seat with this index, if it is below 6.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::ALL.len() { Some(Self(index as u8)) } else { None }
    }

    /// The seat's number, 0 to 5.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How the players of a finished game placed. Rank 1 is the best, and ranks can tie.
///
/// A player's rank is one more than the number of players ahead, so two winners are followed by
/// a third place.
///
/// ```
/// use game_core::{Player, Ranking};
///
/// let [a, b, c, ..] = Player::ALL;
/// let ranking = Ranking::by_key([(a, 31), (b, 27), (c, 31)]);
/// assert_eq!(ranking.winner(), Some(b));
/// assert_eq!((ranking.rank(a), ranking.rank(c)), (Some(2), Some(2)));
/// assert_eq!(ranking.payoff(a), -0.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    /// By seat, with 0 for an empty one.
    ranks: [u8; 6],
}

impl Ranking {
    /// Ranks players by a key, the lowest first. Equal keys tie. A player's last key counts.
    pub fn by_key(players: impl IntoIterator<Item = (Player, u32)>) -> Self {
        let mut keys: [Option<u32>; 6] = [None; 6];
        for (player, key) in players {
            keys[player.index()] = Some(key);
        }
        let ahead = |key: u32| keys.iter().flatten().filter(|&&other| other < key).count() as u8;
        Self { ranks: keys.map(|key| key.map_or(0, |key| ahead(key) + 1)) }
    }

    /// The player's rank, or `None` for an empty seat.
    pub fn rank(self, player: impl Into<Player>) -> Option<u8> {
        Some(self.ranks[player.into().index()]).filter(|&rank| rank > 0)
    }

    /// The players with their ranks, the best first.
    pub fn iter(self) -> impl Iterator<Item = (Player, u8)> {
        (1..=6).flat_map(move |rank| {
            let tied = Player::ALL.into_iter().filter(move |&seat| self.rank(seat) == Some(rank));
            tied.map(move |player| (player, rank))
        })
    }

    /// The player who is alone in first place.
    pub fn winner(self) -> Option<Player> {
        let mut first = self.iter().take_while(|&(_, rank)| rank == 1);
        first.next().filter(|_| first.next().is_none()).map(|(player, _)| player)
    }

    /// The ranking of the teams, each under the seat that `team_of` gives for its players.
    /// Its [`winner`](Self::winner) and [`payoff`](Self::payoff) are then those of a team.
    #[must_use]
    pub fn by_team(self, team_of: impl Fn(Player) -> Player) -> Self {
        Self::by_key(self.iter().map(|(player, rank)| (team_of(player), rank.into())))
    }

    /// The player's return: rivals beaten, less rivals lost to, as a share of all rivals.
    ///
    /// It runs from -1 to 1, and the returns of a game add up to 0. An empty seat gets 0, and a
    /// player with no rival gets 1.
    pub fn payoff(self, player: impl Into<Player>) -> f32 {
        let Some(own) = self.rank(player) else { return 0.0 };
        let margin: i8 = self.iter().map(|(_, rank)| rank.cmp(&own) as i8).sum();
        match self.iter().count() - 1 {
            0 => 1.0,
            rivals => f32::from(margin) / rivals as f32,
        }
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Player, Ranking};

    impl Serialize for Player {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.0.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Player {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let index = u8::deserialize(deserializer)?;
            Self::from_index(index.into()).ok_or_else(|| D::Error::custom("a player is 0 to 5"))
        }
    }

    impl Serialize for Ranking {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.ranks.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Ranking {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let ranks = <[u8; 6]>::deserialize(deserializer)?;
            let seated =
                Player::ALL.into_iter().zip(ranks.map(u32::from)).filter(|seat| seat.1 > 0);
            Some(Self::by_key(seated))
                .filter(|ranking| ranking.ranks == ranks)
                .ok_or_else(|| D::Error::custom("a rank is one more than the players ahead"))
        }
    }
}
