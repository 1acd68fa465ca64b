//! Tells the move generator how it is being built, which `cfg` alone cannot.
//!
//! It sets `unoptimised` when this crate is built without optimisation, and `precompiled` when it
//! is optimised inside a debug build.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimised, precompiled)");

    let is_optimised = env::var("OPT_LEVEL").is_ok_and(|level| level != "0");
    let is_debug_profile = env::var("PROFILE").is_ok_and(|profile| profile == "debug");
    if !is_optimised {
        // Forced inlining would take a minute to compile, and gain nothing.
        println!("cargo::rustc-cfg=unoptimised");
    } else if is_debug_profile {
        // A debug build often optimises its dependencies and not its own code. The generator must
        // then be compiled here, and not in the crate that calls it.
        println!("cargo::rustc-cfg=precompiled");
    }
}
