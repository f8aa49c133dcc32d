//! One end hole's table, stored as a trie of three levels in which equal nodes are shared.

use super::block::{Block, transpose};
use super::closure::{self, BLOCKS};
use crate::search::{Budget, Buffer, KeyMap, Limit, cpu};

const WORDS_A_NODE: usize = 8;
const ROOTS: usize = 1 << 20;
const BATCH: usize = 64;

/// Indexed by the bits of `layout::STORED`: the top 20 choose a node, the next 3 its word, and the last 6 a bit.
pub struct Table {
    roots: Buffer<u32>,
    /// For each of its eight places, a node names one of the words ever seen in that place.
    nodes: Buffer<[u16; WORDS_A_NODE]>,
    words: Buffer<u64>,
    /// Where the words of each place begin.
    first_words: [usize; WORDS_A_NODE],
}

impl Table {
    #[inline(always)]
    pub fn contains(&self, index: u32) -> bool {
        let index = index as usize;
        let place = (index >> 6) % WORDS_A_NODE;
        let word = self.nodes[self.roots[index >> 9] as usize][place];
        self.words[self.first_words[place] + usize::from(word)] >> (index % 64) & 1 == 1
    }

    /// [`contains`](Self::contains) for up to 64 indices, a bit for each. Each level is fetched for all of them before
    /// any is read, so that the waits for memory overlap.
    #[inline(always)]
    pub fn contains_each(&self, indices: &[u32]) -> u64 {
        let (roots, nodes, words) = (&*self.roots, &*self.nodes, &*self.words);
        let mut found = [0; u64::BITS as usize];
        indices.iter().for_each(|&index| cpu::prefetch(&roots[index as usize >> 9]));
        for (node, &index) in found.iter_mut().zip(indices) {
            *node = roots[index as usize >> 9] as usize;
            cpu::prefetch(&nodes[*node]);
        }
        for (found, &index) in found.iter_mut().zip(indices) {
            let place = (index as usize >> 6) % WORDS_A_NODE;
            *found = self.first_words[place] + usize::from(nodes[*found][place]);
            cpu::prefetch(&words[*found]);
        }
        found.iter().zip(indices).rev().fold(0, |held, (&word, &index)| held << 1 | words[word] >> (index % 64) & 1)
    }

    /// How many positions it holds.
    #[cfg(feature = "internals")]
    pub fn positions(&self) -> u64 {
        let word = |(&word, first): (&u16, usize)| u64::from(self.words[first + usize::from(word)].count_ones());
        let sizes: Vec<u64> = self.nodes.iter().map(|node| node.iter().zip(self.first_words).map(word).sum()).collect();
        self.roots.iter().map(|&node| sizes[node as usize]).sum()
    }
}

/// Makes a table out of computed blocks, [`BATCH`] roots at a time.
pub struct Compressor {
    roots: Buffer<u32>,
    nodes: Names<u128>,
    words: Vec<Names<u64>>,
}

impl Compressor {
    pub const STEPS: usize = ROOTS / BATCH;

    pub fn new(budget: &Budget) -> Result<Self, Limit> {
        Ok(Self {
            roots: Buffer::zeroed(ROOTS, budget.memory())?,
            nodes: Names::new(300_000, budget)?,
            words: (0..WORDS_A_NODE).map(|_| Names::new(40_000, budget)).collect::<Result<_, _>>()?,
        })
    }

    pub fn take_step(&mut self, step: usize, blocks: &[Block; BLOCKS], budget: &Budget) -> Result<(), Limit> {
        cpu::accelerated(
            #[inline(always)]
            || self.name_batch(step, blocks, budget),
        )
    }

    #[inline(always)]
    fn name_batch(&mut self, rest: usize, blocks: &[Block; BLOCKS], budget: &Budget) -> Result<(), Limit> {
        // The computed block's number has c2 e2 b3 d3, f3, seven of `rest`, d1 d2, and seven more of `rest`.
        let base = (rest % 128) << 5 | (rest / 128) << 14;
        let mut batch = [[0_u16; WORDS_A_NODE]; BATCH];
        for (f3, words) in self.words.chunks_exact_mut(4).enumerate() {
            let mut rows =
                std::array::from_fn(|row| blocks[closure::place(base | (row % 16) | f3 << 4 | (row / 16) << 12)]);
            transpose(&mut rows);
            for (column, words) in words.iter_mut().enumerate() {
                for (node, row) in batch.iter_mut().zip(&rows) {
                    // Inverted, so that the commonest word is not the special case of zero.
                    let name = words.name(!row[column], budget)?;
                    node[4 * f3 + column] = name.try_into().expect("no place has more than 65,536 words");
                }
            }
        }
        let batch = batch.map(bytemuck::cast::<_, u128>);
        batch.iter().for_each(|&node| self.nodes.known.prefetch(node));
        for (root, node) in self.roots[rest * BATCH..].iter_mut().zip(batch) {
            *root = self.nodes.name(node, budget)?;
        }
        Ok(())
    }

    pub fn finish(self, budget: &Budget) -> Result<Table, Limit> {
        let Self { roots, nodes, words } = self;
        let mut first_words = [0; WORDS_A_NODE];
        for next in 1..WORDS_A_NODE {
            first_words[next] = first_words[next - 1] + words[next - 1].len();
        }
        let mut table = Table {
            roots,
            nodes: Buffer::zeroed(nodes.len(), budget.memory())?,
            words: Buffer::zeroed(words.iter().map(Names::len).sum(), budget.memory())?,
            first_words,
        };
        nodes.known.iter().for_each(|(node, name)| table.nodes[name as usize] = bytemuck::cast(node));
        for (words, first) in words.iter().zip(first_words) {
            table.words[first] = !0;
            words.known.iter().for_each(|(word, name)| table.words[first + name as usize] = !word);
        }
        Ok(table)
    }
}

/// Numbers distinct values in the order that they are met. Zero is always number 0.
struct Names<K> {
    known: KeyMap<K, u32>,
}

impl<K: crate::search::Key> Names<K> {
    fn new(expected: usize, budget: &Budget) -> Result<Self, Limit> {
        KeyMap::with_room(expected, budget).map(|known| Self { known })
    }

    fn len(&self) -> usize {
        self.known.count() + 1
    }

    #[inline(always)]
    fn name(&mut self, value: K, budget: &Budget) -> Result<u32, Limit> {
        if value == K::zeroed() {
            return Ok(0);
        }
        match self.known.get(value) {
            Some(name) => Ok(name),
            None => {
                let name = self.len() as u32;
                self.known.update(value, budget, |_| name)
            }
        }
    }
}
