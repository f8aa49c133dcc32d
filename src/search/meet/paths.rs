//! Paths of one length, in order, each stored as its difference from the one before.
//!
//! Neighbours share all but their last step or two, so a position costs two or three bytes, and brings along the line
//! that reached it. A record lists the new steps from the last backward, with a flag on each but the earliest. The
//! first step of a path is no move: it picks the position that the path starts from.

use crate::search::{Buffer, Limit, Memory, Step};

/// About the most bytes that are decoded in one go. Each such piece begins with a whole path.
pub(super) const PIECE: usize = 4 << 10;
/// Pieces are stored in blocks, which are freed one by one as a level is read for the last time.
const SMALL_BLOCK: usize = 64 << 10;
/// A huge page, which the system maps and frees in far less time than small ones.
const LARGE_BLOCK: usize = 2 << 20;
/// Stands for a step that needs two more bytes.
const ESCAPE: u8 = 127;

/// Pieces that are still being written.
pub(super) struct Draft {
    piece_bytes: usize,
    bytes: Vec<u8>,
    /// Where each piece after the first begins.
    cuts: Vec<usize>,
    paths: usize,
}

impl Draft {
    /// Its pieces hold about so many `paths` at most.
    pub fn new(paths: usize) -> Self {
        Self {
            piece_bytes: paths.saturating_mul(2).clamp(PIECE / 32, PIECE),
            bytes: Vec::new(),
            cuts: Vec::new(),
            paths: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.capacity()
    }

    /// Adds `path`, of which only the last `changed` steps differ from the path before.
    #[inline(always)]
    pub fn push(&mut self, path: &[Step], changed: usize) {
        let is_cut = self.bytes.len() - self.cuts.last().unwrap_or(&0) >= self.piece_bytes;
        if is_cut {
            self.cuts.push(self.bytes.len());
        }
        let first = if is_cut || self.paths == 0 { 0 } else { path.len() - changed };
        for (index, &step) in path[first..].iter().enumerate().rev() {
            self.bytes.push((step.min(ESCAPE.into()) as u8) << 1 | u8::from(index > 0));
            if step >= Step::from(ESCAPE) {
                self.bytes.extend(step.to_le_bytes());
            }
        }
        self.paths += 1;
    }

    fn clear(&mut self) {
        self.bytes.clear();
        self.cuts.clear();
        self.paths = 0;
    }
}

/// Reads the next record of a piece into `path`, and says how many steps changed. `None` at the piece's end.
#[inline(always)]
pub(super) fn read(piece: &mut &[u8], path: &mut [Step]) -> Option<usize> {
    let mut changed = 0;
    loop {
        let byte = *piece.split_off_first()?;
        let mut step = Step::from(byte >> 1);
        if byte >> 1 == ESCAPE {
            step = Step::from_le_bytes([*piece.split_off_first()?, *piece.split_off_first()?]);
        }
        changed += 1;
        path[path.len() - changed] = step;
        if byte & 1 == 0 {
            return Some(changed);
        }
    }
}

pub(super) struct Block {
    bytes: Buffer<u8>,
    /// Where each piece begins, and where the last one ends.
    cuts: Vec<usize>,
}

impl Block {
    pub fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        self.cuts.windows(2).map(|cuts| &self.bytes[cuts[0]..cuts[1]])
    }

    /// Says whether there was room. A short last piece is made longer, since any record may hold a whole path.
    fn append(&mut self, piece: &[u8], piece_bytes: usize) -> bool {
        let end = self.cuts[self.cuts.len() - 1];
        let Some(room) = self.bytes.get_mut(end..end + piece.len()) else { return false };
        room.copy_from_slice(piece);
        if matches!(self.cuts[..], [.., last, _] if end - last < piece_bytes / 2) {
            self.cuts.pop();
        }
        self.cuts.push(end + piece.len());
        true
    }
}

#[derive(Default)]
pub(super) struct Paths {
    pub blocks: Vec<Block>,
    pub len: usize,
    bytes: usize,
}

impl Paths {
    pub fn try_clone(&self, memory: &Memory) -> Result<Self, Limit> {
        let copy =
            |block: &Block| Ok(Block { bytes: Buffer::copy_of(&block.bytes, memory)?, cuts: block.cuts.clone() });
        Ok(Self { blocks: self.blocks.iter().map(copy).collect::<Result<_, Limit>>()?, ..*self })
    }

    /// Moves the paths of `draft` to the end.
    pub fn append(&mut self, draft: &mut Draft, memory: &Memory) -> Result<(), Limit> {
        let mut begin = 0;
        for end in draft.cuts.iter().copied().chain((draft.paths > 0).then_some(draft.bytes.len())) {
            let piece = &draft.bytes[begin..end];
            if !self.blocks.last_mut().is_some_and(|block| block.append(piece, draft.piece_bytes)) {
                let size = if self.bytes < LARGE_BLOCK { self.bytes.min(SMALL_BLOCK) } else { LARGE_BLOCK };
                let mut block = Block { bytes: Buffer::zeroed(size.max(piece.len()), memory)?, cuts: vec![0] };
                block.append(piece, draft.piece_bytes);
                self.blocks.push(block);
            }
            self.bytes += piece.len();
            begin = end;
        }
        self.len += draft.paths;
        draft.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_read_back_in_order_across_pieces_and_blocks() {
        let written: Vec<[Step; 3]> = (0..60_000).map(|n: Step| [n / 20_000, n / 50 % 400, n % 50 * 5]).collect();
        let (mut paths, memory) = (Paths::default(), Memory::new(1 << 20));
        for batch in written.chunks(7_001) {
            let mut draft = Draft::new(usize::MAX);
            let mut before = batch[0];
            for path in batch {
                let shared = path.iter().zip(before).take_while(|(step, old)| **step == *old).count();
                draft.push(path, 3 - shared);
                before = *path;
            }
            paths.append(&mut draft, &memory).unwrap();
        }
        assert!(paths.blocks.len() > 2);

        let mut found = Vec::new();
        for mut piece in paths.blocks.iter().flat_map(Block::pieces) {
            let mut path = [Step::MAX; 3];
            while read(&mut piece, &mut path).is_some() {
                found.push(path);
            }
        }
        assert_eq!((paths.len, found), (written.len(), written));
    }
}
