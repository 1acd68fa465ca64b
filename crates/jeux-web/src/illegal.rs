//! Says why a move is illegal, as a code for which the page has a sentence.

use game_session::dames_chinoises::{self, JumpFault};
use game_session::{AnyPosition, puluc};
use serde::Serialize;

/// Why a move is illegal, as far as a player needs to know.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum IllegalReason {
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

/// Returns why a move is illegal, or with no destination, why what stands on `from` cannot be
/// picked up. Returns `None` if the rules have no objection, or if a text names no hole or square.
pub(crate) fn reason(
    position: &AnyPosition,
    from: &str,
    to: Option<&str>,
) -> Option<IllegalReason> {
    match position {
        AnyPosition::Dames(position) => dames_reason(position, from, to),
        AnyPosition::Puluc(position) => puluc_reason(position, from, to),
    }
}

fn dames_reason(
    position: &dames_chinoises::Position,
    from: &str,
    to: Option<&str>,
) -> Option<IllegalReason> {
    use dames_chinoises::{IllegalMove, Move};

    let from = from.parse().ok()?;
    let error = match to {
        Some(to) => position.check(Move::new(from, to.parse().ok()?)).err()?,
        None => position.chain(from).err()?,
    };
    Some(match error {
        IllegalMove::NoPeg(_) => IllegalReason::NoPiece,
        IllegalMove::NotYourPeg { .. } => IllegalReason::NotYours,
        IllegalMove::HoleTaken(_) => IllegalReason::Taken,
        IllegalMove::GoalLocked(_) => IllegalReason::GoalLocked,
        IllegalMove::NoResting(_) => IllegalReason::NoResting,
        IllegalMove::Jump { fault, .. } => match fault {
            JumpFault::NothingToJump => IllegalReason::NothingToJump,
            JumpFault::Blocked(_) => IllegalReason::TwoInTheWay,
            JumpFault::UnevenGap(_) => IllegalReason::UnevenJump,
            JumpFault::GapTooLong { .. } => IllegalReason::JumpTooLong,
            _ => IllegalReason::NoRoute,
        },
        _ => IllegalReason::NoRoute,
    })
}

fn puluc_reason(position: &puluc::Position, from: &str, to: Option<&str>) -> Option<IllegalReason> {
    use puluc::{IllegalMove, Move};

    let from = from.parse().ok()?;
    let to = match to {
        Some(to) => to.parse().ok()?,
        // An empty square has no destination, and any square serves to have it refused.
        None => position.destination(from, position.score()?).unwrap_or(from),
    };
    Some(match position.check(Move::new(from, to)).err()? {
        IllegalMove::NotYourPiece { .. } => IllegalReason::NotYours,
        IllegalMove::SquareTaken(_) => IllegalReason::OwnPiece,
        IllegalMove::WrongDestination { .. } => IllegalReason::WrongDistance,
        _ => IllegalReason::NoPiece,
    })
}
