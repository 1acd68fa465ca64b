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
    let pegs = position.pegs(colour);
    let (mut sum, mut squares, mut rear) = (0, 0, TopTwo::default());
    pegs.iter_unordered().for_each(|peg| {
        let (sight, distance) = (view.sight(peg), view.distance(peg));
        visit(CELL + usize::from(sight.cell), 1);
        visit(LONERS, i32::from(!goal.contains(peg) & peg.neighbours().is_disjoint(occupied)));
        (sum, squares) = (sum + distance, squares + distance * distance);
        rear.note(distance);
    });
    let (mut leaps, mut rear_leap) = (TopTwo::default(), 0);
    for (peg, landings) in turned.legal_moves().jumps_by_peg() {
        let (leap, distance) = (view.leap(peg, landings), view.distance(peg));
        visit(block + ALL_LEAPS, leap);
        visit(block + LATE_LEAPS, leap * distance / 4);
        visit(block + LEAPERS, i32::from(leap > 0));
        let class = usize::from(layout::code(peg) / 64);
        let arrives = layout::lanes(landings)[class] & layout::lanes(goal)[class] != 0;
        visit(block + ARRIVALS, i32::from(!goal.contains(peg) & arrives));
        leaps.note(leap);
        rear_leap = rear_leap.max(leap * i32::from(distance == rear.first));
    }
    visit(REAR + rear.first as usize, 1);
    visit(NEXT_TO_REAR + rear.second as usize, 1);
    visit(SPREAD, (squares - sum * sum / pegs.len().max(1) as i32) / 4);
    let [held, room] = [pegs, goal].map(|holes| layout::lanes(holes).map(u64::count_ones));
    visit(MISFITS, (0..4).map(|class| held[class].saturating_sub(room[class]) as i32).sum());
    visit(block + BEST_LEAP + leaps.first as usize, 1);
    visit(block + SECOND_LEAP, leaps.second);
    visit(block + REAR_LEAP, rear_leap);
}

/// The two highest of some numbers, none of them below 0.
#[derive(Default)]
struct TopTwo {
    first: i32,
    second: i32,
}

impl TopTwo {
    #[inline(always)]
    fn note(&mut self, next: i32) {
        (self.first, self.second) = (self.first.max(next), self.second.max(self.first.min(next)));
    }
}
