//! The weight files: a header with the version of the layout, then every row in little-endian.

use alloc::vec::Vec;

use dames_chinoises::{Jumps, Pegs, Position};

use super::{INPUTS, Network, Row, Task, UNITS};

const HEADER: [u8; 8] = *b"JEUXNET\x01";

macro_rules! shipped {
    ($($name:literal),+) => {
        [$(Network::from_bytes(include_bytes!(concat!("../../weights/", $name, ".bin")))
            .expect("the file has this release's layout")),+]
    };
}

/// By task, then for classic and for long jumps.
static SHIPPED: [[Network; 2]; 3] = [
    shipped!("race-classic", "race-symmetry"),
    shipped!("duel-classic", "duel-symmetry"),
    shipped!("crowd-classic", "crowd-symmetry"),
];

impl Network {
    /// They were all trained on the large board with ten pegs a colour.
    pub(super) fn shipped(task: Task, position: &Position) -> Option<&'static Self> {
        let rules = position.rules();
        let is_usual = rules.pegs() == Pegs::Ten
            && rules.board().usual_pegs() == Pegs::Ten
            && position.occupied().len() == 10 * position.seats().len();
        is_usual.then(|| &SHIPPED[task as usize][usize::from(rules.jumps() != Jumps::Classic)])
    }

    /// Reads a file, unless its version or its length is wrong.
    pub const fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let Some((header, body)) = bytes.split_first_chunk() else { return None };
        let is_known = u64::from_le_bytes(*header) == u64::from_le_bytes(HEADER);
        if !is_known || body.len() != 2 * UNITS * (INPUTS + 3) {
            return None;
        }
        let (mut hidden, mut input) = ([Row([0; UNITS]); INPUTS], 0);
        while input < INPUTS {
            hidden[input] = read_row(body, input);
            input += 1;
        }
        let outputs = [read_row(body, INPUTS), read_row(body, INPUTS + 1)];
        Some(Self { hidden, outputs, direct: read_row(body, INPUTS + 2) })
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.hidden.iter().chain(&self.outputs).chain([&self.direct]);
        HEADER.into_iter().chain(rows.flat_map(|row| row.0).flat_map(i16::to_le_bytes)).collect()
    }
}

const fn read_row(body: &[u8], number: usize) -> Row {
    let (mut row, mut unit) = ([0; UNITS], 0);
    while unit < UNITS {
        let at = 2 * (number * UNITS + unit);
        row[unit] = body[at] as i16 | (body[at + 1] as i16) << 8;
        unit += 1;
    }
    Row(row)
}
