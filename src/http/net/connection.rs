//! One connection: wait for a request, receive its head, have hyper answer it, and repeat.

use std::io::Cursor;
use std::sync::Mutex;
use std::time::Duration;

use axum::Router;
use axum::http::header::CONNECTION;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{self, AsyncReadExt, AsyncWriteExt, Interest};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

use super::head::{self, Head};
use super::socket::{Allowed, BodyReader, Input, SharedWriter, lock};
use crate::http::app::App;
use crate::http::error::{MAX_HEAD_BYTES, Refusal};
use crate::http::metrics::GaugeGuard;

/// For reading an answer, and again for beginning the next request. It outlasts the 60 s for which most proxies keep
/// an idle connection, so that they close first and never send a request into a closing socket.
const IDLE_TIMEOUT: Duration = Duration::from_secs(75);
/// How long a connection that is about to close is still read.
const LINGER: Duration = Duration::from_secs(1);
/// A client that closes only its sending side, as `nc` does, looks as if it had left. It still gets a quick answer.
const HANG_UP_GRACE: Duration = Duration::from_millis(25);

/// Serves the connection on a task of its own, or refuses it.
pub fn admit(mut stream: TcpStream, router: Router, app: &'static App) {
    let Ok(socket) = app.capacity.sockets.try_acquire() else {
        return drop(app.metrics.refuse(Refusal::TooManyConnections));
    };
    // Counted before the task first runs, so that a shutdown cannot overlook it.
    let held = (socket, GaugeGuard::new(&app.metrics.connections));
    tokio::spawn(async move {
        let (_held, room) = (held, app.capacity.find_room().await);
        let (reader, writer) = stream.split();
        let mut input = Input::new(reader);
        if room.is_none() {
            let head = Head::receive(&mut input, LINGER).await.refused(Refusal::TooManyConnections);
            answer(head, &mut input, writer.as_ref(), &router).await;
            return close(stream).await;
        }
        let mut idle_timeout = app.read_timeout;
        loop {
            tokio::select! {
                biased;
                begun = head::begins(&mut input) => if !begun { return },
                () = app.capacity.end_of_idling(idle_timeout) => return,
            }
            let head = Head::receive(&mut input, app.read_timeout).await;
            if !answer(head, &mut input, writer.as_ref(), &router).await {
                return close(stream).await;
            }
            idle_timeout = IDLE_TIMEOUT;
        }
    });
}

/// Has hyper read the body and write the answer. True if the connection may be used again.
async fn answer(head: Head, input: &mut Input<'_>, socket: &TcpStream, router: &Router) -> bool {
    let (allowed, answered) = (&Mutex::new(Allowed::Bytes(0)), &Notify::new());
    let service = service_fn(|mut request: hyper::Request<Incoming>| {
        *lock(allowed) = request.body().size_hint().exact().map_or(Allowed::Lines, Allowed::Bytes);
        if let Some(refusal) = head.refusal {
            request.extensions_mut().insert(refusal);
        }
        async move {
            // Dropping the handler cancels its search.
            let Ok(response) = tokio::select! {
                biased;
                response = router.clone().oneshot(request) => response,
                () = hung_up(socket) => return Err("the client left"),
            };
            let closes = response.headers().contains_key(CONNECTION);
            *lock(allowed) = if closes { Allowed::Bytes(0) } else { Allowed::Answered };
            answered.notify_one();
            Ok(response)
        }
    });
    let reader = Cursor::new(head.bytes).chain(BodyReader(input, allowed));
    let exchange = http1::Builder::new()
        .header_read_timeout(None)
        .half_close(true)
        .max_buf_size(2 * MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(io::join(reader, SharedWriter(socket))), service);

    tokio::select! {
        biased;
        ended = exchange => ended.is_ok() && *lock(allowed) == Allowed::KeepAlive,
        () = async { answered.notified().await; sleep(IDLE_TIMEOUT).await } => false,
    }
}

/// Waits until the client has left. A read would miss that whenever unread bytes follow the request.
async fn hung_up(socket: &TcpStream) {
    while socket.ready(Interest::READABLE).await.is_ok_and(|ready| !ready.is_read_closed()) {
        sleep(HANG_UP_GRACE).await;
    }
    sleep(HANG_UP_GRACE).await;
}

/// Closing a socket with unread input resets it, and the client may then lose the answer. So read on for a moment.
async fn close(mut stream: TcpStream) {
    if stream.shutdown().await.is_ok() {
        let _ = timeout(LINGER, io::copy(&mut stream, &mut io::sink())).await;
    }
}
