//! Checks a model's answers, and turns them into the logits and values of each leaf.

use alloc::vec::Vec;

use game_core::{CompactEncoding, Encoding, Game, Player};

use super::error::TreeError;
use crate::{BatchError, EncodedPositions};

/// A model's policy for the leaves of a search, as logits: the logarithms of its probabilities, up
/// to a constant for each leaf. Negative infinity stands for a probability of 0.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Logits<'model> {
    /// One logit for each legal move, in the order of [`EncodedPositions::all_actions`].
    Legal(&'model [f32]),
    /// A row for each leaf, with one logit for each index of the
    /// [action space](CompactEncoding::compact_action_space). Illegal moves need no mask.
    Dense(&'model [f32]),
}

/// Checks that one array of logits and one of values can serve all these positions.
pub(super) fn check_same_layout<G: CompactEncoding>(positions: &[G]) -> Result<(), TreeError> {
    let Some(first) = positions.first() else { return Ok(()) };
    let players = first.players().count();
    let is_alike = BatchError::check_same_encoding(first, positions).is_ok()
        && positions.iter().all(|position| position.players().count() == players);
    if is_alike { Ok(()) } else { Err(TreeError::OtherEncoding) }
}

/// A model's answers for some leaves. They have been checked: their lengths are right, and they
/// hold no NaN.
pub(super) struct Evaluations<'model, G> {
    leaves: &'model EncodedPositions<G>,
    logits: Logits<'model>,
    values: &'model [f32],
    action_space: usize,
    values_per_leaf: usize,
}

impl<'model, G: CompactEncoding> Evaluations<'model, G> {
    /// Checks the answers for these leaves.
    pub(super) fn check(
        leaves: &'model EncodedPositions<G>,
        logits: Logits<'model>,
        values: &'model [f32],
    ) -> Result<Self, TreeError> {
        let first = leaves.positions().first().ok_or(TreeError::NothingAsked)?;
        let action_space = first.compact_action_space();
        let players = first.players().count();

        let (given, expected) = match logits {
            Logits::Legal(given) => (given, leaves.all_actions().len()),
            Logits::Dense(given) => (given, leaves.len().saturating_mul(action_space)),
        };
        if given.len() != expected {
            return Err(TreeError::LogitCount { expected, found: given.len() });
        }
        if values.len() != leaves.len() && values.len() != leaves.len() * players {
            let found = values.len();
            return Err(TreeError::ValueCount { leaves: leaves.len(), players, found });
        }
        let values_per_leaf = values.len() / leaves.len();

        if let Some(index) = first_invalid(given, |logit| logit < f32::INFINITY) {
            let leaf = match logits {
                Logits::Legal(_) => {
                    leaves.action_starts()[1..].partition_point(|&end| end <= index)
                }
                Logits::Dense(_) => index / action_space,
            };
            return Err(TreeError::BadLogit { leaf });
        }
        if let Some(index) = first_invalid(values, f32::is_finite) {
            return Err(TreeError::BadValue { leaf: index / values_per_leaf });
        }
        Ok(Self { leaves, logits, values, action_space, values_per_leaf })
    }

    /// Appends the logits of a leaf's legal moves.
    #[inline]
    pub(super) fn append_logits(&self, leaf: usize, list: &mut Vec<f32>) {
        match self.logits {
            Logits::Legal(all) => {
                let starts = self.leaves.action_starts();
                list.extend_from_slice(&all[starts[leaf]..starts[leaf + 1]]);
            }
            Logits::Dense(all) => {
                let row = &all[leaf * self.action_space..][..self.action_space];
                let actions = self.leaves.actions(leaf);
                list.extend(actions.iter().map(|&action| row[usize::from(action)]));
            }
        }
    }

    /// Returns the value of a leaf for each seat, from -1 to 1.
    #[inline]
    pub(super) fn values(&self, leaf: usize, mover: Player, seating: &Seating) -> [f32; 6] {
        let given = &self.values[leaf * self.values_per_leaf..][..self.values_per_leaf];
        if let [value] = given {
            let position = &self.leaves.positions()[leaf];
            return seating.values_from_movers(position, mover, value.clamp(-1.0, 1.0));
        }
        let mut values = [0.0; 6];
        for (player, value) in seating.in_turn_from(mover).zip(given) {
            values[player.index()] = value.clamp(-1.0, 1.0);
        }
        values
    }
}

/// Returns the index of the first number that is not valid, if there is one.
fn first_invalid(numbers: &[f32], is_valid: impl Fn(f32) -> bool) -> Option<usize> {
    // A loop with no early exit is vectorised, and nearly every answer is valid.
    if numbers.iter().fold(true, |so_far, &number| so_far & is_valid(number)) {
        return None;
    }
    numbers.iter().position(|&number| !is_valid(number))
}

/// The seats and the teams of a game, which stay the same throughout.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seating {
    /// For each seat, the first seat of its team, or `None` if the seat is empty.
    teams: [Option<Player>; 6],
    team_count: u8,
}

impl Seating {
    pub(super) fn of(position: &impl Game) -> Self {
        let mut seating = Self::default();
        for player in position.players() {
            let team = position.team_of(player);
            seating.teams[player.index()] = Some(team);
            seating.team_count += u8::from(team == player);
        }
        seating
    }

    /// Returns the players in the order of their seats, beginning with this one and going round.
    pub(super) fn in_turn_from(self, first: Player) -> impl Iterator<Item = Player> {
        let (before, after) = Player::ALL.split_at(first.index());
        after
            .iter()
            .chain(before)
            .copied()
            .filter(move |player| self.teams[player.index()].is_some())
    }

    /// Returns a value for each seat, when the model gave only the mover's.
    ///
    /// The mover's partners get the same value, and whoever has finished keeps its return. The
    /// other teams share the rest equally, so that the values of all the teams add up to 0.
    #[inline]
    fn values_from_movers(&self, position: &impl Encoding, mover: Player, value: f32) -> [f32; 6] {
        let own_team = self.teams[mover.index()];
        let mut playing_teams = self.teams;
        let mut rival_count = self.team_count - 1;
        let mut values = [0.0; 6];
        // With two teams, neither can have finished, since the game would then be decided.
        if rival_count > 1 {
            values = position.returns_so_far();
            for player in position.players().filter(|&player| position.rank_of(player).is_some()) {
                let is_first_seat_of_team = playing_teams[player.index()] == Some(player);
                rival_count -= u8::from(is_first_seat_of_team);
                playing_teams[player.index()] = None;
            }
        }

        // The teams that play on would each get this if they tied. What the mover gains over it,
        // its rivals lose.
        let if_tied = values[mover.index()];
        let rivals_value = if_tied + (if_tied - value) / f32::from(rival_count.max(1));
        let rivals_value = rivals_value.clamp(-1.0, 1.0);
        for (seat_value, team) in values.iter_mut().zip(playing_teams) {
            if team.is_some() {
                *seat_value = if team == own_team { value } else { rivals_value };
            }
        }
        values
    }
}
