use game_core::{BufferLength, Encoding};

use crate::{Action, Colour, Move, Position};

const PLANES: usize = 5;

/// A map of the game on to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Swaps the colours and the ends of the board.
    Mirror,
}

impl Position {
    /// A square as the mover counts it, from its own spiral. The map is its own inverse.
    fn seen(&self, square: u8) -> u8 {
        if self.side_to_play() == Colour::Red { square } else { self.rules().mirrored(square) }
    }

    fn pass_index(&self) -> usize {
        usize::from(self.rules().track()) + 1
    }
}

/// Squares are counted from the mover's spiral, as Red counts them.
///
/// - **Actions:** the origin, from 0 for entering to `track`, and `track + 1` for the pass.
/// - **Observation:** 5 planes of `track + 2` squares. Planes 0 and 1 have 1 where the mover and
///   the opponent have a piece on top or waiting. Planes 2 and 3 have the numbers of their pieces.
///   Plane 4 has 1 at the score, at 0 before the throw, and at `track + 1` for any higher score.
///   With two throws a turn there is a sixth, full of 1 while another throw is to come.
/// - **Symmetries:** the identity and the mirror, which changes no observation or index.
impl Encoding for Position {
    type Symmetry = Symmetry;

    fn action_space(&self) -> usize {
        self.pass_index() + 1
    }

    #[inline]
    fn action_index(&self, action: Action) -> Option<usize> {
        match action.to_move()?.origin() {
            Some(origin) => Some(self.seen(origin).into()).filter(|&at| at < self.pass_index()),
            None => Some(self.pass_index()),
        }
    }

    fn action_at(&self, index: usize) -> Option<Action> {
        let mut actions = self.legal_moves().into_iter().map(Action::Move);
        actions.find(|&action| self.action_index(action) == Some(index))
    }

    fn observation_shape(&self) -> [usize; 2] {
        [PLANES + usize::from(self.rules().throws() == 2), self.pass_index() + 1]
    }

    fn write_observation(&self, buffer: &mut [f32]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.observation_len())?;
        buffer.fill(0.0);
        let [_, squares] = self.observation_shape();
        let sides = [self.side_to_play(), self.side_to_play().opposite()];
        for (side, colour) in sides.into_iter().enumerate() {
            let mut write = |square: u8, is_on_top: bool, count: u8| {
                let cell = side * squares + usize::from(self.seen(square));
                (buffer[cell], buffer[cell + 2 * squares]) = (is_on_top.into(), count.into());
            };
            write(self.rules().spiral(colour), self.waiting(colour) > 0, self.waiting(colour));
            for (square, pile) in self.piles() {
                write(square, pile.owner() == colour, pile.count(colour));
            }
        }
        buffer[4 * squares + usize::from(self.score().unwrap_or(0)).min(squares - 1)] = 1.0;
        buffer[PLANES * squares..].fill(self.throws_again().into());
        Ok(())
    }

    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        [Symmetry::Identity, Symmetry::Mirror].into_iter()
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
