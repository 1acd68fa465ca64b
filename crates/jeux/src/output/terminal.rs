//! Makes text safe and tidy for a terminal.

use std::fmt;
use std::io::{self, IsTerminal, Write};

use textwrap::WordSplitter;

/// Escapes every control character but the line feed. A file's name, an option or a comment could
/// otherwise send commands to the terminal.
pub(crate) fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control() && character != '\n' {
            escaped.extend(character.escape_debug());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Breaks long lines between words if the stream is a terminal. Text for a pipe or a file stays
/// whole.
pub(crate) fn wrap_for_terminal(text: &str, stream: &impl IsTerminal) -> String {
    if !stream.is_terminal() {
        return text.into();
    }
    let options = textwrap::Options::with_termwidth()
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn note(text: impl fmt::Display) {
    let text = escape_controls(&text.to_string());
    let _ = writeln!(io::stderr(), "{}", wrap_for_terminal(&text, &io::stderr()));
}
