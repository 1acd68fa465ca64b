//! The teams and turns of the colours that are still playing. A colour with no partner is a team of
//! one.

use dames_chinoises::{Colour, Position, Seats};

use crate::evaluation::MOVE;

/// A number for each colour, by the colour's index.
pub(crate) type ByColour = [i32; 6];

/// Returns the members of a colour's team that are still playing.
pub(super) fn playing_team(position: &Position, colour: Colour) -> Seats {
    let team = position.rules().teams().of(colour);
    team.iter().filter(|&member| position.playing().contains(member)).collect()
}

/// Returns one colour from each team that is still playing.
pub(crate) fn team_leaders(position: &Position) -> impl Iterator<Item = Colour> + Clone {
    let is_leader = |&colour: &Colour| playing_team(position, colour).iter().next() == Some(colour);
    position.playing().iter().filter(is_leader)
}

/// Returns the part of a round that a colour must wait for its turn, in thousandths of a round. It
/// decides between colours that need the same number of moves.
pub(super) fn wait_for_turn(position: &Position, colour: Colour) -> i32 {
    let seats_after_mover = |seat: Colour| (seat.index() + 6 - position.side_to_play().index()) % 6;
    let moves_sooner = |&other: &Colour| seats_after_mover(other) < seats_after_mover(colour);
    let turns_to_wait = position.playing().iter().filter(moves_sooner).count();
    MOVE * turns_to_wait as i32 / position.playing().len() as i32
}
