//! Holes, and sets of them.

/// A hole's index on its board, in reading order from 0.
pub type Hole = u8;

/// A set of holes: bit `n` stands for hole `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Holes(pub u128);

impl Holes {
    pub fn one(hole: Hole) -> Self {
        Self(1 << hole)
    }

    pub fn contains(self, hole: Hole) -> bool {
        self.0 >> hole & 1 == 1
    }

    pub fn with(self, hole: Hole) -> Self {
        Self(self.0 | 1 << hole)
    }

    pub fn without(self, hole: Hole) -> Self {
        Self(self.0 & !(1 << hole))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The only hole of a set of one.
    pub fn single(self) -> Option<Hole> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as Hole)
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Hole> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let hole = (rest != 0).then(|| rest.trailing_zeros() as Hole)?;
            rest &= rest - 1;
            Some(hole)
        })
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::default(), Self::with)
    }
}
