//! Every player's chance to finish first.

use game_core::{Game, Player};

use crate::teams::{teams, winning_teams};

/// Every player's chance to finish first, from 0 to 1.
///
/// Partners each have the chance of their team, and the chances of the teams add up to 1. A game
/// that is drawn with best play gives each team an even share.
///
/// ```
/// use game_search::{Chances, game_core::Player};
///
/// let [first, second, absent, ..] = Player::ALL;
/// let chances = Chances::estimated([(first, 0.75), (second, 0.25)]);
/// assert_eq!(chances.of(first), Some(0.75));
/// assert_eq!(chances.of(absent), None);
/// assert!(!chances.is_exact());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chances {
    by_seat: [Option<f64>; 6],
    is_exact: bool,
}

/// The chances after one throw of the dice, with the weight of that throw.
pub(crate) struct WeightedChances {
    pub(crate) chances: Chances,
    pub(crate) weight: u32,
}

impl Chances {
    /// Returns chances that a search or a formula has estimated.
    pub fn estimated(chances: impl IntoIterator<Item = (Player, f64)>) -> Self {
        let mut by_seat = [None; 6];
        for (player, chance) in chances {
            by_seat[player.index()] = Some(chance);
        }
        Self { by_seat, is_exact: false }
    }

    /// Returns chances that are proved, by a solution or by the end of the game.
    pub fn exact(chances: impl IntoIterator<Item = (Player, f64)>) -> Self {
        Self { is_exact: true, ..Self::estimated(chances) }
    }

    /// Returns the exact chances once a team has finished first, even if the others play on, and
    /// `None` before that. Teams that tie for first share the chance evenly.
    pub fn settled(position: &impl Game) -> Option<Self> {
        let winners = winning_teams(position).count();
        if winners == 0 {
            return None;
        }
        Some(Self::exact(position.players().map(|player| {
            let is_first = position.rank_of(player) == Some(1);
            (player, if is_first { 1.0 / winners as f64 } else { 0.0 })
        })))
    }

    /// Returns an estimate from one player's chance alone. The other teams share the rest evenly.
    pub(crate) fn from_one_player(position: &impl Game, player: Player, chance: f64) -> Self {
        let rivals = teams(position).count() - 1;
        Self::estimated(position.players().map(|other| {
            let is_partner = position.team_of(other) == position.team_of(player);
            (other, if is_partner { chance } else { (1.0 - chance) / rivals as f64 })
        }))
    }

    /// Returns the mean of the chances after each throw. It is exact if they all are.
    pub(crate) fn weighted_mean(throws: &[WeightedChances]) -> Self {
        let total_weight: f64 = throws.iter().map(|throw| f64::from(throw.weight)).sum();
        let mean_for = |player: Player| {
            let mut sum = 0.0;
            for throw in throws {
                sum += throw.chances.of(player)? * f64::from(throw.weight);
            }
            Some(sum / total_weight)
        };
        let is_exact = throws.iter().all(|throw| throw.chances.is_exact);
        Self { by_seat: Player::ALL.map(mean_for), is_exact }
    }

    /// Returns the chance of a player, or `None` for an empty seat.
    pub fn of(&self, player: impl Into<Player>) -> Option<f64> {
        self.by_seat[player.into().index()]
    }

    /// Returns each player with its chance, in the order of the seats.
    pub fn iter(&self) -> impl Iterator<Item = (Player, f64)> + use<> {
        let seats = Player::ALL.into_iter().zip(self.by_seat);
        seats.filter_map(|(player, chance)| Some((player, chance?)))
    }

    /// Returns whether the chances are proved. Otherwise they are estimates.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }
}
