//! The tests of `game-core`, in one binary so that they build quickly.

mod common;
mod countdown;
mod damage;
mod reading;
mod variations;
