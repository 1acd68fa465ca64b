//! The tests of the public API. They form one program, which compiles faster than several.

mod common;
mod games;
mod properties;
mod records;
mod stored;
mod text;
mod two_throws;
