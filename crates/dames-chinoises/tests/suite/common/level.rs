//! Compares one SIMD level of the kernel with the plain reference.

use std::fmt::Debug;

use dames_chinoises::game_core::CompactEncoding;
use dames_chinoises::{Board, Dispatch, Jumps, Kernel, Move, MoveList, Pegs, Position, Rules};

use super::{boards, plain};

/// Checks positions from play and scattered ones, on each board and under each rule.
pub(crate) fn check_many_positions(level: impl Dispatch + Debug) {
    for jumps in [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited] {
        let rules = Rules::default().with_jumps(jumps);
        for seed in 0..240 {
            let (size, board) = (seed as usize % 60 + 1, Board::ALL[seed as usize / 7 % 6]);
            let positions = [
                boards::played(2 + size % 5, rules, size, seed),
                boards::scattered(size, rules, seed),
                boards::scattered(
                    size,
                    rules.with_goal_lock(seed % 3 > 0).with_no_resting(seed % 3 < 2),
                    seed,
                ),
                boards::scattered(
                    size,
                    rules
                        .with_board(board)
                        .with_pegs(board.usual_pegs())
                        .with_no_resting(seed % 5 == 0),
                    seed,
                ),
                boards::scattered(size, rules.with_pegs(Pegs::Fifteen), seed),
            ];
            positions.iter().for_each(|position| check(level, position));
        }
    }
}

/// Checks the longest routes and the most moves.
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
    check_routes(level, position);
    check_encodings(level, position);
}

pub(crate) fn check_routes(level: impl Dispatch + Debug, position: &Position) {
    let plain = plain::Plain::of(position);
    let expected: Vec<_> = position.legal_moves().iter().map(|m| plain.route(m)).collect();
    let found: Vec<_> = Kernel(level).routes(position).map(|r| r.holes().to_vec()).collect();
    assert_eq!(found, expected, "{level:?} {position:?}");
}

/// The properties of moves compare the best level with the board itself.
fn check_encodings(level: impl Dispatch + Debug, position: &Position) {
    let mut expected = vec![9; position.compact_len()];
    let mut found = vec![8; position.compact_len()];
    position.write_compact(&mut expected).unwrap();
    Kernel(level).write_compact(position, &mut found);
    assert_eq!(found, expected, "{level:?} {position:?}");

    let mut room = [0; Position::ACTION_ROOM];
    let len = Kernel(level).compact_actions(position, &mut room);
    let moves = room[..len].iter().map(|&index| position.compact_action_at(index).unwrap());
    assert!(moves.eq(position.legal_moves()), "{level:?} {position:?}");
}

fn check_moves(level: impl Dispatch + Debug, position: &Position) {
    let case = format!("{level:?} {position:?}");
    let mut expected = plain::Plain::of(position).moves();
    expected.sort();
    assert_eq!(Kernel(level).count(position).max(1), expected.len(), "{case}");

    let mut moves = Position::start(6, Rules::default()).unwrap().legal_moves();
    Kernel(level).gather(position, &mut moves);
    let mut listed: Vec<Move> = moves.iter().collect();
    assert!(listed.iter().copied().eq(position.legal_moves()), "the order differs: {case}");
    let mut list = MoveList::new();
    Kernel(level).list(position, &mut list);
    assert_eq!(*list, *listed, "{case}");
    let picked = (0..=listed.len()).map(|index| Kernel(level).pick(position, &mut |_| index));
    assert!(picked.eq(listed.iter().copied().map(Some).chain([None])), "{case}");
    listed.sort();
    assert_eq!(listed, expected, "{case}");

    let mover = position.mover().unwrap();
    let Some(rival) = position.playing().iter().find(|&colour| colour != mover) else { return };
    let replies = listed.iter().map(|&played| {
        let mut child = *position;
        child.play_unchecked(played);
        child.with_mover(rival).unwrap().count_moves() as u64
    });
    let counted = Kernel(level).count_replies(position, &moves, rival);
    assert_eq!(counted, replies.sum::<u64>(), "{case}");
}
