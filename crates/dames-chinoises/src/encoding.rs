use game_core::{BufferLength, Encoding};
use hexboard::{Hole, Symmetry};

use crate::{Colour, Move, Position};

const PASS_INDEX: usize = Hole::COUNT * Hole::COUNT;

/// The board is turned so that the mover starts at the top, as `A` does.
///
/// - **Actions:** `121 × origin + destination`, by the indexes of the turned holes, and 14,641 for
///   the pass.
/// - **Observation:** 6 planes of 121 holes, with 1 for a peg. Plane 0 is the mover's, and plane
///   `k` is that of the colour `k` corners further clockwise.
/// - **Symmetries:** the 6 rotations and, with one or two colours in play, the 6 reflections,
///   which would reverse the order of more. A diamond has only those that keep its shape. A
///   rotation changes no observation or index.
impl Encoding for Position {
    type Symmetry = Symmetry;

    fn action_space(&self) -> usize {
        PASS_INDEX + 1
    }

    #[inline]
    fn action_index(&self, action: Move) -> Option<usize> {
        let ends = action.transformed(self.side_to_play().viewpoint()).ends();
        Some(ends.map_or(PASS_INDEX, |(from, to)| Hole::COUNT * from.index() + to.index()))
    }

    fn action_at(&self, index: usize) -> Option<Move> {
        if index == PASS_INDEX {
            return Some(Move::PASS);
        }
        let (from, to) = (index / Hole::COUNT, index % Hole::COUNT);
        let seen = Move::new(Hole::from_index(from)?, Hole::from_index(to)?);
        Some(seen.transformed(self.side_to_play().viewpoint().inverse()))
    }

    fn observation_shape(&self) -> [usize; 2] {
        [Colour::ALL.len(), Hole::COUNT]
    }

    fn write_observation(&self, buffer: &mut [f32]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.observation_len())?;
        buffer.fill(0.0);
        let view = self.side_to_play().viewpoint();
        for colour in self.seats().iter() {
            let plane = &mut buffer[Hole::COUNT * colour.transformed(view).index()..];
            let pegs = self.pegs(colour).iter_unordered();
            pegs.for_each(|hole| plane[hole.transformed(view).index()] = 1.0);
        }
        Ok(())
    }

    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let all = Symmetry::ALL.into_iter().take(if self.playing().len() <= 2 { 12 } else { 6 });
        all.filter(|&symmetry| self.rules().board().has_symmetry(symmetry))
    }

    fn map_position(&self, symmetry: Symmetry) -> Self {
        self.transformed(symmetry)
    }

    fn map_action(&self, action: Move, symmetry: Symmetry) -> Move {
        action.transformed(symmetry)
    }
}
