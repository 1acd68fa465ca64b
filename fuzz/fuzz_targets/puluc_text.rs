//! Every parser of `puluc`.
#![no_main]

use jeux_fuzz::{read_position_and_action, reads_back};
use puluc::{Action, Colour, Dice, Move, Pile, Position, Rules, Stacks};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read_position_and_action::<Position>(text);
    reads_back::<Move>(text);
    reads_back::<Action>(text);
    reads_back::<Pile>(text);
    reads_back::<Colour>(text);
    reads_back::<Dice>(text);
    reads_back::<Rules>(text);
    reads_back::<Stacks>(text);
});
