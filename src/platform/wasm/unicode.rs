//! Unicode normalisation by the host, whose tables need no download.

use super::host;

pub fn nfkc(text: String) -> String {
    let mut normal = vec![0; host::write_nfkc(&text, &mut [])];
    host::write_nfkc(&text, &mut normal);
    String::from_utf8_lossy(&normal).into_owned()
}
