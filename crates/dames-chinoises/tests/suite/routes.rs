//! Tests routes: found all at once, found one at a time, and checked hop by hop.

use dames_chinoises::{Hole, IllegalMove, Move, Position, Route};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{any_position, any_rules, boards, for_each_case, plain::Plain, puzzle};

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
    assert_eq!(routes[0].hops().len(), 0);
    assert!(!routes[0].is_jump());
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

#[test]
fn every_way_to_a_route_gives_the_plain_one() {
    for_each_case(400, any_position(any_rules()), |position| {
        let plain = Plain::of(&position);
        let mut routes = position.routes();
        for (index, chosen) in position.legal_moves().iter().enumerate() {
            assert_eq!(routes.len(), position.count_moves() - index);
            let route = routes.next().unwrap();
            assert_eq!(Vec::from_iter(route), plain.route(chosen));
            assert_eq!(position.route(chosen), Ok(route));
            assert_eq!(position.check_route(&route), Ok(chosen));
            assert_eq!(route.to_string().parse(), Ok(route));
            for hop in route.hops() {
                let jumped = hop.over.and_then(|hole| position.colour_at(hole));
                assert_eq!(jumped.is_some(), route.is_jump());
            }
        }
        // The iterator ends, and stays ended.
        assert_eq!(routes.next(), None);
        assert_eq!(routes.next(), None);
    });
}

#[test]
fn an_illegal_move_has_no_route_for_the_same_reason() {
    for_each_case(400, any_position(any_rules()), |position| {
        for from in position.occupied().iter().step_by(3) {
            for chosen in Hole::ALL.map(|to| Move::new(from, to)).into_iter().chain([Move::PASS]) {
                assert_eq!(position.route(chosen).err(), position.check(chosen).err());
            }
        }
    });
}

#[test]
fn a_spoilt_route_is_refused_at_its_first_bad_hop() {
    let cases = (any_position(any_rules()), any::<Index>(), any::<Index>());
    for_each_case(400, cases, |(position, insertion, stray)| {
        let plain = Plain::of(&position);
        for route in position.routes().filter(Route::is_jump) {
            // The stray hole is often one of the route's own. Going back is a jump too, so some
            // routes stay legal.
            let mut holes = route.holes().to_vec();
            let candidates = [&Hole::ALL[..], &holes.repeat(20)].concat();
            holes.insert(1 + insertion.index(holes.len()), *stray.get(&candidates));
            check_verdict(&position, &plain, Route::new(holes).unwrap());
        }
    });
}

/// Checks that a route is refused at the first hop that the reference finds to be no jump. If there
/// is none, the route must fare as its move does.
fn check_verdict(position: &Position, plain: &Plain, route: Route) {
    let origin = route.holes()[0].index();
    let first_bad = route.hops().enumerate().find(|(_, hop)| {
        !plain.jumps(origin, hop.from.index()).any(|landing| landing == hop.to.index())
    });
    match (position.check_route(&route), first_bad) {
        (Err(IllegalMove::BlockedHop { hop, from, to, .. }), Some((index, bad))) => {
            assert_eq!(hop, index + 1);
            assert_eq!(Move::new(from, to), Move::new(bad.from, bad.to));
        }
        (Err(IllegalMove::OffBoard { hole, .. }), Some((_, bad))) => assert_eq!(hole, bad.to),
        (verdict, first_bad) => {
            assert_eq!(first_bad, None);
            assert_eq!(verdict.err(), position.check(route.to_move()).err());
        }
    }
}
