//! The move generator: one generic routine, compiled for each SIMD level and chosen at run time.
//!
//! A jump moves a peg an even distance along both coordinates, so a chain stays in one of the
//! four lanes of a set of holes. One vector therefore floods from four pegs at once.
//!
//! Everything below the dispatch is `#[inline(always)]`, since only inlined code is compiled with
//! the instructions of the level that was picked.

mod board;
mod flood;
mod generate;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};
use hexboard::layout::{self, STEP_SHIFTS, STRIDES};
use hexboard::{Hole, HoleSet};

use crate::{Jumps, Move, Moves};

#[inline(always)]
fn best_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Runs a function of `generate` for a jump rule at a SIMD level. Each rule gets a function of
/// its own, so that the classic one does not pay for the stack frame of the others.
macro_rules! run {
    ($level:expr, $jumps:expr, $function:ident($($argument:expr),*)) => {
        match $jumps {
            Jumps::Classic => run!(@ $level, Classic, $function($($argument),*)),
            Jumps::Symmetry => run!(@ $level, Symmetry, $function($($argument),*)),
            Jumps::Unlimited => run!(@ $level, Unlimited, $function($($argument),*)),
        }
    };
    (@ $level:expr, $rule:ident, $function:ident($($argument:expr),*)) => {{
        const GAPS: usize = Jumps::$rule.longest_gap() + 1;
        dispatch!($level, simd => generate::$function::<_, GAPS>(simd, $($argument),*))
    }};
}
#[cfg(test)]
use run;

/// Gives the kernel its input. It is called after the dispatch, so that the sets are built in
/// vector registers: a wide load of what narrow stores have just written would stall.
pub(crate) trait Source {
    /// The holes that are taken, and the at most 15 pegs among them whose moves are wanted.
    fn occupied_and_movers(&self) -> (HoleSet, HoleSet);
}

impl Source for (HoleSet, HoleSet) {
    #[inline(always)]
    fn occupied_and_movers(&self) -> Self {
        *self
    }
}

/// The number of steps and chains.
pub(crate) fn count(jumps: Jumps, source: &impl Source) -> usize {
    run!(best_level(), jumps, count(source))
}

/// The steps and chains, or else a pass.
pub(crate) fn moves(jumps: Jumps, source: &impl Source) -> Moves {
    let mut moves = Moves::NONE;
    run!(best_level(), jumps, fill(source, &mut moves));
    moves
}

/// The number of replies, passes included, that the pegs of `source` have after each of `moves`
/// by another colour.
pub(crate) fn count_replies(jumps: Jumps, source: &impl Source, moves: &[Move]) -> u64 {
    run!(best_level(), jumps, count_replies(source, moves))
}

/// The holes where one peg's chains can end.
pub(crate) fn landings(jumps: Jumps, occupied: HoleSet, peg: Hole) -> HoleSet {
    run!(best_level(), jumps, landings(occupied, peg))
}

/// Runs scalar code with the processor's own instructions for counting bits.
#[inline(always)]
pub(crate) fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    dispatch!(best_level(), _ => work())
}

/// What one step adds to the code of a hole in this lane. Directions 0 to 2 go ahead along each
/// axis, and 3 to 5 go back.
pub(crate) const fn step_offset(lane: usize, direction: usize) -> i16 {
    let axis = direction % 3;
    let back = if direction < 3 { 0 } else { STRIDES[axis] as i16 };
    64 * ((lane ^ (axis + 1)) as i16 - lane as i16) + STEP_SHIFTS[axis][lane] as i16 - back
}

/// The next hole in a direction, which must be on the board.
#[inline(always)]
pub(crate) fn step(hole: Hole, direction: usize) -> Hole {
    let code = layout::code(hole);
    layout::hole(code.wrapping_add(step_offset(usize::from(code / 64), direction) as u8))
}
