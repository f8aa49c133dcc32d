//! How many connections may be open, and which one closes to make room.

use std::io;
use std::time::Duration;

use tokio::sync::{Notify, Semaphore, SemaphorePermit};
use tokio::time::{sleep, timeout};

use super::os;

/// Connections over the limit that may be kept for a moment, to wait for room or to be refused. More are just closed.
const MAX_OVERFLOW: u64 = 192;
/// The files that the process needs for itself, with a margin for those that it inherits.
const OWN_FILES: u64 = 24;
const MIN_FILES: u64 = 32;

/// A connection that has been idle for less than this is probably about to send a request.
const MIN_IDLE: Duration = Duration::from_millis(100);

pub struct Capacity {
    pub max_connections: usize,
    /// One permit for each connection, be it served, waiting for room or being refused.
    pub sockets: Semaphore,
    served: Semaphore,
    room_wanted: Notify,
}

impl Capacity {
    /// Room for as many of the `wanted` connections as the limit on open files can be made to allow.
    pub fn new(wanted: u64) -> io::Result<Self> {
        let files = os::allow_open_files(wanted + MAX_OVERFLOW + OWN_FILES);
        if files < MIN_FILES {
            let advice = format!("it needs at least {MIN_FILES}; raise it with ulimit -n");
            return Err(io::Error::other(format!("the limit on open files is {files}, and {advice}")));
        }
        let sockets = files - OWN_FILES;
        let max_connections = wanted.min(sockets - MAX_OVERFLOW.min(sockets / 4)) as usize;
        let [sockets, served] = [sockets as usize, max_connections].map(Semaphore::new);
        Ok(Self { max_connections, sockets, served, room_wanted: Notify::new() })
    }

    /// Room for one more, made if need be by closing the connection idle longest. `None` if none is idle, or soon is.
    pub async fn find_room(&self) -> Option<SemaphorePermit<'_>> {
        let keep_asking = async {
            for _ in 0..6 {
                self.room_wanted.notify_one();
                sleep(MIN_IDLE / 2).await;
            }
        };
        tokio::select! {
            biased;
            permit = self.served.acquire() => permit.ok(),
            () = keep_asking => None,
        }
    }

    /// For an idle connection: waits until it should close, after `time_limit` or to make room.
    pub async fn end_of_idling(&self, time_limit: Duration) {
        sleep(MIN_IDLE.min(time_limit)).await;
        let evicted = async {
            self.room_wanted.notified().await;
            // That notification may have been left over from a time when the server was full.
            while self.served.available_permits() > 0 {
                self.room_wanted.notified().await;
            }
        };
        let _ = timeout(time_limit.saturating_sub(MIN_IDLE), evicted).await;
    }
}
