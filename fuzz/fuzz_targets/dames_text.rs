//! Every parser of `dames-chinoises` and `hexboard`.
#![no_main]

use dames_chinoises::{
    Board, Colour, Ending, Hole, Jumps, Move, Pegs, Position, Route, Rules, Seats, Teams,
};
use jeux_fuzz::{read_position_and_action, reads_back};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read_position_and_action::<Position>(text);
    reads_back::<Move>(text);
    reads_back::<Route>(text);
    reads_back::<Hole>(text);
    reads_back::<Colour>(text);
    reads_back::<Seats>(text);
    reads_back::<Rules>(text);
    reads_back::<Jumps>(text);
    reads_back::<Ending>(text);
    reads_back::<Pegs>(text);
    reads_back::<Board>(text);
    reads_back::<Teams>(text);
});
