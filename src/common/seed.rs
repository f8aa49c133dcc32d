//! Random draws from a seed. A seed's deal never changes, so neither may anything here.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Only the raw stream of PCG is used: libraries change their own ranges and shuffles between versions.
pub struct Draws(Pcg64);

impl Draws {
    /// One of a seed's independent streams.
    pub fn new(seed: &str, stream: u64) -> Self {
        Self(Pcg64::new(scramble(fnv1a(seed)), scramble(stream.into())))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform draw from `0..bound`, by Lemire's multiply-and-reject method.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The 128-bit FNV-1a hash.
fn fnv1a(text: &str) -> u128 {
    const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = 1 << 88 | 0x13b;
    text.bytes().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME))
}

/// Spreads a small difference over every bit, so that seeds such as `1` and `2` give unrelated streams.
fn scramble(value: u128) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    (0..3).fold(value, |value, _| (value ^ value >> 61).wrapping_mul(ODD))
}
