//! The two processor features that safe Rust cannot reach. All of the native build's `unsafe` is here.
#![allow(unsafe_code)]

/// Starts loading `item` into the cache. Large searches spend most of their time waiting for memory without it.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

/// Runs `work` compiled for AVX2 and the bit-counting instructions where the processor has them, and as portable
/// code elsewhere. Only what is inlined into `work` gains, so mark it and its callees `#[inline(always)]`.
///
/// In WebAssembly it stays a function, since V8 switches to a function's optimised code only at its next call.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
#[cfg_attr(target_family = "wasm", inline(never))]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn wide<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            // SAFETY: the processor has just reported every feature that `wide` enables.
            return unsafe { wide(work) };
        }
    }
    work()
}
