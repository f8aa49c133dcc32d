//! Which bit of a word stands for which hole, chosen so that a few rotations find every jump.

use super::Word;
use crate::peg::{Board, Cell, Hole, Holes, Jump, MAX_HOLES};

/// Lines of three holes that lie alike in the word: one axis, under a good packing.
#[derive(Clone, Copy)]
pub struct Lines<W> {
    /// The bit of each line's first hole.
    pub firsts: W,
    to_middle: u32,
    to_last: u32,
    /// The three bits of a line that begins at bit 0.
    pattern: W,
}

impl<W: Word> Lines<W> {
    /// The lines that have one peg at their ends, and their middle in `middles`. Flipping one makes a jump if `middles`
    /// is `pegs`, and undoes one if it is the empty holes.
    #[inline(always)]
    pub fn flippable(&self, pegs: W, middles: W) -> W {
        self.firsts & middles.rotated_down(self.to_middle) & (pegs ^ pegs.rotated_down(self.to_last))
    }

    /// The lines that have an end among `holes`.
    #[inline(always)]
    pub fn ending_in(&self, holes: W) -> W {
        holes | holes.rotated_down(self.to_last)
    }

    /// The lines that have none of `holes`.
    pub fn avoiding(&self, holes: W) -> W {
        self.firsts & !(holes | holes.rotated_down(self.to_middle) | holes.rotated_down(self.to_last))
    }

    #[inline(always)]
    pub fn holes(&self, first: u32) -> W {
        self.pattern.rotated_up(first)
    }

    /// The holes of all the lines that begin on `firsts`.
    #[inline(always)]
    pub fn all_holes(&self, firsts: W) -> W {
        firsts | firsts.rotated_up(self.to_middle) | firsts.rotated_up(self.to_last)
    }

    /// The first and last holes of a line.
    #[inline(always)]
    pub fn ends(&self, first: u32) -> W {
        (W::bit(0) | W::bit(self.to_last)).rotated_up(first)
    }
}

/// Pairs of neighbours that lie alike in the word.
#[derive(Clone, Copy)]
struct Pairs<W> {
    firsts: W,
    to_second: u32,
}

pub struct Contacts<W> {
    /// How many pairs of neighbours both hold a peg.
    pub touching: u32,
    /// The holes that are next to a peg, and those that are next to two or more.
    pub near: W,
    pub near_two: W,
}

pub struct Packing<W> {
    bit_of: Vec<u32>,
    hole_of: [Option<Hole>; MAX_HOLES],
    lines: Vec<Lines<W>>,
    pairs: Vec<Pairs<W>>,
}

impl<W: Word> Packing<W> {
    /// `board` must have no more holes than `W` has bits.
    pub fn new(board: &Board) -> Self {
        let bit_of = linear_layout::<W>(board).unwrap_or_else(|| (0..board.hole_count() as u32).collect());
        let mut hole_of = [None; MAX_HOLES];
        for (hole, &bit) in board.all().iter().zip(&bit_of) {
            hole_of[bit as usize] = Some(hole);
        }
        let mut packing = Self { bit_of, hole_of, lines: Vec::new(), pairs: Vec::new() };
        for jump in board.jumps().iter().filter(|jump| jump.from < jump.to) {
            let (to_middle, to_last) = (packing.distance(jump.from, jump.over), packing.distance(jump.from, jump.to));
            let firsts = packing.hole(jump.from);
            let pattern = W::bit(0) | W::bit(to_middle) | W::bit(to_last);
            match packing.lines.iter_mut().find(|lines| (lines.to_middle, lines.to_last) == (to_middle, to_last)) {
                Some(lines) => lines.firsts = lines.firsts | firsts,
                None => packing.lines.push(Lines { firsts, to_middle, to_last, pattern }),
            }
        }
        for (first, second) in board.neighbours() {
            let (firsts, to_second) = (packing.hole(first), packing.distance(first, second));
            match packing.pairs.iter_mut().find(|pairs| pairs.to_second == to_second) {
                Some(pairs) => pairs.firsts = pairs.firsts | firsts,
                None => packing.pairs.push(Pairs { firsts, to_second }),
            }
        }
        packing
    }

