//! How the episodes of a batch or of self-play begin.

use alloc::vec::Vec;

use game_core::rand::rngs::Xoshiro256PlusPlus;
use game_core::{CompactEncoding, Game, Turn, random};

use super::error::BatchError;

/// The random generator for dice, openings and noise. It gives the same numbers on every platform.
pub(crate) type SeededRng = Xoshiro256PlusPlus;

/// The positions from which episodes begin, and the random moves that follow.
#[derive(Clone, Debug)]
pub(crate) struct Starts<G> {
    /// This list is never empty.
    positions: Vec<G>,
    /// The most random moves that are played from one of them.
    pub(crate) max_opening_moves: u16,
}

impl<G: CompactEncoding> Starts<G> {
    pub(crate) fn new(positions: &[G]) -> Result<Self, BatchError> {
        let first = positions.first().ok_or(BatchError::NoStart)?;
        if positions.iter().any(|position| matches!(position.turn(), Turn::Over(_))) {
            return Err(BatchError::GameOver);
        }
        BatchError::check_same_encoding(first, positions)?;
        Ok(Self { positions: positions.to_vec(), max_opening_moves: 0 })
    }

    pub(crate) fn first(&self) -> &G {
        &self.positions[0]
    }

    /// Draws the first position of an episode, and throws its dice.
    #[inline(always)]
    pub(crate) fn draw(&self, rng: &mut SeededRng) -> G {
        let mut position = *self.first();
        if self.positions.len() > 1 || self.max_opening_moves > 0 {
            // The call gets a copy, so that the caller's generator can stay in registers.
            let mut copy = rng.clone();
            position = self.draw_varied(&mut copy);
            *rng = copy;
        }
        throw_dice(&mut position, rng);
        position
    }

    /// Draws one of the positions, and plays a random number of random moves from it. It stops
    /// short of any move that would decide the game.
    #[inline(never)]
    fn draw_varied(&self, rng: &mut SeededRng) -> G {
        let index = random::below(self.positions.len() as u32, rng);
        let mut position = self.positions[index as usize];
        throw_dice(&mut position, rng);
        for _ in 0..random::below(u32::from(self.max_opening_moves) + 1, rng) {
            let Some(action) = random::action(&position, rng) else { break };
            let mut next = position.after(action);
            throw_dice(&mut next, rng);
            if next.is_decided() {
                break;
            }
            position = next;
        }
        position
    }
}

/// Throws the dice for as long as the game awaits a throw, and returns the turn that follows.
#[inline(always)]
pub(crate) fn throw_dice<G: Game>(position: &mut G, rng: &mut SeededRng) -> Turn {
    loop {
        let turn = position.turn();
        if turn == Turn::Chance
            && let Some(outcome) = position.outcome_at(|total| random::below(total, rng))
        {
            position.apply_unchecked(outcome);
        } else {
            return turn;
        }
    }
}
