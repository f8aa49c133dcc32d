//! One connection, from its admission to its close.

use std::pin::pin;
use std::sync::Mutex;
use std::time::Duration;

use axum::Router;
use axum::http::header::CONNECTION;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::yield_now;
use tokio::time::timeout;
use tower::ServiceExt;

use super::hang_up::{self, SentEarly};
use super::reader::{self, Stage, lock};
use super::writer::Writer;
use crate::http::app::App;
use crate::http::error::{MAX_HEAD_BYTES, Refusal};
use crate::http::metrics::GaugeGuard;

/// How long a connection that is about to close is still read.
const LINGER: Duration = Duration::from_secs(1);

/// Serves the connection on a task of its own, or refuses it.
pub fn admit(mut stream: TcpStream, router: Router, app: &'static App) {
    let Ok(socket) = app.capacity.sockets.try_acquire() else {
        return drop(app.metrics.refuse(Refusal::TooManyConnections));
    };
    // Counted before the task first runs, so that a shutdown cannot overlook it.
    let held = (socket, GaugeGuard::new(&app.metrics.connections));
    tokio::spawn(async move {
        let (_held, room) = (held, app.capacity.find_room().await);
        let stage = Mutex::new(if room.is_some() { Stage::Opened } else { Stage::NoRoom });
        exchange(&mut stream, &stage, &router, app).await;
        // Closing a socket with unread input resets it, and the client may then lose the answer. So read on a little.
        if !matches!(*lock(&stage), Stage::Ended) && stream.shutdown().await.is_ok() {
            let _ = timeout(LINGER, io::copy(&mut stream, &mut io::sink())).await;
        }
    });
}

/// Answers requests until either side ends the connection.
async fn exchange(stream: &mut TcpStream, stage: &Mutex<Stage>, router: &Router, app: &App) {
    let (input, output) = stream.split();
    let (socket, sent_early) = (output.as_ref(), &SentEarly::default());
    let service = service_fn(|mut request: hyper::Request<Incoming>| {
        let body = request.body().size_hint().exact().map_or(Stage::ChunkedBody, Stage::Body);
        if let Stage::Refused(refusal) = std::mem::replace(&mut *lock(stage), body) {
            request.extensions_mut().insert(refusal);
        }
        async move {
            // Dropping the handler cancels its search.
            let Ok(response) = tokio::select! {
                biased;
                response = router.clone().oneshot(request) => response,
                () = hang_up::wait(socket, sent_early) => return Err("the client left"),
            };
            // Other connections go first, so that answers are written in bursts. Under load that serves a fifth more.
            yield_now().await;
            *lock(stage) = if response.headers().contains_key(CONNECTION) { Stage::Body(0) } else { Stage::Answered };
            Ok(response)
        }
    });
    let reader = pin!(reader::new(input, stage, app));
    let io = TokioIo::new(io::join(reader, Writer::new(socket, sent_early)));
    let mut http = http1::Builder::new();
    let _ = http
        .header_read_timeout(None)
        .half_close(true)
        .max_buf_size(2 * MAX_HEAD_BYTES)
        .serve_connection(io, service)
        .await;
}
