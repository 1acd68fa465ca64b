//! The masks that say where a jump is possible, and one jump from many holes at once.

use super::board::{Cells, Surroundings};
use super::word::{Word, per_axis};

/// By axis and gap: a bit for each stretch of that gap, a peg and the gap again. One bit allows
/// the jump both ways, and the holes at its two ends are not looked at.
///
/// The bit lies 0, 2 or 4 places after the first end, at the jump's *anchor*, so that the other
/// end is always 1 or 2 places further. That lets the gaps share their slides.
#[derive(Clone, Copy)]
pub(super) struct JumpMasks<W, const GAPS: usize>([[W; GAPS]; 3]);

/// Keeps, for each gap that the rule has, the anchors that find each set so many places back.
macro_rules! require {
    ($masks:ident, $board:ident; $($gap:literal => $($set:ident $places:literal),+;)+) => {$(
        if const { $gap < GAPS } {
            $masks[$gap] = $masks[$gap] $(& $board.$set.slide::<AXIS, $places>())+;
        }
    )+};
}

impl<W: Word, const GAPS: usize> JumpMasks<W, GAPS> {
    /// Looks only at the holes an odd number of steps along. They lie in other classes than the
    /// mover's, so this part is the same for every peg.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn shared(surroundings: &Surroundings<W>) -> Self {
        Self(per_axis!(AXIS => {
            let next = surroundings.next[AXIS];
            let mut masks = [next.occupied | next.empty; GAPS];
            require!(masks, next;
                0 => occupied 0;
                1 => empty 0, empty -1;
                2 => empty 2, occupied 1, empty 0;
                3 => empty 2, empty 1, empty 0, empty -1;
                4 => empty 4, empty 3, occupied 2, empty 1, empty 0;
                5 => empty 4, empty 3, empty 2, empty 1, empty 0, empty -1;
            );
            masks
        }))
    }

    /// Also looks at the holes an even number of steps along, in the mover's own class.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn on(&self, board: Cells<W>) -> Self {
        Self(per_axis!(AXIS => {
            let mut masks = self.0[AXIS];
            require!(masks, board;
                1 => occupied -1;
                2 => empty 1, empty 0;
                3 => empty 1, occupied 0, empty -1;
                4 => empty 3, empty 2, empty 1, empty 0;
                5 => empty 3, empty 2, occupied 1, empty 0, empty -1;
            );
            masks
        }))
    }

    /// Both ends, empty or not, of every jump along an axis that has an end in `holes`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn ends<const AXIS: usize>(&self, holes: W) -> W {
        let masks = &self.0[AXIS];
        let one_back = holes.slide::<AXIS, -1>();
        // The anchors of the jumps in use, by how many places further their last end is.
        let mut near = masks[0] & (holes | one_back);
        if const { GAPS == 1 } {
            return near | near.slide::<AXIS, 1>();
        }
        let two_back = holes.slide::<AXIS, -2>();
        let mut far = masks[1] & (holes | two_back);
        let mut first_ends = near | far;
        macro_rules! add_anchors {
            ($($gap:literal),+) => {$(
                if const { $gap < GAPS } {
                    let moved = holes.slide::<AXIS, $gap>();
                    let even = masks[$gap] & (moved | one_back);
                    let odd = masks[$gap + 1] & (moved | two_back);
                    first_ends = first_ends | (even | odd).slide::<AXIS, { -$gap }>();
                    near = near | even;
                    far = far | odd;
                }
            )+};
        }
        add_anchors!(2, 4);
        first_ends | near.slide::<AXIS, 1>() | far.slide::<AXIS, 2>()
    }

    /// The `empty` holes that are one jump with no gap from `holes`, along an axis.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn short_landings<const AXIS: usize>(&self, holes: W, empty: W) -> W {
        let way = self.0[AXIS][0];
        let forward = way & empty.slide::<AXIS, -1>();
        let backward = way & empty;
        (holes & forward).slide::<AXIS, 1>() | holes.slide::<AXIS, -1>() & backward
    }

    /// The pegs that can jump at all, which are those at the end of a jump from an empty hole.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn jumpers(&self, board: Cells<W>, pegs: W) -> W {
        let masks = self.on(board);
        let [a, b, c] = per_axis!(AXIS => masks.ends::<AXIS>(board.empty));
        pegs & (a | b | c)
    }
}
