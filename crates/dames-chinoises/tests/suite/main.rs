//! The tests of the public API. They form one program, which compiles faster than several.

mod common;
mod drawing;
mod encodings;
mod games;
mod jumps;
mod levels;
mod move_properties;
mod records;
mod routes;
mod rulings;
mod stored;
mod text;
mod variants;
