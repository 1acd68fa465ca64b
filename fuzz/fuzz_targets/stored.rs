//! Fuzzes the loading of stored values with serde, from JSON and from the binary format postcard.
#![no_main]

use std::fmt::Debug;

use dames_chinoises as dames;
use serde::{Serialize, de::DeserializeOwned};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_every_type(bytes));

fn check_every_type(bytes: &[u8]) {
    if let Some(position) = check_loading::<dames::Position>(bytes) {
        jeux_fuzz::check_position(position);
    }
    if let Some(position) = check_loading::<puluc::Position>(bytes) {
        jeux_fuzz::check_position(position);
    }

    check_loading::<dames::Hole>(bytes);
    check_loading::<dames::HoleSet>(bytes);
    check_loading::<dames::Symmetry>(bytes);
    check_loading::<dames::hexboard::Hex>(bytes);

    check_loading::<dames::Move>(bytes);
    check_loading::<dames::Route>(bytes);
    check_loading::<dames::Seats>(bytes);
    check_loading::<dames::Rules>(bytes);
    check_loading::<dames::Record>(bytes);

    check_loading::<puluc::Action>(bytes);
    check_loading::<puluc::Pile>(bytes);
    check_loading::<puluc::Effect>(bytes);
    check_loading::<puluc::Rules>(bytes);
    check_loading::<puluc::History>(bytes);

    check_loading::<game_core::Turn>(bytes);
    check_loading::<dames::Outcome<dames::Reason>>(bytes);
    check_loading::<puluc::Outcome<puluc::Reason>>(bytes);
}

/// Loads a value from the bytes. If either format accepts them, checks that the value can be stored
/// and loaded again in both, and returns it.
fn check_loading<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    let value: T = match serde_json::from_slice(bytes) {
        Ok(value) => value,
        Err(_) => postcard::from_bytes(bytes).ok()?,
    };

    let json = serde_json::to_vec(&value).unwrap();
    assert_eq!(serde_json::from_slice::<T>(&json).unwrap(), value);
    let binary = postcard::to_allocvec(&value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&binary).unwrap(), value);
    Some(value)
}