    fn distance(&self, from: Hole, to: Hole) -> u32 {
        self.bit_of[usize::from(to)].wrapping_sub(self.bit_of[usize::from(from)]) % W::BITS
    }

    pub fn hole(&self, hole: Hole) -> W {
        W::bit(self.bit_of[usize::from(hole)])
    }

    #[inline(always)]
    pub fn hole_at(&self, bit: u32) -> Option<Hole> {
        *self.hole_of.get(bit as usize)?
    }

    pub fn pack(&self, holes: Holes) -> W {
        holes.iter().fold(W::ZERO, |word, hole| word | self.hole(hole))
    }

    pub fn unpack(&self, word: W) -> Holes {
        word.bits().filter_map(|bit| self.hole_at(bit)).collect()
    }

    pub fn lines(&self) -> &[Lines<W>] {
        &self.lines
    }

    /// Offers `pegs` with each [`flippable`](Lines::flippable) line flipped.
    #[inline(always)]
    pub fn find_flip(&self, pegs: W, middles: W, mut accept: impl FnMut(W) -> bool) -> Option<W> {
        for lines in &self.lines {
            for first in lines.flippable(pegs, middles).bits() {
                let flipped = pegs ^ lines.holes(first);
                if accept(flipped) {
                    return Some(flipped);
                }
            }
        }
        None
    }

    #[inline(always)]
    pub fn contacts(&self, pegs: W) -> Contacts<W> {
        let (mut touching, mut near, mut near_two) = (0, W::ZERO, W::ZERO);
        for pairs in &self.pairs {
            let before_peg = pairs.firsts & pegs.rotated_down(pairs.to_second);
            let after_peg = (pairs.firsts & pegs).rotated_up(pairs.to_second);
            touching += (before_peg & pegs).count();
            near_two = near_two | near & (before_peg | after_peg) | before_peg & after_peg;
            near = near | before_peg | after_peg;
        }
        Contacts { touching, near, near_two }
    }

    /// The jump that turns `before` into `after`.
    #[inline(always)]
    pub fn jump_between(&self, before: W, after: W) -> Jump {
        let hole = |bits: W| self.hole_at(bits.lowest()).expect("a jump changes three holes");
        let emptied = before & !after;
        let (to, first, second) = (hole(after & !before), hole(emptied), hole(emptied.without_lowest()));
        // In reading order, the jumped hole lies between the other two.
        let (near, far) = (first.min(second), first.max(second));
        let (from, over) = std::hint::select_unpredictable(to < near, (far, near), (near, far));
        Jump { from, over, to }
    }
}

/// Bits `down * row + right * column`, wrapped round the word, for steps that give each hole its own. Every line of
/// an axis then lies alike, even on boards such as Wiegleb's whose bounding box is larger than the word.
fn linear_layout<W: Word>(board: &Board) -> Option<Vec<u32>> {
    let bit = |cell: &Cell, (down, right): (u32, u32)| (down * cell.row as u32 + right * cell.column as u32) % W::BITS;
    let is_one_to_one = |&steps: &(u32, u32)| {
        let mut taken = W::ZERO;
        board.cells().iter().map(|cell| W::bit(bit(cell, steps))).all(|bit| {
            let is_free = taken & bit == W::ZERO;
            taken = taken | bit;
            is_free
        })
    };
    // Multiplying both steps by an odd number changes nothing, so `right` need only run over the powers of two.
    let rights = (0..W::BITS.ilog2()).map(|power| 1 << power);
    let steps = rights.flat_map(|right| (0..W::BITS).map(move |down| (down, right))).find(is_one_to_one)?;
    Some(board.cells().iter().map(|cell| bit(cell, steps)).collect())
}
