//! Routes: all at once, one at a time, and checked hop by hop.

use dames_chinoises::{Hole, IllegalMove, Move, Route};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{any_position, any_rules, boards, plain::Plain, puzzle, seeded};

fn route(text: &str) -> Route {
    text.parse().unwrap()
}

#[test]
fn a_route_of_any_length_comes_whole() {
    let position = boards::winding();
    let mut hops: Vec<usize> =
        position.routes().filter(Route::is_jump).map(|route| route.hops().len()).collect();
    hops.sort();
    assert_eq!(hops, Vec::from_iter(1..=20));
    assert!(position.routes().all(|route| position.route(route.to_move()) == Ok(route)));
}

#[test]
fn a_forced_pass_is_one_empty_route_and_a_finished_game_has_none() {
    let routes: Vec<Route> = puzzle("A: a1, D: b1 b2 c1 c3", "").routes().collect();
    assert_eq!(routes, [route("pass")]);
    assert_eq!((routes[0].hops().len(), routes[0].is_jump()), (0, false));
    assert_eq!(puzzle("A: q1", "").routes().count(), 0);
}

#[test]
fn a_hop_names_the_hole_midway_if_there_is_one() {
    let over = |text: &str| route(text).hops().map(|hop| hop.over).collect::<Vec<_>>();
    assert_eq!(over("i1-i2"), [None]);
    assert_eq!(over("i1-i3-i9"), [Some(Hole::I2), Some(Hole::I6)]);
    // These hops are uneven, crooked and null.
    assert_eq!(over("i1-i4-e3-e3"), [None; 3]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_way_to_a_route_gives_the_plain_one(position in any_position(any_rules())) {
        let plain = Plain::of(&position);
        let mut routes = position.routes();
        for (index, chosen) in position.legal_moves().iter().enumerate() {
            prop_assert_eq!(routes.len(), position.count_moves() - index);
            let route = routes.next().unwrap();
            prop_assert_eq!(Vec::from_iter(route), plain.route(chosen));
            prop_assert_eq!(position.route(chosen), Ok(route));
            prop_assert_eq!(position.check_route(&route), Ok(chosen));
            prop_assert_eq!(route.to_string().parse(), Ok(route));
            for hop in route.hops() {
                let jumped = hop.over.and_then(|hole| position.colour_at(hole));
                prop_assert_eq!(jumped.is_some(), route.is_jump());
            }
        }
        prop_assert_eq!((routes.next(), routes.next()), (None, None));
    }

    #[test]
    fn an_illegal_move_has_no_route_for_the_same_reason(position in any_position(any_rules())) {
        for from in position.occupied().iter().step_by(3) {
            for chosen in Hole::ALL.map(|to| Move::new(from, to)).into_iter().chain([Move::PASS]) {
                prop_assert_eq!(position.route(chosen).err(), position.check(chosen).err());
            }
        }
    }

    #[test]
    fn a_spoilt_route_is_refused_at_its_first_bad_hop(
        position in any_position(any_rules()),
        place: Index,
        stray: Index,
    ) {
        let plain = Plain::of(&position);
        for route in position.routes().filter(Route::is_jump) {
            let mut holes = route.holes().to_vec();
            // Going back is a jump too, so some routes stay legal.
            let stray = *stray.get(&[&Hole::ALL[..], &holes.repeat(20)].concat());
            holes.insert(1 + place.index(holes.len()), stray);
            let spoilt = Route::new(holes.clone()).unwrap();
            let is_jump = |from: Hole, to: Hole| {
                plain.jumps(holes[0].index(), from.index()).any(|end| end == to.index())
            };
            let first_bad = spoilt.hops().enumerate().find(|(_, hop)| !is_jump(hop.from, hop.to));
            match (position.check_route(&spoilt), first_bad) {
                (Err(IllegalMove::BlockedHop { hop, from, to, .. }), Some((index, bad))) => {
                    prop_assert_eq!((hop, from, to), (index + 1, bad.from, bad.to));
                }
                (Err(IllegalMove::OffBoard { hole, .. }), Some((_, bad))) => {
                    prop_assert_eq!(hole, bad.to);
                }
                (checked, first_bad) => {
                    prop_assert_eq!(first_bad, None);
                    prop_assert_eq!(checked.err(), position.check(spoilt.to_move()).err());
                }
            }
        }
    }
}
