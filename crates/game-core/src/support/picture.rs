//! What the pictures of both games share.

use core::fmt::{self, Write};

/// Opens an SVG document on a light ground, with a title that stays text, whatever it holds.
pub fn open_svg(f: &mut fmt::Formatter<'_>, [width, height]: [u32; 2], title: &str) -> fmt::Result {
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle">"#
    )?;
    f.write_str("<title>")?;
    for character in title.chars() {
        match character {
            '&' => f.write_str("&amp;")?,
            '<' => f.write_str("&lt;")?,
            '>' => f.write_str("&gt;")?,
            '\t' | '\n' => f.write_char(character)?,
            // XML cannot hold these, even escaped.
            ..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER)?,
            _ => f.write_char(character)?,
        }
    }
    writeln!(f, r##"</title><rect width="100%" height="100%" rx="12" fill="#fffdf8"/>"##)
}

/// Text in the style that an ANSI code selects, or plain without one.
#[derive(Debug)]
pub struct Painted<T>(pub Option<&'static str>, pub T);

impl<T: fmt::Display> fmt::Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(code) = self.0 else { return self.1.fmt(f) };
        write!(f, "\x1b[{code}m")?;
        self.1.fmt(f)?;
        f.write_str("\x1b[0m")
    }
}
