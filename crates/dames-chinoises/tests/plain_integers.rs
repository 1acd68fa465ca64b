//! Tests the kernel with no vectors, as it runs on wasm without SIMD. This takes a minute to
//! compile, so it runs only when it is asked for, as it is in CI:
//! `cargo test -p dames-chinoises --test plain_integers`.

// This program uses only a part of what it shares with the main suite.
#[allow(dead_code)]
#[path = "suite/common/mod.rs"]
mod common;

use dames_chinoises::Only;
use fearless_simd::Fallback;

use common::{any_position, any_rules, for_each_case, level};

#[test]
fn plain_integers_agree_with_the_plain_reference() {
    level::check_many_positions(Only(Fallback::new()));
    level::check_extremes(Only(Fallback::new()));
}

#[test]
fn plain_integers_give_the_plain_routes() {
    for_each_case(300, any_position(any_rules()), |position| {
        level::check_routes(Only(Fallback::new()), &position);
    });
}
