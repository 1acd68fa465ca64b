//! Single positions that a wrong generator gets wrong.

use crate::common::{JUMPS, boards, hole, mv, plain::Plain, puzzle, rules, sorted_moves};
use dames_chinoises::game_core::CompactEncoding;
use dames_chinoises::hexboard::Direction;
use dames_chinoises::{Colour, Hole, HoleSet, Move, Position, Rules};

fn jump_ends(position: &Position, peg: &str) -> HoleSet {
    position.destinations(hole(peg)) - hole(peg).neighbours()
}

#[test]
fn perft_from_the_start_has_the_known_values() {
    let known = [
        ("classic", 2, [14, 196, 4760, 115600, 3188520]),
        ("classic", 3, [14, 196, 2744, 66640, 1618400]),
        ("classic", 4, [14, 199, 2786, 39601, 958384]),
        ("classic", 5, [14, 199, 2828, 40189, 571130]),
        ("classic", 6, [14, 199, 2828, 40189, 571130]),
        ("symmetry", 2, [14, 196, 5348, 145924, 4645174]),
        ("symmetry", 3, [14, 196, 2744, 74984, 2050224]),
        ("symmetry", 4, [14, 220, 3080, 48504, 1370818]),
        ("symmetry", 5, [14, 220, 3305, 49612, 744560]),
        ("symmetry", 6, [14, 208, 3117, 46756, 701556]),
    ];
    for (jumps, players, counts) in known {
        let start = Position::start(players, rules(&format!("jumps={jumps}"))).unwrap();
        assert_eq!(
            [1, 2, 3, 4, 5].map(|depth| start.perft(depth).unwrap()),
            counts,
            "{jumps} {players}"
        );
    }
    let start = Position::start(2, Rules::default()).unwrap();
    assert_eq!(start.perft(0), Ok(1));
    assert_eq!(start.perft(33).unwrap_err().to_string(), "perft depth 33 is past the limit of 32");
}

#[test]
fn a_peg_does_not_jump_over_the_hole_that_it_has_left() {
    let text = "1/2/3/4/13/12/11/10/4AD3/6D3/11/12/13/4/3/2/1 A";
    let position = Position::parse(text, rules("jumps=symmetry")).unwrap();
    assert_eq!(jump_ends(&position, "i5"), HoleSet::from_iter([hole("i7"), hole("k7")]));
}

#[test]
fn the_hole_that_it_has_left_blocks_no_long_jump() {
    let text = "1/2/3/4/13/12/11/4D5/4AD3/6D3/11/12/13/4/3/2/1 A";
    assert!(Position::parse(text, rules("jumps=symmetry")).unwrap().is_legal(mv("i5-e5")));
}

#[test]
fn every_long_jump_needs_its_whole_way_clear_and_a_landing_on_the_board() {
    let lines = Hole::ALL.into_iter().flat_map(|from| Direction::ALL.map(|way| (from, way)));
    for (from, direction) in lines {
        let ray: Vec<Hole> = from.ray(direction).collect();
        let is_home = Rules::default().goal(Colour::A).contains(from);
        let mover = if is_home { Colour::B } else { Colour::A };
        for (jumps, longest_gap) in JUMPS.into_iter().zip([0, 3, 12]) {
            let landings = |others: &[Hole]| {
                let pegs = others.iter().map(|&hole| (hole, Colour::C)).chain([(from, mover)]);
                let position = Position::from_pegs(pegs, mover, Rules::default().with_jumps(jumps));
                position.unwrap().legal_moves().jumps_by_peg().next().unwrap().1
            };
            for (gap, &over) in ray.iter().enumerate() {
                let landing = ray.get(2 * gap + 1).copied().filter(|_| gap <= longest_gap);
                assert_eq!(landings(&[over]), HoleSet::from_iter(landing), "{jumps} {from} {over}");
                for &blocker in ray.iter().take(2 * gap + 2).filter(|&&hole| hole != over) {
                    // The two pegs may allow two short jumps in its place.
                    let is_chain = |to: Hole| from.distance(to) == 2 * over.distance(blocker);
                    let flies = landing
                        .is_some_and(|to| landings(&[over, blocker]).contains(to) && !is_chain(to));
                    assert!(!flies, "{jumps} {from} over {over} past {blocker}");
                }
            }
        }
    }
}

#[test]
fn symmetry_allows_a_gap_of_three_and_not_four() {
    let allowed = |pegs: &str, jump: &str| {
        JUMPS.map(|jumps| puzzle(pegs, &format!("jumps={jumps}")).legal_moves().contains(mv(jump)))
    };
    assert_eq!(allowed("A: e1, D: e5", "e1-e9"), [false, true, true]);
    assert_eq!(allowed("A: e1, D: e6", "e1-e11"), [false, false, true]);
    assert_eq!(allowed("A: e1, D: e7", "e1-e13"), [false, false, true]);
}

#[test]
fn a_ring_of_jumps_gives_each_hole_once() {
    let position = puzzle("A: i5, D: i6 j7 j6", "");
    assert_eq!(jump_ends(&position, "i5"), HoleSet::from_iter([hole("i7"), hole("k7")]));
    assert_eq!(position.count_moves(), 4 + 2);
}

#[test]
fn a_blocked_player_passes_and_nobody_else_may() {
    let mut position =
        Position::parse("A/DD/D1D/4/13/12/11/10/9/10/11/12/13/4/3/2/1 A", Rules::default());
    let blocked = position.as_mut().unwrap();
    assert_eq!((sorted_moves(blocked), blocked.count_moves()), (vec![Move::PASS], 1));
    assert_eq!(blocked.legal_moves().get(0), Some(Move::PASS));
    assert_eq!(blocked.compact_actions(&mut [0; Position::ACTION_ROOM]), Ok(&[121 * 121][..]));
    assert_eq!(blocked.play(Move::PASS), Ok(()));
    assert!(!puzzle("A: i5", "").is_legal(Move::PASS));
}

#[test]
fn boards_searched_for_the_most_moves_list_them_all() {
    let boards = (0..8).map(|seed| boards::richest(rules("jumps=unlimited pegs=15"), 20_000, seed));
    let counts = boards.map(|position| {
        let mut expected = Plain::of(&position).moves();
        expected.sort();
        assert_eq!(sorted_moves(&position), expected);
        let replies = expected.iter().map(|&first| {
            let mut child = position;
            child.play(first).unwrap();
            child.count_moves() as u64
        });
        assert_eq!(position.perft(2), Ok(replies.sum()));
        expected.len()
    });
    assert!(counts.max() > Some(350));
}
