//! The classes that play and judge games for the user: engines and exact solutions.

pub(crate) mod engine;
pub(crate) mod setting;
pub(crate) mod solution;
