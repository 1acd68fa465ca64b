//! The move generator: one generic routine, compiled for each SIMD level and chosen at run time.
//!
//! A jump moves a peg an even distance along both coordinates, so a chain stays in one of the
//! four classes of holes, and a class fits a `u64`. One vector therefore floods from four pegs.
//!
//! Everything below the dispatch is always inlined, since only inlined code is compiled with the
//! instructions of the level that was picked. A debug build is spared that: it would take a minute
//! to compile, and gain nothing.

mod board;
mod flood;
mod generate;
mod house;
mod masks;
mod replies;
mod word;

use fearless_simd::{Level, dispatch};
use hexboard::{Hole, HoleSet, layout};

use crate::moves::{LIST_ROOM, list_writer};
use crate::{Colour, Jumps, Move, MoveList, Moves, Position, Rules};
use board::Shape;
use flood::flood_alone;
use generate::{count, count_fenced, gather, pick};
use replies::count_replies;

/// Evaluates an expression with `GAPS` as the number of gaps that a jump rule has. Each rule so
/// gets functions of its own, and none pays for the masks of another.
macro_rules! with_gaps {
    ($jumps:expr, $value:expr) => {
        with_gaps!($jumps, $value; Classic, Symmetry, Unlimited)
    };
    ($jumps:expr, $value:expr; $($rule:ident),+) => {
        match $jumps {
            $(Jumps::$rule => {
                const GAPS: usize = Jumps::$rule.longest_gap() + 1;
                $value
            })+
        }
    };
}

/// The generator at one SIMD level. It is no part of the API, and is public for the tests.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(pub Level);

impl Kernel {
    /// The best level that the processor has.
    #[inline(always)]
    pub(crate) fn best() -> Self {
        Self(Level::try_detect().unwrap_or(Level::baseline()))
    }

    /// The number of the mover's steps and chains.
    pub fn count(self, position: &Position) -> usize {
        let jumps = position.rules().jumps();
        // In one function with the default count, the fences would cost it registers.
        if position.rules().restricts_landing() {
            return with_gaps!(
                jumps,
                dispatch!(self.0, simd => count_fenced::<_, GAPS>(simd, position))
            );
        }
        with_gaps!(jumps, dispatch!(self.0, simd => count::<_, GAPS>(simd, position)))
    }

    /// Puts the mover's steps and chains, or else a pass, in place of what the list holds.
    pub fn gather(self, position: &Position, moves: &mut Moves) {
        let jumps = position.rules().jumps();
        with_gaps!(
            jumps,
            dispatch!(self.0, simd => gather::<_, GAPS>(simd, position, moves.writer()))
        );
    }

    /// The same, into a flat list.
    pub fn list(self, position: &Position, list: &mut MoveList) {
        let jumps = position.rules().jumps();
        with_gaps!(
            jumps,
            dispatch!(self.0, simd => gather::<_, GAPS>(simd, position, list.writer()))
        );
    }

    /// The same, as the codes of each move. It returns their number.
    pub(crate) fn list_codes(self, position: &Position, codes: &mut [u16; LIST_ROOM]) -> usize {
        let (jumps, mut len) = (position.rules().jumps(), 0);
        let sink = list_writer(codes, &mut len);
        with_gaps!(jumps, dispatch!(self.0, simd => gather::<_, GAPS>(simd, position, sink)));
        len
    }

    /// The move at the index that `choose` picks, given how many there are.
    pub fn pick(self, position: &Position, choose: &mut dyn FnMut(usize) -> usize) -> Option<Move> {
        if position.rules().restricts_landing() {
            let mut moves = Moves::NONE;
            self.gather(position, &mut moves);
            return moves.get(choose(moves.len()));
        }
        let jumps = position.rules().jumps();
        with_gaps!(jumps, dispatch!(self.0, simd => pick::<_, GAPS>(simd, position, choose)))
    }

    /// The number of replies, passes included, that another colour has after each of the mover's
    /// `moves`.
    pub fn count_replies(self, position: &Position, moves: &Moves, replier: Colour) -> u64 {
        let jumps = position.rules().jumps();
        with_gaps!(
            jumps,
            dispatch!(self.0, simd => count_replies::<_, GAPS>(simd, position, moves, replier))
        )
    }
}

/// The holes where one peg's chains can end.
pub(crate) fn landings(rules: Rules, occupied: HoleSet, peg: Hole) -> HoleSet {
    let (class, peg) = (usize::from(layout::code(peg) / 64), 1 << (layout::code(peg) % 64));
    let (shape, mut lanes) = (Shape::of(rules.board()), [0; 4]);
    lanes[class] =
        with_gaps!(rules.jumps(), flood_alone::<GAPS>(shape, &layout::lanes(occupied), class, peg));
    layout::set(lanes)
}

/// Runs code at the processor's own level, which gives it the instructions for counting bits.
macro_rules! at_best_level {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!($crate::kernel::Kernel::best().0, $simd => $work)
    };
}
pub(crate) use at_best_level;
