//! Move generation and playouts in Puluc, and the solver on a small game.

use std::hint::black_box;

use criterion::Criterion;
use game_core::random;
use puluc::{Move, Position, Rules};
use puluc_engine::Solver;

use crate::{boards::rng, plain_puluc::Plain, scaled, time_each};

/// Positions from random play, with the dice thrown.
fn positions() -> Vec<Position> {
    let mut rng = rng(1);
    let thrown = (0..40).cycle().filter_map(|moves| {
        let mut position = Position::start(Rules::default());
        random::playout(&mut position, moves, &mut rng);
        position.roll(&mut rng).ok().map(|_| position)
    });
    thrown.take(scaled(16_384)).collect()
}

pub(crate) fn run(criterion: &mut Criterion) {
    let (mut group, thrown) = (criterion.benchmark_group("puluc"), positions());
    let with_score = |position: &Position| Some((Plain::of(position), position.score()?));
    let plain: Vec<(Plain, u8)> = thrown.iter().filter_map(with_score).collect();
    let (mut moves, mut rng) = (Vec::<Move>::new(), rng(2));
    time_each(&mut group, "count", &thrown, Position::count_moves);
    time_each(&mut group, "list", &thrown, |position| {
        moves.clear();
        moves.extend(position.legal_moves());
        black_box(&moves).len()
    });
    time_each(&mut group, "list, plain", &plain, |(position, score)| position.moves(*score));

    let roots = thrown.len().div_ceil(256);
    let unthrown = |position: &Position| position.with_mover(position.side_to_play());
    let unthrown: Vec<Position> = thrown[..roots].iter().map(unthrown).collect();
    time_each(&mut group, "perft 3", &unthrown, |position| position.perft(3));
    time_each(&mut group, "perft 3, plain", &plain[..roots], |(position, _)| position.perft(3));
    time_each(&mut group, "whole game", &[Position::start(Rules::default())], |&(mut position)| {
        random::playout(&mut position, u32::MAX, &mut rng)
    });

    let small = Rules::default().with_pieces(3).expect("three pieces are allowed");
    time_each(&mut group, "solve 3 pieces", &[Solver::new(small).with_threads(1)], Solver::solve);
}
