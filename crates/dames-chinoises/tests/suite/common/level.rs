//! Compares one SIMD level of the kernel with the plain reference.

use std::fmt::Debug;

use dames_chinoises::game_core::CompactEncoding;
use dames_chinoises::{Board, Dispatch, Jumps, Kernel, Move, MoveList, Pegs, Position, Rules};

use super::boards;
use super::plain::Plain;

/// Checks positions from play and scattered ones, on each board and under each rule.
pub(crate) fn check_many_positions(level: impl Dispatch + Debug) {
    for jumps in [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited] {
        let rules = Rules::default().with_jumps(jumps);
        for seed in 0..240 {
            let size = seed as usize % 60 + 1;
            let players = 2 + size % 5;
            check(level, &boards::played(players, rules, size, seed));

            // The seeds run through no resting alone, both house rules, and goal lock alone.
            let house_rules = rules.with_goal_lock(seed % 3 > 0).with_no_resting(seed % 3 < 2);
            let board = Board::ALL[seed as usize / 7 % Board::ALL.len()];
            let other_board = rules.with_board(board).with_no_resting(seed % 5 == 0);
            for variant in [rules, house_rules, other_board, rules.with_pegs(Pegs::Fifteen)] {
                check(level, &boards::scattered(size, variant, seed));
            }
        }
    }
}

/// Checks the positions with the longest routes and the most moves.
pub(crate) fn check_extremes(level: impl Dispatch + Debug) {
    check(level, &boards::winding());
    for jumps in [Jumps::Classic, Jumps::Unlimited] {
        let rules = Rules::default().with_jumps(jumps).with_pegs(Pegs::Fifteen);
        let richest = boards::richest(rules, 3000, 1);
        assert!(richest.count_moves() > 200, "{}", richest.count_moves());
        check(level, &richest);
    }
}

fn check(level: impl Dispatch + Debug, position: &Position) {
    check_moves(level, position);
    check_replies(level, position);
    check_routes(level, position);
    check_encodings(level, position);
}

/// Checks that counting, grouping, listing and picking all give the moves of the reference, in the
/// order of the best level.
fn check_moves(level: impl Dispatch + Debug, position: &Position) {
    let kernel = Kernel(level);
    let case = format!("{level:?} {position:?}");
    let expected = Plain::of(position).sorted_moves();
    assert_eq!(kernel.count(position).max(1), expected.len(), "{case}");

    let mut moves: Vec<Move> = kernel.moves(position).iter().collect();
    assert!(moves.iter().copied().eq(position.legal_moves()), "the order differs: {case}");

    let mut list = MoveList::new();
    kernel.list(position, &mut list);
    assert_eq!(*list, *moves, "{case}");

    // The last index is past the end, and must give no move.
    for index in 0..=moves.len() {
        assert_eq!(kernel.pick(position, &mut |_| index), moves.get(index).copied(), "{case}");
    }

    moves.sort();
    assert_eq!(moves, expected, "{case}");
}

/// Checks the count of a rival's replies against playing each move and counting after it.
fn check_replies(level: impl Dispatch + Debug, position: &Position) {
    let mover = position.mover().unwrap();
    let Some(rival) = position.playing().iter().find(|&colour| colour != mover) else { return };
    let moves = Kernel(level).moves(position);

    let mut expected = 0;
    for chosen in moves {
        let mut child = *position;
        child.play_unchecked(chosen);
        expected += child.with_mover(rival).unwrap().count_moves() as u64;
    }
    let counted = Kernel(level).count_replies(position, &moves, rival);
    assert_eq!(counted, expected, "{level:?} {position:?}");
}

/// Checks that the route of each move is that of the reference.
pub(crate) fn check_routes(level: impl Dispatch + Debug, position: &Position) {
    let plain = Plain::of(position);
    let expected: Vec<_> =
        position.legal_moves().iter().map(|chosen| plain.route(chosen)).collect();
    let found: Vec<_> =
        Kernel(level).routes(position).map(|route| route.holes().to_vec()).collect();
    assert_eq!(found, expected, "{level:?} {position:?}");
}

/// Checks the compact encoding against that of the best level, which `encodings.rs` compares with
/// the board itself.
fn check_encodings(level: impl Dispatch + Debug, position: &Position) {
    // The buffers start different, so that a byte which neither level writes is noticed.
    let mut expected = vec![9; position.compact_len()];
    let mut found = vec![8; position.compact_len()];
    position.write_compact(&mut expected).unwrap();
    Kernel(level).write_compact(position, &mut found);
    assert_eq!(found, expected, "{level:?} {position:?}");

    let mut indexes = [0; Position::ACTION_ROOM];
    let len = Kernel(level).compact_actions(position, &mut indexes);
    let moves = indexes[..len].iter().map(|&index| position.compact_action_at(index).unwrap());
    assert!(moves.eq(position.legal_moves()), "{level:?} {position:?}");
}
