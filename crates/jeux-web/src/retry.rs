//! Trying another move. Whichever line is not being played stays in the record as a variation.

use game_session::game_core::Record;
use game_session::{GameSession, Host, Session};

/// The game at an earlier place, with all that followed as a variation.
pub(crate) fn begin(played: &Session, place: usize, seed: u64) -> Option<Session> {
    match (played.dames(), played.puluc()) {
        (Some(record), _) => Some(cut_back(record, place, seed).into()),
        (_, record) => Some(cut_back(record?, place, seed).into()),
    }
}

/// The game as it was played, with what was tried from a place as a variation.
pub(crate) fn end(played: &Session, tried: &Session, place: usize, seed: u64) -> Option<Session> {
    match (played.dames(), played.puluc()) {
        (Some(record), _) => Some(with_variation(record, tried.dames()?, place, seed).into()),
        (_, record) => Some(with_variation(record?, tried.puluc()?, place, seed).into()),
    }
}

fn cut_back<G: Host>(played: &Record<G>, place: usize, seed: u64) -> GameSession<G> {
    let mut record = played.clone();
    while record.history().place() > place {
        record.history_mut().undo_entry();
    }
    record.history_mut().keep_undone();
    GameSession::from_record(record, seed)
}

fn with_variation<G: Host>(
    played: &Record<G>,
    tried: &Record<G>,
    place: usize,
    seed: u64,
) -> GameSession<G> {
    let mut record = played.clone();
    let actions = tried.history().entries().iter().skip(place).map_while(|entry| entry.action());
    // A record with no room for the variation is still the whole game.
    let _ = record.history_mut().add_variation(place, actions);
    GameSession::from_record(record, seed)
}
