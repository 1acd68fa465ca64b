//! Where a game stands now, and what can be done in it.

use game_session::{Next, Player, Session};
use serde::Serialize;

use super::board::Board;
use crate::paths::{self, Path};
use crate::seats;

/// All that the page needs to show the present state of a game.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Snapshot {
    seats: Vec<Seat>,
    board: Board,
    ply: usize,
    move_count: u32,
    mover: Option<usize>,
    next: Awaited,
    legal_moves: Vec<Path>,
    winners: Vec<usize>,
    /// The point in the game that an undo would lead to, if there is anything to undo.
    undo_ply: Option<usize>,
    can_redo: bool,
    can_stop: bool,
}

#[derive(Debug, Serialize)]
struct Seat {
    player: usize,
    /// The first player of its team.
    team: usize,
    name: Option<String>,
    /// The computer's skill. A person has none.
    skill: Option<u8>,
    /// Its finishing rank, once that is known.
    rank: Option<u8>,
}

/// What the game is waiting for.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Awaited {
    Throw,
    Move,
    Nothing,
}

impl Snapshot {
    pub(crate) fn of(session: &Session) -> Self {
        let position = session.position();
        let is_over = session.next() == Next::Over;
        let moves = if is_over { Vec::new() } else { position.moves() };
        let next = if is_over {
            Awaited::Nothing
        } else if moves.is_empty() {
            Awaited::Throw
        } else {
            Awaited::Move
        };

        // Undo, redo and stop are each tried on a copy, so the page never offers one that fails.
        let mut undone = session.clone();
        let undo_ply = undone.undo().ok().map(|()| undone.place());
        let can_redo = session.clone().redo().is_ok();
        let can_stop = session.clone().stop().is_ok();

        let players = session.start().players();
        Self {
            seats: players.into_iter().map(|player| Seat::of(session, player)).collect(),
            board: Board::of(position),
            ply: session.place(),
            move_count: session.move_count(),
            mover: session.mover().map(Player::index),
            next,
            legal_moves: moves.into_iter().map(|legal| paths::of_move(&position, legal)).collect(),
            winners: session.winners().into_iter().map(Player::index).collect(),
            undo_ply,
            can_redo,
            can_stop,
        }
    }
}

impl Seat {
    fn of(session: &Session, player: Player) -> Self {
        Self {
            player: player.index(),
            team: session.start().team_of(player).index(),
            name: session.name(player).map(String::from),
            skill: seats::skill_of(session.seat(player)),
            rank: session.rank(player),
        }
    }
}
