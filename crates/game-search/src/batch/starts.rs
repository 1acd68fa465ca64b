//! How the episodes of a batch or of self-play begin.

use alloc::vec::Vec;

use game_core::rand::rngs::Xoshiro256PlusPlus;
use game_core::{CompactEncoding, Game, Turn, random};

use super::error::BatchError;

pub(crate) type Generator = Xoshiro256PlusPlus;

#[derive(Clone, Debug)]
pub(crate) struct Starts<G> {
    /// There is at least one.
    positions: Vec<G>,
    /// The most random moves that are played from one of them.
    pub(crate) opening: u16,
}

impl<G: CompactEncoding> Starts<G> {
    pub(crate) fn new(positions: &[G]) -> Result<Self, BatchError> {
        let first = positions.first().ok_or(BatchError::NoStart)?;
        if positions.iter().any(|position| matches!(position.turn(), Turn::Over(_))) {
            return Err(BatchError::GameOver);
        }
        BatchError::check_sizes(first, positions)?;
        Ok(Self { positions: positions.to_vec(), opening: 0 })
    }

    pub(crate) fn first(&self) -> &G {
        &self.positions[0]
    }

    /// The first position of an episode, with its dice thrown.
    #[inline(always)]
    pub(crate) fn draw(&self, dice: &mut Generator) -> G {
        let mut position = *self.first();
        if self.positions.len() > 1 || self.opening > 0 {
            // The call gets a copy, so that the caller's generator can stay in registers.
            let mut copy = dice.clone();
            position = self.draw_varied(&mut copy);
            *dice = copy;
        }
        throw_dice(&mut position, dice);
        position
    }

    #[inline(never)]
    fn draw_varied(&self, dice: &mut Generator) -> G {
        let index = random::below(self.positions.len() as u32, dice);
        let mut position = self.positions[index as usize];
        throw_dice(&mut position, dice);
        for _ in 0..random::below(u32::from(self.opening) + 1, dice) {
            let Some(action) = random::action(&position, dice) else { break };
            let mut next = position.after(action);
            throw_dice(&mut next, dice);
            if next.is_decided() {
                break;
            }
            position = next;
        }
        position
    }
}

/// Throws the dice while chance is to act, and returns the turn that follows.
#[inline(always)]
pub(crate) fn throw_dice<G: Game>(position: &mut G, dice: &mut Generator) -> Turn {
    loop {
        let turn = position.turn();
        if turn == Turn::Chance
            && let Some(outcome) = position.outcome_at(|total| random::below(total, dice))
        {
            position.apply_unchecked(outcome);
        } else {
            return turn;
        }
    }
}
