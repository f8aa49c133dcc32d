//! Unicode normalisation by the host, whose tables need no download.

use super::host;

pub fn nfkc(text: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    let text: String = text.collect();
    let mut normal = vec![0; host::write_nfkc(&text, &mut [])];
    host::write_nfkc(&text, &mut normal);
    String::from_utf8_lossy(&normal).chars().collect::<Vec<_>>().into_iter()
}
