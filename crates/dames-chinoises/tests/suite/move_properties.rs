//! The generator against the plain reference, and laws that any right generator keeps.

use crate::common::{JUMPS, any_position, any_rules, plain::Plain, seeded, sorted_moves};
use dames_chinoises::game_core::{CompactEncoding, Encoding, Game, conformance};
use dames_chinoises::{Hole, HoleSet, Move, Position, Rules, Symmetry};
use proptest::prelude::*;

fn plain_rules() -> impl Strategy<Value = Rules> {
    proptest::sample::select(&JUMPS[..]).prop_map(|jumps| Rules::default().with_jumps(jumps))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn moves_are_those_of_the_plain_reference(position in any_position(any_rules())) {
        let mut expected = Plain::of(&position).moves();
        expected.sort();
        prop_assert_eq!(position.count_moves(), expected.len());
        prop_assert_eq!(sorted_moves(&position), expected);
    }

    #[test]
    fn no_move_is_null_or_repeated(position in any_position(any_rules())) {
        let moves = sorted_moves(&position);
        prop_assert!(moves.is_sorted_by(|a, b| a < b));
        prop_assert!(moves.iter().filter_map(|m| m.ends()).all(|(from, to)| from != to));
    }

    #[test]
    fn every_view_of_the_moves_agrees(position in any_position(any_rules())) {
        let moves = position.legal_moves();
        let (mut folded, mut iter) = (Vec::new(), moves.iter());
        moves.iter().for_each(|m| folded.push(m));
        for (index, &expected) in folded.iter().enumerate() {
            prop_assert_eq!(iter.len(), folded.len() - index);
            prop_assert_eq!((iter.next(), moves.get(index)), (Some(expected), Some(expected)));
        }
        prop_assert_eq!((iter.next(), moves.get(folded.len())), (None, None));
        prop_assert_eq!(&moves.to_vec(), &folded);
        prop_assert!(moves.iter().rev().eq(folded.iter().rev().copied()));
        prop_assert!((0..folded.len() + 2).all(|index| moves.iter().nth(index) == moves.get(index)));
        for (peg, jumps) in moves.jumps_by_peg() {
            let ends: HoleSet = folded.iter().filter(|m| m.origin() == Some(peg)).filter_map(|m| m.destination()).collect();
            prop_assert_eq!((position.destinations(peg), jumps), (ends, ends - peg.neighbours()));
            let grouped = moves.by_peg().find(|group| group.0 == peg).map(|group| group.1);
            prop_assert_eq!(grouped, Some(ends).filter(|ends| !ends.is_empty()));
        }
        let mut pegs = position.pegs(position.mover().unwrap()).iter();
        prop_assert!(pegs.all(|peg| position.destinations(peg).is_empty() != moves.by_peg().any(|group| group.0 == peg)));
    }

    #[test]
    fn longer_jumps_only_add_moves(position in any_position(plain_rules())) {
        let text = position.to_string();
        let [classic, symmetry, unlimited] =
            JUMPS.map(|jumps| Position::parse(&text, Rules::default().with_jumps(jumps)).unwrap().legal_moves());
        prop_assert!(classic.iter().all(|m| m.is_pass() || symmetry.contains(m)));
        prop_assert!(symmetry.iter().all(|m| m.is_pass() || unlimited.contains(m)));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn perft_is_that_of_the_plain_reference(position in any_position(plain_rules())) {
        prop_assert_eq!(position.perft(2), Ok(Plain::of(&position).perft(2)));
    }

    #[test]
    fn perft_agrees_with_counting_under_any_rules(position in any_position(any_rules())) {
        let replies = position.actions().map(|played| position.after(played).count_moves() as u64);
        prop_assert_eq!(position.perft(2), Ok(replies.sum()));
    }

    #[test]
    fn chains_built_hop_by_hop_reach_exactly_the_destinations(position in any_position(any_rules())) {
        for peg in position.pegs(position.mover().unwrap()).iter() {
            let (mut open, mut seen, mut ends) = (vec![position.chain(peg).unwrap()], HoleSet::EMPTY, HoleSet::EMPTY);
            while let Some(chain) = open.pop() {
                for hole in chain.next_hops().iter().filter(|&hole| seen.insert(hole)) {
                    let mut longer = chain;
                    longer.hop(hole).unwrap();
                    ends = longer.route().map_or(ends, |_| ends.with(hole));
                    open.push(longer);
                    prop_assert_eq!((longer.back(), longer), (Some(hole), chain));
                }
            }
            prop_assert_eq!(ends, position.destinations(peg));
        }
    }

    #[test]
    fn both_observations_and_the_mask_show_the_turned_board(position in any_position(any_rules())) {
        let view = position.mover().unwrap().viewpoint();
        let seen = |hole: Hole| position.colour_at(hole.transformed(view.inverse())).map(|colour| colour.transformed(view).index());
        let (mut planes, mut bytes, mut mask) = (vec![9.0; 6 * 121], vec![9; position.compact_len()], vec![true; 14_642]);
        position.write_observation(&mut planes).unwrap();
        position.write_compact(&mut bytes).unwrap();
        position.write_action_mask(&mut mask).unwrap();
        prop_assert!((0..6 * 121).all(|cell| planes[cell] == f32::from(seen(Hole::ALL[cell % 121]) == Some(cell / 121))));
        prop_assert!(position.rules().board().holes().iter().map(|hole| seen(hole).map_or(0, |plane| plane as u8 + 1)).eq(bytes));
        prop_assert!(position.action_indexes().all(|index| std::mem::take(&mut mask[index])) && !mask.contains(&true));
    }

    #[test]
    fn moves_are_reversible(position in any_position(plain_rules())) {
        let mover = position.mover().unwrap();
        for (from, to) in position.legal_moves().into_iter().filter_map(Move::ends) {
            let mut child = position;
            child.play(Move::new(from, to)).unwrap();
            if child.place(mover).is_none() {
                let mut back = child.with_mover(mover).unwrap();
                prop_assert_eq!(back.play(Move::new(to, from)), Ok(()));
                prop_assert_eq!(back.with_mover(mover), Ok(position));
            }
        }
    }

    #[test]
    fn the_check_and_the_generator_agree_on_every_pair(position in any_position(any_rules())) {
        let (moves, listed) = (position.legal_moves(), sorted_moves(&position));
        let pairs = Hole::ALL.into_iter().flat_map(|from| Hole::ALL.map(|to| Move::new(from, to)));
        for candidate in pairs.chain([Move::PASS]) {
            let is_listed = listed.binary_search(&candidate).is_ok();
            let mut copy = position;
            prop_assert_eq!((copy.play(candidate).is_ok(), moves.contains(candidate)), (is_listed, is_listed));
            prop_assert!(is_listed || copy == position);
        }
    }

    #[test]
    fn moves_commute_with_the_symmetries_of_the_board(position in any_position(any_rules())) {
        for symmetry in Symmetry::ALL.into_iter().filter(|&map| position.rules().board().has_symmetry(map)) {
            let mut images: Vec<Move> = position.legal_moves().iter().map(|m| m.transformed(symmetry)).collect();
            images.sort();
            prop_assert_eq!(sorted_moves(&position.transformed(symmetry)), images);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_conformance_suite_passes(start in any_position(any_rules()), seed: u64) {
        let rng = &mut crate::common::boards::rng(seed);
        prop_assert_eq!(conformance::check_rules(start, 12, rng), Ok(()));
        prop_assert_eq!(conformance::check_notation(start, 20, rng), Ok(()));
        prop_assert_eq!(conformance::check_encoding(start, 4, rng), Ok(()));
        prop_assert_eq!(conformance::check_compact_encoding(start, 12, rng), Ok(()));
    }
}
