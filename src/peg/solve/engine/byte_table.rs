//! Sums over a position's pegs, taken a byte at a time.

use std::marker::PhantomData;

use super::{Packing, Word};
use crate::peg::Hole;

pub struct ByteTable<W, T> {
    rows: Vec<[T; 256]>,
    word: PhantomData<W>,
}

impl<W: Word, T: Copy> ByteTable<W, T> {
    const BYTES: usize = size_of::<W>();

    /// Each hole counts for `value`, and values are summed by `add`.
    pub fn new(packing: &Packing<W>, zero: T, value: impl Fn(Hole) -> T, add: impl Fn(T, T) -> T) -> Self {
        let mut rows = vec![[zero; 256]; Self::BYTES];
        for (byte, row) in (0..).zip(&mut rows) {
            for bit in 0..8 {
                let value = packing.hole_at(8 * byte + bit).map_or(zero, &value);
                let (without, with) = row.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(sum, rest)| *sum = add(*rest, value));
            }
        }
        Self { rows, word: PhantomData }
    }

    #[inline(always)]
    pub fn sum(&self, pegs: W, add: impl Fn(T, T) -> T) -> T {
        let rows = &self.rows[..Self::BYTES];
        let mut sum = rows[0][usize::from(pegs.byte(0))];
        for (byte, row) in rows.iter().enumerate().skip(1) {
            sum = add(sum, row[usize::from(pegs.byte(byte))]);
        }
        sum
    }
}
