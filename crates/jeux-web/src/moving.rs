//! Where a piece in the hand can go, and why it cannot go elsewhere.

use std::collections::VecDeque;

use game_session::dames_chinoises::{self, Chain, Hole, HoleSet, JumpFault};
use game_session::{AnyMove, AnyPosition, puluc};
use serde::Serialize;

/// Why a move is illegal, as far as a player needs to know.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Obstacle {
    NoPiece,
    NotYours,
    Taken,
    NothingToJump,
    TwoInTheWay,
    UnevenJump,
    JumpTooLong,
    NoRoute,
    GoalLocked,
    NoResting,
    OwnPiece,
    WrongDistance,
}

/// The spots that a move passes through, by a shortest way. A pass has none.
pub(crate) fn path_of(position: &AnyPosition, chosen: AnyMove) -> Vec<String> {
    match (position, chosen) {
        (AnyPosition::Dames(position), AnyMove::Dames(chosen)) => match position.route(chosen) {
            Ok(route) => spots(route.holes()),
            Err(_) => Vec::new(),
        },
        (_, AnyMove::Puluc(chosen)) => ends(chosen),
        _ => Vec::new(),
    }
}

pub(crate) fn spots(holes: &[Hole]) -> Vec<String> {
    holes.iter().map(Hole::to_string).collect()
}

pub(crate) fn ends(chosen: puluc::Move) -> Vec<String> {
    match chosen.ends() {
        Some((from, to)) => vec![from.to_string(), to.to_string()],
        None => Vec::new(),
    }
}

/// Every legal move that begins with these hops and goes further, each by its fewest hops.
pub(crate) fn continuations(
    position: &dames_chinoises::Position,
    hops: &[&str],
) -> Option<Vec<Vec<String>>> {
    let (origin, landings) = hops.split_first()?;
    let mut chain = position.chain(origin.parse().ok()?).ok()?;
    for landing in landings {
        chain.hop(landing.parse().ok()?).ok()?;
    }

    let mut paths = Vec::new();
    let mut reached = HoleSet::EMPTY;
    let mut unexplored: VecDeque<Chain> = VecDeque::from([chain]);
    while let Some(chain) = unexplored.pop_front() {
        for hole in (chain.next_hops() - reached).iter() {
            let mut longer = chain;
            longer.hop(hole).ok()?;
            reached = reached.with(hole);
            if longer.route().is_ok() {
                paths.push(spots(longer.holes()));
            }
            unexplored.push_back(longer);
        }
    }
    Some(paths)
}

/// The square that the throw takes a pile to, even if it may not land there.
pub(crate) fn landing(position: &puluc::Position, from: u8) -> Result<u8, puluc::IllegalMove> {
    // No pile stays where it is, and the refusal says where it goes instead.
    match position.check(puluc::Move::new(from, from)) {
        Err(puluc::IllegalMove::WrongDestination { to, .. }) => Ok(to),
        Err(other) => Err(other),
        Ok(()) => Ok(from),
    }
}

/// With no destination, it says why what stands on `from` cannot move.
pub(crate) fn obstacle(position: &AnyPosition, from: &str, to: Option<&str>) -> Option<Obstacle> {
    match position {
        AnyPosition::Dames(position) => {
            let from = from.parse().ok()?;
            let refusal = match to {
                Some(to) => {
                    position.check(dames_chinoises::Move::new(from, to.parse().ok()?)).err()
                }
                None => position.chain(from).err(),
            };
            refusal.map(dames_obstacle)
        }
        AnyPosition::Puluc(position) => {
            let from = from.parse().ok()?;
            let to = match to {
                Some(to) => Ok(to.parse().ok()?),
                None => landing(position, from),
            };
            to.and_then(|to| position.check(puluc::Move::new(from, to))).err().map(puluc_obstacle)
        }
    }
}

fn dames_obstacle(refusal: dames_chinoises::IllegalMove) -> Obstacle {
    use dames_chinoises::IllegalMove;
    match refusal {
        IllegalMove::NoPeg(_) => Obstacle::NoPiece,
        IllegalMove::NotYourPeg { .. } => Obstacle::NotYours,
        IllegalMove::HoleTaken(_) => Obstacle::Taken,
        IllegalMove::GoalLocked(_) => Obstacle::GoalLocked,
        IllegalMove::NoResting(_) => Obstacle::NoResting,
        IllegalMove::Jump { fault, .. } => match fault {
            JumpFault::NothingToJump => Obstacle::NothingToJump,
            JumpFault::Blocked(_) => Obstacle::TwoInTheWay,
            JumpFault::UnevenGap(_) => Obstacle::UnevenJump,
            JumpFault::GapTooLong { .. } => Obstacle::JumpTooLong,
            _ => Obstacle::NoRoute,
        },
        _ => Obstacle::NoRoute,
    }
}

fn puluc_obstacle(refusal: puluc::IllegalMove) -> Obstacle {
    use puluc::IllegalMove;
    match refusal {
        IllegalMove::NotYourPiece { .. } => Obstacle::NotYours,
        IllegalMove::SquareTaken(_) => Obstacle::OwnPiece,
        IllegalMove::WrongDestination { .. } => Obstacle::WrongDistance,
        _ => Obstacle::NoPiece,
    }
}
