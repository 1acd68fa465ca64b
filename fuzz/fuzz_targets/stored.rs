//! Serde, through JSON and postcard.
#![no_main]

use std::fmt::Debug;

use dames_chinoises as dames;
use serde::{Serialize, de::DeserializeOwned};

/// Whatever either format accepts is stored and read again by both.
fn read<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    let value: T =
        serde_json::from_slice(bytes).ok().or_else(|| postcard::from_bytes(bytes).ok())?;
    assert_eq!(serde_json::from_slice::<T>(&serde_json::to_vec(&value).unwrap()).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
    Some(value)
}

macro_rules! read_each {
    ($bytes:expr; $($type:ty),+) => { $(read::<$type>($bytes);)+ };
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read::<dames::Position>(bytes).into_iter().for_each(jeux_fuzz::is_sound);
    read::<puluc::Position>(bytes).into_iter().for_each(jeux_fuzz::is_sound);
    read_each!(bytes; dames::Hole, dames::HoleSet, dames::Symmetry, dames::hexboard::Hex);
    read_each!(bytes; dames::Move, dames::Route, dames::Seats, dames::Rules, dames::Record);
    read_each!(bytes; puluc::Action, puluc::Pile, puluc::Effect, puluc::Rules, puluc::History);
    read_each!(bytes; game_core::Turn, dames::Outcome<dames::Reason>, puluc::Outcome<puluc::Reason>);
});
