//! The kernel with no vectors, as it runs on wasm without SIMD. It takes a minute to compile, so it
//! runs only when it is asked for, as in CI: `cargo test -p dames-chinoises --test plain_integers`.

// The main suite uses the rest.
#[allow(dead_code)]
#[path = "suite/common/mod.rs"]
mod common;

use dames_chinoises::Only;
use fearless_simd::Fallback;
use proptest::prelude::*;

use common::{any_position, any_rules, level, seeded};

#[test]
fn plain_integers_agree_with_the_plain_reference() {
    level::check_many_positions(Only(Fallback::new()));
    level::check_extremes(Only(Fallback::new()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn plain_integers_give_the_plain_routes(position in any_position(any_rules())) {
        level::check_routes(Only(Fallback::new()), &position);
    }
}
