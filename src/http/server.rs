//! The life of the process: start, serve, drain, exit.

use std::time::Duration;

use tokio::runtime::Builder;
use tokio::time::{Instant, sleep, timeout};

use super::app::App;
use super::args::ServeArgs;
use super::{logging, net, os, routes};
use crate::platform::threads;

/// How long a draining server keeps idle connections, for a request that was already on its way.
const IDLE_GRACE: Duration = Duration::from_secs(1);
/// How long searches that were cut short get to answer.
const LAST_ANSWERS: Duration = Duration::from_secs(1);
/// Also the time that an answer gets to pass from its handler to the socket.
const DRAIN_POLL: Duration = Duration::from_millis(50);
const LAST_LOG_LINES: Duration = Duration::from_millis(500);
/// The first and the longest pause before a failed table build is tried again.
const TABLE_RETRY: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(30)];

/// Runs the service until SIGTERM or Ctrl-C. An error is one line that says why it could not start.
pub fn serve(args: ServeArgs) -> Result<(), String> {
    let app = App::new(&args).map_err(cannot_start)?;
    let runtime = Builder::new_multi_thread().thread_name("http").enable_all().build().map_err(cannot_start)?;
    let result = runtime.block_on(run(&args, app));
    runtime.shutdown_background();
    result
}

async fn run(args: &ServeArgs, app: &'static App) -> Result<(), String> {
    let mut stop_signal = os::stop_signals().map_err(cannot_start)?;
    let address = args.listen.resolve()?;
    let listener = net::bind(address)
        .map_err(|error| format!("cannot listen on {address}: {error}; choose another address with --listen"))?;
    let address = listener.local_addr().map_err(cannot_start)?;
    let log = logging::start(args.log_format, args.log_level).map_err(cannot_start)?;

    let router = routes::with_layers(routes::routes(), app, &args.cors_origin);
    tokio::spawn(build_tables(app));
    let version = env!("CARGO_PKG_VERSION");
    tracing::info!(version, workers = args.workers(), queue = args.queue, "listening on http://{address}");
    let max_connections = app.capacity.max_connections;
    if max_connections < args.max_connections as usize {
        tracing::warn!(max_connections, "the limit on open files allows fewer connections than --max-connections");
    }

    let stop = async {
        stop_signal().await;
        let _ = app.draining.set(());
    };
    net::accept_until(listener, router, app, stop).await;
    tracing::info!(in_flight = app.metrics.in_flight.get(), "draining");

    let drained = tokio::select! {
        waited = timeout(Duration::from_millis(args.shutdown_grace_ms), drained(app, IDLE_GRACE)) => waited.is_ok(),
        () = stop_signal() => false,
    };
    if !drained {
        tracing::warn!(in_flight = app.metrics.in_flight.get(), "cutting short the work that is left");
        let _ = app.pool.closing.set(());
        let _ = timeout(LAST_ANSWERS, self::drained(app, Duration::ZERO)).await;
    }
    tracing::info!("stopped");
    // A reader of the log that has stalled must not keep the process alive.
    let _ = timeout(LAST_LOG_LINES, app.pool.chore(|| drop(log))).await;
    Ok(())
}

/// Builds the English tables, and tries again for as long as that fails.
async fn build_tables(app: &App) {
    let [mut pause, longest_pause] = TABLE_RETRY;
    app.solver.build_tables(threads::available());
    while !app.solver.is_ready() {
        sleep(pause).await;
        if let Some(cause) = app.solver.table_failure() {
            tracing::error!(cause, "cannot build the English tables; trying again");
            // One at a time, which needs the least memory.
            app.solver.build_tables(1);
            pause = longest_pause.min(pause * 2);
        }
    }
}

/// Waits until every request is answered. A connection without one holds this up for `idle_grace` at most.
async fn drained(app: &App, idle_grace: Duration) {
    let began = Instant::now();
    let is_quiet = || app.metrics.in_flight.get() == 0 && began.elapsed() >= idle_grace;
    while app.metrics.connections.get() > 0 {
        let was_quiet = is_quiet();
        sleep(DRAIN_POLL).await;
        if was_quiet && is_quiet() {
            return;
        }
    }
}

fn cannot_start(error: std::io::Error) -> String {
    format!("cannot start the service: {error}")
}
