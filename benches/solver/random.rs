//! Random play that is the same on every run.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub struct Random(Pcg32);

impl Default for Random {
    fn default() -> Self {
        Self(Pcg32::new(2002, 0))
    }
}

impl Random {
    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let choices: Vec<T> = choices.into_iter().collect();
        let index = self.0.next_u32() as usize % choices.len().max(1);
        choices.into_iter().nth(index)
    }
}
