//! Compares the routes of `dames-chinoises` with those of the plain reference of its tests.
//!
//! The first four bytes of the input are the holes of a made-up route, and the rest is a position.
#![no_main]

#[allow(dead_code)]
#[path = "../../crates/dames-chinoises/tests/suite/common/plain.rs"]
mod plain;
mod scattered;

use dames_chinoises::{Position, Route};
use plain::Plain;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((route_bytes, position_bytes)) = bytes.split_first_chunk::<4>() else { return };
    let Some(position) = scattered::position(position_bytes) else { return };
    let plain = Plain::of(&position);
    check_every_route(&position, &plain);

    let made_up = Route::new(route_bytes.map(scattered::hole)).unwrap();
    check_made_up_route(&position, &plain, made_up);
});

/// Checks that each legal move has the route that the reference gives, however it is asked for.
fn check_every_route(position: &Position, plain: &Plain) {
    assert!(position.routes().map(|route| route.to_move()).eq(position.legal_moves()));
    for route in position.routes() {
        let chosen = route.to_move();
        assert_eq!(route.holes(), plain.route(chosen), "{position:?}");
        assert_eq!(position.route(chosen), Ok(route), "{position:?}");
        assert_eq!(position.check_route(&route), Ok(chosen), "{position:?}");
    }
}

/// Checks that a route of several hops is accepted exactly when the reference finds it legal.
fn check_made_up_route(position: &Position, plain: &Plain, route: Route) {
    let origin = route.holes()[0].index();
    let is_chain_of_jumps = route
        .hops()
        .all(|hop| plain.jumps(origin, hop.from.index()).any(|landing| landing == hop.to.index()));
    let is_legal = is_chain_of_jumps && plain.moves().contains(&route.to_move());
    assert_eq!(position.check_route(&route).is_ok(), is_legal, "{route} in {position:?}");
}
