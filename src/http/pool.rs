//! Runs the work that is too slow for the async threads. docs/operations.md has the rules.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use prometheus_client::metrics::gauge::Gauge;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Semaphore, SemaphorePermit, SetOnce};
use tokio::time::{timeout, timeout_at};

use super::args::ServeArgs;
use super::error::{HttpError, Refusal};
use super::metrics::{GaugeGuard, Metrics};
use super::os;
use crate::api::{Call, Cancel, Code};
use crate::platform::threads;
use crate::search::Limits;

/// CPU time, so that a stalled machine does not make a short search look long.
const TRIAL_CPU_TIME: Duration = Duration::from_millis(10);
/// Ends a trial that uses no CPU because it waits for a table.
const TRIAL_WALL_TIME: Duration = Duration::from_millis(200);

pub struct Pool {
    quick: Lane,
    grading: Lane,
    trials: Lane,
    /// Keeps a crowd that asks for more than the default time from delaying the other trials.
    long_limit_trials: Lane,
    long: Lane,
    /// One permit for each long search, running or waiting. The other lanes are bounded by the number of connections.
    long_places: Semaphore,
    /// Once set, every search ends with an `unknown` verdict.
    pub closing: SetOnce<()>,
    metrics: &'static Metrics,
}

impl Pool {
    pub fn new(args: &ServeArgs, metrics: &'static Metrics) -> io::Result<Self> {
        let lane = |name, threads, on_start: fn()| -> io::Result<Lane> {
            let runtime = Builder::new_current_thread().thread_name(name).on_thread_start(on_start).build()?;
            let [waiting, running] = metrics.lane(name);
            Ok(Lane { runtime, threads: Semaphore::new(threads), waiting, running })
        };
        let cpus = threads::available();
        Ok(Self {
            quick: lane("quick", cpus, || ())?,
            grading: lane("grading", cpus, os::lower_thread_priority)?,
            trials: lane("short", cpus, || ())?,
            long_limit_trials: lane("short", cpus, || ())?,
            long: lane("long", args.workers(), os::lower_thread_priority)?,
            long_places: Semaphore::new(args.workers() + args.queue as usize),
            closing: SetOnce::new(),
            metrics,
        })
    }

    /// A turn for work that takes a few milliseconds at most.
    pub async fn quick_turn(&'static self) -> Turn {
        self.quick.enter().await
    }

    /// A turn for a graded deal, which may take a large part of a second, and so delays nothing but others like it.
    pub async fn grading_turn(&'static self) -> Result<Turn, HttpError> {
        let turn = tokio::select! {
            biased;
            turn = timeout(Limits::DEFAULT_TIME, self.grading.enter()) => turn.map_err(|_| Refusal::QueueFull),
            _ = self.closing.wait() => Err(Refusal::Closing),
        };
        turn.map_err(|refusal| self.metrics.refuse(refusal))
    }

    /// Runs work of unknown length: a trial, and if that is not enough, the whole of it. Dropping the future stops it.
    pub async fn search<T: Send + 'static>(
        &'static self,
        arrived: Instant,
        time_limit: Duration,
        work: impl Fn(&Call) -> T + Send + Sync + 'static,
    ) -> Result<T, HttpError> {
        let closing = AssertUnwindSafe(&self.closing);
        let stop = CancelOnDrop(Cancel::when(move || closing.initialized()));
        let work = Arc::new(move |cancel| work(&Call::new(arrived, cancel)));
        let (cancel, deadline) = (stop.0.clone(), (arrived + time_limit).into());

        let trials = if time_limit > Limits::DEFAULT_TIME { &self.long_limit_trials } else { &self.trials };
        if let Ok(turn) = timeout_at(deadline, trials.enter()).await {
            let (trial, stop) = (Arc::clone(&work), cancel.clone());
            if let Some(answer) = turn.run(move || try_briefly(&*trial, stop)).await? {
                return Ok(answer);
            }
            let _place = self.long_places.try_acquire().map_err(|_| self.metrics.refuse(Refusal::QueueFull))?;
            if let Ok(turn) = timeout_at(deadline, self.long.enter()).await {
                return turn.run(move || work(cancel)).await;
            }
        }
        // Its time ran out in a queue, so the search now stops almost at once.
        self.quick_turn().await.run(move || work(cancel)).await
    }
}

struct Lane {
    /// Only for its blocking threads. Each lane has its own, because a thread cannot raise its priority again.
    runtime: Runtime,
    threads: Semaphore,
    waiting: Gauge,
    running: Gauge,
}

impl Lane {
    /// Waits in order of arrival. Dropping the future leaves the queue.
    async fn enter(&'static self) -> Turn {
        let _waiting = GaugeGuard::new(&self.waiting);
        Turn { runtime: &self.runtime, held: (self.threads.acquire().await.ok(), GaugeGuard::new(&self.running)) }
    }
}

/// The right to one of a lane's threads.
pub struct Turn {
    runtime: &'static Runtime,
    held: (Option<SemaphorePermit<'static>>, GaugeGuard),
}

impl Turn {
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, HttpError> {
        // The thread holds the turn, so that the lane is not free before the work has really ended.
        let job = Arc::new(Mutex::new(Some(move || (work(), self.held).0)));
        // If no thread can start, tokio panics and keeps the task. So the task does not own the job until it runs.
        let claim = Arc::downgrade(&job);
        let task = move || claim.upgrade().and_then(|job| job.lock().ok()?.take()).map(|job| job());
        let task = catch_unwind(AssertUnwindSafe(|| self.runtime.spawn_blocking(task)))
            .map_err(|_| HttpError::new(Code::Busy, "The server cannot start a thread. Try again in a moment."))?;
        task.await.ok().flatten().ok_or_else(HttpError::panicked)
    }
}

/// The answer, unless the trial ended first.
fn try_briefly<T>(work: impl Fn(Cancel) -> T, stop: Cancel) -> Option<T> {
    let (began, cpu_at_start, ended) = (Instant::now(), os::thread_cpu_time(), Cancel::default());
    let end = ended.clone();
    let answer = work(Cancel::when(move || {
        let cpu_time = os::thread_cpu_time().zip(cpu_at_start).map(|(now, start)| now.saturating_sub(start));
        if cpu_time.unwrap_or_else(|| began.elapsed()) >= TRIAL_CPU_TIME || began.elapsed() >= TRIAL_WALL_TIME {
            end.cancel();
        }
        end.is_cancelled() || stop.is_cancelled()
    }));
    (!ended.is_cancelled()).then_some(answer)
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
