//! The move generator: one generic routine, compiled for each SIMD level and chosen at run time.
//!
//! A jump moves a peg an even distance along both coordinates, so a chain stays in one of the
//! four classes of holes, and a class fits a `u64`. One vector therefore floods from four pegs.

mod board;
mod dispatch;
mod flood;
mod generate;
mod house;
mod masks;
mod one_peg;
mod replies;
mod routes;
mod word;

use fearless_simd::Level;

pub(crate) use dispatch::Job;
pub use dispatch::{Dispatch, Only};
pub(crate) use one_peg::MovingPeg;
pub(crate) use routes::RouteBuffer;

use crate::moves::LIST_ROOM;
use crate::{Colour, Move, MoveList, Moves, Position};
use generate::{Count, CountRestricted, Gather, Group, Pick};
use replies::CountReplies;
use routes::WriteRoutes;

/// The generator at one SIMD level. It is no part of the API, and is public for the tests.
#[derive(Clone, Copy, Debug)]
pub struct Kernel<D = Level>(pub D);

impl Kernel {
    /// The best level that the processor has.
    #[inline(always)]
    pub(crate) fn best() -> Self {
        Self(Level::try_detect().unwrap_or(Level::baseline()))
    }
}

impl<D: Dispatch> Kernel<D> {
    #[inline]
    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        dispatch::run(self.0, job)
    }

    /// The number of the mover's steps and chains.
    #[inline]
    pub fn count(self, position: &Position) -> usize {
        let jumps = position.rules().jumps();
        // In one function with the default count, the house rules would cost it registers.
        if position.rules().restricts_landing() {
            dispatch::run_under(self.0, jumps, CountRestricted { position })
        } else {
            dispatch::run_under(self.0, jumps, Count { position })
        }
    }

    /// The mover's steps and chains, or else a pass.
    #[inline]
    pub fn moves(self, position: &Position) -> Moves {
        dispatch::run_under(self.0, position.rules().jumps(), Group { position })
    }

    /// Puts the [`moves`](Self::moves) in place of those that are given.
    #[inline]
    pub fn gather(self, position: &Position, moves: &mut Moves) {
        *moves = self.moves(position);
    }

    /// Puts the [`moves`](Self::moves) in place of what a flat list holds.
    #[inline]
    pub fn list(self, position: &Position, list: &mut MoveList) {
        let job = Gather { position, destination: list };
        dispatch::run_under(self.0, position.rules().jumps(), job);
    }

    /// As [`list`](Self::list), with each move as its two codes. Returns the number of moves.
    #[inline]
    pub(crate) fn list_codes(self, position: &Position, codes: &mut [u16; LIST_ROOM]) -> usize {
        let job = Gather { position, destination: codes };
        dispatch::run_under(self.0, position.rules().jumps(), job)
    }

    /// The move at the index that `choose` picks, given how many there are.
    #[inline]
    pub fn pick(self, position: &Position, choose: &mut dyn FnMut(usize) -> usize) -> Option<Move> {
        if position.rules().restricts_landing() {
            let moves = self.moves(position);
            return moves.get(choose(moves.len()));
        }
        dispatch::run_under(self.0, position.rules().jumps(), Pick { position, choose })
    }

    /// The number of replies, passes included, that another colour has after each of the mover's
    /// `moves`.
    #[inline]
    pub fn count_replies(self, position: &Position, moves: &Moves, replier: Colour) -> u64 {
        let job = CountReplies { position, moves, replier };
        dispatch::run_under(self.0, position.rules().jumps(), job)
    }

    /// Writes the routes of the next pegs, as many as the buffer holds.
    #[inline]
    pub(crate) fn refill_routes(self, buffer: &mut RouteBuffer) {
        dispatch::run_under(self.0, buffer.jumps(), WriteRoutes { buffer });
    }
}
