//! The jobs that generate moves in Puluc.

use std::hint::black_box;

use game_core::random;
use puluc::{Move, Position, Rules};

use super::boards::rng;
use super::job::{Comparison, Job, scaled};
use crate::baseline::puluc::{Board, EMPTY_MOVE_LIST};

const POSITION_COUNT: usize = 16_384;
const PERFT_DEPTH: u32 = 3;

/// More moves than any throw allows.
const MAX_MOVES: usize = 10;

/// Perft and playouts are slow, so they start from only one position in so many.
const POSITIONS_PER_ROOT: usize = 16;

/// The score for each of the 16 ways in which four dice can fall.
const SCORE_OF_EACH_FALL: [u8; 16] = [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 5];

/// A position of the baseline, with the score that has been thrown in it.
#[derive(Clone)]
struct ThrownBoard {
    board: Board,
    score: u8,
}

/// Returns each task, in the order of the columns of Puluc's row in `docs/performance.md`.
pub(crate) fn comparisons() -> Vec<Comparison> {
    let positions = thrown_positions();
    let boards: Vec<ThrownBoard> = positions.iter().map(thrown_board).collect();
    let roots: Vec<Position> =
        positions.iter().step_by(POSITIONS_PER_ROOT).map(before_throw).collect();
    let root_boards: Vec<Board> = roots.iter().map(Board::of).collect();

    let compare = |task, library, baseline| Comparison { task, library, baseline };
    vec![
        // The baseline counts by listing.
        compare("count", count(&positions), baseline_list(&boards)),
        compare("list", list(&positions), baseline_list(&boards)),
        compare("perft", perft(&roots), baseline_perft(&root_boards)),
        compare("playout", playout(&roots), baseline_playout(&root_boards)),
    ]
}

/// Returns positions after 0 to 39 random moves, in each of which the dice have been thrown.
fn thrown_positions() -> Vec<Position> {
    let wanted = scaled(POSITION_COUNT);
    let mut rng = rng(1);
    let mut positions = Vec::new();
    for move_count in (0..40).cycle() {
        if positions.len() == wanted {
            break;
        }
        let mut position = Position::start(Rules::default());
        random::playout(&mut position, move_count, &mut rng);
        // Throwing fails if the game is already over.
        if position.roll(&mut rng).is_ok() {
            positions.push(position);
        }
    }
    positions
}

fn thrown_board(position: &Position) -> ThrownBoard {
    let score = position.score().expect("the dice have been thrown");
    ThrownBoard { board: Board::of(position), score }
}

/// Returns the same position with its dice not yet thrown.
fn before_throw(position: &Position) -> Position {
    position.with_mover(position.side_to_play())
}

fn count(positions: &[Position]) -> Job {
    Job::over(positions, |position| position.count_moves() as u64)
}

/// Fills a list with the moves of each position.
fn list(positions: &[Position]) -> Job {
    let mut list = [Move::PASS; MAX_MOVES];
    Job::over(positions, move |position| {
        let mut len = 0;
        for (slot, legal) in black_box(&mut list).iter_mut().zip(position.legal_moves()) {
            *slot = legal;
            len += 1;
        }
        len
    })
}

fn baseline_list(boards: &[ThrownBoard]) -> Job {
    let mut moves = EMPTY_MOVE_LIST;
    Job::over(boards, move |thrown| {
        thrown.board.list_moves(thrown.score, black_box(&mut moves)) as u64
    })
}

fn perft(roots: &[Position]) -> Job {
    Job::over(roots, |position| position.perft(PERFT_DEPTH).unwrap_or(0))
}

fn baseline_perft(roots: &[Board]) -> Job {
    Job::over(roots, |board| board.perft(PERFT_DEPTH))
}

/// Plays at random from each position to the end of the game.
fn playout(roots: &[Position]) -> Job {
    let mut rng = rng(2);
    Job::over(roots, move |&(mut position)| {
        random::playout(&mut position, u32::MAX, &mut rng).into()
    })
}

/// Plays the same games as [`playout`]. Both list the moves in the same order, start from the same
/// seed, and turn each random number into a throw or a move in the same way.
fn baseline_playout(roots: &[Board]) -> Job {
    let mut rng = rng(2);
    let mut moves = EMPTY_MOVE_LIST;
    Job::over(roots, move |&(mut board)| {
        let mut moves_played = 0;
        while !board.is_over() {
            let fall = random::below(SCORE_OF_EACH_FALL.len() as u32, &mut rng) as usize;
            let len = board.list_moves(SCORE_OF_EACH_FALL[fall], &mut moves);
            let index = random::below(len as u32, &mut rng) as usize;
            board = board.after(moves[index]);
            moves_played += 1;
        }
        moves_played
    })
}
