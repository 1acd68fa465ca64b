//! The engine's review of a game, with its moves as paths to draw.

use game_session::{AnyMove, Chances, FullReview, JudgedMove, Player, Session};
use serde::Serialize;

use super::board::position_at;
use crate::paths::{self, Path};

/// The chance to win of each player, by its index. An empty seat has 0.
type ChancesByPlayer = [f64; Player::ALL.len()];

/// What the engine makes of a whole game.
#[derive(Debug, Serialize)]
pub(crate) struct Analysis {
    moves: Vec<MoveAnalysis>,
    /// The chances at the start, and then after each move.
    chances: Vec<ChancesByPlayer>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct MoveAnalysis {
    /// The number of moves, throws and rulings before this move. Passing it to `Game::rewound_to`
    /// gives the position in which the move was chosen.
    ply: usize,
    grade: String,
    /// The mover's chance to win, from 0 to 1.
    chance_before: f64,
    chance_after: f64,
    /// The best move, unless it is the one that was played.
    better: Option<Path>,
}

impl Analysis {
    pub(crate) fn of(session: &Session, review: &FullReview) -> Self {
        Self {
            moves: review.moves.iter().map(|judged| MoveAnalysis::of(session, judged)).collect(),
            chances: review.chances.iter().map(by_player).collect(),
        }
    }
}

impl MoveAnalysis {
    fn of(session: &Session, judged: &JudgedMove<AnyMove>) -> Self {
        let better = judged.better.and_then(|better| {
            let position = position_at(session, judged.place)?;
            Some(paths::of_move(&position, better))
        });
        Self {
            // The session's `place` is a ply too: both count moves, throws and rulings.
            ply: judged.place,
            grade: judged.grade().to_string(),
            chance_before: judged.before,
            chance_after: judged.after,
            better,
        }
    }
}

fn by_player(chances: &Chances) -> ChancesByPlayer {
    Player::ALL.map(|player| chances.of(player).unwrap_or(0.0))
}
