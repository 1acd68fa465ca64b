//! The jobs that generate moves in dames chinoises.

use std::{collections::HashSet, hint::black_box};

use dames_chinoises::{Board, MoveList, Position, Rules};
use game_core::random;

use super::boards::{self, rng};
use super::job::{Comparison, Job, scaled};
use crate::baseline::dames as baseline;

const POSITION_COUNT: usize = 4096;
const PERFT_DEPTH: usize = 2;
const PLAYOUT_MOVES: u32 = 50;

/// Perft and playouts are slow, so they start from only one position in so many.
const POSITIONS_PER_ROOT: usize = 64;

/// Returns distinct positions after 10 to 34 rounds of play. Half are for two players, and half
/// for as many as the board seats.
pub(crate) fn mid_game_positions(rules: Rules) -> Vec<Position> {
    let most_players = rules.board().seats().len();
    let wanted = scaled(POSITION_COUNT);
    let mut cases = (10..35).flat_map(|rounds| [(2, rounds), (most_players, rounds)]).cycle();

    let mut positions = Vec::new();
    let mut seen = HashSet::new();
    let mut seed = 0;
    while positions.len() < wanted
        && let Some((players, rounds)) = cases.next()
    {
        let position = boards::played(players, rules, rounds, seed);
        if seen.insert(position) {
            positions.push(position);
        }
        seed += 1;
    }
    positions
}

/// Returns the rules with the two house rules that limit where a move may end.
pub(crate) fn with_house_rules(rules: Rules) -> Rules {
    rules.with_goal_lock(true).with_no_resting(true)
}

/// Returns the rules on another board, with that board's usual number of pegs.
pub(crate) fn on_board(rules: Rules, board: Board) -> Rules {
    rules.with_board(board).with_pegs(board.usual_pegs())
}

/// Returns each task on these positions, in the order of the table in the docs.
pub(crate) fn comparisons(positions: &[Position]) -> Vec<Comparison> {
    let boards: Vec<baseline::Board> = positions.iter().map(baseline::Board::of).collect();
    let root_count = positions.len().div_ceil(POSITIONS_PER_ROOT);
    let roots = &positions[..root_count];
    let root_boards = &boards[..root_count];

    let compare = |task, library, baseline| Comparison { task, library, baseline };
    vec![
        // The baseline counts by listing.
        compare("count", count(positions), baseline_list(&boards)),
        compare("list", list(positions), baseline_list(&boards)),
        compare("perft", perft(roots), baseline_perft(root_boards)),
        compare("playout", playout(roots), baseline_playout(root_boards)),
        compare("loop", loop_over_moves(positions), baseline_loop_over_moves(&boards)),
        compare("routes", all_routes(positions), baseline_routes(&boards)),
        compare("route by route", route_by_route(positions), baseline_routes(&boards)),
    ]
}

/// Counts the moves of each position.
pub(crate) fn count(positions: &[Position]) -> Job {
    Job::over(positions, |position| position.count_moves() as u64)
}

/// Fills a list with the moves of each position.
fn list(positions: &[Position]) -> Job {
    let mut list = MoveList::new();
    Job::over(positions, move |position| {
        position.list_moves(&mut list);
        black_box(&list).len() as u64
    })
}

fn baseline_list(boards: &[baseline::Board]) -> Job {
    let mut list = baseline::MoveList::EMPTY;
    Job::over(boards, move |board| {
        board.list_moves(&mut list);
        black_box(&list).len as u64
    })
}

fn perft(roots: &[Position]) -> Job {
    Job::over(roots, |position| position.perft(PERFT_DEPTH as u32).unwrap_or(0))
}

fn baseline_perft(roots: &[baseline::Board]) -> Job {
    let mut lists = [baseline::MoveList::EMPTY; PERFT_DEPTH];
    Job::over(roots, move |board| board.perft(&mut lists))
}

/// Plays random moves from each position.
fn playout(roots: &[Position]) -> Job {
    let mut rng = rng(1);
    Job::over(roots, move |&(mut position)| {
        random::playout(black_box(&mut position), PLAYOUT_MOVES, &mut rng).into()
    })
}

fn baseline_playout(roots: &[baseline::Board]) -> Job {
    let mut rng = rng(1);
    let mut list = baseline::MoveList::EMPTY;
    Job::over(roots, move |&(mut board)| {
        let mut moves_played = 0;
        while moves_played < PLAYOUT_MOVES {
            board.list_moves(&mut list);
            if list.len == 0 {
                break;
            }
            let index = random::below(list.len as u32, &mut rng) as usize;
            board = board.after(list.moves[index]);
            moves_played += 1;
        }
        moves_played.into()
    })
}

/// Visits each move in a `for` loop, as most callers do.
fn loop_over_moves(positions: &[Position]) -> Job {
    Job::over(positions, |position| {
        let mut move_count = 0;
        for chosen in position.legal_moves() {
            black_box(chosen);
            move_count += 1;
        }
        move_count
    })
}

fn baseline_loop_over_moves(boards: &[baseline::Board]) -> Job {
    let mut list = baseline::MoveList::EMPTY;
    Job::over(boards, move |board| {
        board.list_moves(&mut list);
        for &chosen in &list.moves[..list.len] {
            black_box(chosen);
        }
        list.len as u64
    })
}

/// Asks for all the routes of each position at once.
fn all_routes(positions: &[Position]) -> Job {
    Job::over(positions, |position| {
        position.routes().map(|route| black_box(route.holes()).len() as u64).sum()
    })
}

/// Asks for the route of each move by itself.
fn route_by_route(positions: &[Position]) -> Job {
    Job::over(positions, |position| {
        let mut hole_count = 0;
        for chosen in position.legal_moves() {
            let route = position.route(chosen).expect("the move is legal");
            hole_count += black_box(route.holes()).len() as u64;
        }
        hole_count
    })
}

fn baseline_routes(boards: &[baseline::Board]) -> Job {
    Job::over(boards, |board| {
        let mut hole_count = 0;
        board.visit_routes(|route| hole_count += black_box(route).len() as u64);
        hole_count
    })
}
