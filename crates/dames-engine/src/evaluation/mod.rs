//! Judges a position by the number of moves that each colour still needs.

pub(crate) mod features;
mod weights;

use alloc::vec::Vec;

use dames_chinoises::{Colour, Jumps, Move, Position, Seats};
use game_core::Player;
use game_search::{Evaluator, WIN};

use crate::view::View;
use features::{CELL, FEATURES, REAR, visit_features};

/// The worth of one move, in scores and weights.
pub const MOVE: i32 = 1000;

/// One for each feature.
pub type Weights = [i16; FEATURES];

/// The fitted weights for the jump rule and the number of colours in play.
pub(crate) fn weights_for(position: &Position) -> &'static Weights {
    let has_long_jumps = position.rules().jumps() != Jumps::Classic;
    &weights::WEIGHTS[usize::from(has_long_jumps)][position.playing().len().clamp(1, 3) - 1]
}

/// An estimate of the moves that a colour still needs, times [`MOVE`].
pub(crate) fn moves_to_go(position: &Position, colour: Colour, weights: &Weights) -> i32 {
    let mut total = 0;
    visit_features(position, colour, |feature, size| total += i32::from(weights[feature]) * size);
    total
}

/// Visits the moves that do not go back, each with a quick guess at what it saves.
#[inline]
pub(crate) fn visit_advances(
    position: &Position,
    weights: &Weights,
    mut visit: impl FnMut(Move, i32),
) {
    let Some(mover) = position.mover() else { return };
    let view = View::of(mover);
    let rear = view.rear(position.pegs(mover)) as usize;
    let rear_bonus =
        i32::from(weights[REAR + rear] - weights[REAR + rear.saturating_sub(1)]).max(0);
    position.legal_moves().into_iter().for_each(|candidate| {
        let Some((from, to)) = candidate.ends() else { return visit(candidate, 0) };
        let (from, to) = (view.sight(from), view.sight(to));
        if to.row >= from.row || to.distance <= from.distance {
            let [before, after] = [from, to].map(|sight| weights[CELL + usize::from(sight.cell)]);
            let bonus = if usize::from(from.distance) == rear { rear_bonus } else { 0 };
            visit(candidate, i32::from(before) - i32::from(after) + bonus);
        }
    });
}

/// The evaluation of one search.
pub(crate) struct Judge<'search> {
    pub(crate) weights: &'search Weights,
    /// The other colours that were playing when it began.
    pub(crate) rivals: Seats,
    pub(crate) root_moves: &'search [Move],
}

/// A win once the colour is home, and a loss once it can no longer beat any of its rivals.
#[inline]
pub(crate) fn settled(position: &Position, colour: Colour, rivals: Seats) -> Option<i32> {
    if position.place(colour).is_some() {
        return Some(WIN);
    }
    let is_last = !rivals.is_empty() && position.playing().len() == 1;
    (position.is_over() || is_last).then_some(-WIN)
}

impl Evaluator<Position> for Judge<'_> {
    fn evaluate(&self, position: &Position, player: Player) -> i32 {
        let to_go = |colour: Colour| moves_to_go(position, colour, self.weights);
        let rivals: i32 = self.rivals.iter().map(to_go).sum();
        rivals / self.rivals.len().max(1) as i32 - to_go(player.into())
    }

    #[inline]
    fn settled(&self, position: &Position, player: Player) -> Option<i32> {
        settled(position, player.into(), self.rivals)
    }

    fn candidates(&self, position: &Position, moves: &mut Vec<(Move, i32)>) {
        visit_advances(position, self.weights, |candidate, saving| moves.push((candidate, saving)));
    }

    fn root_candidates(&self, position: &Position, moves: &mut Vec<(Move, i32)>) {
        let mut advances = Vec::new();
        self.candidates(position, &mut advances);
        moves.extend(self.root_moves.iter().map(|&allowed| {
            let advance = advances.iter().find(|(candidate, _)| *candidate == allowed);
            advance.copied().unwrap_or((allowed, -WIN))
        }));
    }

    #[inline]
    fn reduction(&self, depth: u32, tried: usize) -> u32 {
        match tried {
            _ if tried >= 6 + 4 * depth as usize => depth,
            _ if depth < 3 => 0,
            0..3 => 0,
            3..12 => 1,
            _ => 2,
        }
    }
}
