//! The kinds of character that readers treat alike.

/// Returns whether a character is blank: white space, a byte order mark or a zero-width space.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// Returns whether a character stands between the items of a list: a blank, a comma or a semicolon.
pub fn is_separator(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | ';')
}

/// Returns whether a character may link the two ends of a move. It may if it is part of a dash or
/// of an arrow to the right.
pub fn is_link(character: char) -> bool {
    // U+2010 to U+2015 are Unicode's hyphens and dashes. U+FE0F asks for an arrow's emoji form.
    matches!(character, '-' | '>' | '=' | '\u{2010}'..='\u{2015}' | '−' | '﹘' | '﹣' | '－')
        || matches!(character, '→' | '↦' | '⇒' | '⇨' | '⟶' | '⟹' | '➔' | '➙'..='➡' | '\u{fe0f}')
}

/// Returns whether a character ends a line: a line feed, a carriage return, or one of Unicode's
/// next-line, line and paragraph separators.
pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Returns whether a character is an accent or a cedilla that is stored apart from its letter.
pub(crate) fn is_combining_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{327}')
}
