//! Writes moves as paths: the spots that a piece passes through, from its origin. A *spot* is a
//! hole in Chinese checkers, or a square in Puluc.

use std::collections::VecDeque;

use game_session::dames_chinoises::{self, Chain, Hole, HoleSet};
use game_session::{AnyMove, AnyPosition, puluc};

/// The spots of a move. A pass has none.
pub(crate) type Path = Vec<String>;

/// Returns a shortest path of a legal move.
pub(crate) fn of_move(position: &AnyPosition, chosen: AnyMove) -> Path {
    match (position, chosen) {
        (AnyPosition::Dames(position), AnyMove::Dames(chosen)) => match position.route(chosen) {
            Ok(route) => of_holes(route.holes()),
            Err(_) => Path::new(),
        },
        (_, AnyMove::Puluc(chosen)) => of_puluc_move(chosen),
        _ => Path::new(),
    }
}

pub(crate) fn of_holes(holes: &[Hole]) -> Path {
    holes.iter().map(Hole::to_string).collect()
}

/// Returns the origin and the destination, without the squares between them.
pub(crate) fn of_puluc_move(chosen: puluc::Move) -> Path {
    match chosen.ends() {
        Some((from, to)) => vec![from.to_string(), to.to_string()],
        None => Path::new(),
    }
}

/// Returns every legal move that begins with some hops, such as `c1-e7`, and goes further. Returns
/// `None` if those hops are illegal.
pub(crate) fn continuations(position: &dames_chinoises::Position, hops: &str) -> Option<Vec<Path>> {
    let mut holes = hops.split('-');
    let origin = holes.next()?.parse().ok()?;
    let mut begun = position.chain(origin).ok()?;
    for landing in holes {
        begun.hop(landing.parse().ok()?).ok()?;
    }

    // The search is breadth-first, so each hole is reached by its fewest hops.
    let mut paths = Vec::new();
    let mut reached = HoleSet::EMPTY;
    let mut unexplored: VecDeque<Chain> = VecDeque::from([begun]);
    while let Some(chain) = unexplored.pop_front() {
        for hole in (chain.next_hops() - reached).iter() {
            let mut longer = chain;
            longer.hop(hole).ok()?;
            reached = reached.with(hole);
            // Some rules let a peg pass through a hole in which it may not stop.
            if longer.route().is_ok() {
                paths.push(of_holes(longer.holes()));
            }
            unexplored.push_back(longer);
        }
    }
    Some(paths)
}
