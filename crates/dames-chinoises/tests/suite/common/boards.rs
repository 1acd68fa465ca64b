//! Seeded positions: from play, and scattered at random.

use dames_chinoises::game_core::random;
use dames_chinoises::{Colour, Hole, Move, Position, Route, Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub(crate) fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The most forward of a few random moves, so that games cross the board as real ones do.
pub(crate) fn forward_move(position: &Position, rng: &mut Xoshiro256PlusPlus) -> Option<Move> {
    let tip = position.rules().board().tip(position.mover()?.opposite());
    let gain =
        |(from, to): (Hole, Hole)| i64::from(from.distance(tip)) - i64::from(to.distance(tip));
    let drawn = (0..6).filter_map(|_| random::action(position, rng));
    drawn.max_by_key(|candidate| candidate.ends().map(gain))
}

/// The position after so many rounds, or the last one before the end.
pub(crate) fn played(players: usize, rules: Rules, rounds: usize, seed: u64) -> Position {
    let (mut position, mut rng) = (Position::start(players, rules).unwrap(), rng(seed));
    for _ in 0..rounds * players {
        let mut next = position;
        next.play_unchecked(forward_move(&position, &mut rng).unwrap());
        if next.is_over() {
            break;
        }
        position = next;
    }
    position
}

/// So many pegs on random holes, as far as the rules allow. The first colour has a full set.
pub(crate) fn scattered(pegs: usize, rules: Rules, seed: u64) -> Position {
    let (mut rng, each) = (rng(seed), rules.pegs().count());
    loop {
        let board = rules.board();
        let first = board
            .seats()
            .iter()
            .nth(random::below(board.seats().len() as u32, &mut rng) as usize)
            .unwrap()
            .index();
        let turns: &[usize] =
            if Position::start(6, rules).is_ok() { &[0, 1, 2, 3, 4, 5] } else { &[0, 3] };
        let colours = turns
            .iter()
            .flat_map(|turn| std::iter::repeat_n(Colour::ALL[(first + turn) % 6], each));
        let mut free: Vec<Hole> = board.holes().iter().collect();
        let place = |colour: Colour| {
            (free.swap_remove(random::below(free.len() as u32, &mut rng) as usize), colour)
        };
        match Position::from_pegs(colours.take(pegs).map(place), Colour::ALL[first], rules) {
            Ok(position) if !position.is_over() => return position,
            _ => {}
        }
    }
}

/// A board searched for the most moves, by moving single pegs while that adds to them.
pub(crate) fn richest(rules: Rules, tries: usize, seed: u64) -> Position {
    let (mut best, mut rng) = (scattered(30, rules, seed), rng(!seed));
    for _ in 0..tries {
        let mut draw = |holes: dames_chinoises::HoleSet| {
            holes.iter().nth(random::below(holes.len() as u32, &mut rng) as usize).unwrap()
        };
        let (from, to) = (draw(best.occupied()), draw(!best.occupied()));
        let pegs = best
            .occupied()
            .iter()
            .map(|hole| (if hole == from { to } else { hole }, best.colour_at(hole).unwrap()));
        match Position::from_pegs(pegs, best.mover().unwrap(), rules) {
            Ok(next) if next.count_moves() >= best.count_moves() => best = next,
            _ => {}
        }
    }
    best
}

/// A single peg of `A` with one way only, which winds through 20 jumps.
pub(crate) fn winding() -> Position {
    let way = "e1 e3 e5 e7 e9 e11 e13 g11 g9 g7 g5 g3 g1 i1 i3 i5 i7 i9 k11 k9 k7";
    let way = Route::new(way.split(' ').map(|name| name.parse().unwrap())).unwrap();
    let colours = [Colour::B, Colour::D].into_iter().cycle();
    let others = way.hops().map(|hop| hop.over.unwrap()).zip(colours);
    Position::from_pegs(others.chain([(Hole::E1, Colour::A)]), Colour::A, Rules::default()).unwrap()
}
