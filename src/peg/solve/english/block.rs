//! Sets of 256 bits, in plain code that compiles to one vector register.

pub type Block = [u64; 4];

/// The bits of a word whose index has bit `n` clear.
const CLEAR: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

#[inline(always)]
pub fn each(word: impl Fn(usize) -> u64) -> Block {
    [word(0), word(1), word(2), word(3)]
}

/// Exchanges the bits whose indices differ only in `bit`. A `bit` beyond the block's eight changes nothing.
#[inline(always)]
pub fn flip(block: Block, bit: usize) -> Block {
    match bit {
        0..6 => each(
            #[inline(always)]
            |word| block[word] >> (1 << bit) & CLEAR[bit] | (block[word] & CLEAR[bit]) << (1 << bit),
        ),
        6 | 7 => each(
            #[inline(always)]
            |word| block[word ^ 1 << (bit - 6)],
        ),
        _ => block,
    }
}

/// Transposes four 64 by 64 bit matrices at once: one for each word of a block.
#[inline(always)]
pub fn transpose(rows: &mut [Block; 64]) {
    for (bit, clear) in CLEAR.into_iter().enumerate() {
        let span = 1 << bit;
        for pair in rows.chunks_exact_mut(2 * span) {
            let (uppers, lowers) = pair.split_at_mut(span);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                let (above, below) = (*upper, *lower);
                let changed = each(
                    #[inline(always)]
                    |word| (above[word] >> span ^ below[word]) & clear,
                );
                *upper = each(|word| above[word] ^ changed[word] << span);
                *lower = each(|word| below[word] ^ changed[word]);
            }
        }
    }
}
