//! Forces every SIMD level that this machine has. The public API only ever reaches the best one.

use dames_chinoises::{Jumps, Kernel, Move, Pegs, Position, Rules};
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
    listed.sort();
    assert_eq!(listed, expected, "{case}");

    let mover = position.mover().unwrap();
    let Some(rival) = position.playing().iter().find(|&colour| colour != mover) else { return };
    let replies = listed.iter().map(|&played| {
        let mut child = *position;
        child.play_unchecked(played);
        child.with_mover(rival).unwrap().count_moves() as u64
    });
    let counted = Kernel(level).count_replies(position, &moves, position.pegs(rival));
    assert_eq!(counted, replies.sum::<u64>(), "{case}");
}

#[test]
fn every_level_agrees_with_the_plain_reference() {
    for jumps in [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited] {
        let rules = Rules::default().with_jumps(jumps);
        for seed in 0..240 {
            let size = seed as usize % 60 + 1;
            let positions = [
                boards::played(2 + size % 5, rules, size, seed),
                boards::scattered(size, rules, seed),
                boards::scattered(size, rules.with_pegs(Pegs::Fifteen), seed),
            ];
            for level in levels() {
                positions.iter().for_each(|position| check(level, position));
            }
        }
    }
}
