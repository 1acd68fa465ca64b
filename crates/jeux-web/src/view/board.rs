//! The pieces of a position, in one shape for both games.

use game_session::game_core::Game;
use game_session::{AnyPosition, Player, Session, dames_chinoises, puluc};
use serde::Serialize;

/// The pieces of a position, and who is to play.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Board {
    piles: Vec<Pile>,
    piece_counts: Vec<PieceCount>,
    mover: Option<usize>,
    /// The score of the dice, if it is still to be used.
    score: Option<u8>,
    throws_again: bool,
}

/// What stands on a hole or a square: a peg, a pile, or the pieces that wait on a spiral.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Pile {
    spot: String,
    owner: usize,
    /// The number of the owner's pieces.
    own: u8,
    prisoners: u8,
    /// Whether it runs towards the higher squares. Only a pile on Puluc's track has a direction.
    is_ascending: Option<bool>,
}

/// A player's pegs that are in its goal, or its Puluc pieces that are still in the game.
#[derive(Debug, Serialize)]
struct PieceCount {
    player: usize,
    count: usize,
    total: usize,
}

/// Returns the position at a ply, or `None` if the game has not got that far.
pub(crate) fn position_at(session: &Session, ply: usize) -> Option<AnyPosition> {
    match session.dames() {
        Some(record) => Some(record.history().position_at(ply)?.into()),
        None => Some(session.puluc()?.history().position_at(ply)?.into()),
    }
}

impl Board {
    pub(crate) fn of(position: AnyPosition) -> Self {
        match position {
            AnyPosition::Dames(position) => Self::of_dames(&position),
            AnyPosition::Puluc(position) => Self::of_puluc(&position),
        }
    }

    fn of_dames(position: &dames_chinoises::Position) -> Self {
        let mut piles = Vec::new();
        let mut piece_counts = Vec::new();
        for colour in position.seats() {
            let owner = colour.index();
            let pegs = position.pegs(colour);
            for hole in pegs.iter() {
                let spot = hole.to_string();
                piles.push(Pile { spot, owner, own: 1, prisoners: 0, is_ascending: None });
            }
            let home = pegs & position.rules().goal(colour);
            piece_counts.push(PieceCount { player: owner, count: home.len(), total: pegs.len() });
        }

        let mover = position.turn_owner().map(Player::index);
        Self { piles, piece_counts, mover, score: None, throws_again: false }
    }

    fn of_puluc(position: &puluc::Position) -> Self {
        let mut piles = Vec::new();
        let mut piece_counts = Vec::new();
        for colour in puluc::Colour::ALL {
            let owner = colour.index();
            let waiting = position.waiting(colour);
            if waiting > 0 {
                let spot = position.rules().spiral(colour).to_string();
                piles.push(Pile { spot, owner, own: waiting, prisoners: 0, is_ascending: None });
            }
            piece_counts.push(PieceCount {
                player: owner,
                count: position.remaining(colour).into(),
                total: position.rules().pieces().into(),
            });
        }
        for (square, pile) in position.piles() {
            piles.push(Pile {
                spot: square.to_string(),
                owner: pile.owner().index(),
                own: pile.count(pile.owner()),
                prisoners: pile.prisoners(),
                is_ascending: position.destination(square, 1).map(|next| next > square),
            });
        }

        Self {
            piles,
            piece_counts,
            mover: position.turn_owner().map(Player::index),
            score: position.score(),
            throws_again: position.throws_again(),
        }
    }
}
