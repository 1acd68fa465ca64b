//! The masks that say where a jump is possible, and one jump from many holes at once.

use super::board::{Occupancy, Surroundings};
use super::word::{Word, per_axis};

/// For each axis and gap, a bit for every stretch of holes that a peg can jump along: the gap, a
/// peg, and the gap again. One bit allows the jump in both directions, and the masks say nothing of
/// the two holes at its ends.
///
/// A jump with a gap of `g` is `g + 1` cells long. Its bit stands at a cell called its *anchor*,
/// which is chosen so that the last end is always 1 or 2 cells further. The gaps can then share
/// their slides.
///
/// | Gap | 0 | 1 | 2 | 3 | 4 | 5 |
/// |---|---|---|---|---|---|---|
/// | Cells from the first end to the anchor | 0 | 0 | 2 | 2 | 4 | 4 |
/// | Cells from the anchor to the last end | 1 | 2 | 1 | 2 | 1 | 2 |
#[derive(Clone, Copy)]
pub(super) struct JumpMasks<W, const GAPS: usize>([[W; GAPS]; 3]);

/// Narrows the mask of each gap that the jump rule allows.
///
/// The line `2 => empty 1, occupied 0;` keeps, in the mask for a gap of 2, the anchors that have an
/// empty hole 1 cell back and a peg 0 cells back. A negative number counts forwards.
macro_rules! require {
    ($masks:ident, $board:ident; $($gap:literal => $($set:ident $cells_back:literal),+;)+) => {$(
        if const { $gap < GAPS } {
            $masks[$gap] = $masks[$gap] $(& $board.$set.slide::<AXIS, $cells_back>())+;
        }
    )+};
}

impl<W: Word, const GAPS: usize> JumpMasks<W, GAPS> {
    /// Returns masks that test only the holes an odd number of steps along each jump. Those holes
    /// lie outside the class of the jumping peg, so this part is the same for every peg.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn shared(surroundings: &Surroundings<W>) -> Self {
        Self(per_axis!(AXIS => {
            let next = surroundings.next[AXIS];
            let has_hole_ahead = next.occupied | next.empty;
            let mut masks = [has_hole_ahead; GAPS];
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

    /// Returns the [shared](Self::shared) masks with the remaining holes tested too: those an even
    /// number of steps along, in the class of the jumping peg.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn completed(&self, board: Occupancy<W>) -> Self {
        Self(per_axis!(AXIS => {
            // A jump with no gap passes no hole of its own class.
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

    /// Returns both ends, empty or not, of every jump along an axis that has an end in `holes`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn ends<const AXIS: usize>(&self, holes: W) -> W {
        let masks = &self.0[AXIS];
        // Each slide of `holes` marks the anchors that have one of the holes at that distance.
        let last_end_near = holes.slide::<AXIS, -1>();

        // `near` collects the anchors of the jumps whose last end is 1 cell further, and `far`
        // those whose last end is 2 cells further.
        let mut near = masks[0] & (holes | last_end_near);
        if const { GAPS == 1 } {
            return near | near.slide::<AXIS, 1>();
        }
        let last_end_far = holes.slide::<AXIS, -2>();
        let mut far = masks[1] & (holes | last_end_far);
        let mut first_ends = near | far;

        // An even gap and the next odd one have their first ends equally far from the anchor.
        macro_rules! add_anchors {
            ($($gap:literal),+) => {$(
                if const { $gap < GAPS } {
                    let first_end = holes.slide::<AXIS, $gap>();
                    let even = masks[$gap] & (first_end | last_end_near);
                    let odd = masks[$gap + 1] & (first_end | last_end_far);
                    first_ends = first_ends | (even | odd).slide::<AXIS, { -$gap }>();
                    near = near | even;
                    far = far | odd;
                }
            )+};
        }
        add_anchors!(2, 4);
        first_ends | near.slide::<AXIS, 1>() | far.slide::<AXIS, 2>()
    }

    /// Returns the `empty` holes that one jump with no gap reaches from `holes`, along an axis.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn short_landings<const AXIS: usize>(&self, holes: W, empty: W) -> W {
        let short_jumps = self.0[AXIS][0];
        let forward = short_jumps & empty.slide::<AXIS, -1>();
        let backward = short_jumps & empty;
        (holes & forward).slide::<AXIS, 1>() | holes.slide::<AXIS, -1>() & backward
    }

    /// Returns those of `pegs` that can jump at all. A jump can be reversed, so they are the pegs
    /// at the end of a jump from an empty hole.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn jumpers(&self, board: Occupancy<W>, pegs: W) -> W {
        let masks = self.completed(board);
        let [east, south_east, south_west] = per_axis!(AXIS => masks.ends::<AXIS>(board.empty));
        pegs & (east | south_east | south_west)
    }
}
