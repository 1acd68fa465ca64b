//! Compares the generator with the plain reference, and tests laws that any right generator keeps.

use dames_chinoises::game_core::{Game, conformance};
use dames_chinoises::{Hole, HoleSet, Move, Position, Rules, Symmetry};
use proptest::prelude::*;

use crate::common::plain::Plain;
use crate::common::{JUMPS, any_position, any_rules, boards, for_each_case, sorted_moves};

/// Draws the default rules with any jump rule.
fn any_jump_rule() -> impl Strategy<Value = Rules> {
    proptest::sample::select(&JUMPS[..]).prop_map(|jumps| Rules::default().with_jumps(jumps))
}

#[test]
fn moves_are_those_of_the_plain_reference() {
    for_each_case(1500, any_position(any_rules()), |position| {
        let expected = Plain::of(&position).sorted_moves();
        assert_eq!(position.count_moves(), expected.len());
        assert_eq!(sorted_moves(&position), expected);
    });
}

#[test]
fn no_move_is_null_or_repeated() {
    for_each_case(1500, any_position(any_rules()), |position| {
        let moves = sorted_moves(&position);
        assert!(moves.is_sorted_by(|earlier, later| earlier < later));
        for (from, to) in moves.into_iter().filter_map(Move::ends) {
            assert_ne!(from, to);
        }
    });
}

#[test]
fn every_view_of_the_moves_agrees() {
    for_each_case(1500, any_position(any_rules()), |position| {
        // `for_each` goes through `fold`, which the iterator implements apart from `next`.
        let mut listed = Vec::new();
        position.legal_moves().iter().for_each(|chosen| listed.push(chosen));
        check_flat_views(&position, &listed);
        check_views_by_peg(&position, &listed);
    });
}

/// Checks each way to take the moves one by one against their list.
fn check_flat_views(position: &Position, listed: &[Move]) {
    let moves = position.legal_moves();
    let mut iter = moves.iter();
    for (index, &expected) in listed.iter().enumerate() {
        assert_eq!(iter.len(), listed.len() - index);
        assert_eq!(iter.next(), Some(expected));
        assert_eq!(moves.get(index), Some(expected));
    }
    assert_eq!(iter.next(), None);
    assert_eq!(moves.get(listed.len()), None);

    assert_eq!(moves.to_vec(), listed);
    assert!(moves.iter().rev().eq(listed.iter().rev().copied()));
    for index in 0..listed.len() + 2 {
        assert_eq!(moves.iter().nth(index), moves.get(index));
    }
}

/// Checks each way to take the moves peg by peg against their list.
fn check_views_by_peg(position: &Position, listed: &[Move]) {
    let moves = position.legal_moves();
    let group_of = |peg: Hole| moves.by_peg().find(|&(origin, _)| origin == peg);
    for (peg, jumps) in moves.jumps_by_peg() {
        let own_moves = listed.iter().filter(|chosen| chosen.origin() == Some(peg));
        let ends: HoleSet = own_moves.filter_map(|chosen| chosen.destination()).collect();
        assert!(!ends.is_empty());
        assert_eq!(position.destinations(peg), ends);
        assert_eq!(jumps, ends - peg.neighbours());
        assert_eq!(group_of(peg), Some((peg, ends)));
    }
    for peg in position.pegs(position.mover().unwrap()) {
        assert_eq!(group_of(peg).is_none(), position.destinations(peg).is_empty());
    }
}

#[test]
fn longer_jumps_only_add_moves() {
    for_each_case(1500, any_position(any_jump_rule()), |position| {
        let text = position.to_string();
        let [classic, symmetry, unlimited] = JUMPS.map(|jumps| {
            Position::parse(&text, Rules::default().with_jumps(jumps)).unwrap().legal_moves()
        });
        assert!(classic.iter().all(|chosen| chosen.is_pass() || symmetry.contains(chosen)));
        assert!(symmetry.iter().all(|chosen| chosen.is_pass() || unlimited.contains(chosen)));
    });
}

