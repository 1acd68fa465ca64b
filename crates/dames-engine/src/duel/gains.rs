//! Remembers what each move gained when it was last judged.
//!
//! The positions of one search are much alike, so a move that gained little in one gains little in
//! the next. Most moves then need not go through the network at all.

use alloc::{vec, vec::Vec};

use dames_chinoises::Move;

use super::node::Node;
use crate::children::Children;
use crate::network::Evaluation;
use crate::view::View;

/// The gain of a move that has not been judged, so that it always is.
const UNKNOWN: i16 = i16::MAX;

/// The gain of a retreat, so that it never is.
const RETREAT: i16 = i16::MIN;

const MOVES_OF_A_SIDE: usize = 128 * 128;

/// By side, then by move: its static evaluation less that of a pass.
#[derive(Debug)]
pub(super) struct Gains(Vec<i16>);

#[inline(always)]
fn slot(played: Move) -> usize {
    played.ends().map_or(0, |(from, to)| from.index() << 7 | to.index()) % MOVES_OF_A_SIDE
}

impl Gains {
    pub(super) fn new() -> Self {
        Self(vec![UNKNOWN; 2 * MOVES_OF_A_SIDE])
    }

    /// Judges the advances that are expected to score above the `bar`, or all if there is none.
    /// Returns the best score that is expected of the others.
    #[inline]
    pub(super) fn judge(
        &mut self,
        evaluation: &Evaluation,
        node: &Node,
        side: usize,
        bar: Option<i32>,
        children: &mut Children,
    ) -> Option<i32> {
        let gains = &mut self.0[side * MOVES_OF_A_SIDE..][..MOVES_OF_A_SIDE];
        let Some(after_pass) = node.evaluate(evaluation, Move::PASS) else {
            children.list_advances(&node.position, node.mover);
            node.score(evaluation, children);
            return None;
        };
        let mut best_left_out = RETREAT;
        if let Some(bar) = bar {
            let least = (bar - after_pass).clamp(RETREAT.into(), i32::from(UNKNOWN) - 1) as i16;
            children.list_all(&node.position);
            children.retain(|played| {
                let gain = gains[slot(played)];
                best_left_out = best_left_out.max(if gain > least { RETREAT } else { gain });
                gain > least
            });
            let view = View::of(&node.position, node.mover);
            children.retain(|played| {
                let is_retreat = played.ends().is_some_and(|(from, to)| view.is_retreat(from, to));
                if is_retreat {
                    gains[slot(played)] = RETREAT;
                }
                !is_retreat
            });
        }
        if bar.is_none() || (children.is_empty() && best_left_out == RETREAT) {
            children.list_advances(&node.position, node.mover);
        }
        node.score(evaluation, children);
        for (played, score) in children.iter() {
            let gain = (score - after_pass).clamp(i32::from(RETREAT) + 1, UNKNOWN.into());
            gains[slot(played)] = gain as i16;
        }
        (best_left_out > RETREAT).then(|| after_pass + i32::from(best_left_out))
    }
}
