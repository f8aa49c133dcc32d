//! The life of the process: start, serve, drain, exit.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::app::App;
use super::args::{ServeArgs, cpus};
use super::logging::Log;
use super::os::StopSignals;
use super::{net, routes};

/// How long a draining server keeps idle connections, for a request that was already on its way.
const IDLE_GRACE: Duration = Duration::from_secs(1);
/// How long searches that were cut short get to answer.
const LAST_ANSWERS: Duration = Duration::from_secs(1);
/// Also the time that an answer gets to pass from its handler to the socket.
const DRAIN_POLL: Duration = Duration::from_millis(50);

/// Runs the service until SIGTERM or Ctrl-C. An error is one line that says why it could not start.
pub fn serve(args: ServeArgs) -> Result<(), String> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(1)
        .thread_name("http")
        .enable_all()
        .build()
        .map_err(cannot_start)?;
    let result = runtime.block_on(run(&args));
    runtime.shutdown_background();
    result
}

async fn run(args: &ServeArgs) -> Result<(), String> {
    let mut signals = StopSignals::new().map_err(cannot_start)?;
    let address = args.listen.resolve()?;
    let listener = net::bind(address)
        .map_err(|error| format!("cannot listen on {address}: {error}; choose another address with --listen"))?;
    let address = listener.local_addr().map_err(cannot_start)?;
    let _log = Log::start(args.log_format, args.log_level).map_err(cannot_start)?;

    let app = App::start(args).map_err(cannot_start)?;
    let router = routes::router(app, &args.cors_origin);
    app.solver.build_tables(cpus());
    let version = env!("CARGO_PKG_VERSION");
    tracing::info!(version, workers = args.workers(), queue = args.queue, "listening on http://{address}");

    let stop = async {
        signals.next().await;
        app.start_draining();
    };
    net::accept_until(listener, router, app, stop).await;
    tracing::info!(in_flight = app.metrics.in_flight.get(), "draining");

    let drained = tokio::select! {
        waited = timeout(args.shutdown_grace(), drained(app, IDLE_GRACE)) => waited.is_ok(),
        () = signals.next() => false,
    };
    if !drained {
        tracing::warn!(in_flight = app.metrics.in_flight.get(), "cutting short the work that is left");
        app.pool.cut_short();
        let _ = timeout(LAST_ANSWERS, self::drained(app, Duration::ZERO)).await;
    }
    tracing::info!("stopped");
    Ok(())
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
