//! Every player's chance to finish first.

use game_core::{Game, Player};

/// Every player's chance to finish first, from 0 to 1. Partners each have their team's, and the
/// chances of the teams add up to 1. A game that is drawn with best play gives each an even share.
///
/// ```
/// use game_search::{Chances, game_core::Player};
///
/// let [a, b, c, ..] = Player::ALL;
/// let chances = Chances::estimated([(a, 0.75), (b, 0.25)]);
/// assert_eq!((chances.of(a), chances.of(c)), (Some(0.75), None));
/// assert!(!chances.is_exact());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chances {
    by_seat: [Option<f64>; 6],
    is_exact: bool,
}

impl Chances {
    /// Chances that a search or a formula has estimated.
    pub fn estimated(chances: impl IntoIterator<Item = (Player, f64)>) -> Self {
        let mut by_seat = [None; 6];
        for (player, chance) in chances {
            by_seat[player.index()] = Some(chance);
        }
        Self { by_seat, is_exact: false }
    }

    /// Chances that are proved, by a solution or by the end of the game.
    pub fn exact(chances: impl IntoIterator<Item = (Player, f64)>) -> Self {
        Self { is_exact: true, ..Self::estimated(chances) }
    }

    /// The exact chances in a position where first place is already taken, even if the others play
    /// on. Teams that tie for it share it.
    pub fn settled(position: &impl Game) -> Option<Self> {
        let is_first = |player: Player| position.rank_of(player) == Some(1);
        let winners = teams(position).filter(|&team| is_first(team)).count();
        if winners == 0 {
            return None;
        }
        let chance = |player: Player| if is_first(player) { 1.0 / winners as f64 } else { 0.0 };
        Some(Self::exact(position.players().map(|player| (player, chance(player)))))
    }

    /// An estimate from one player's chance alone. The other teams share the rest evenly.
    pub(crate) fn around(position: &impl Game, player: Player, chance: f64) -> Self {
        let rivals = teams(position).count() - 1;
        Self::estimated(position.players().map(|other| {
            let is_partner = position.team_of(other) == position.team_of(player);
            (other, if is_partner { chance } else { (1.0 - chance) / rivals as f64 })
        }))
    }

    /// The mean of some chances, each with its weight. It is exact if they all are.
    pub(crate) fn weighted_mean(parts: &[(Self, u32)]) -> Self {
        let total: f64 = parts.iter().map(|&(_, weight)| f64::from(weight)).sum();
        let by_seat = Player::ALL.map(|player| {
            let terms = parts
                .iter()
                .map(|(part, weight)| part.of(player).map(|chance| chance * f64::from(*weight)));
            terms.sum::<Option<f64>>().map(|sum| sum / total)
        });
        Self { by_seat, is_exact: parts.iter().all(|(part, _)| part.is_exact) }
    }

    /// The chance of a player, or `None` for an empty seat.
    pub fn of(&self, player: impl Into<Player>) -> Option<f64> {
        self.by_seat[player.into().index()]
    }

    /// Each player with its chance, by rising seat.
    pub fn iter(&self) -> impl Iterator<Item = (Player, f64)> + use<> {
        let seats = Player::ALL.into_iter().zip(self.by_seat);
        seats.filter_map(|(player, chance)| Some((player, chance?)))
    }

    /// Whether they are proved. Otherwise they are estimates.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }
}

/// The first seat of each team.
fn teams<G: Game>(position: &G) -> impl Iterator<Item = Player> {
    position.players().filter(|&player| position.team_of(player) == player)
}
