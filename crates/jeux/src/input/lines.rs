//! Reads lines as they arrive, so that another program can drive this one through a pipe.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use game_core::text::{self, Excerpt, MAX_LINE_BYTES};

use crate::output::language::say;

/// The longest line break, such as U+2028, has this many bytes in UTF-8.
const LONGEST_BREAK_BYTES: usize = 3;

/// The lines of a stream, in any encoding that `text::decode` knows and with any line ending.
pub(crate) struct Lines {
    source: Box<dyn BufRead>,
    is_at_start: bool,
    /// Whether the last byte was a carriage return, so that a line feed would belong to it.
    follows_carriage_return: bool,
    /// Whether a line has been refused as too long, and the rest of it must be dropped.
    is_skipping_long_line: bool,
}

impl Lines {
    pub(crate) fn new(source: Box<dyn BufRead>) -> Self {
        Self {
            source,
            is_at_start: true,
            follows_carriage_return: false,
            is_skipping_long_line: false,
        }
    }

    /// Returns the next line, or `None` at the end of the stream.
    ///
    /// The inner error means that this one line is not text or is too long. Reading can go on after
    /// it.
    pub(crate) fn read(&mut self) -> io::Result<Option<Result<String>>> {
        if self.is_at_start {
            self.is_at_start = false;
            self.follow_byte_order_mark()?;
        }

        let mut line: Vec<u8> = Vec::new();
        for byte in (&mut self.source).bytes() {
            let byte = byte?;
            let completes_crlf = self.follows_carriage_return && byte == b'\n';
            self.follows_carriage_return = byte == b'\r';
            if completes_crlf {
                continue;
            }

            line.push(byte);
            let length = length_before_break(&line);
            if self.is_skipping_long_line {
                self.is_skipping_long_line = length.is_none();
                // Bytes outside ASCII are kept for now, since they may begin a line break.
                if length.is_some() || byte.is_ascii() {
                    line.clear();
                }
            } else if let Some(length) = length {
                return Ok(Some(decode_line(&line[..length])));
            } else if line.len() >= MAX_LINE_BYTES + LONGEST_BREAK_BYTES {
                self.is_skipping_long_line = true;
                return Ok(Some(decode_line(&line)));
            }
        }

        let has_last_line = !line.is_empty() && !self.is_skipping_long_line;
        Ok(if has_last_line { Some(decode_line(&line)) } else { None })
    }

    /// Passes the stream through a decoder that drops a byte order mark and turns UTF-16 into
    /// UTF-8.
    ///
    /// A stream that starts in ASCII has no mark and is left alone. The decoder waits for three
    /// bytes, which a short first line at a keyboard never sends.
    fn follow_byte_order_mark(&mut self) -> io::Result<()> {
        if self.source.fill_buf()?.first().is_none_or(u8::is_ascii) {
            return Ok(());
        }
        let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        self.source = Box::new(BufReader::new(decoder));
        Ok(())
    }
}

/// Returns the length of a line without its last character, if that character is a line break.
fn length_before_break(line: &[u8]) -> Option<usize> {
    let earliest_start = line.len().saturating_sub(LONGEST_BREAK_BYTES);
    let start = (earliest_start..line.len()).rfind(|&index| starts_a_character(line[index]))?;
    let last_character = str::from_utf8(&line[start..]).ok()?;
    if last_character.starts_with(text::is_line_break) { Some(start) } else { None }
}

/// In UTF-8, every byte of a character but the first starts with the bits `10`.
fn starts_a_character(byte: u8) -> bool {
    byte & 0b1100_0000 != 0b1000_0000
}

/// Turns the bytes of a line into text, and refuses a line that is binary or too long.
fn decode_line(bytes: &[u8]) -> Result<String> {
    let line = text::decode(bytes);
    if line.contains('\0') {
        Err(anyhow!(say!(
            "this is not text, or it is UTF-16 without a byte order mark",
            "ce n'est pas du texte, ou c'est de l'UTF-16 sans marque d'ordre des octets"
        )))
    } else if bytes.len() > MAX_LINE_BYTES {
        let start = Excerpt::new(&line);
        Err(anyhow!(say!(
            "{start} is longer than the limit of {MAX_LINE_BYTES} bytes",
            "{start} dépasse la limite de {MAX_LINE_BYTES} octets"
        )))
    } else {
        Ok(line.into_owned())
    }
}