#[test]
fn perft_is_that_of_the_plain_reference() {
    for_each_case(150, any_position(any_jump_rule()), |position| {
        assert_eq!(position.perft(2), Ok(Plain::of(&position).perft(2)));
    });
}

#[test]
fn perft_agrees_with_counting_under_any_rules() {
    for_each_case(150, any_position(any_rules()), |position| {
        let replies = position.actions().map(|played| position.after(played).count_moves() as u64);
        assert_eq!(position.perft(2), Ok(replies.sum()));
    });
}

#[test]
fn chains_built_hop_by_hop_reach_exactly_the_destinations() {
    for_each_case(150, any_position(any_rules()), |position| {
        for peg in position.pegs(position.mover().unwrap()) {
            assert_eq!(explore_chains(&position, peg), position.destinations(peg));
        }
    });
}

/// Returns the holes where a chain built hop by hop may stop. On the way, it checks that each hop
/// can be taken back.
fn explore_chains(position: &Position, peg: Hole) -> HoleSet {
    let mut to_extend = vec![position.chain(peg).unwrap()];
    let mut seen = HoleSet::EMPTY;
    let mut ends = HoleSet::EMPTY;
    while let Some(chain) = to_extend.pop() {
        for hole in chain.next_hops() - seen {
            seen.insert(hole);
            let mut longer = chain;
            longer.hop(hole).unwrap();
            if longer.route().is_ok() {
                ends.insert(hole);
            }
            to_extend.push(longer);

            assert_eq!(longer.back(), Some(hole));
            assert_eq!(longer, chain);
        }
    }
    ends
}

#[test]
fn moves_are_reversible() {
    for_each_case(150, any_position(any_jump_rule()), |position| {
        let mover = position.mover().unwrap();
        for (from, to) in position.legal_moves().into_iter().filter_map(Move::ends) {
            let mut child = position;
            child.play(Move::new(from, to)).unwrap();
            // A colour that has finished cannot move back.
            if child.place(mover).is_none() {
                let mut back = child.with_mover(mover).unwrap();
                assert_eq!(back.play(Move::new(to, from)), Ok(()));
                assert_eq!(back.with_mover(mover), Ok(position));
            }
        }
    });
}

#[test]
fn the_check_and_the_generator_agree_on_every_pair() {
    for_each_case(150, any_position(any_rules()), |position| {
        let moves = position.legal_moves();
        let listed = sorted_moves(&position);
        let pairs = Hole::ALL.into_iter().flat_map(|from| Hole::ALL.map(|to| Move::new(from, to)));
        for candidate in pairs.chain([Move::PASS]) {
            let is_listed = listed.binary_search(&candidate).is_ok();
            assert_eq!(moves.contains(candidate), is_listed);

            let mut copy = position;
            assert_eq!(copy.play(candidate).is_ok(), is_listed);
            if !is_listed {
                assert_eq!(copy, position);
            }
        }
    });
}

#[test]
fn moves_commute_with_the_symmetries_of_the_board() {
    for_each_case(150, any_position(any_rules()), |position| {
        for symmetry in Symmetry::ALL {
            if !position.rules().board().has_symmetry(symmetry) {
                continue;
            }
            let mut images: Vec<Move> =
                position.legal_moves().iter().map(|chosen| chosen.transformed(symmetry)).collect();
            images.sort();
            assert_eq!(sorted_moves(&position.transformed(symmetry)), images);
        }
    });
}

#[test]
fn the_conformance_suite_passes() {
    for_each_case(60, (any_position(any_rules()), any::<u64>()), |(start, seed)| {
        let rng = &mut boards::rng(seed);
        assert_eq!(conformance::check_rules(start, 12, rng), Ok(()));
        assert_eq!(conformance::check_notation(start, 20, rng), Ok(()));
        assert_eq!(conformance::check_encoding(start, 4, rng), Ok(()));
        assert_eq!(conformance::check_compact_encoding(start, 12, rng), Ok(()));
    });
}
