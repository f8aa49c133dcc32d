//! The threads that solve, and the rules for who waits for whom.
//!
//! Nothing tells a 5 µs search from a 30 s one but trying, so a search climbs through three lanes, each with its own
//! threads, and begins again in the next when its trial ends. Work is never queued behind work of a longer kind.

mod known_long;
mod lane;

use std::hash::Hash;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, SetOnce};

use self::known_long::{Fingerprint, KnownLong};
use self::lane::{Lane, Ticket};
use super::os;
use crate::api::{Call, Cancel};

const QUICK_TRIAL: Duration = Duration::from_micros(300);
const SHORT_TRIAL: Duration = Duration::from_millis(10);

/// How often the short trial is given if the thread spent most of it off the processor.
const SHORT_TRIES: usize = 3;

/// A whole queue can expire at one moment, and its answers should not hold up fresh requests.
const EXPIRED_GIVES_WAY: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug)]
pub enum Failure {
    QueueFull,
    Panicked,
}

pub struct Pool {
    quick: &'static Lane,
    short: &'static Lane,
    long: &'static Lane,
    /// One for each long search, running or waiting. The other lanes are bounded by the number of connections.
    long_places: Semaphore,
    known_long: KnownLong,
    closing: SetOnce<()>,
}

impl Pool {
    pub fn start(cpus: usize, workers: usize, queue: usize) -> io::Result<Self> {
        Ok(Self {
            quick: Lane::start("quick", cpus, || {})?,
            short: Lane::start("short", cpus, || {})?,
            long: Lane::start("long", workers, os::lower_thread_priority)?,
            long_places: Semaphore::new(workers + queue),
            known_long: KnownLong::new(),
            closing: SetOnce::new(),
        })
    }

    /// Runs work that is quick whatever its input. It has no trial, so a stalled machine cannot make it look long.
    /// While it waits, work that arrives within `gives_way` of it goes first.
    pub async fn run_quick<T: Send + 'static>(
        &self,
        arrived: Instant,
        gives_way: Duration,
        work: impl FnOnce(&Call) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.quick.submit(arrived + gives_way, move || work(&Call::new(arrived, Cancel::default()))).await
    }

    /// Runs work of unknown length. `identity` must differ whenever the work does. Dropping the future stops it.
    pub async fn run_search<T: Send + 'static>(
        &'static self,
        arrived: Instant,
        time_limit: Duration,
        identity: impl Hash,
        work: impl Fn(&Call) -> T + Send + Sync + 'static,
    ) -> Result<T, Failure> {
        let search = Arc::new(Search { arrived, cancel: Cancel::default(), work });
        let _stop = CancelOnDrop(&search.cancel);
        let fingerprint = self.known_long.fingerprint(identity);
        let deadline = arrived + time_limit;

        if !self.known_long.contains(fingerprint) {
            let rank = arrived + gives_way(time_limit);
            let trial = Arc::clone(&search);
            if let Some(answer) = self.quick.submit(rank, move || self.quick_trial(&trial, fingerprint)).await? {
                return Ok(answer);
            }

            let trial = Arc::clone(&search);
            let ticket = self.short.submit(rank, move || self.short_trial(&trial, fingerprint));
            match self.wait(ticket, deadline, &search.cancel).await? {
                Some(Some(answer)) => return Ok(answer),
                Some(None) => {}
                None => return self.answer_expired(&search).await,
            }
        }

        // The place goes with the job, and so stays taken until its thread is really free.
        let place = self.long_places.try_acquire().map_err(|_| Failure::QueueFull)?;
        let whole = Arc::clone(&search);
        let ticket = self.long.submit(arrived, move || (whole.finish(), place).0);
        match self.wait(ticket, deadline, &search.cancel).await? {
            Some(answer) => Ok(answer),
            None => self.answer_expired(&search).await,
        }
    }

    /// Ends every search, now and from now on, with an `unknown` verdict.
    pub fn cut_short(&self) {
        let _ = self.closing.set(());
    }

    /// Waits for [`cut_short`](Self::cut_short).
    pub async fn closing(&self) {
        self.closing.wait().await;
    }

    pub fn lanes(&self) -> [&Lane; 3] {
        [self.quick, self.short, self.long]
    }

    fn quick_trial<T>(&self, search: &Search<impl Fn(&Call) -> T>, fingerprint: Fingerprint) -> Option<T> {
        // Its twin may have been tried while it waited.
        if self.known_long.contains(fingerprint) { None } else { search.try_for(QUICK_TRIAL) }
    }

    fn short_trial<T>(&self, search: &Search<impl Fn(&Call) -> T>, fingerprint: Fingerprint) -> Option<T> {
        for _ in 0..SHORT_TRIES {
            if self.known_long.contains(fingerprint) {
                break;
            }
            let before = os::thread_cpu_time();
            if let Some(answer) = search.try_for(SHORT_TRIAL) {
                return Some(answer);
            }
            if before.zip(os::thread_cpu_time()).is_none_or(|(before, after)| after - before >= SHORT_TRIAL / 2) {
                self.known_long.insert(fingerprint);
            }
        }
        None
    }

    /// The job's result, or `None` if it was still queued at its deadline. A running job minds the deadline itself.
    async fn wait<T>(&self, mut ticket: Ticket<T>, deadline: Instant, cancel: &Cancel) -> Result<Option<T>, Failure> {
        let (mut expired, mut cancelled) = (false, false);
        loop {
            tokio::select! {
                result = &mut ticket => return result.map(Some),
                () = tokio::time::sleep_until(deadline.into()), if !expired => {
                    if ticket.withdraw() {
                        return Ok(None);
                    }
                    expired = true;
                }
                () = self.closing(), if !cancelled => {
                    cancel.cancel();
                    cancelled = true;
                }
            }
        }
    }

    /// With its deadline past, a search gives its `unknown` answer at once.
    async fn answer_expired<T: Send + 'static>(
        &self,
        search: &Arc<Search<impl Fn(&Call) -> T + Send + Sync + 'static>>,
    ) -> Result<T, Failure> {
        let search = Arc::clone(search);
        self.quick.submit(Instant::now() + EXPIRED_GIVES_WAY, move || search.finish()).await
    }
}

/// How long a search lets later arrivals have their trials first. A crowd that asks for long limits so stays behind
/// those who do not, yet is never starved; and nobody gets ahead by asking for a short limit.
fn gives_way(time_limit: Duration) -> Duration {
    time_limit.min(Duration::from_secs(30)).saturating_sub(Duration::from_secs(5)) / 4
}

struct Search<Work> {
    arrived: Instant,
    cancel: Cancel,
    work: Work,
}

impl<T, Work: Fn(&Call) -> T> Search<Work> {
    /// The answer, unless the trial was too short for it.
    fn try_for(&self, trial: Duration) -> Option<T> {
        let call = Call::new(self.arrived, self.cancel.clone()).with_trial(trial);
        Some((self.work)(&call)).filter(|_| !call.was_cut_short())
    }

    fn finish(&self) -> T {
        (self.work)(&Call::new(self.arrived, self.cancel.clone()))
    }
}

struct CancelOnDrop<'a>(&'a Cancel);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
