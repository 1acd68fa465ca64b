//! The masks that say where a jump is possible, and the code that jumps from many holes at once.
//!
//! The holes fall into four *classes*, by the parities of their two coordinates, and a jump never
//! leaves its class. A class is stored as one `u64`, whose bits are its *cells*: each is a hole or
//! lies off the board. Along an axis, neighbouring cells of a class are two steps apart, and the
//! hole between them is in another class. To *slide* a set is to shift all its bits by a number of
//! cells along an axis.
//!
//! The *gap* of a jump is the number of empty holes before the peg that is jumped over. As many
//! must follow that peg. `GAPS` is the longest gap that the rules allow, plus one. A jump has two
//! *ends*, the holes that it joins. Whichever way the peg goes, the *first end* is the one with the
//! lower bit, and the *last end* the one with the higher. *Back* means towards lower bits, and
//! *ahead* towards higher ones.

use super::board::{Occupancy, Surroundings};
use super::word::{Word, per_axis};

/// For each axis and gap, a bit for every stretch of holes that a peg can jump along: `gap` empty
/// holes, a peg, and `gap` more empty holes. One bit allows the jump in both directions, and the
/// masks say nothing of the two holes at its ends.
///
/// A jump with a gap of `g` is `g + 1` cells long. Its bit stands at a cell called its *anchor*,
/// which is chosen so that the last end is always 1 or 2 cells ahead of it. Two slides then bring
/// the last ends of all jumps to their anchors. If the bit stood at the first end, each gap would
/// need a slide of its own.
///
/// | Gap | 0 | 1 | 2 | 3 | 4 | 5 |
/// |---|---|---|---|---|---|---|
/// | Cells from the first end to the anchor | 0 | 0 | 2 | 2 | 4 | 4 |
/// | Cells from the anchor to the last end | 1 | 2 | 1 | 2 | 1 | 2 |
#[derive(Clone, Copy)]
pub(super) struct JumpMasks<W, const GAPS: usize>([[W; GAPS]; 3]);

/// Narrows the mask of each gap that the jump rule allows.
///
/// Each line gives a gap, and the conditions that an anchor must meet to stay in the mask of that
/// gap. `empty 1` requires the bit 1 cell back from the anchor to be set in `$board.empty`, and a
/// negative number counts ahead. So in `completed`, the line `3 => empty 1, occupied 0, empty -1;`
/// requires a peg on the anchor, and an empty hole in the cell on each side of it.
macro_rules! require {
    ($masks:ident, $board:ident; $($gap:literal => $($set:ident $cells_back:literal),+;)+) => {$(
        if const { $gap < GAPS } {
            $masks[$gap] = $masks[$gap] $(& $board.$set.slide::<AXIS, $cells_back>())+;
        }
    )+};
}

impl<W: Word, const GAPS: usize> JumpMasks<W, GAPS> {
    /// Returns the part of the masks that all the pegs of a class share. It tests only the holes an
    /// odd number of steps from the first end of each jump. Those holes are in another class than
    /// the jumping peg, so lifting that peg from its origin does not change them.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn shared(surroundings: &Surroundings<W>) -> Self {
        Self(per_axis!(AXIS => {
            let next = surroundings.next[AXIS];
            let has_hole_ahead = next.occupied | next.empty;
            let mut masks = [has_hole_ahead; GAPS];
            // A bit of `next` describes the hole one step (half a cell) ahead of its own cell. So
            // here `empty 0` tests the hole one step ahead of the anchor, `occupied 1` the hole one
            // step back, and `empty 2` the hole three steps back.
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
    /// number of steps from the first end, which are in the class of the jumping peg.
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
        // Sliding `holes` by `-n` marks each anchor that has one of `holes` `n` cells ahead, and
        // sliding by `n` marks each that has one `n` cells back. A jump is kept if either of its
        // ends is marked in this way. The kept anchors are then slid out to both ends.
        let last_end_near = holes.slide::<AXIS, -1>();

        // `near` collects the anchors of the jumps whose last end is 1 cell ahead, and `far` those
        // whose last end is 2 cells ahead. Gaps 0 and 1 have their first end on the anchor.
        let mut near = masks[0] & (holes | last_end_near);
        if const { GAPS == 1 } {
            return near | near.slide::<AXIS, 1>();
        }
        let last_end_far = holes.slide::<AXIS, -2>();
        let mut far = masks[1] & (holes | last_end_far);
        let mut first_ends = near | far;

        // This adds the jumps with the even gap `$gap` and with the odd gap `$gap + 1`. For both,
        // the first end is `$gap` cells back from the anchor (see the table on `JumpMasks`), which
        // is why `$gap` also serves as the length of a slide.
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

    /// Returns those of `pegs` that can jump at all. The masks allow each jump in both directions,
    /// so a peg can jump to an empty hole exactly when a jump from that hole would end on the peg.
    /// Jumping from all the empty holes at once therefore finds them all.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn jumpers(&self, board: Occupancy<W>, pegs: W) -> W {
        let masks = self.completed(board);
        let [east, south_east, south_west] = per_axis!(AXIS => masks.ends::<AXIS>(board.empty));
        pegs & (east | south_east | south_west)
    }
}
