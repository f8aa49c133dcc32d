//! The share of deals that can be won.

use std::sync::atomic::{AtomicU64, Ordering};

use super::shuffle::shuffle;
use crate::common::Draws;
use crate::platform::threads;
use crate::tower::solve::is_solvable;

/// Each run of this many deals has its own stream of draws, so that the result does not depend on the threads.
const RUN: u64 = 4096;

/// Deals and solves many layouts. The result depends on the seed, and not on the number of threads.
#[derive(Clone, Debug)]
#[must_use]
pub struct Survey {
    seed: String,
    deals: u64,
    redeal: bool,
    threads: usize,
}

/// What a [`Survey`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many layouts were dealt.
    pub deals: u64,
    /// How many of them can be won.
    pub solvable: u64,
}

impl Tally {
    /// The 95% Wilson score interval of the solvable share.
    pub fn wilson_interval(self) -> (f64, f64) {
        const Z: f64 = 1.959_963_984_540_054;
        if self.deals == 0 {
            return (0.0, 1.0);
        }
        let (deals, wins) = (self.deals as f64, self.solvable as f64);
        let centre = (wins + Z * Z / 2.0) / (deals + Z * Z);
        let reach = Z / (deals + Z * Z) * (wins * (deals - wins) / deals + Z * Z / 4.0).sqrt();
        ((centre - reach).max(0.0), (centre + reach).min(1.0))
    }
}

impl Survey {
    /// A survey of so many deals, under the redeal rule, on one thread.
    pub fn new(seed: &str, deals: u64) -> Self {
        Self { seed: seed.to_owned(), deals, redeal: true, threads: 1 }
    }

    /// Whether shuffles that break the redeal rule are dealt again.
    pub fn redeal(self, redeal: bool) -> Self {
        Self { redeal, ..self }
    }

    /// How many threads to use, the caller's included.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Runs the survey. `progress` is told, from any thread, the size of each batch of deals done.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Tally {
        let (runs, next_run) = (self.deals.div_ceil(RUN), AtomicU64::new(0));
        let count_wins = |run: u64| {
            let deals = RUN.min(self.deals - run * RUN);
            let mut draws = Draws::new(&self.seed, run);
            let wins = (0..deals).filter(|_| is_solvable(&shuffle(&mut draws, self.redeal))).count();
            progress(deals);
            wins as u64
        };
        let wins = threads::run_on(self.threads.min(runs.try_into().unwrap_or(usize::MAX)), || {
            let taken = std::iter::repeat_with(|| next_run.fetch_add(1, Ordering::Relaxed));
            taken.take_while(|&run| run < runs).map(count_wins).sum::<u64>()
        });
        Tally { deals: self.deals, solvable: wins.into_iter().sum() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wilson_interval_solves_its_defining_equation() {
        let (low, high) = Tally { deals: 263, solvable: 81 }.wilson_interval();
        let score = |share: f64| (81.0 / 263.0 - share) / (share * (1.0 - share) / 263.0).sqrt();
        assert!((score(low) - 1.96).abs() < 1e-4 && (score(high) + 1.96).abs() < 1e-4);
    }
}
