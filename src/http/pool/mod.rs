//! Runs all reading and solving off the async threads, each kind of work in a lane of its own. docs/operations.md has
//! the rules.

mod lane;

use std::io;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, SetOnce};
use tokio::time::{sleep, sleep_until};

use self::lane::Lane;
use super::args::ServeArgs;
use super::error::{HttpError, Refusal};
use super::metrics::Metrics;
use super::os;
use crate::api::{Call, Cancel};
use crate::platform::threads;
use crate::search::Limits;

/// The most bytes of a request that the quick lane reads. Whatever they are, that takes a few milliseconds at most.
const QUICK_INPUT_BYTES: usize = 4 << 10;
/// How long work that has no time limit of its own waits for its turn.
const LONGEST_WAIT: Duration = Limits::DEFAULT_TIME;
/// CPU time, so that a stalled machine does not make a short search look long.
const TRIAL_CPU_TIME: Duration = Duration::from_millis(10);
/// Ends a trial that uses no CPU because it waits for a table.
const TRIAL_WALL_TIME: Duration = Duration::from_millis(200);

pub struct Pool {
    quick: &'static Lane,
    /// Large requests, and the service's own chores.
    bulk: &'static Lane,
    grading: &'static Lane,
    trials: &'static Lane,
    /// Keeps a crowd that asks for more than the default time from delaying the other trials.
    long_limit_trials: &'static Lane,
    long: &'static Lane,
    /// One permit for each long search, running or waiting. The other lanes are bounded by the number of connections.
    long_places: Semaphore,
    /// Once set, every search ends with an `unknown` verdict, and every slow deal with a refusal.
    pub closing: SetOnce<()>,
    metrics: &'static Metrics,
}

impl Pool {
    pub fn new(args: &ServeArgs, metrics: &'static Metrics) -> io::Result<Self> {
        let cpus = threads::available();
        let ordinary = |name| Lane::start(name, cpus, || (), metrics);
        let yielding = |name, threads| Lane::start(name, threads, os::lower_thread_priority, metrics);
        Ok(Self {
            quick: ordinary("quick")?,
            bulk: yielding("bulk", cpus)?,
            grading: yielding("grading", cpus)?,
            trials: ordinary("short")?,
            long_limit_trials: ordinary("short")?,
            long: yielding("long", args.workers())?,
            long_places: Semaphore::new(args.workers() + args.queue as usize),
            closing: SetOnce::new(),
            metrics,
        })
    }

    /// Runs work that reads `input_bytes` of a request, and takes a few milliseconds at most besides.
    pub async fn read<T: Send + 'static>(
        &self,
        input_bytes: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, HttpError> {
        if input_bytes <= QUICK_INPUT_BYTES { self.quick.run(work).await } else { self.run_soon(self.bulk, work).await }
    }

    /// Runs work of the service's own, such as compressing a file.
    pub async fn chore<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, HttpError> {
        self.bulk.run(work).await
    }

    /// Runs a graded, rated or symmetric deal, which delays nothing but others like it. Dropping the future stops it.
    pub async fn grade<T: Send + 'static>(
        &'static self,
        work: impl FnOnce(&Call) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        let stop = self.stop_on_drop();
        let call = Call::new(Instant::now(), stop.0.clone());
        let dealt = self.run_soon(self.grading, move || work(&call)).await?;
        dealt.map_err(|error| if self.closing.initialized() { self.metrics.refuse(Refusal::Closing) } else { error })
    }

    /// Runs work of unknown length: a trial, and if that is not enough, the whole of it. Dropping the future stops it.
    pub async fn search<T: Send + 'static>(
        &'static self,
        arrived: Instant,
        time_limit: Duration,
        work: impl Fn(&Call) -> T + Send + Sync + 'static,
    ) -> Result<T, HttpError> {
        let (stop, work) = (self.stop_on_drop(), Arc::new(move |cancel| work(&Call::new(arrived, cancel))));
        let time_is_up = || sleep_until((arrived + time_limit).into());
        let whole = || {
            let (work, stop) = (Arc::clone(&work), stop.0.clone());
            move || work(stop)
        };
        let trial = {
            let (work, stop) = (Arc::clone(&work), stop.0.clone());
            move || try_briefly(&*work, stop)
        };

        let trials = if time_limit > Limits::DEFAULT_TIME { self.long_limit_trials } else { self.trials };
        if let Ok(tried) = trials.run_unless(time_is_up(), trial).await? {
            if let Some(answer) = tried {
                return Ok(answer);
            }
            let _place = self.long_places.try_acquire().map_err(|_| self.metrics.refuse(Refusal::QueueFull))?;
            if let Ok(answer) = self.long.run_unless(time_is_up(), whole()).await? {
                return Ok(answer);
            }
        }
        // Its time ran out in a queue, so the search now stops almost at once.
        self.quick.run(whole()).await
    }

    /// Refuses the work if its turn is long in coming, or the server closes first.
    async fn run_soon<T: Send + 'static>(
        &self,
        lane: &'static Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, HttpError> {
        let give_up = async {
            tokio::select! {
                () = sleep(LONGEST_WAIT) => Refusal::QueueFull,
                _ = self.closing.wait() => Refusal::Closing,
            }
        };
        lane.run_unless(give_up, work).await?.map_err(|refusal| self.metrics.refuse(refusal))
    }

    /// A flag that is also set once the server closes.
    fn stop_on_drop(&'static self) -> CancelOnDrop {
        let closing = AssertUnwindSafe(&self.closing);
        CancelOnDrop(Cancel::when(move || closing.initialized()))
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
