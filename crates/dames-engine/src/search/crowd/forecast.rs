//! What the network expects of every colour in a game of three to six, after each move that is
//! worth a look.
//!
//! A *forecast* is a move with every colour's delay after it. A colour's *delay* is how much later
//! it is expected home than it was at the root of the search. Scores and delays are in thousandths
//! of a move.

use alloc::{boxed::Box, vec::Vec};

use dames_chinoises::{Colour, Move, Position};
use game_core::Game;

use super::interests::Delays;
use super::root::{FINISH_BONUS, Root};
use crate::evaluation::{HOME, MOVE, Owner, ScoredMove, ScoredMoves, Tempo, is_nearly_home};
use crate::search::teams::ByColour;

/// How far a move's score for the mover can be below the best before it gets no forecast. No delay
/// to the rivals is expected to make up for more.
const MARGIN: i32 = 1500;

/// How many of the mover's best moves are also judged for the other colours.
const MOST_MOVES: usize = 10;

/// The moves to go that the mover is charged for ending the game in a rival's favour, by filling
/// that rival's goal.
const FORFEIT_COST: i32 = 20 * MOVE;

/// A move, and what is expected after it.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    pub(super) played: Move,
    pub(super) delays: Delays,
    /// Whether the move decides which team is the next to finish.
    pub(super) is_decisive: bool,
}

/// Makes the forecasts for the positions of one search. Its buffers serve them all.
pub(super) struct Forecaster<'search> {
    root: &'search Root<'search>,
    scored: Box<ScoredMoves>,
    /// The moves that get a forecast, with their scores for the mover's own way home.
    chosen: Vec<ScoredMove>,
    /// The same moves without their scores.
    chosen_moves: Vec<Move>,
    /// One colour's estimate after each of them.
    estimates: Vec<i32>,
    forecasts: Vec<Forecast>,
}

impl<'search> Forecaster<'search> {
    pub(super) fn new(root: &'search Root<'search>) -> Self {
        Self {
            root,
            scored: Box::default(),
            chosen: Vec::new(),
            chosen_moves: Vec::new(),
            estimates: Vec::new(),
            forecasts: Vec::new(),
        }
    }

    /// Returns a forecast for each of these legal moves of the root, in the same order.
    pub(super) fn for_root_moves(&mut self, moves: &[Move]) -> &[Forecast] {
        let position = self.root.position;
        let scored = self.scored.list(moves).score_way_home(self.root.evaluation, position);
        self.chosen.clear();
        self.chosen.extend(scored.iter());
        self.for_chosen_moves(position, [0; 6])
    }

    /// Returns a forecast for each of the mover's better moves, in a position that the colours have
    /// reached by playing `moves_made` moves each.
    pub(super) fn for_best_moves(
        &mut self,
        position: &Position,
        moves_made: ByColour,
    ) -> &[Forecast] {
        let scored =
            self.scored.list_advances(position).score_way_home(self.root.evaluation, position);
        let threshold = scored.best().score - MARGIN;
        self.chosen.clear();
        self.chosen.extend(scored.iter().filter(|choice| choice.score > threshold));
        if self.chosen.len() > MOST_MOVES {
            self.chosen.sort_by_key(|choice| -choice.score);
            self.chosen.truncate(MOST_MOVES);
        }
        self.for_chosen_moves(position, moves_made)
    }

    fn for_chosen_moves(&mut self, position: &Position, moves_made: ByColour) -> &[Forecast] {
        let mover = position.side_to_play();
        self.forecast_for_mover(position, moves_made[mover.index()] + 1);
        self.chosen_moves.clear();
        self.chosen_moves.extend(self.chosen.iter().map(|choice| choice.played));
        for other in self.root.position.playing().iter().filter(|&colour| colour != mover) {
            self.forecast_for_other(position, other, moves_made[other.index()]);
        }
        &self.forecasts
    }

    /// Starts the forecasts, with the mover's delay in each. `moves_made` includes the chosen move.
    fn forecast_for_mover(&mut self, position: &Position, moves_made: i32) {
        let mover = position.side_to_play();
        let may_end = position.playing().iter().any(|colour| is_nearly_home(position, colour));
        self.forecasts.clear();
        for &ScoredMove { played, score } in &self.chosen {
            let is_decisive = may_end && is_decided(&position.after(played), mover);
            let to_go = match score {
                HOME if is_decisive => -FINISH_BONUS,
                HOME => 0,
                _ if is_decisive => FORFEIT_COST,
                _ => (-score).max(MOVE),
            };
            let mut delays = [0; 6];
            delays[mover.index()] = self.root.delay(mover, moves_made, to_go);
            self.forecasts.push(Forecast { played, delays, is_decisive });
        }
    }

    /// Adds to each forecast the delay of a colour that is not the mover.
    fn forecast_for_other(&mut self, position: &Position, other: Colour, moves_made: i32) {
        let is_playing = position.playing().contains(other);
        self.estimates.resize(self.chosen.len(), 0);
        if is_playing {
            let tempo = Tempo::after_move(position.playing(), position.side_to_play(), other);
            let accumulator = self.root.evaluation.accumulator(position, other);
            accumulator.estimate_after_each(
                Owner::Other,
                &self.chosen_moves,
                tempo,
                &mut self.estimates,
            );
        }
        for (forecast, &estimate) in self.forecasts.iter_mut().zip(&self.estimates) {
            let to_go = if is_playing { estimate.max(MOVE) } else { 0 };
            forecast.delays[other.index()] = self.root.delay(other, moves_made, to_go);
        }
    }
}

/// Returns whether the game is over, or the team of the colour that has just moved is home.
pub(super) fn is_decided(position: &Position, last_mover: Colour) -> bool {
    position.is_over() || position.rank(last_mover).is_some()
}
