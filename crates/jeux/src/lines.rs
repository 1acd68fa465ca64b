//! Reads lines as they arrive, so that another program can drive this one through a pipe.

use std::io::{BufRead, Bytes};

use anyhow::{Result, bail};
use game_core::text::{self, Excerpt, MAX_LINE_BYTES};

/// The lines of a stream, in any encoding that `text::decode` knows and with any line ending.
pub(crate) struct Lines<R> {
    bytes: Bytes<R>,
    /// The byte order mark, if the stream is UTF-16.
    mark: Option<[u8; 2]>,
    is_at_start: bool,
    follows_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self { bytes: reader.bytes(), mark: None, is_at_start: true, follows_return: false }
    }

    /// The next line, or `None` at the end. After an error, the rest of that line is next.
    pub(crate) fn read(&mut self) -> Result<Option<String>> {
        let mut line: Vec<u8> = Vec::new();
        while let Some(byte) = self.bytes.next().transpose()? {
            line.push(byte);
            if self.is_at_start && line.len() == 2 {
                self.is_at_start = false;
                if let [0xff, 0xfe] | [0xfe, 0xff] = line[..] {
                    self.mark = Some([line[0], line[1]]);
                    line.clear();
                }
            }
            let Some((unit, width)) = self.last_unit(&line) else { continue };
            let follows_return = std::mem::replace(&mut self.follows_return, unit == 0x0d);
            match unit {
                0x0a if follows_return => line.clear(),
                0x0a | 0x0d => {
                    self.is_at_start = false;
                    return Ok(Some(self.decode(&line[..line.len() - width])));
                }
                0 => bail!("this is not text, or it is UTF-16 without a byte order mark"),
                _ if line.len() > MAX_LINE_BYTES * width => {
                    let start = Excerpt::new(&self.decode(&line));
                    bail!("{start} is longer than the limit of {MAX_LINE_BYTES} bytes")
                }
                _ => {}
            }
        }
        Ok((!line.is_empty()).then(|| self.decode(&line)))
    }

    /// The code unit that the last byte completes, and its number of bytes.
    fn last_unit(&self, line: &[u8]) -> Option<(u16, usize)> {
        let Some([first_of_mark, _]) = self.mark else { return Some(((*line.last()?).into(), 1)) };
        let pair = *line.last_chunk().filter(|_| line.len().is_multiple_of(2))?;
        let unit =
            if first_of_mark == 0xff { u16::from_le_bytes(pair) } else { u16::from_be_bytes(pair) };
        Some((unit, 2))
    }

    fn decode(&self, line: &[u8]) -> String {
        let mark = self.mark.as_ref().map_or(&[][..], |mark| mark);
        text::decode(&[mark, line].concat()).into_owned()
    }
}
