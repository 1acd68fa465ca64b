//! Move generation in dames chinoises, with the plain reference of the tests beside each figure.

use std::collections::HashSet;
use std::hint::black_box;

use criterion::Criterion;
use dames_chinoises::{Hole, Jumps, Move, Pegs, Position, Rules, Symmetry};
use game_core::random;

use crate::{Group, boards, plain_dames::Plain, scaled, time_each};

const POSITIONS: usize = 4096;
const PLAYOUT_MOVES: u32 = 50;

pub(crate) fn run(criterion: &mut Criterion) {
    for jumps in [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited] {
        let rules = Rules::default().with_jumps(jumps);
        let stages = [
            ("opening", played(rules, 3..8)),
            ("mid-game", played(rules, 10..35)),
            ("worst-case", richest(rules)),
        ];
        for (stage, positions) in stages {
            let mut group = criterion.benchmark_group(format!("dames/{jumps}/{stage}"));
            let plain: Vec<Plain> = positions.iter().map(Plain::of).collect();
            generation(&mut group, &positions, &plain);
            trees(&mut group, &positions, &plain);
        }
    }
}

fn distinct(positions: impl Iterator<Item = Position>) -> Vec<Position> {
    let mut seen = HashSet::new();
    positions.filter(|&position| seen.insert(position)).take(scaled(POSITIONS)).collect()
}

/// Half with two players and half with six, after a number of rounds in this range.
fn played(rules: Rules, rounds: std::ops::Range<usize>) -> Vec<Position> {
    let cases = rounds.flat_map(|rounds| [(2, rounds), (6, rounds)]).cycle().zip(0..);
    distinct(cases.map(|((players, rounds), seed)| boards::played(players, rules, rounds, seed)))
}

/// Boards of 15 pegs a side that were searched for the most moves, each in all its images.
fn richest(rules: Rules) -> Vec<Position> {
    let found = (0..).map(|seed| boards::richest(rules.with_pegs(Pegs::Fifteen), 1500, seed));
    distinct(found.flat_map(|board| Symmetry::ALL.map(|symmetry| board.transformed(symmetry))))
}

fn generation(group: &mut Group, positions: &[Position], plain: &[Plain]) {
    let busiest = |position: &Position| {
        let moves = position.legal_moves();
        let peg = moves.jumps_by_peg().max_by_key(|(_, landings)| landings.len());
        peg.map_or(Hole::CENTRE, |(origin, _)| origin)
    };
    let pegs: Vec<(usize, Hole)> = positions.iter().map(busiest).enumerate().collect();
    let (mut ends, mut moves) = (Vec::new(), Vec::<Move>::new());
    time_each(group, "one peg", &pegs, |&(at, peg)| positions[at].destinations(peg));
    time_each(group, "one peg, plain", &pegs, |&(at, peg)| {
        ends.clear();
        plain[at].chains(peg.index(), &mut ends);
        black_box(&ends).len()
    });
    time_each(group, "count", positions, Position::count_moves);
    time_each(group, "list", positions, |position| {
        moves.clear();
        position.legal_moves().into_iter().for_each(|next| moves.push(next));
        black_box(&moves).len()
    });
    // The reference counts by listing, so this is the baseline of both.
    time_each(group, "list, plain", plain, Plain::moves);
}

/// A few roots are enough here, since each leads to many positions.
fn trees(group: &mut Group, positions: &[Position], plain: &[Plain]) {
    let roots = positions.len().div_ceil(64);
    let (positions, plain, mut rng) = (&positions[..roots], &plain[..roots], boards::rng(1));
    time_each(group, "perft 2", positions, |position| position.perft(2));
    time_each(group, "perft 2, plain", plain, |position| position.perft(2));
    time_each(group, "playout", positions, |&(mut position)| {
        random::playout(&mut position, PLAYOUT_MOVES, &mut rng);
        position
    });
    time_each(group, "playout, plain", plain, |&start| {
        (0..PLAYOUT_MOVES).try_fold(start, |position, _| {
            let moves = position.moves();
            let chosen = moves.get(random::below(moves.len() as u32, &mut rng) as usize)?;
            Some(position.after(*chosen))
        })
    });
}
