//! A run of deals in which no two are alike, for either game.

use std::collections::HashSet;
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Draws;
use crate::platform::threads;

/// The effort of a deal that takes all the work that one may: a few tenths of a second.
pub const FULL_EFFORT: u64 = 1000;
/// The effort that each thread spends before the deals so far are handed over.
const ROUND: u64 = 100;
/// A longer seed is replaced by its hash, so that it is still a valid seed with a number after it.
const MAX_STEM_BYTES: usize = 100;

/// What one seed gave.
pub struct Attempt<Deal> {
    pub deal: Option<Deal>,
    /// A count of the work done, from 1 to about [`FULL_EFFORT`].
    pub effort: u64,
}

/// The deals of the seeds `seed-1`, `seed-2` and so on, without those whose `key` an earlier one has.
///
/// It ends after a fixed effort with no new deal, so neither the threads nor the clock change it.
pub fn distinct<Deal: Send, Key: Eq + Hash + Send, Deals, Keys>(
    seed: &str,
    threads: usize,
    attempt: Deals,
    key: Keys,
) -> impl Iterator<Item = (String, Deal)> + use<Deal, Key, Deals, Keys>
where
    Deals: Fn(&str) -> Attempt<Deal> + Sync,
    Keys: Fn(&Deal) -> Key + Sync,
{
    let is_short = seed.len() <= MAX_STEM_BYTES;
    let stem = if is_short { seed.to_owned() } else { format!("{:016x}", Draws::new(seed, 0).bits()) };
    let next = AtomicU64::new(1);
    let round = move || {
        let spent = AtomicU64::new(0);
        let work = || {
            let mut done = Vec::new();
            while spent.load(Ordering::Relaxed) < ROUND.saturating_mul(threads.max(1) as u64) {
                let number = next.fetch_add(1, Ordering::Relaxed);
                let seed = format!("{stem}-{number}");
                let Attempt { deal, effort } = attempt(&seed);
                spent.fetch_add(effort, Ordering::Relaxed);
                done.push((number, effort, deal.map(|deal| (key(&deal), seed, deal))));
            }
            done
        };
        let mut done: Vec<_> = threads::run_on(threads, work).into_iter().flatten().collect();
        done.sort_unstable_by_key(|&(number, ..)| number);
        done
    };
    let (mut attempts, mut seen, mut wasted) = (std::iter::repeat_with(round).flatten(), HashSet::new(), 0);
    std::iter::from_fn(move || {
        while wasted < patience(seen.len() as u64) {
            let (_, effort, found) = attempts.next()?;
            wasted += effort;
            if let Some((key, seed, deal)) = found
                && seen.insert(key)
            {
                wasted = 0;
                return Some((seed, deal));
            }
        }
        None
    })
}

/// The effort to spend on one more deal. The last few of many are the hardest to come upon.
fn patience(found: u64) -> u64 {
    if found == 0 { 2 * FULL_EFFORT } else { 10 * FULL_EFFORT + 10 * found }
}
