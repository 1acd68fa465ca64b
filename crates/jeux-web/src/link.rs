//! A whole record in the fragment of an address, which no server sees. Its checksum catches a link
//! that was cut short or mistyped.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

pub(crate) const PREFIX: &str = "#game=";

pub(crate) fn fragment(record: &str) -> String {
    PREFIX.to_owned() + &URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(record.as_bytes(), 9))
}

pub(crate) fn record(fragment: &str) -> Option<Vec<u8>> {
    let packed = URL_SAFE_NO_PAD.decode(fragment.strip_prefix(PREFIX)?).ok()?;
    decompress_to_vec_zlib_with_limit(&packed, crate::MOST_BYTES).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_opens_whole_or_not_at_all() {
        let (text, link) = ("# Zoé\n1. d1-e5\n", fragment("# Zoé\n1. d1-e5\n"));
        assert_eq!(record(&link).as_deref(), Some(text.as_bytes()));
        assert!((0..link.len()).all(|cut| record(&link[..cut]).is_none()));
        assert_eq!(record(&fragment(&" ".repeat(crate::MOST_BYTES + 1))), None);
    }

    /// Links that people have shared must go on opening.
    #[test]
    fn a_stored_link_opens() {
        assert_eq!(record("#game=eNpLMdRNNQUABEMBXQ").as_deref(), Some(&b"d1-e5"[..]));
    }
}
