//! Makes a position of dames chinoises from any bytes. Two fuzz targets share this module.

use dames_chinoises::{Board, Colour, Hole, HoleSet, Jumps, Pegs, Position, Rules};

// The low bits of the first byte are these switches, and the bits above them choose the jumps.
const TWO_PLAYERS: u8 = 0b001;
const GOAL_LOCK: u8 = 0b010;
const NO_RESTING: u8 = 0b100;
const SWITCH_BITS: u32 = 3;

const JUMPS: [Jumps; 3] = [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited];

/// Returns the position that the bytes stand for, if the rules allow it.
///
/// The first two bytes give the rules. Each later byte puts a peg in a hole, unless that hole is
/// taken or off the board. Each colour gets all its pegs before the next colour gets any.
pub fn position(bytes: &[u8]) -> Option<Position> {
    let (&[switches, sizes], peg_bytes) = bytes.split_first_chunk()?;
    let rules = rules(switches, sizes);

    let colours: &[Colour] =
        if switches & TWO_PLAYERS != 0 { &[Colour::A, Colour::D] } else { &Colour::ALL };
    let peg_colours =
        colours.iter().flat_map(|&colour| std::iter::repeat_n(colour, rules.pegs().count()));

    let mut free_holes: HoleSet = rules.board().holes();
    let mut peg_holes = Vec::new();
    for &byte in peg_bytes {
        let hole = hole(byte);
        if free_holes.remove(hole) {
            peg_holes.push(hole);
        }
    }
    Position::from_pegs(peg_holes.into_iter().zip(peg_colours), Colour::A, rules).ok()
}

/// Returns the hole that a byte stands for.
pub fn hole(byte: u8) -> Hole {
    Hole::ALL[usize::from(byte) % Hole::COUNT]
}

/// Returns the rules that two bytes stand for. All of `sizes` chooses the board, and its top two
/// bits also choose the number of pegs.
fn rules(switches: u8, sizes: u8) -> Rules {
    Rules::default()
        .with_jumps(JUMPS[usize::from(switches >> SWITCH_BITS) % JUMPS.len()])
        .with_board(Board::ALL[usize::from(sizes) % Board::ALL.len()])
        .with_pegs(Pegs::ALL[usize::from(sizes >> 6)])
        .with_goal_lock(switches & GOAL_LOCK != 0)
        .with_no_resting(switches & NO_RESTING != 0)
}
