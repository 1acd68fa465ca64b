//! The move generator: one generic routine, compiled for each SIMD level and chosen at run time.
//!
//! A jump moves a peg an even distance along both coordinates, so it keeps the parity of each. The
//! two parities divide the holes into four classes, and a chain stays in one of them. A class fits
//! a `u64` and a vector holds four of those, so one vector follows the chains of four pegs at once.
//! `docs/kernel.md` in the repository explains the method, with a picture.
//!
//! The kernel uses these words:
//!
//! | Word | Meaning |
//! |---|---|
//! | class | The holes whose two coordinates have the same parities. There are four classes |
//! | cell | One bit in the word of a class. It is a hole, or it lies off the board |
//! | code | A hole as one byte: `64 × class + cell` |
//! | axis | One of the three lines through a hole: east, south-east or south-west |
//! | gap | The number of empty holes between a jumping peg and the peg that it jumps over |
//! | flood | The search for all the holes that a peg can reach by a chain of jumps |
//! | landing | A hole where a jump, and so a chain, can end |
//! | lane | One of the four words of a vector |
//! | room | The part of a buffer that one write may overwrite. See below |
//! | job | One use of the kernel, such as counting or listing the moves |
//!
//! A room is longer than the moves that are written to it. A write stores whole vectors, or a fixed
//! number of entries, even if only the first few are moves.
//!
//! Nearly every function here is forced inline, because only inlined code is compiled with the
//! instructions of the SIMD level. An unoptimised build does not force most of that inlining, so
//! that it compiles faster.

mod board;
mod chains;
mod dispatch;
mod flood;
mod generate;
mod house_rules;
mod masks;
mod one_peg;
mod queue;
mod replies;
mod routes;
mod steps;
mod word;

use fearless_simd::Level;

pub(crate) use dispatch::Job;
pub use dispatch::{Dispatch, Only};
pub(crate) use one_peg::MovingPeg;
pub(crate) use routes::RouteBuffer;

use crate::moves::LIST_ROOM;
use crate::{Colour, Move, MoveList, Moves, Position};
use generate::{Count, CountRestricted, GroupByPeg, Pick, WriteList};
use replies::CountReplies;
use routes::WriteRoutes;

/// The generator at one SIMD level. It is no part of the API, and is public for the tests.
#[derive(Clone, Copy, Debug)]
pub struct Kernel<D = Level>(pub D);

impl Kernel {
    /// Returns the generator at the best level that the processor has.
    #[inline(always)]
    pub(crate) fn best() -> Self {
        Self(Level::try_detect().unwrap_or(Level::baseline()))
    }
}

impl<D: Dispatch> Kernel<D> {
    /// Runs a job at this level.
    #[inline]
    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        dispatch::run(self.0, job)
    }

    /// Returns the number of the mover's steps and chains. A forced pass is not counted.
    #[inline]
    pub fn count(self, position: &Position) -> usize {
        let jumps = position.rules().jumps();
        // The house rules have a job of their own, so that their masks take up no registers in the
        // count without house rules.
        if position.rules().restricts_landing() {
            dispatch::run_under_jump_rule(self.0, jumps, CountRestricted { position })
        } else {
            dispatch::run_under_jump_rule(self.0, jumps, Count { position })
        }
    }

    /// Returns the mover's steps and chains, or the pass if there are none.
    #[inline]
    pub fn moves(self, position: &Position) -> Moves {
        dispatch::run_under_jump_rule(self.0, position.rules().jumps(), GroupByPeg { position })
    }

    /// Replaces the contents of a list with the [`moves`](Self::moves).
    #[inline]
    pub fn list(self, position: &Position, list: &mut MoveList) {
        let job = WriteList { position, store: list };
        dispatch::run_under_jump_rule(self.0, position.rules().jumps(), job);
    }

    /// Writes the [`moves`](Self::moves), each as the codes of its two holes, and returns their
    /// number.
    #[inline]
    pub(crate) fn list_codes(self, position: &Position, codes: &mut [u16; LIST_ROOM]) -> usize {
        let job = WriteList { position, store: codes };
        dispatch::run_under_jump_rule(self.0, position.rules().jumps(), job)
    }

    /// Returns the move at the index that `choose` picks when it is given the number of moves.
    ///
    /// Returns `None` if that index is not below the number of moves.
    #[inline]
    pub fn pick(self, position: &Position, choose: &mut dyn FnMut(usize) -> usize) -> Option<Move> {
        if position.rules().restricts_landing() {
            let moves = self.moves(position);
            return moves.get(choose(moves.len()));
        }
        dispatch::run_under_jump_rule(self.0, position.rules().jumps(), Pick { position, choose })
    }

    /// Returns the total number of replies, passes included, that another colour has after each of
    /// the mover's `moves`.
    #[inline]
    pub fn count_replies(self, position: &Position, moves: &Moves, replier: Colour) -> u64 {
        let job = CountReplies { position, moves, replier };
        dispatch::run_under_jump_rule(self.0, position.rules().jumps(), job)
    }

    /// Replaces the routes in a buffer with those of the next pegs whose routes it has not yet
    /// held. It writes all the routes of one peg after another, until the buffer is nearly full or
    /// no peg is left.
    #[inline]
    pub(crate) fn refill_routes(self, buffer: &mut RouteBuffer) {
        dispatch::run_under_jump_rule(self.0, buffer.jumps(), WriteRoutes { buffer });
    }
}
