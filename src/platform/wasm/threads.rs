//! There is only the caller's thread.

#[cfg(feature = "cli")]
pub fn available() -> usize {
    1
}

pub fn run_on<R>(_threads: usize, work: impl Fn() -> R) -> Vec<R> {
    vec![work()]
}

pub fn for_each<T>(_threads: usize, tasks: impl Iterator<Item = T>, work: impl Fn(T)) {
    tasks.for_each(work);
}

/// Says that no thread started.
pub fn spawn(_name: &str, _work: impl FnOnce()) -> bool {
    false
}
