//! The three searches, and the choice among them.
//!
//! | Search | When |
//! |---|---|
//! | [`race`] | The mover is alone, or has passed all the other colours |
//! | [`duel`] | Two colours face each other |
//! | [`crowd`] | Any other position |

mod chance;
mod crowd;
mod decay;
pub(crate) mod duel;
mod move_table;
pub(crate) mod race;
mod request;
mod spreads;
mod teams;

use alloc::vec::Vec;

use dames_chinoises::{Colour, Position};
use game_search::Table;

use crate::evaluation::{Evaluation, Task, is_race};
use race::Plan;
pub(crate) use request::{RatedMove, Request};
pub(crate) use teams::team_leaders;

/// Returns the best moves of a request, the best first, by the search that suits its position.
///
/// A duel uses the transposition `table`. A race starts from the `known` way home, and leaves its
/// own there.
pub(crate) fn rate_moves(
    request: &Request,
    table: &Table,
    known: &mut Option<Plan>,
) -> Vec<RatedMove> {
    if is_race(request.position, request.mover()) {
        return race::rate_moves(request, known);
    }
    match request.sole_rival() {
        Some(rival) if suits_duel(request.position, rival) => {
            duel::rate_moves(request, rival, table)
        }
        _ => crowd::rate_moves(request),
    }
}

/// Returns whether a duel can judge the mover against this rival. Its network knows only two
/// colours that face each other on an otherwise empty board, but the untrained evaluation, by
/// distances alone, suits any two.
fn suits_duel(position: &Position, rival: Colour) -> bool {
    let are_facing_alone =
        position.seats().len() == 2 && rival == position.side_to_play().opposite();
    are_facing_alone || !Evaluation::shipped(Task::Duel, position).is_trained()
}
