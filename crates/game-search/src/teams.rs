//! Lists the teams of a game. A player with no partner is a team of one, and a team is known by its
//! first seat.

use game_core::{Game, Player};

/// Returns the first seat of each team.
pub(crate) fn teams(position: &impl Game) -> impl Iterator<Item = Player> {
    position.players().filter(|&player| position.team_of(player) == player)
}

/// Returns the teams that have finished first. There is more than one only if the rules let them
/// tie.
pub(crate) fn winning_teams(position: &impl Game) -> impl Iterator<Item = Player> {
    teams(position).filter(|&team| position.rank_of(team) == Some(1))
}
