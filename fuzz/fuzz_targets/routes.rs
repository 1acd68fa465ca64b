//! Routes against the plain reference: all those of a position, and one that the input makes up.
#![no_main]

#[allow(dead_code)]
#[path = "../../crates/dames-chinoises/tests/suite/common/plain.rs"]
mod plain;
mod scattered;

use dames_chinoises::{Hole, Position, Route};
use plain::Plain;

fn check_every_route(position: &Position, plain: &Plain) {
    assert!(position.routes().map(|route| route.to_move()).eq(position.legal_moves()));
    for route in position.routes() {
        let chosen = route.to_move();
        assert_eq!(route.holes(), plain.route(chosen), "{position:?}");
        assert_eq!(position.route(chosen), Ok(route), "{position:?}");
        assert_eq!(position.check_route(&route), Ok(chosen), "{position:?}");
    }
}

fn check_made_up_route(position: &Position, plain: &Plain, route: Route) {
    let origin = route.holes()[0].index();
    let is_chain = route
        .hops()
        .all(|hop| plain.jumps(origin, hop.from.index()).any(|end| end == hop.to.index()));
    let is_legal = is_chain && plain.moves().contains(&route.to_move());
    assert_eq!(position.check_route(&route).is_ok(), is_legal, "{route} in {position:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((holes, pegs)) = bytes.split_first_chunk::<4>() else { return };
    let Some(position) = scattered::position(pegs) else { return };
    let plain = Plain::of(&position);
    check_every_route(&position, &plain);
    let holes = holes.map(|byte| Hole::ALL[usize::from(byte) % Hole::COUNT]);
    check_made_up_route(&position, &plain, Route::new(holes).unwrap());
});
