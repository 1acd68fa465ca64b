//! Judges a position with one or two colours in play, by the moves that each still needs.

pub(crate) mod features;
mod weights;

use alloc::vec::Vec;

use dames_chinoises::{Colour, Jumps, Move, Position};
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
    &weights::WEIGHTS[usize::from(has_long_jumps)][position.playing().len().clamp(1, 2) - 1]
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
        if !view.is_retreat(from, to) {
            let (from, to) = (view.sight(from), view.sight(to));
            let [before, after] = [from, to].map(|sight| weights[CELL + usize::from(sight.cell)]);
            let bonus = if usize::from(from.distance) == rear { rear_bonus } else { 0 };
            visit(candidate, i32::from(before) - i32::from(after) + bonus);
        }
    });
}

/// The evaluation of one search.
pub(crate) struct Judge<'search> {
    pub(crate) weights: &'search Weights,
    /// The other colour that was playing when it began, if any.
    pub(crate) rival: Option<Colour>,
    pub(crate) root_moves: &'search [Move],
}

impl Evaluator<Position> for Judge<'_> {
    fn evaluate(&self, position: &Position, player: Player) -> i32 {
        let to_go = |colour: Colour| moves_to_go(position, colour, self.weights);
        self.rival.map_or(0, to_go) - to_go(player.into())
    }

    /// A win once the colour is home, and a loss once its rival is.
    #[inline]
    fn settled(&self, position: &Position, player: Player) -> Option<i32> {
        if position.place(player.into()).is_some() {
            return Some(WIN);
        }
        let is_beaten = self.rival.is_some_and(|rival| position.place(rival).is_some());
        (is_beaten || position.is_over()).then_some(-WIN)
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
