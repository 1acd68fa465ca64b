//! Tests known counts of moves, and single positions that a faulty generator would get wrong.

use dames_chinoises::game_core::CompactEncoding;
use dames_chinoises::hexboard::Direction;
use dames_chinoises::{Colour, Hole, HoleSet, Jumps, Move, Position, Rules};

use crate::common::plain::Plain;
use crate::common::{JUMPS, boards, hole, parse_move, puzzle, rules, sorted_moves, start};

/// Returns the holes where the chains of a peg can end.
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
        let position = start(players, &format!("jumps={jumps}"));
        let found = [1, 2, 3, 4, 5].map(|depth| position.perft(depth).unwrap());
        assert_eq!(found, counts, "{jumps} {players}");
    }

    assert_eq!(start(2, "").perft(0), Ok(1));
    let too_deep = start(2, "").perft(33).unwrap_err();
    assert_eq!(too_deep.to_string(), "perft depth 33 is past the limit of 32");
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
    assert!(Position::parse(text, rules("jumps=symmetry")).unwrap().is_legal(parse_move("i5-e5")));
}

#[test]
fn every_long_jump_needs_its_whole_way_clear_and_a_landing_on_the_board() {
    for from in Hole::ALL {
        for direction in Direction::ALL {
            let ray: Vec<Hole> = from.ray(direction).collect();
            for (jumps, longest_gap) in JUMPS.into_iter().zip([0, 3, 12]) {
                check_jumps_along(from, &ray, jumps, longest_gap);
            }
        }
    }
}

/// Puts a peg on each hole of a ray in turn, and checks the jump over it. Then it checks that a
/// second peg anywhere on the way blocks that jump.
fn check_jumps_along(from: Hole, ray: &[Hole], jumps: Jumps, longest_gap: usize) {
    for (gap, &over) in ray.iter().enumerate() {
        let landing = if gap <= longest_gap { ray.get(2 * gap + 1).copied() } else { None };
        let found = landings(from, &[over], jumps);
        assert_eq!(found, HoleSet::from_iter(landing), "{jumps} {from} {over}");

        let Some(landing) = landing else { continue };
        for &blocker in &ray[..2 * gap + 2] {
            // The two pegs may allow two shorter jumps to the same hole.
            let allows_chain = from.distance(landing) == 2 * over.distance(blocker);
            if blocker != over && !allows_chain {
                let found = landings(from, &[over, blocker], jumps);
                assert!(!found.contains(landing), "{jumps} {from} over {over} past {blocker}");
            }
        }
    }
}

/// Returns where a lone peg on `from` can land by jumping, with other pegs on `others`.
fn landings(from: Hole, others: &[Hole], jumps: Jumps) -> HoleSet {
    // The peg must not be home already, or it would have no move.
    let mover = if Rules::default().goal(Colour::A).contains(from) { Colour::B } else { Colour::A };
    let pegs = others.iter().map(|&hole| (hole, Colour::C)).chain([(from, mover)]);
    let position = Position::from_pegs(pegs, mover, Rules::default().with_jumps(jumps)).unwrap();
    let (_, landings) = position.legal_moves().jumps_by_peg().next().unwrap();
    landings
}

#[test]
fn symmetry_allows_a_gap_of_three_and_not_four() {
    // This tells whether a jump is allowed under the classic, symmetry and unlimited rules.
    let allowed = |pegs: &str, jump: &str| {
        JUMPS.map(|jumps| {
            puzzle(pegs, &format!("jumps={jumps}")).legal_moves().contains(parse_move(jump))
        })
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
    let mut blocked: Position = "A/DD/D1D/4/13/12/11/10/9/10/11/12/13/4/3/2/1 A".parse().unwrap();
    assert_eq!(sorted_moves(&blocked), [Move::PASS]);
    assert_eq!(blocked.count_moves(), 1);
    assert_eq!(blocked.legal_moves().get(0), Some(Move::PASS));
    assert_eq!(blocked.compact_actions(&mut [0; Position::ACTION_ROOM]), Ok(&[121 * 121][..]));
    assert_eq!(blocked.play(Move::PASS), Ok(()));
    assert!(!puzzle("A: i5", "").is_legal(Move::PASS));
}

#[test]
fn boards_searched_for_the_most_moves_list_them_all() {
    let mut most_moves = 0;
    for seed in 0..8 {
        let position = boards::richest(rules("jumps=unlimited pegs=15"), 20_000, seed);
        let expected = Plain::of(&position).sorted_moves();
        assert_eq!(sorted_moves(&position), expected);
        most_moves = most_moves.max(expected.len());

        let mut replies = 0;
        for chosen in expected {
            let mut child = position;
            child.play(chosen).unwrap();
            replies += child.count_moves() as u64;
        }
        assert_eq!(position.perft(2), Ok(replies));
    }
    assert!(most_moves > 350);
}
