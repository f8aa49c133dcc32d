//! Log lines, written to standard error in batches by a thread of their own, so that a request neither pays for a
//! system call nor waits for a slow reader.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{panic, thread};

use tracing::Level;

use super::args::{LogFormat, LogLevel};

/// Lines that may wait to be written. More are dropped, and counted.
const BACKLOG: usize = 16_384;
const BATCH_PAUSE: Duration = Duration::from_millis(10);
const FLUSH_TIMEOUT: Duration = Duration::from_millis(500);

enum Message {
    Line(Vec<u8>),
    Flush(SyncSender<()>),
}

struct Backlog {
    messages: SyncSender<Message>,
    dropped: AtomicU64,
}

impl Write for &Backlog {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.messages.try_send(Message::Line(line.to_vec())).is_err() {
            self.dropped.fetch_add(1, Ordering::Relaxed);
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes out the last lines when it is dropped.
pub struct Log(Arc<Backlog>);

impl Log {
    pub fn start(format: LogFormat, level: LogLevel) -> io::Result<Self> {
        let (messages, inbox) = mpsc::sync_channel(BACKLOG);
        let backlog = Arc::new(Backlog { messages, dropped: AtomicU64::new(0) });
        let shared = Arc::clone(&backlog);
        thread::Builder::new().name("log".into()).spawn(move || write_batches(&inbox, &shared.dropped))?;

        let level = match level {
            LogLevel::Error => Level::ERROR,
            LogLevel::Warn => Level::WARN,
            LogLevel::Info => Level::INFO,
        };
        let lines =
            tracing_subscriber::fmt().with_writer(Arc::clone(&backlog)).with_max_level(level).with_target(false);
        match format {
            LogFormat::Text => lines.try_init(),
            LogFormat::Json => lines.json().flatten_event(true).try_init(),
        }
        .map_err(io::Error::other)?;
        panic::set_hook(Box::new(|cause| tracing::error!(cause = cause.to_string(), "panic")));
        Ok(Self(backlog))
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        // Whatever follows, such as a last panic, must reach standard error without this thread.
        if !thread::panicking() {
            drop(panic::take_hook());
        }
        let (done, flushed) = mpsc::sync_channel(1);
        if self.0.messages.try_send(Message::Flush(done)).is_ok() {
            // A reader that has stopped must not keep the process alive.
            let _ = flushed.recv_timeout(FLUSH_TIMEOUT);
        }
    }
}

fn write_batches(inbox: &Receiver<Message>, dropped: &AtomicU64) {
    while let Ok(first) = inbox.recv() {
        let (mut batch, mut waiting) = (Vec::new(), None);
        for message in [first].into_iter().chain(inbox.try_iter().take(BACKLOG)) {
            match message {
                Message::Line(line) => batch.extend(line),
                Message::Flush(done) => waiting = Some(done),
            }
        }
        // With standard error closed there is nowhere to report that it is.
        let _ = io::stderr().write_all(&batch);
        drop((batch, waiting));
        let lines = dropped.swap(0, Ordering::Relaxed);
        if lines > 0 {
            tracing::warn!(lines, "log lines were dropped, because standard error is read too slowly");
        }
        thread::sleep(BATCH_PAUSE);
    }
}
