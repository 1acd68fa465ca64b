//! The play of the two lowest levels.

use dames_chinoises::{Colour, Move, Position};
use game_core::{random, support::seeded};

use crate::etiquette;
use crate::view::{View, away};

/// The best of `glances` forward moves drawn at random. It is `None` when there is no forward
/// move or the last pegs need placing, which takes a search.
pub(crate) fn choose(position: &Position, mover: Colour, glances: u32, seed: u64) -> Option<Move> {
    let (view, mut rng) = (View::of(mover), seeded(position, seed));
    let mut moves = etiquette::allowed_moves(position, mover);
    moves.retain(|&candidate| view.gain(candidate) > 0);
    if moves.is_empty()
        || view.rear(away(position, mover)) <= view.rear(position.rules().goal(mover)) + 2
    {
        return None;
    }
    let drawn = (0..glances).map(|_| moves[random::below(moves.len() as u32, &mut rng) as usize]);
    drawn.max_by_key(|&candidate| {
        (view.gain(candidate), candidate.origin().map(|peg| view.distance(peg)))
    })
}
