//! Lets a player try another move. The line that is not being played stays in the record as a
//! variation.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use game_session::game_core::Record;
use game_session::{GameSession, Host, Session};

/// Returns the game at an earlier ply, with all that followed as a variation.
pub(crate) fn begin(played: &Session, ply: usize, seed: u64) -> Option<Session> {
    match played.dames() {
        Some(record) => Some(rewind(record, ply, seed).into()),
        None => Some(rewind(played.puluc()?, ply, seed).into()),
    }
}

/// Returns the game as it was played, with what was tried from a ply as a variation. Returns `None`
/// if one session is of Chinese checkers and the other of Puluc.
pub(crate) fn end(played: &Session, tried: &Session, ply: usize, seed: u64) -> Option<Session> {
    match played.dames() {
        Some(record) => Some(with_variation(record, tried.dames()?, ply, seed).into()),
        None => Some(with_variation(played.puluc()?, tried.puluc()?, ply, seed).into()),
    }
}

fn rewind<G: Host>(played: &Record<G>, ply: usize, seed: u64) -> GameSession<G> {
    let mut record = played.clone();
    while record.history().place() > ply {
        record.history_mut().undo_entry();
    }
    record.history_mut().keep_undone();
    GameSession::from_record(record, seed)
}

fn with_variation<G: Host>(
    played: &Record<G>,
    tried: &Record<G>,
    ply: usize,
    seed: u64,
) -> GameSession<G> {
    let mut record = played.clone();
    // A variation holds only actions, which are moves and throws. It therefore ends at the first
    // ruling, such as a resignation.
    let actions = tried.history().entries().iter().skip(ply).map_while(|entry| entry.action());
    // This fails if the record has reached its size limit. The error is ignored, because the record
    // is then unchanged: it has the whole game as played, and lacks only the line that was tried.
    let _ = record.history_mut().add_variation(ply, actions);
    GameSession::from_record(record, seed)
}
