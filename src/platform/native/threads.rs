//! Threads. The system may refuse any of them, so all work must also get done on the caller's thread alone.

use std::iter::from_fn;
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Builder};

/// The most that one search uses.
pub const MOST: usize = 1 << 10;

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
pub fn for_each<T: Send>(threads: usize, tasks: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
    for_each_with(&mut vec![(); threads], tasks, |(), task| work(task));
}

/// [`for_each`] on up to one thread for each item of `scratch`, which that thread lends to its tasks.
///
/// Each thread has its own stretch of the tasks, and then helps the others from the far end of theirs. So from one call
/// to the next, a task's data mostly stays in one core's cache.
pub fn for_each_with<S: Send + Default, T: Send>(
    scratch: &mut [S],
    tasks: impl Iterator<Item = T>,
    work: impl Fn(&mut S, T) + Sync,
) {
    if let [only] = scratch {
        return tasks.for_each(|task| work(only, task));
    }
    let tasks: Vec<_> = tasks.collect();
    let (threads, each) = (scratch.len().min(tasks.len()), tasks.len().div_ceil(scratch.len()));
    let mut tasks = tasks.into_iter();
    let queues: Vec<_> =
        (0..threads).map(|_| Mutex::new(Vec::from_iter(tasks.by_ref().take(each)).into_iter())).collect();
    let seats = Mutex::new(scratch.iter_mut().zip(&queues));
    run_on(threads, || {
        let Some((scratch, own)) = next_of(&seats) else { return };
        let others = queues.iter().flat_map(|queue| from_fn(|| queue.lock().ok()?.next_back()));
        // In the slice it would share a cache line with the next thread's.
        let mut near = std::mem::take(scratch);
        from_fn(|| next_of(own)).chain(others).for_each(|task| work(&mut near, task));
        *scratch = near;
    });
}

/// What `work` gives for the earliest of `tasks` for which it gives anything. It may also run on a few later ones.
pub fn find_first<T, R: Send>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Option<R> + Sync,
) -> Option<R> {
    let (tasks, is_found) = (Mutex::new(tasks.enumerate()), AtomicBool::new(false));
    let firsts = run_on(threads, || {
        let mut wanted = from_fn(|| if is_found.load(Ordering::Relaxed) { None } else { next_of(&tasks) });
        let first = wanted.find_map(|(nth, task)| Some((nth, work(task)?)));
        is_found.fetch_or(first.is_some(), Ordering::Relaxed);
        first
    });
    firsts.into_iter().flatten().min_by_key(|first| first.0).map(|first| first.1)
}

fn next_of<T>(shared: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    shared.lock().ok()?.next()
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

    #[test]
    fn each_task_is_done_once_and_the_scratch_comes_back() {
        for (threads, tasks) in [(1, 5), (2, 0), (2, 1), (4, 5), (3, 1000), (8, 3)] {
            let mut scratch = vec![Vec::new(); threads];
            for_each_with(&mut scratch, 0..tasks, Vec::push);
            let mut done = scratch.concat();
            done.sort_unstable();
            assert!(done.into_iter().eq(0..tasks), "{threads} threads");
        }
    }

    #[test]
    fn the_earliest_task_wins_although_a_later_one_ends_first() {
        let both_are_begun = std::sync::Barrier::new(2);
        let work = |task| {
            if task == 5 || task == 9 {
                both_are_begun.wait();
            }
            [5, 9].contains(&task).then_some(task)
        };
        assert_eq!(find_first(2, 0..100, work), Some(5));
        assert_eq!(find_first(3, 10..100, work), None);
    }
}
