//! Unicode normalisation.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

pub fn nfkc(text: String) -> String {
    if is_nfkc_quick(text.chars()) == IsNormalized::Yes { text } else { text.nfkc().collect() }
}
