//! The layout of a weight file.
//!
//! A file has a header with the version of the layout, the number of stages, and the stages. A
//! stage has the end of its range of distances, the number of its blocks, the blocks, and its
//! direct weights. A block has a row for each input, and its two rows of output weights.
//!
//! A row begins with a byte that is 0 if all its weights are 0, and the weights are then left out.
//! That shrinks the files of small boards, on which most inputs are never on. Nearly all weights
//! fit one signed byte. Any other is written as [`ESCAPE`] and two bytes. Numbers of two bytes are
//! little-endian.
//!
//! A *stage* is the set of weights that a network uses for one part of the game. It is chosen by
//! the total distance that the colour's pegs have to go. A *block* is a group of 128 hidden units.
//! A *direct* weight links an input straight to the output.

use alloc::vec::Vec;

use super::network::{Block, INPUTS, MOST_BLOCKS, Network, Stage};

const HEADER: [u8; 8] = *b"JEUXNET\x03";

/// The byte that says that a weight follows in two bytes.
const ESCAPE: u8 = 0x80;

impl Network {
    /// Reads a weight file. Returns `None` if it has another version, or is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader { unread: bytes.strip_prefix(&HEADER)? };
        let [stage_count] = reader.take()?;
        let mut stages = Vec::new();
        let mut covered = Stage::WHOLE_GAME.start;
        for _ in 0..stage_count {
            let stage = reader.stage(covered)?;
            covered = stage.distances.end;
            stages.push(stage);
        }
        let is_whole = reader.unread.is_empty() && covered == Stage::WHOLE_GAME.end;
        is_whole.then_some(Self { stages })
    }

    /// Returns the contents of the network's weight file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        bytes.push(self.stages.len() as u8);
        for stage in &self.stages {
            bytes.extend((stage.distances.end as i16).to_le_bytes());
            bytes.push(stage.blocks.len() as u8);
            for block in &stage.blocks {
                for row in block.inputs[..INPUTS].iter().chain(&block.outputs) {
                    write_row(&mut bytes, &row.0);
                }
            }
            write_row(&mut bytes, &stage.direct[..INPUTS]);
        }
        bytes
    }
}

/// Reads the parts of a file in order. Each method returns `None` if the file is damaged there.
struct Reader<'file> {
    unread: &'file [u8],
}

impl Reader<'_> {
    fn take<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        let (taken, rest) = self.unread.split_first_chunk()?;
        self.unread = rest;
        Some(*taken)
    }

    /// Reads a stage whose range of distances begins at `start`.
    fn stage(&mut self, start: i32) -> Option<Stage> {
        let end = i16::from_le_bytes(self.take()?).into();
        let [block_count] = self.take()?;
        if usize::from(block_count) > MOST_BLOCKS {
            return None;
        }
        let blocks = (0..block_count).map(|_| self.block()).collect::<Option<_>>()?;
        let mut direct = [0; _];
        self.fill_row(&mut direct[..INPUTS])?;
        Some(Stage { distances: start..end, blocks, direct })
    }

    fn block(&mut self) -> Option<Block> {
        let mut block = Block::zeroed();
        for row in block.inputs[..INPUTS].iter_mut().chain(&mut block.outputs) {
            self.fill_row(&mut row.0)?;
        }
        Some(block)
    }

    /// Reads a row into weights that are all 0 so far.
    fn fill_row(&mut self, weights: &mut [i16]) -> Option<()> {
        let is_left_out = self.take()? == [0];
        if is_left_out {
            return Some(());
        }
        for weight in weights {
            *weight = match self.take()? {
                [ESCAPE] => i16::from_le_bytes(self.take()?),
                small => i8::from_le_bytes(small).into(),
            };
        }
        Some(())
    }
}

fn write_row(bytes: &mut Vec<u8>, weights: &[i16]) {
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
