//! The functions that `npm/src/engine.js` gives the module.
#![allow(unsafe_code, reason = "an import cannot be declared without it")]

// SAFETY: none of these calls back into the module, and only `normalize` writes to its memory.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds on a monotonic clock.
    pub safe fn now() -> f64;

    pub safe fn random() -> u64;

    /// Copies out the UTF-8 text of an answer or an error.
    pub safe fn reply(text: *const u8, len: usize);

    fn normalize(text: *const u8, len: usize, out: *mut u8, room: usize) -> usize;
}

/// The length of `text` in NFKC. As much of that as fits is written to `out`.
pub fn write_nfkc(text: &str, out: &mut [u8]) -> usize {
    // SAFETY: the host writes at most `room` bytes.
    unsafe { normalize(text.as_ptr(), text.len(), out.as_mut_ptr(), out.len()) }
}
