//! The share of deals that can be won.

use std::sync::atomic::{AtomicU64, Ordering};

use super::deal::{is_solvable, shuffle};
use crate::seed::Draws;

/// Each run of this many deals has its own stream of draws, so that the result does not depend on the threads.
const RUN: u64 = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Survey<'a> {
    pub deals: u64,
    pub seed: &'a str,
    /// Whether shuffles that break the redeal rule are dealt again.
    pub redeal: bool,
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub deals: u64,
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

/// Deals and solves. `progress` is told, from any thread, of each batch of deals done.
pub fn survey(survey: Survey<'_>, progress: &(dyn Fn(u64) + Sync)) -> Tally {
    let runs = survey.deals.div_ceil(RUN);
    let (next_run, solvable) = (AtomicU64::new(0), AtomicU64::new(0));
    let work = || {
        loop {
            let run = next_run.fetch_add(1, Ordering::Relaxed);
            if run >= runs {
                break;
            }
            let deals = RUN.min(survey.deals - run * RUN);
            let mut draws = Draws::new(survey.seed, run);
            let wins = (0..deals).filter(|_| is_solvable(&shuffle(&mut draws, survey.redeal))).count();
            solvable.fetch_add(wins as u64, Ordering::Relaxed);
            progress(deals);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..(survey.threads as u64).min(runs) {
            // If the system refuses a thread, the others do its share.
            if std::thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        work();
    });
    Tally { deals: survey.deals, solvable: solvable.into_inner() }
}
