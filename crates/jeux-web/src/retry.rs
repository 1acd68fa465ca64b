//! Lets a player try another move. The line that is not being played stays in the record as a
//! variation.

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
/// if the two are of different games.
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
    // A variation holds only actions, so it ends at the first ruling.
    let actions = tried.history().entries().iter().skip(ply).map_while(|entry| entry.action());
    // A record with no room for the variation is still the whole game, so a refusal is ignored.
    let _ = record.history_mut().add_variation(ply, actions);
    GameSession::from_record(record, seed)
}
