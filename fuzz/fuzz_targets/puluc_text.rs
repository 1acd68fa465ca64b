//! Fuzzes every parser of `puluc`.
#![no_main]

use jeux_fuzz::{check_parser, check_position_and_action};
use puluc::{Action, Colour, Dice, Move, Pile, Position, Rules, Stacks};

libfuzzer_sys::fuzz_target!(|text: &str| check_every_parser(text));

fn check_every_parser(text: &str) {
    check_position_and_action::<Position>(text);
    check_parser::<Move>(text);
    check_parser::<Action>(text);
    check_parser::<Pile>(text);
    check_parser::<Colour>(text);
    check_parser::<Dice>(text);
    check_parser::<Rules>(text);
    check_parser::<Stacks>(text);
}
