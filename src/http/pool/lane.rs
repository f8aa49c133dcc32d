//! A fixed set of threads and the jobs that wait for them, earliest rank first.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::Instant;
use std::{io, thread};

use tokio::sync::oneshot;

use super::Failure;

type Job = Box<dyn FnOnce() + Send>;

/// A job's rank, and a serial number that breaks ties.
type Place = (Instant, u64);

#[derive(Default)]
struct Queue {
    jobs: BTreeMap<Place, Job>,
    serial: u64,
    /// Threads that wait for a job.
    asleep: usize,
    /// Those of them that have been told to wake. Telling them again would be a wasted system call.
    waking: usize,
    /// Whether a call of `ring` is on its way.
    will_ring: bool,
}

pub struct Lane {
    pub name: &'static str,
    threads: usize,
    queue: Mutex<Queue>,
    bell: Condvar,
}

impl Lane {
    /// Starts threads that last as long as the process. Each calls `prepare` first.
    pub fn start(name: &'static str, threads: usize, prepare: fn()) -> io::Result<&'static Self> {
        let lane: &Self = Box::leak(Box::new(Self { name, threads, queue: Mutex::default(), bell: Condvar::new() }));
        for _ in 0..threads {
            thread::Builder::new().name(name.into()).spawn(move || {
                prepare();
                loop {
                    lane.next_job()();
                }
            })?;
        }
        Ok(lane)
    }

    pub fn submit<T: Send + 'static>(
        &'static self,
        rank: Instant,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Ticket<T> {
        let (sender, result) = oneshot::channel();
        let job = Box::new(move || {
            // A panic drops the sender, which is how the ticket learns of it. Sending fails if the client has left.
            if let Ok(value) = catch_unwind(AssertUnwindSafe(work)) {
                let _ = sender.send(value);
            }
        });
        Ticket { lane: self, place: Some(self.enqueue(rank, job)), result }
    }

    pub fn waiting(&self) -> usize {
        self.lock().jobs.len()
    }

    pub fn running(&self) -> usize {
        self.threads - self.lock().asleep
    }

    fn enqueue(&'static self, rank: Instant, job: Job) -> Place {
        let mut queue = self.lock();
        queue.serial += 1;
        let place = (rank, queue.serial);
        queue.jobs.insert(place, job);
        if !queue.will_ring && queue.waking < queue.asleep {
            queue.will_ring = true;
            drop(queue);
            tokio::spawn(self.ring());
        }
        place
    }

    /// Waking a thread costs more than most jobs do. So the other ready requests queue theirs first, and one wake-up
    /// serves them all.
    async fn ring(&self) {
        tokio::task::yield_now().await;
        let mut queue = self.lock();
        let wanted = queue.asleep.min(queue.jobs.len()).saturating_sub(queue.waking);
        queue.waking += wanted;
        queue.will_ring = false;
        drop(queue);
        (0..wanted).for_each(|_| self.bell.notify_one());
    }

    fn next_job(&self) -> Job {
        let mut queue = self.lock();
        loop {
            if let Some((_, job)) = queue.jobs.pop_first() {
                return job;
            }
            queue.asleep += 1;
            queue = self.bell.wait(queue).unwrap_or_else(PoisonError::into_inner);
            queue.asleep -= 1;
            queue.waking = queue.waking.saturating_sub(1);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A job's result, to await. Dropping it takes the job out of the queue, if it is still there.
pub struct Ticket<T> {
    lane: &'static Lane,
    place: Option<Place>,
    result: oneshot::Receiver<T>,
}

impl<T> Ticket<T> {
    /// Takes the job back. False if a thread has it already.
    pub fn withdraw(&mut self) -> bool {
        let job = self.place.take().and_then(|place| self.lane.lock().jobs.remove(&place));
        job.is_some()
    }
}

impl<T> Future for Ticket<T> {
    type Output = Result<T, Failure>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        let result = std::task::ready!(Pin::new(&mut self.result).poll(context));
        self.place = None;
        Poll::Ready(result.map_err(|_| Failure::Panicked))
    }
}

impl<T> Drop for Ticket<T> {
    fn drop(&mut self) {
        self.withdraw();
    }
}
