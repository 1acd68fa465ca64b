//! Makes seeded positions, from play or by scattering pegs. The benchmarks use them too.

use dames_chinoises::game_core::random;
use dames_chinoises::{Colour, Hole, HoleSet, Move, Position, Route, Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub(crate) fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn random_index(len: usize, rng: &mut Xoshiro256PlusPlus) -> usize {
    random::below(len as u32, rng) as usize
}

fn random_hole(holes: HoleSet, rng: &mut Xoshiro256PlusPlus) -> Hole {
    holes.iter().nth(random_index(holes.len(), rng)).unwrap()
}

/// Returns the most forward of a few random moves, so that games cross the board as real ones do.
pub(crate) fn forward_move(position: &Position, rng: &mut Xoshiro256PlusPlus) -> Option<Move> {
    let goal_tip = position.rules().board().tip(position.mover()?.opposite());
    let distance_left = |hole: Hole| i64::from(hole.distance(goal_tip));
    let drawn = (0..6).filter_map(|_| random::action(position, rng));
    drawn.max_by_key(|candidate| {
        let (from, to) = candidate.ends()?;
        Some(distance_left(from) - distance_left(to))
    })
}

/// Returns the position after so many rounds of forward moves, or the last one before the end.
pub(crate) fn played(players: usize, rules: Rules, rounds: usize, seed: u64) -> Position {
    let mut position = Position::start(players, rules).unwrap();
    let mut rng = rng(seed);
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

/// Returns an unfinished position with `peg_count` pegs on random holes, or as many as the rules
/// allow. Each colour gets all its pegs before the next gets any, starting with the mover.
pub(crate) fn scattered(peg_count: usize, rules: Rules, seed: u64) -> Position {
    let mut rng = rng(seed);
    let board = rules.board();
    // If six cannot play under these rules, only the facing colour joins the mover.
    let corners_from_mover: &[usize] =
        if Position::start(6, rules).is_ok() { &[0, 1, 2, 3, 4, 5] } else { &[0, 3] };
    loop {
        let mover = board.seats().iter().nth(random_index(board.seats().len(), &mut rng)).unwrap();
        let mut owners = Vec::new();
        for corners in corners_from_mover {
            let colour = Colour::ALL[(mover.index() + corners) % 6];
            owners.extend(std::iter::repeat_n(colour, rules.pegs().count()));
        }
        owners.truncate(peg_count);

        let mut free: Vec<Hole> = board.holes().iter().collect();
        let mut pegs = Vec::new();
        for owner in owners {
            let hole = free.swap_remove(random_index(free.len(), &mut rng));
            pegs.push((hole, owner));
        }
        if let Ok(position) = Position::from_pegs(pegs, mover, rules)
            && !position.is_over()
        {
            return position;
        }
    }
}

/// Searches for a position with as many moves as possible. Each try puts a random peg in a random
/// hole, and is kept unless it loses moves.
pub(crate) fn richest(rules: Rules, tries: usize, seed: u64) -> Position {
    let mut best = scattered(30, rules, seed);
    let mut rng = rng(!seed);
    for _ in 0..tries {
        let from = random_hole(best.occupied(), &mut rng);
        let to = random_hole(!best.occupied(), &mut rng);
        let pegs = best.occupied().iter().map(|hole| {
            let new_hole = if hole == from { to } else { hole };
            (new_hole, best.colour_at(hole).unwrap())
        });
        if let Ok(next) = Position::from_pegs(pegs, best.mover().unwrap(), rules)
            && next.count_moves() >= best.count_moves()
        {
            best = next;
        }
    }
    best
}

/// Returns a position where the single peg of `A` has one chain, which winds through 20 jumps.
pub(crate) fn winding() -> Position {
    let holes = "e1 e3 e5 e7 e9 e11 e13 g11 g9 g7 g5 g3 g1 i1 i3 i5 i7 i9 k11 k9 k7";
    let route = Route::new(holes.split(' ').map(|name| name.parse().unwrap())).unwrap();
    // No colour may have 20 pegs, so two colours share those that are jumped over.
    let colours = [Colour::B, Colour::D].into_iter().cycle();
    let others = route.hops().map(|hop| hop.over.unwrap()).zip(colours);
    Position::from_pegs(others.chain([(Hole::E1, Colour::A)]), Colour::A, Rules::default()).unwrap()
}
