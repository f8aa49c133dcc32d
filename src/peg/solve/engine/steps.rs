//! Jumps by number, and their sleep sets. A number stands for a line of three holes, which has at most one jump at a
//! time. Two jumps commute if their lines share no hole.

use super::packing::Lines;
use super::{Packing, Word};
use crate::search::{self, Step};

/// A good packing has one group of lines for each axis. The lines of any further groups never sleep.
const GROUPS: usize = 4;

/// For each group, the first bits of some of its lines.
type LineSet<W> = [W; GROUPS];

struct Line<W> {
    holes: W,
    /// The lines that share no hole with it.
    apart: LineSet<W>,
    /// The lines with lower numbers.
    lower: LineSet<W>,
}

pub struct Steps<W> {
    /// Each with the numbers of its lines, by their first bits.
    groups: Vec<(Lines<W>, [Step; 128])>,
    lines: Vec<Line<W>>,
    exchanged: W,
}

impl<W: Word> Steps<W> {
    /// Jumps are undone if `exchanged` is every hole, and made if it is none.
    pub fn new(packing: &Packing<W>, exchanged: W) -> Self {
        let mut groups: Vec<_> = packing.lines().iter().map(|&group| (group, [0; 128])).collect();
        let (mut lines, mut lower) = (Vec::new(), [W::ZERO; GROUPS]);
        for (index, (group, numbers)) in groups.iter_mut().enumerate() {
            for first in group.firsts.bits() {
                let holes = group.holes(first);
                let apart =
                    |index| packing.lines().get(index).map_or(W::ZERO, |other: &Lines<W>| other.avoiding(holes));
                numbers[first as usize] = lines.len() as Step;
                lines.push(Line { holes, apart: std::array::from_fn(apart), lower });
                if let Some(firsts) = lower.get_mut(index) {
                    *firsts = *firsts | W::bit(first);
                }
            }
        }
        Self { groups, lines, exchanged }
    }
}

impl<W: Word> search::Steps<W> for Steps<W> {
    type Asleep = LineSet<W>;

    #[inline(always)]
    fn for_each_awake(&self, pegs: W, asleep: &LineSet<W>, mut visit: impl FnMut(Step, W)) {
        for (index, (group, numbers)) in self.groups.iter().enumerate() {
            let awake = group.flippable(pegs, pegs ^ self.exchanged) & !*asleep.get(index).unwrap_or(&W::ZERO);
            for first in awake.bits() {
                visit(numbers[first as usize % 128], pegs ^ group.holes(first));
            }
        }
    }

    #[inline(always)]
    fn take(&self, pegs: W, asleep: &LineSet<W>, step: Step) -> (W, LineSet<W>) {
        let line = &self.lines[usize::from(step)];
        let mut asleep = *asleep;
        for (index, firsts) in asleep.iter_mut().enumerate() {
            *firsts = (*firsts | line.lower[index]) & line.apart[index];
        }
        (pegs ^ line.holes, asleep)
    }
}
