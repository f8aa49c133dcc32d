//! A queue of jobs, and the threads that run them in order of arrival.

use std::collections::BTreeMap;
use std::future::pending;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use crate::http::error::HttpError;
use crate::http::metrics::{GaugeGuard, Metrics};

type Job = Box<dyn FnOnce() + Send>;

pub struct Lane {
    queue: Mutex<Queue>,
    has_job: Condvar,
    waiting: Gauge,
    running: Gauge,
}

#[derive(Default)]
struct Queue {
    /// By ticket number, so that a job can leave from the middle.
    jobs: BTreeMap<u64, (Job, GaugeGuard)>,
    next_ticket: u64,
    /// No more threads than this are asleep. A spurious wake-up makes it too high, which costs one needless call.
    sleepers: usize,
}

impl Lane {
    /// Starts every thread now, so that no request depends on the system granting one later. They last as long as the
    /// process, and each calls `on_start` first.
    pub fn start(name: &'static str, threads: usize, on_start: fn(), metrics: &Metrics) -> io::Result<&'static Self> {
        let [waiting, running] = metrics.lane(name);
        let lane = &*Box::leak(Box::new(Self { queue: Mutex::default(), has_job: Condvar::new(), waiting, running }));
        for _ in 0..threads {
            thread::Builder::new().name(name.into()).spawn(move || {
                on_start();
                loop {
                    // A panic drops the job's sender, which tells its request.
                    let _ = catch_unwind(AssertUnwindSafe(lane.next_job()));
                }
            })?;
        }
        Ok(lane)
    }

    /// Runs `work` in its turn. Dropping the future leaves the queue.
    pub async fn run<T: Send + 'static>(
        &'static self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, HttpError> {
        let Ok(result) = self.run_unless(pending::<std::convert::Infallible>(), work).await?;
        Ok(result)
    }

    /// As [`run`](Self::run), but if `give_up` ends while `work` still waits for its turn, that is the result.
    pub async fn run_unless<T: Send + 'static, Why>(
        &'static self,
        give_up: impl Future<Output = Why>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Result<T, Why>, HttpError> {
        let (sender, mut receiver) = oneshot::channel();
        let mut ticket = self.enqueue(Box::new(move || {
            let result = (GaugeGuard::new(&self.running), work()).1;
            let _ = sender.send(result);
        }));
        let result = tokio::select! {
            biased;
            result = &mut receiver => result,
            why = give_up => if ticket.withdraw() { return Ok(Err(why)) } else { receiver.await },
        };
        ticket.number = None;
        result.map(Ok).map_err(|_| HttpError::panicked())
    }

    fn enqueue(&'static self, job: Job) -> Ticket {
        let mut queue = self.queue();
        let number = queue.next_ticket;
        queue.next_ticket += 1;
        queue.jobs.insert(number, (job, GaugeGuard::new(&self.waiting)));
        // Waking a thread is a system call, which a lane that is busy need not pay for.
        if let Some(others) = queue.sleepers.checked_sub(1) {
            queue.sleepers = others;
            drop(queue);
            self.has_job.notify_one();
        }
        Ticket { lane: self, number: Some(number) }
    }

    fn next_job(&self) -> Job {
        let mut queue = self.queue();
        loop {
            if let Some((_, (job, _waiting))) = queue.jobs.pop_first() {
                return job;
            }
            queue.sleepers += 1;
            queue = self.has_job.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A job's place in a queue, which it gives up when it is dropped.
struct Ticket {
    lane: &'static Lane,
    /// `None` once the job is known to have left the queue.
    number: Option<u64>,
}

impl Ticket {
    /// Whether the job was still waiting. If so, it never runs.
    fn withdraw(&mut self) -> bool {
        self.number.take().and_then(|number| self.lane.queue().jobs.remove(&number)).is_some()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.withdraw();
    }
}
