//! Log lines, written to standard error by a thread of their own, so that a request never waits for a slow reader.

use std::io::{self, BufWriter, Write};
use std::time::Duration;
use std::{panic, thread};

use tracing::Level;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};

use super::args::LogFormat;

/// Lines that may wait to be written. More are dropped, and counted.
const BACKLOG: usize = 16_384;

/// Dropping the result writes out the last lines.
pub fn start(format: LogFormat, level: Level) -> io::Result<WorkerGuard> {
    let builder = NonBlockingBuilder::default().buffered_lines_limit(BACKLOG).thread_name("log");
    let (writer, guard) = builder.finish(BufWriter::new(Batched));
    tokio::spawn(report_dropped_lines(writer.error_counter()));

    let lines = tracing_subscriber::fmt().with_writer(writer).with_max_level(level).with_target(false);
    match format {
        LogFormat::Text => lines.try_init(),
        LogFormat::Json => lines.json().flatten_event(true).try_init(),
    }
    .map_err(io::Error::other)?;
    panic::set_hook(Box::new(|cause| tracing::error!(cause = cause.to_string(), "panic")));
    Ok(guard)
}

/// Standard error, with a pause after each batch. Waking the log's thread for every line would slow the requests.
struct Batched;

impl Write for Batched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stderr().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        thread::sleep(Duration::from_millis(10));
        Ok(())
    }
}

async fn report_dropped_lines(counter: ErrorCounter) {
    let mut reported = 0;
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let total = counter.dropped_lines();
        if total > reported {
            tracing::warn!(total, "log lines were dropped, because standard error is read too slowly");
            reported = total;
        }
    }
}
