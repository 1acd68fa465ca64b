//! Positions and moves as numbers, for training models. This file has the encoding in planes of
//! floats, and `compact.rs` has the one in bytes.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *score* is the number of squares that a throw lets a piece move.

mod compact;

use game_core::{BufferLength, Encoding};

use crate::{Action, Move, Position};

// These are the planes of an observation.
const MOVER_TOPS: usize = 0;
const OPPONENT_TOPS: usize = 1;
const MOVER_PIECES: usize = 2;
const OPPONENT_PIECES: usize = 3;
const SCORE: usize = 4;

/// The number of planes under the default rules. Two throws a turn add one more.
const PLANES: usize = 5;

/// A symmetry of the game, which maps each position to one that plays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Swaps the colours and the ends of the board.
    Mirror,
}

impl Position {
    /// Returns the action index of the pass. It is the number that the mover gives to the far
    /// spiral, which no move starts from.
    #[inline]
    fn pass_index(&self) -> usize {
        usize::from(self.rules().track()) + 1
    }

    /// Returns the number of squares, with both spirals.
    #[inline(always)]
    fn square_count(&self) -> usize {
        self.pass_index() + 1
    }

    /// Returns the action index of a legal move.
    #[inline]
    fn index_of(&self, legal: Move) -> usize {
        legal.origin().map_or(self.pass_index(), |origin| self.relative_square(origin).into())
    }
}

/// Squares are counted from the mover's spiral, as Red counts them.
///
/// - **Actions:** the origin, from 0 for entering to `track`, and `track + 1` for the pass.
/// - **Observation:** 5 planes of `track + 2` squares. Planes 0 and 1 have 1 where the mover and
///   the opponent have a piece on top or waiting. Planes 2 and 3 have the numbers of their pieces.
///   Plane 4 has a single 1, whose square is the score. That is square 0 before the throw, and the
///   last square for any score beyond it. With two throws a turn there is a sixth plane, which is
///   full of 1 while another throw is to come.
/// - **Symmetries:** the identity and the mirror, which changes no observation or index. So the
///   identity alone is [distinct](Encoding::distinct_symmetries).
impl Encoding for Position {
    type Symmetry = Symmetry;

    fn action_space(&self) -> usize {
        self.pass_index() + 1
    }

    #[inline]
    fn action_index(&self, action: Action) -> Option<usize> {
        match action.to_move()?.origin() {
            // No move starts off the board, or on the far spiral, whose index is that of the pass.
            Some(origin) if usize::from(origin) > self.pass_index() => None,
            Some(origin) => {
                let index = usize::from(self.relative_square(origin));
                (index < self.pass_index()).then_some(index)
            }
            None => Some(self.pass_index()),
        }
    }

    #[inline]
    fn action_at(&self, index: usize) -> Option<Action> {
        let moves = self.legal_moves();
        let origin = self.relative_square(index as u8);
        if index >= self.pass_index() {
            let is_legal_pass = moves.must_pass && index == self.pass_index();
            return is_legal_pass.then_some(Move::PASS.into());
        }
        if !moves.origins.contains(origin) {
            return None;
        }
        Some(Move::new(origin, moves.landing(origin)).into())
    }

    fn observation_shape(&self) -> [usize; 2] {
        [PLANES + usize::from(self.rules().throws() == 2), self.square_count()]
    }

    fn write_observation(&self, buffer: &mut [f32]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.observation_len())?;
        buffer.fill(0.0);

        let squares = self.square_count();
        for occupied in self.occupied_squares() {
            let column = usize::from(self.relative_square(occupied.square));
            let tops = if occupied.is_mover_on_top { MOVER_TOPS } else { OPPONENT_TOPS };
            buffer[tops * squares + column] = 1.0;
            buffer[MOVER_PIECES * squares + column] = occupied.mover_pieces.into();
            buffer[OPPONENT_PIECES * squares + column] = occupied.opponent_pieces.into();
        }

        let score = usize::from(self.score().unwrap_or(0));
        buffer[SCORE * squares + score.min(squares - 1)] = 1.0;
        // With one throw a turn there is no further plane, and this fills nothing.
        buffer[PLANES * squares..].fill(self.throws_again().into());
        Ok(())
    }

    fn action_indexes(&self) -> impl Iterator<Item = usize> {
        self.legal_moves().into_iter().map(|chosen| self.index_of(chosen))
    }

    #[inline]
    fn returns(&self) -> [f32; 6] {
        let mut returns = [0.0; 6];
        if let Some(winner) = self.winner() {
            returns[winner.index()] = 1.0;
            returns[winner.opposite().index()] = -1.0;
        }
        returns
    }

    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        [Symmetry::Identity, Symmetry::Mirror].into_iter()
    }

    fn distinct_symmetries(&self) -> impl Iterator<Item = Symmetry> {
        [Symmetry::Identity].into_iter()
    }

    #[inline]
    fn is_decided(&self) -> bool {
        self.is_over()
    }

    #[inline]
    fn returns_so_far(&self) -> [f32; 6] {
        self.returns()
    }

    fn map_position(&self, symmetry: Symmetry) -> Self {
        if symmetry == Symmetry::Mirror { self.mirrored() } else { *self }
    }

    fn map_action(&self, action: Action, symmetry: Symmetry) -> Action {
        match (symmetry, action.to_move().and_then(Move::ends)) {
            (Symmetry::Mirror, Some((from, to))) => {
                Move::new(self.rules().mirrored(from), self.rules().mirrored(to)).into()
            }
            _ => action,
        }
    }
}
