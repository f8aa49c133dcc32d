//! There is only the caller's thread.

/// As a constant, it keeps the code that shares out work out of the module.
pub const MOST: usize = 1;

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

pub fn for_each_with<S, T>(scratch: &mut [S], tasks: impl Iterator<Item = T>, work: impl Fn(&mut S, T)) {
    tasks.for_each(|task| work(&mut scratch[0], task));
}

pub fn find_first<T, R>(
    _threads: usize,
    mut tasks: impl Iterator<Item = T>,
    work: impl Fn(T) -> Option<R>,
) -> Option<R> {
    tasks.find_map(work)
}

/// Says that no thread started.
pub fn spawn(_name: &str, _work: impl FnOnce()) -> bool {
    false
}
