//! Where a game stands.

use game_session::{AnyPosition, Next, Player, Session};
use serde::Serialize;

use crate::{board::Board, moving, opening::skill_of};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Snapshot {
    seats: Vec<SeatState>,
    board: Board,
    place: usize,
    move_count: u32,
    mover: Option<usize>,
    next: Awaited,
    /// Each legal move as its spots. A pass has none.
    moves: Vec<Vec<String>>,
    winners: Vec<usize>,
    /// The place that an undo would lead to.
    undo_place: Option<usize>,
    can_redo: bool,
    can_stop: bool,
}

#[derive(Debug, Serialize)]
struct SeatState {
    player: usize,
    team: usize,
    name: Option<String>,
    /// A person has none.
    skill: Option<u8>,
    rank: Option<u8>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Awaited {
    Throw,
    Move,
    Nothing,
}

impl Snapshot {
    pub(crate) fn of(session: &Session) -> Self {
        let start = session.start();
        let seat = |player: Player| SeatState {
            player: player.index(),
            team: start.team_of(player).index(),
            name: session.name(player).map(String::from),
            skill: skill_of(session.seat(player)),
            rank: session.rank(player),
        };

        let position = session.position();
        let is_over = session.next() == Next::Over;
        let legal = if is_over { Vec::new() } else { position.moves() };
        let next = match (is_over, legal.is_empty()) {
            (true, _) => Awaited::Nothing,
            (false, true) => Awaited::Throw,
            (false, false) => Awaited::Move,
        };
        let mut undone = session.clone();
        Self {
            seats: start.players().into_iter().map(seat).collect(),
            board: Board::of(position),
            place: session.place(),
            move_count: session.move_count(),
            mover: session.mover().map(Player::index),
            next,
            moves: legal.into_iter().map(|chosen| moving::path_of(&position, chosen)).collect(),
            winners: session.winners().into_iter().map(Player::index).collect(),
            undo_place: undone.undo().ok().map(|()| undone.place()),
            can_redo: session.clone().redo().is_ok(),
            can_stop: session.clone().stop().is_ok(),
        }
    }
}

/// The position at any place of a game.
pub(crate) fn position_at(session: &Session, place: usize) -> Option<AnyPosition> {
    match (session.dames(), session.puluc()) {
        (Some(record), _) => Some(record.history().position_at(place)?.into()),
        (_, record) => Some(record?.history().position_at(place)?.into()),
    }
}
