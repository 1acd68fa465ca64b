//! Turns the bytes of a file into text, whatever its encoding.

use alloc::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector takes a country's domain as a hint. This one favours Western European encodings.
const DOMAIN_HINT: &[u8] = b"fr";

/// Returns the text of a file, without any byte order mark.
///
/// The file may be in UTF-8, in UTF-16 with a byte order mark, or in an older encoding such as
/// Windows-1252, which the crate `chardetng` detects.
///
/// ```
/// assert_eq!(game_core::text::decode(b"d1\x96e5 # d\xe9but"), "d1–e5 # début");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole_file = true;
    detector.feed(bytes, is_whole_file);
    let encoding: &Encoding = detector.guess(Some(DOMAIN_HINT), Utf8Detection::Allow);

    // A byte order mark overrides the guess.
    let (text, _encoding_used, _had_errors) = encoding.decode(bytes);
    text
}
