//! The layout of a weight file.
//!
//! A header has the version of the layout and the number of units. Each row then begins with a
//! byte that says whether it is in use, since a small board leaves most inputs out. Nearly all
//! weights fit one byte, and the others are [`ESCAPE`] and two bytes in little-endian.

use alloc::vec::Vec;

use super::{Network, Row, UNITS, Width};

const HEADER: [u8; 8] = *b"JEUXNET\x02";

const ESCAPE: u8 = 0x80;

impl Network {
    /// Reads a file. Returns `None` if its version or its length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut rest = bytes.strip_prefix(&HEADER)?;
        let width = Width::of_units(u16::from_le_bytes(take(&mut rest)?).into())?;
        let mut network = Self::zeroed(width);
        for row in network.hidden.iter_mut().chain(&mut network.outputs) {
            read_row(&mut rest, &mut row.0[..width.units()])?;
        }
        read_row(&mut rest, &mut network.direct.0)?;
        rest.is_empty().then_some(network)
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let units = self.width.units();
        let mut bytes = HEADER.to_vec();
        bytes.extend((units as u16).to_le_bytes());
        for row in self.hidden.iter().chain(&self.outputs) {
            write_row(&mut bytes, row, units);
        }
        write_row(&mut bytes, &self.direct, UNITS);
        bytes
    }
}

fn take<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[u8; COUNT]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}

fn read_row(bytes: &mut &[u8], weights: &mut [i16]) -> Option<()> {
    if take(bytes)? == [0] {
        return Some(());
    }
    for weight in weights {
        *weight = match take(bytes)? {
            [ESCAPE] => i16::from_le_bytes(take(bytes)?),
            small => i8::from_le_bytes(small).into(),
        };
    }
    Some(())
}

fn write_row(bytes: &mut Vec<u8>, row: &Row, units: usize) {
    let weights = &row.0[..units];
    let is_used = weights.iter().any(|&weight| weight != 0);
    bytes.push(is_used.into());
    if !is_used {
        return;
    }
    for &weight in weights {
        if (-127..=127).contains(&weight) {
            bytes.push(weight as u8);
        } else {
            bytes.push(ESCAPE);
            bytes.extend(weight.to_le_bytes());
        }
    }
}
