//! The integers that hold a position, a bit for each hole.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::search::Key;

pub trait Word:
    Key + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const BITS: u32;
    const ZERO: Self;

    fn bit(index: u32) -> Self;
    fn count(self) -> u32;
    /// The index of the lowest set bit.
    fn lowest(self) -> u32;
    fn without_lowest(self) -> Self;
    fn rotated_down(self, by: u32) -> Self;
    fn rotated_up(self, by: u32) -> Self;
    fn byte(self, index: usize) -> u8;
    /// The low bits that are left after a shift.
    fn shifted_down(self, by: u32) -> usize;

    /// The index of each set bit, from the lowest.
    #[inline(always)]
    fn bits(self) -> Bits<Self> {
        Bits(self)
    }
}

pub struct Bits<W>(W);

impl<W: Word> Iterator for Bits<W> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let bits = self.0;
        self.0 = bits.without_lowest();
        (bits != W::ZERO).then_some(bits.lowest())
    }
}

macro_rules! word {
    ($integer:ty) => {
        impl Word for $integer {
            const BITS: u32 = <$integer>::BITS;
            const ZERO: Self = 0;

            #[inline(always)]
            fn bit(index: u32) -> Self {
                1 << index
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn rotated_down(self, by: u32) -> Self {
                self.rotate_right(by)
            }

            #[inline(always)]
            fn rotated_up(self, by: u32) -> Self {
                self.rotate_left(by)
            }

            #[inline(always)]
            fn byte(self, index: usize) -> u8 {
                self.to_le_bytes()[index]
            }

            #[inline(always)]
            fn shifted_down(self, by: u32) -> usize {
                self.wrapping_shr(by) as usize
            }
        }
    };
}

word!(u64);
word!(u128);
