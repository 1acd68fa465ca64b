//! What the evaluation looks at. Each feature has a weight, and their sum is the number of moves
//! that a colour still needs.

use dames_chinoises::{Colour, Hole, Position};
use hexboard::layout;

use super::{MOVE, Weights};
use crate::view::{CELLS, FARTHEST, View};

/// One for each hole that holds a peg.
pub(super) const CELL: usize = 0;
/// By distance: the last peg, and the last but one.
pub(super) const REAR: usize = CELL + CELLS;
const NEXT_TO_REAR: usize = REAR + FARTHEST + 1;
/// How strung out the pegs are.
const SPREAD: usize = NEXT_TO_REAR + FARTHEST + 1;
/// Jumps keep a peg in one of four classes of holes. This counts the pegs that must change class.
const MISFITS: usize = SPREAD + 1;
/// Pegs outside the goal with no neighbour.
const LONERS: usize = MISFITS + 1;
/// Two blocks on the jumps at hand: for a colour that must wait its turn, and for the mover.
const REACH: usize = LONERS + 1;

/// Within a block: by length, the best leap of any peg.
const BEST_LEAP: usize = 0;
const SECOND_LEAP: usize = BEST_LEAP + 8;
const ALL_LEAPS: usize = SECOND_LEAP + 1;
const REAR_LEAP: usize = ALL_LEAPS + 1;
/// Leaps, each times the distance that its peg has to go.
const LATE_LEAPS: usize = REAR_LEAP + 1;
/// Pegs that can leap at all.
const LEAPERS: usize = LATE_LEAPS + 1;
/// Pegs outside the goal that can jump into it.
const ARRIVALS: usize = LEAPERS + 1;
const BLOCK: usize = ARRIVALS + 1;

/// The number of weights.
pub const FEATURES: usize = REACH + 2 * BLOCK;

/// The weights that fitting starts from: summed distance, and the last peg's again.
pub fn first_guess() -> Weights {
    let (mut weights, view) = ([0; FEATURES], View::of(Colour::A));
    for hole in Hole::ALL {
        let (sight, worth) = (view.sight(hole), (view.distance(hole) * MOVE / 4) as i16);
        weights[CELL + usize::from(sight.cell)] = worth;
        weights[REAR + usize::from(sight.distance)] = worth;
    }
    weights
}

/// Calls `visit` with the number and the size of each feature of a colour that is still playing.
#[inline(always)]
pub fn visit_features(position: &Position, colour: Colour, mut visit: impl FnMut(usize, i32)) {
    let Ok(turned) = position.with_mover(colour) else { return };
    let (view, goal, occupied) =
        (View::of(colour), position.rules().goal(colour), position.occupied());
    let block = REACH + BLOCK * usize::from(position.mover() == Some(colour));
    let (mut pegs, mut sum, mut squares, mut classes) = (0, 0, 0, [0; 4]);
    // The two highest of: distance with leap as the tie-break, and leap.
    let (mut rear, mut leaps) = ([0; 2], [0; 2]);
    let note = |best: &mut [usize; 2], next: usize| {
        *best = [best[0].max(next), best[1].max(best[0].min(next))]
    };
    for (peg, landings) in turned.legal_moves().jumps_by_peg() {
        let (sight, leap, is_away) =
            (view.sight(peg), view.leap(peg, landings), !goal.contains(peg));
        let (distance, lane) = (i32::from(sight.distance), usize::from(layout::code(peg) / 64));
        visit(CELL + usize::from(sight.cell), 1);
        visit(LONERS, i32::from(is_away & peg.neighbours().is_disjoint(occupied)));
        visit(block + ALL_LEAPS, leap as i32);
        visit(block + LATE_LEAPS, leap as i32 * distance / 4);
        visit(block + LEAPERS, i32::from(leap > 0));
        let arrives = layout::lanes(landings)[lane] & layout::lanes(goal)[lane] != 0;
        visit(block + ARRIVALS, i32::from(is_away & arrives));
        (pegs, sum, squares) = (pegs + 1, sum + distance, squares + distance * distance);
        classes[lane] += 1;
        note(&mut rear, 8 * usize::from(sight.distance) + leap);
        note(&mut leaps, leap);
    }
    visit(REAR + rear[0] / 8, 1);
    visit(NEXT_TO_REAR + rear[1] / 8, 1);
    visit(SPREAD, (squares - sum * sum / i32::max(pegs, 1)) / 4);
    let room = layout::lanes(goal).map(u64::count_ones);
    visit(
        MISFITS,
        classes.iter().zip(room).map(|(&held, room)| u32::saturating_sub(held, room) as i32).sum(),
    );
    visit(block + BEST_LEAP + leaps[0], 1);
    visit(block + SECOND_LEAP, leaps[1] as i32);
    visit(block + REAR_LEAP, (rear[0] % 8) as i32);
}
