//! The seven tables of a process, and the threads that build them.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::build::Build;
use super::layout::ENDS;
use super::table::Table;
use crate::platform::threads;
use crate::search::{Budget, Buffer, Limit};

/// Each build needs scratch memory, so more at once would only raise the peak.
const MOST_BUILDERS: usize = 2;
/// How often a request that waits for a table looks at its budget.
const WAIT_SLICE: Duration = Duration::from_millis(2);

/// Starts empty, and builds a table when one is first needed. Clones share the tables.
#[derive(Clone, Default)]
pub struct Tables(Arc<Shared>);

#[derive(Default)]
struct Shared {
    built: [OnceLock<Table>; ENDS.len()],
    work: Mutex<Work>,
    progress: Condvar,
    are_always_used: bool,
}

#[derive(Default)]
struct Work {
    waiting: VecDeque<usize>,
    begun: [bool; ENDS.len()],
    builders: usize,
    /// A table that a caller built on its own thread until its time ran out. The next builder goes on with it.
    paused: Option<(usize, Box<Build>)>,
    /// What last kept a table from being built.
    failure: Option<&'static str>,
}

impl Tables {
    /// Tables that a problem waits for even if a short search could answer it. Where none can be built in the
    /// background, the wait then comes at the start of a game, and not at its first hard position.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    pub fn always_used() -> Self {
        Self(Arc::new(Shared { are_always_used: true, ..Shared::default() }))
    }

    pub fn are_always_used(&self) -> bool {
        self.0.are_always_used
    }

    /// Starts building every table, on up to `threads` threads of its own.
    pub fn build_in_background(&self, threads: usize) {
        let mut work = self.work();
        work.waiting.extend(0..ENDS.len());
        self.start_builders(&mut work, threads.max(1));
    }

    pub fn is_ready(&self) -> bool {
        self.built_count() == ENDS.len()
    }

    /// Why the last build failed, unless every table has been built since.
    #[cfg(any(test, feature = "server"))]
    pub fn failure(&self) -> Option<&'static str> {
        self.work().failure.filter(|_| !self.is_ready())
    }

    pub fn built_count(&self) -> usize {
        self.0.built.iter().filter_map(OnceLock::get).count()
    }

    /// How many positions each table built so far holds, by its end hole.
    #[cfg(feature = "internals")]
    pub fn sizes(&self) -> Vec<(crate::peg::Cell, u64)> {
        ENDS.iter().zip(&self.0.built).filter_map(|(&end, table)| Some((end, table.get()?.positions()))).collect()
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<&Table> {
        self.0.built[index].get()
    }

    /// Puts these tables first in line, and waits for them.
    pub(super) fn wait_for(&self, indices: &[usize], budget: &Budget) -> Result<(), Limit> {
        let is_missing = |index: &&usize| self.get(**index).is_none();
        let mut work = self.work();
        for &index in indices.iter().filter(is_missing) {
            work.waiting.retain(|&waiting| waiting != index);
            work.waiting.push_front(index);
        }
        self.start_builders(&mut work, MOST_BUILDERS);
        let is_any_missing = || indices.iter().any(|index| is_missing(&index));
        while is_any_missing() {
            if work.builders == 0 && work.waiting.is_empty() && work.paused.is_none() {
                return Err(Limit::Memory);
            }
            budget.check()?;
            if work.builders == 0 {
                // No thread could start, so this one builds.
                work.builders += 1;
                drop(work);
                self.build_waiting(|| is_any_missing() && budget.check().is_ok());
                work = self.work();
            } else {
                work = self.0.progress.wait_timeout(work, WAIT_SLICE).unwrap_or_else(PoisonError::into_inner).0;
            }
        }
        Ok(())
    }

    fn work(&self) -> MutexGuard<'_, Work> {
        self.0.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start_builders(&self, work: &mut Work, most: usize) {
        let begun = work.begun;
        work.waiting.retain(|&index| !begun[index]);
        for _ in 0..most.min(MOST_BUILDERS).saturating_sub(work.builders).min(work.waiting.len()) {
            let tables = self.clone();
            work.builders += usize::from(threads::spawn("tables", move || tables.build_waiting(|| true)));
            if work.builders == 0 {
                work.failure = Some("no thread could be started");
            }
        }
    }

    fn build_waiting(&self, may_go_on: impl Fn() -> bool) {
        let mut scratch = Buffer::default();
        let mut work = self.work();
        while may_go_on()
            && let Some((index, paused)) = work.next()
        {
            drop(work);
            let build = paused.map_or_else(|| Build::new(ENDS[index], take(&mut scratch)).map(Box::new), Ok);
            let built = match build.and_then(|mut build| Ok((build.advance(&may_go_on)?, build))) {
                Ok((true, build)) => build.finish(),
                Ok((false, build)) => {
                    work = self.work();
                    work.paused = Some((index, build));
                    break;
                }
                Err(limit) => Err(limit),
            };
            work = self.work();
            if let Ok((table, left)) = built {
                // Freed before the last table is announced, so that a ready process is also a small one.
                scratch = Some(left).filter(|_| !work.waiting.is_empty()).unwrap_or_default();
                self.0.built[index].get_or_init(|| table);
            } else {
                // It is tried again when a request next needs it.
                work.begun[index] = false;
                work.failure = Some("the system refused memory");
            }
            self.0.progress.notify_all();
        }
        work.builders -= 1;
    }
}

impl Work {
    /// The table to work on, and its build if that has begun.
    fn next(&mut self) -> Option<(usize, Option<Box<Build>>)> {
        if let Some((index, build)) = self.paused.take() {
            return Some((index, Some(build)));
        }
        let mut waiting = std::iter::from_fn(|| self.waiting.pop_front());
        waiting.find(|&index| !replace(&mut self.begun[index], true)).map(|index| (index, None))
    }
}
