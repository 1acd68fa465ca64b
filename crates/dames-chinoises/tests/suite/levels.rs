//! Forces every SIMD level that this machine has. The public API only ever reaches the best one.

use dames_chinoises::{Board, Jumps, Kernel, Move, MoveList, Pegs, Position, Rules};
use fearless_simd::Level;

use crate::common::{boards, plain};

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Some(Level::fallback()), Some(best)];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend([
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ]);
    levels.drain(..).flatten().collect()
}

fn check(level: Level, position: &Position) {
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

#[test]
fn every_level_agrees_with_the_plain_reference() {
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
            for level in levels() {
                positions.iter().for_each(|position| check(level, position));
            }
        }
    }
}
