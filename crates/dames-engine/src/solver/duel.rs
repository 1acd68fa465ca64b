//! Two players, solved backwards in rounds. Round `n` finds the wins in `n` moves, then the losses.
//!
//! A side's positions are a matrix of bits: a row for each placing of its pegs, and a column for
//! each of the rival's, as the rival sees them. After a move the roles swap, which transposes it.
//! A matrix is stored in strips of one word's width, and a thread works on a strip at a time.

use alloc::{vec, vec::Vec};
use core::mem::take;

use dames_chinoises::Ending;
use fearless_simd::{Level, dispatch};

use super::geometry::Geometry;
use super::moves::{Liveness, Moves, Scratch};
use super::strip::{LOST, Pass, Side, Strip, WON, Worker};
use super::subsets::{self, choose};
use super::word::{BITS, Word};
use super::{Census, CheckIn, Scope, SolveError, Value, filled, workers};

/// The bits of a round's number that are reckoned with beforehand: wins of up to 63 moves.
const ROUND_BITS: u128 = 6;

fn placings(scope: Scope) -> [u128; 2] {
    let holes = scope.rules.board().holes().len();
    scope.pegs.map(|pegs| choose(holes, pegs).next_multiple_of(BITS as u128))
}

fn plane_bytes(scope: Scope) -> u128 {
    let ([rows, columns], sides) =
        (placings(scope), if scope.pegs[0] == scope.pegs[1] { 1 } else { 2 });
    rows.saturating_mul(columns / 8 * sides)
}

pub(super) fn bytes(scope: Scope) -> u128 {
    // Each placing also has its set, and a place in the list of moves for each of its pegs.
    let lists = placings(scope).iter().sum::<u128>() * (32 + 8 * scope.pegs[0] as u128);
    plane_bytes(scope).saturating_mul(2 + ROUND_BITS).saturating_add(lists)
}

pub(super) fn bytes_for_a_thread(scope: Scope) -> u128 {
    placings(scope).into_iter().fold(0, u128::max) * (2 * size_of::<Word>() as u128 + 1) + (1 << 18)
}

/// By side: the side with more pegs is to move, then the other. Equal sides share one.
pub(super) struct Duel {
    sides: Vec<Vec<Strip>>,
    pub(super) census: Census,
}

impl Duel {
    pub(super) fn value(&self, side: usize, row: usize, column: usize) -> Value {
        let (strip, bit) = (&self.sides[side % self.sides.len()][column / BITS], column % BITS);
        let planes = strip.rounds.iter().rev();
        let round = planes.fold(0, |round, plane| 2 * round + u32::from(plane[row].has(bit)));
        match (strip.decided[WON][row].has(bit), strip.decided[LOST][row].has(bit)) {
            (true, _) => Value::Win(round),
            (_, true) => Value::Loss(round),
            _ => Value::Draw,
        }
    }
}

/// `allowance` is the memory limit, and how much of it is already spoken for.
pub(super) fn solve(
    geometry: &Geometry,
    scope: Scope,
    threads: usize,
    (limit, mut needed): (u64, u128),
    check_in: CheckIn<'_>,
) -> Result<Duel, SolveError> {
    let (level, pegs) = (Level::try_detect().unwrap_or(Level::baseline()), scope.pegs);
    let placings: [Vec<u128>; 2] =
        pegs.map(|pegs| subsets::all(geometry.places.len(), pegs).collect());
    let side = |side: usize| Side {
        geometry,
        moves: Moves::new(geometry, pegs[side]),
        own: &placings[side],
        rivals: &placings[1 - side],
        is_goal_filled: scope.rules.ending() == Ending::GoalFilled,
    };
    let sides: Vec<Side<'_>> = (0..if pegs[0] == pegs[1] { 1 } else { 2 }).map(side).collect();
    let blank = |rows: usize| filled(rows, || Word::NONE);
    let most_rows = sides.iter().map(Side::rows).fold(0, usize::max);
    let worker = |_| {
        Ok(Worker {
            scratch: Scratch::new(),
            live: Liveness::default(),
            targets: blank(most_rows)?,
            open: blank(most_rows)?,
            tally: [0; 3],
        })
    };
    let mut workers: Vec<Worker> = (0..threads).map(worker).collect::<Result<_, SolveError>>()?;
    let tally = |workers: &[Worker]| {
        [LOST, WON, 2].map(|kind| workers.iter().map(|worker| worker.tally[kind]).sum::<u64>())
    };
    let mut strips: Vec<Vec<Strip>> = Vec::new();
    for side in &sides {
        let strip = |_| {
            let (decided, all) =
                ([blank(side.rows())?, blank(side.rows())?], vec![true; side.rows() / BITS]);
            Ok(Strip {
                decided,
                changed: [all.clone(), all],
                rounds: Vec::new(),
                stuck: Vec::new(),
            })
        };
        let mut own: Vec<Strip> =
            (0..side.rivals.len().div_ceil(BITS)).map(strip).collect::<Result<_, SolveError>>()?;
        let begin = |worker: &mut Worker, (number, strip)| dispatch!(level, _ => side.begin(worker, number, strip));
        workers::share(&mut workers, own.iter_mut().enumerate(), begin, || check_in(0))?;
        strips.push(own);
    }
    for round in 1_u32.. {
        if round.is_power_of_two() {
            needed += if u128::from(round.ilog2()) < ROUND_BITS { 0 } else { plane_bytes(scope) };
            if needed > limit.into() {
                return Err(SolveError::TooLarge { needed, limit });
            }
            for strip in strips.iter_mut().flatten() {
                strip.rounds.push(blank(strip.decided[WON].len())?);
            }
        }
        let before = tally(&workers);
        for (finds, reads) in [(WON, LOST), (LOST, WON)] {
            let lend = |strip: &mut Strip| {
                (take(&mut strip.decided[reads]), take(&mut strip.changed[reads]))
            };
            let lent: Vec<Vec<_>> =
                strips.iter_mut().map(|side| side.iter_mut().map(lend).collect()).collect();
            let solved: u64 = tally(&workers).iter().sum();
            for (index, side) in sides.iter().enumerate() {
                let pass = Pass { round, finds, source: &lent[sides.len() - 1 - index] };
                let advance = |worker: &mut Worker, (number, strip): (usize, &mut Strip)| {
                    dispatch!(level, _ => side.advance(worker, pass, number, strip, &lent[index][number].0));
                };
                workers::share(
                    &mut workers,
                    strips[index].iter_mut().enumerate(),
                    advance,
                    || check_in(solved),
                )?;
            }
            for (strip, parts) in strips.iter_mut().flatten().zip(lent.into_iter().flatten()) {
                (strip.decided[reads], strip.changed[reads]) = parts;
            }
        }
        if tally(&workers)[LOST] == before[LOST] {
            break;
        }
    }
    let [losses, wins, finished] = tally(&workers);
    let draws = scope.positions() as u64 - wins - losses - finished;
    Ok(Duel { sides: strips, census: Census { wins, losses, draws, finished } })
}
