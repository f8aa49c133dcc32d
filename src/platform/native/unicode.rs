//! Unicode normalisation.

use unicode_normalization::UnicodeNormalization;

pub fn nfkc(text: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    text.nfkc()
}
