//! Threads. The system may refuse any of them, so all work must also get done on the caller's thread alone.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread::{self, Builder};

/// How many threads can run at once.
#[cfg(feature = "cli")]
pub fn available() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on up to `threads` threads, the caller's included, and returns what each run gave, the caller's first.
///
/// Fewer threads may start, so the runs should take their tasks from a shared queue. A panic in any reaches the caller.
pub fn run_on<R: Send>(threads: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map_while(|_| Builder::new().spawn_scoped(scope, &work).ok()).collect();
        let own = work();
        let others = helpers.into_iter().map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        std::iter::once(own).chain(others).collect()
    })
}

/// Runs `work` on each of `tasks`, on up to `threads` threads.
pub fn for_each<T>(threads: usize, tasks: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let threads = threads.min(tasks.size_hint().1.unwrap_or(usize::MAX));
    if threads <= 1 {
        return tasks.for_each(work);
    }
    let tasks = Mutex::new(tasks);
    run_on(threads, || std::iter::from_fn(|| tasks.lock().ok()?.next()).for_each(&work));
}

/// Starts `work` on a thread that nobody waits for, and says whether it started.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> bool {
    Builder::new().name(name.into()).spawn(work).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_runs_once_on_each_thread_and_first_on_the_callers() {
        for (asked, expected) in [(0, 1), (1, 1), (3, 3)] {
            let ids = run_on(asked, || thread::current().id());
            assert_eq!((ids[0], ids.len()), (thread::current().id(), expected));
            assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), expected);
        }
    }
}
