//! The training data that self-play gives.

use alloc::vec::Vec;

use game_core::{CompactEncoding, Game, Player};

use super::evaluations::Seating;
use super::tree::Decision;
use crate::EncodedPositions;

/// What [`SelfPlay`](crate::SelfPlay) gives to train on, in flat arrays: a sample for each move of
/// the games that have ended, game after game.
///
/// A *return* is a player's result, from -1 for last to 1 for first. The returns and the search's
/// values have one number for each player of each sample. They begin with the mover and go round
/// the seats, as the observation does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Samples<G> {
    /// The positions in which the moves were chosen.
    pub positions: EncodedPositions<G>,
    /// The improved policies: a probability for each of
    /// [the positions' actions](EncodedPositions::all_actions).
    pub policies: Vec<f32>,
    /// The returns that the game ended with, discounted for the moves until then. Those of a
    /// truncated game are its [returns so far](game_core::Encoding::returns_so_far).
    pub returns: Vec<f32>,
    /// The returns that the search expected, which can stand in for those of a truncated game.
    pub search_values: Vec<f32>,
    /// For each sample, whether its game stopped at the move limit.
    pub truncated: Vec<bool>,
    /// The number of games.
    pub games: usize,
    /// How many of them stopped at the move limit.
    pub truncated_games: usize,
}

impl<G> Default for Samples<G> {
    fn default() -> Self {
        Self {
            positions: EncodedPositions::default(),
            policies: Vec::new(),
            returns: Vec::new(),
            search_values: Vec::new(),
            truncated: Vec::new(),
            games: 0,
            truncated_games: 0,
        }
    }
}

/// A move of a game of self-play, with the position in which it was chosen.
#[derive(Clone, Debug)]
pub(super) struct PlayedMove<G: CompactEncoding> {
    pub(super) position: G,
    pub(super) decision: Decision<G::Action>,
}

impl<G: CompactEncoding> Samples<G> {
    /// Adds a sample for each move of a game that ended in the position `last`.
    pub(super) fn add_game(
        &mut self,
        moves: &[PlayedMove<G>],
        last: &G,
        discount: f32,
        with_symmetries: bool,
    ) {
        let is_truncated = !last.is_decided();
        self.games += 1;
        self.truncated_games += usize::from(is_truncated);

        let final_returns = last.returns_so_far();
        for (ply, played) in moves.iter().enumerate() {
            let factor = libm::powf(discount, (moves.len() - ply) as f32);
            let returns = final_returns.map(|value| factor * value);
            let position = &played.position;

            self.positions.push(position);
            self.policies.extend_from_slice(&played.decision.policy);
            for player in in_turn(position) {
                self.returns.push(returns[player.index()]);
                self.search_values.push(played.decision.values[player.index()]);
            }
            if with_symmetries {
                for symmetry in position.distinct_symmetries().skip(1) {
                    self.add_image(played, symmetry, returns);
                }
            }
        }
        self.truncated.resize(self.positions.len(), is_truncated);
    }

    /// Adds the sample of a move as a symmetry maps it. The policy and the returns are reordered to
    /// match the moves and the players of the mapped position, which is called its *image*.
    fn add_image(&mut self, played: &PlayedMove<G>, symmetry: G::Symmetry, returns: [f32; 6]) {
        let PlayedMove { position, decision } = played;
        let image = position.map_position(symmetry);
        let policy_start = self.policies.len();
        let image_actions = self.positions.push(&image);
        self.policies.resize(policy_start + image_actions.len(), 0.0);
        for (action, &probability) in position.actions().zip(&decision.policy) {
            let image_action = image.compact_action_index(position.map_action(action, symmetry));
            let index = image_actions
                .iter()
                .position(|&legal| Some(legal) == image_action)
                .expect("a symmetry keeps moves legal");
            self.policies[policy_start + index] = probability;
        }
        for player in counterparts(position, &image) {
            self.returns.push(returns[player.index()]);
            self.search_values.push(decision.values[player.index()]);
        }
    }
}

/// Returns the players, beginning with the mover and going round the seats.
fn in_turn<G: Game>(position: &G) -> impl Iterator<Item = Player> + use<G> {
    let mover = position.turn_owner().expect("a player is to move in every sample");
    Seating::of(position).in_turn_from(mover)
}

/// Returns the teams that have no rank yet, in the order in which they are met from the mover.
fn unranked_teams(position: &impl Game) -> Vec<Player> {
    let mut teams = Vec::new();
    for player in in_turn(position).filter(|&player| position.rank_of(player).is_none()) {
        if !teams.contains(&position.team_of(player)) {
            teams.push(position.team_of(player));
        }
    }
    teams
}

/// Returns, for each player of an image in turn, a player of the original position who has the same
/// return.
///
/// A symmetry keeps the order of the teams that play on, but a reflection may move those who have
/// finished to other points in that order. Those players are matched by their ranks.
fn counterparts<G: Game>(original: &G, image: &G) -> Vec<Player> {
    let original_teams = unranked_teams(original);
    let image_teams = unranked_teams(image);
    let counterpart = |player: Player| {
        let found = match image_teams.iter().position(|&team| team == image.team_of(player)) {
            Some(order) => original_teams.get(order).copied(),
            None => {
                original.players().find(|&seat| original.rank_of(seat) == image.rank_of(player))
            }
        };
        found.expect("a symmetry keeps the teams and their ranks")
    };
    in_turn(image).map(counterpart).collect()
}
