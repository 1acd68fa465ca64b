//! Fuzzes every parser of `dames-chinoises` and `hexboard`.
#![no_main]

use dames_chinoises::{
    Board, Colour, Ending, Hole, Jumps, Move, Pegs, Position, Route, Rules, Seats, Teams,
};
use jeux_fuzz::{check_parser, check_position_and_action};

libfuzzer_sys::fuzz_target!(|text: &str| check_every_parser(text));

fn check_every_parser(text: &str) {
    check_position_and_action::<Position>(text);
    check_parser::<Move>(text);
    check_parser::<Route>(text);
    check_parser::<Hole>(text);
    check_parser::<Colour>(text);
    check_parser::<Seats>(text);
    check_parser::<Rules>(text);
    check_parser::<Jumps>(text);
    check_parser::<Ending>(text);
    check_parser::<Pegs>(text);
    check_parser::<Board>(text);
    check_parser::<Teams>(text);
}
