//! Unicode normalisation.

use unicode_normalization::char::decompose_compatible;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick, is_nfkc_quick};

pub fn nfkc(text: String) -> String {
    if is_nfkc_quick(text.chars()) == IsNormalized::Yes {
        return text;
    }
    // Composing is the slow half, and most plain forms have nothing to compose.
    let mut plain = String::with_capacity(2 * text.len());
    text.chars().for_each(|symbol| decompose_compatible(symbol, |part| plain.push(part)));
    if is_nfc_quick(plain.chars()) == IsNormalized::Yes { plain } else { plain.nfc().collect() }
}
