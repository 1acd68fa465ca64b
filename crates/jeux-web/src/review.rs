//! A review, with its moves as spots to draw.

use game_session::{AnyMove, Chances, FullReview, JudgedMove, Player, Session};
use serde::Serialize;

use crate::{moving, snapshot::position_at};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DrawnReview {
    verdicts: Vec<Verdict>,
    /// At the start and after each move, the chance of each player by its index.
    chances: Vec<[f64; 6]>,
}

#[derive(Debug, Serialize)]
struct Verdict {
    /// The place before the move.
    place: usize,
    grade: String,
    before: f64,
    after: f64,
    better: Option<Vec<String>>,
}

impl DrawnReview {
    pub(crate) fn of(session: &Session, review: &FullReview) -> Self {
        let verdict = |judged: &JudgedMove<AnyMove>| Verdict {
            place: judged.place,
            grade: judged.grade().to_string(),
            before: judged.before,
            after: judged.after,
            better: judged.better.and_then(|better| {
                Some(moving::path_of(&position_at(session, judged.place)?, better))
            }),
        };
        let by_player =
            |chances: &Chances| Player::ALL.map(|player| chances.of(player).unwrap_or(0.0));
        Self {
            verdicts: review.moves.iter().map(verdict).collect(),
            chances: review.chances.iter().map(by_player).collect(),
        }
    }
}
