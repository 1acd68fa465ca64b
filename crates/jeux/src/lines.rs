//! Reads lines as they arrive, so that another program can drive this one through a pipe.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use game_core::text::{self, Excerpt, MAX_LINE_BYTES};

use crate::speech::say;

/// The lines of a stream, in any encoding that `text::decode` knows and with any line ending.
pub(crate) struct Lines {
    source: Box<dyn BufRead>,
    is_at_start: bool,
    follows_return: bool,
    is_in_long_line: bool,
}

impl Lines {
    pub(crate) fn new(source: Box<dyn BufRead>) -> Self {
        Self { source, is_at_start: true, follows_return: false, is_in_long_line: false }
    }

    /// The next line, or why it is no text. It is `None` at the end.
    pub(crate) fn read(&mut self) -> io::Result<Option<Result<String>>> {
        // The decoder waits for three bytes, which a short first line at a keyboard never sends.
        if std::mem::take(&mut self.is_at_start)
            && !self.source.fill_buf()?.first().is_none_or(u8::is_ascii)
        {
            let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
            let decoder =
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
            self.source = Box::new(BufReader::new(decoder));
        }
        let mut line: Vec<u8> = Vec::new();
        for byte in (&mut self.source).bytes() {
            let byte = byte?;
            if std::mem::replace(&mut self.follows_return, byte == b'\r') && byte == b'\n' {
                continue;
            }
            line.push(byte);
            if let Some(length) = length_before_break(&line) {
                if !std::mem::take(&mut self.is_in_long_line) {
                    return Ok(Some(decoded(&line[..length])));
                }
                line.clear();
            } else if line.len() > MAX_LINE_BYTES + 2
                && !std::mem::replace(&mut self.is_in_long_line, true)
            {
                return Ok(Some(decoded(&line)));
            } else if self.is_in_long_line && byte.is_ascii() {
                line.clear();
            }
        }
        Ok((!line.is_empty() && !self.is_in_long_line).then(|| decoded(&line)))
    }
}

fn length_before_break(line: &[u8]) -> Option<usize> {
    let start = line
        .iter()
        .rev()
        .take(4)
        .position(|byte| byte & 0xc0 != 0x80)
        .map(|back| line.len() - 1 - back)?;
    str::from_utf8(&line[start..]).ok()?.starts_with(text::is_line_break).then_some(start)
}

fn decoded(bytes: &[u8]) -> Result<String> {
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
