//! The parts of drawing a board, as SVG or in a terminal, that both games share.

use core::fmt::{self, Write};

/// Writes the start of an SVG document: its opening tag, its title and a light background. The size
/// is a width and a height. The title is escaped, so it stays text whatever it holds.
///
/// # Errors
///
/// Returns any error of the formatter.
pub fn open_svg(f: &mut fmt::Formatter<'_>, size: [u32; 2], title: &str) -> fmt::Result {
    let [width, height] = size;
    f.write_str(r#"<svg xmlns="http://www.w3.org/2000/svg""#)?;
    write!(f, r#" width="{width}" height="{height}" viewBox="0 0 {width} {height}""#)?;
    writeln!(f, r#" role="img" font-family="sans-serif" text-anchor="middle">"#)?;

    f.write_str("<title>")?;
    write_xml_text(f, title)?;
    f.write_str("</title>")?;
    writeln!(f, r##"<rect width="100%" height="100%" rx="12" fill="#fffdf8"/>"##)
}

/// Writes a text so that XML reads none of it as markup.
fn write_xml_text(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    for character in text.chars() {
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
    Ok(())
}

/// Text to show in a terminal. The first field is the ANSI code of its style, such as `"1;31"` for
/// bold red, or `None` for plain text. The second field is the text.
#[derive(Debug)]
pub struct Painted<T>(pub Option<&'static str>, pub T);

impl<T: fmt::Display> fmt::Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RESET_STYLE: &str = "\x1b[0m";

        let Self(style, text) = self;
        let Some(code) = style else { return text.fmt(f) };
        write!(f, "\x1b[{code}m")?;
        text.fmt(f)?;
        f.write_str(RESET_STYLE)
    }
}
