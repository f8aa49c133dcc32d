//! One connection, from its first byte to its close.

use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tower::ServiceExt;

use super::refusal::{close_gently, refuse};
use super::wire::{Progress, Stage, Wire};
use crate::http::app::App;
use crate::http::problem::{MAX_HEAD_BYTES, Refusal};

/// For reading an answer and beginning the next request. It outlasts the 60 s for which most proxies keep an idle
/// connection, so that they close first and never send a request into a closing socket.
const IDLE_TIMEOUT: Duration = Duration::from_secs(75);

enum Ending {
    /// Nothing more can usefully be said.
    Abrupt,
    Answered,
    Refused(Refusal),
}

pub async fn serve(mut stream: TcpStream, router: Router, app: &'static App) {
    // This fails only if the client has already gone, which the first read will show.
    let _ = stream.set_nodelay(true);
    match exchange(&mut stream, router, app.read_timeout).await {
        Ending::Abrupt => {}
        Ending::Answered => close_gently(stream).await,
        Ending::Refused(refusal) => refuse(stream, refusal, app).await,
    }
}

/// Answers requests until the connection must end. Returning drops a handler in flight, which cancels its search.
async fn exchange(stream: &mut TcpStream, router: Router, read_timeout: Duration) -> Ending {
    let progress = &Progress::new();
    let (reader, writer) = stream.split();
    let socket = writer.as_ref();
    let service = service_fn(|request| {
        *progress.stage() = Stage::Handling;
        let response = router.clone().oneshot(request);
        async move {
            let response = response.await?;
            *progress.stage() = Stage::Answered(Instant::now());
            Ok::<_, Infallible>(response)
        }
    });
    let requests = http1::Builder::new()
        // hyper's one timer cannot tell an idle connection from a slow request, so `overdue` does its job.
        .header_read_timeout(None)
        .half_close(cfg!(target_os = "linux"))
        .max_header_size(MAX_HEAD_BYTES)
        .max_buf_size(2 * MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(Wire { reader, socket, progress }), service);

    tokio::select! {
        biased;
        ended = requests => match ended {
            Ok(()) => Ending::Answered,
            Err(error) if error.is_parse_too_large() => Ending::Refused(Refusal::LargeHead),
            Err(error) if error.is_parse() => Ending::Refused(Refusal::Malformed),
            Err(_) => Ending::Abrupt,
        },
        ending = overdue(progress, read_timeout) => ending,
        () = hung_up(socket) => Ending::Abrupt,
    }
}

/// Waits until the client has stayed too long in one stage.
async fn overdue(progress: &Progress, read_timeout: Duration) -> Ending {
    loop {
        let now = Instant::now();
        // No stage that begins from now on can be overdue before this, so requests need not touch the timer.
        let next_look = now + read_timeout.min(IDLE_TIMEOUT);
        let (deadline, ending) = match *progress.stage() {
            Stage::Opened(since) => (since + read_timeout, Ending::Abrupt),
            Stage::Receiving(since) => (since + read_timeout, Ending::Refused(Refusal::SlowHead(read_timeout))),
            Stage::Handling => (next_look, Ending::Abrupt),
            Stage::Answered(since) => (since + IDLE_TIMEOUT, Ending::Abrupt),
        };
        if deadline <= now {
            return ending;
        }
        sleep_until(deadline.min(next_look)).await;
    }
}

/// Waits until the client has left. hyper would miss that whenever unread bytes follow the request.
#[cfg(target_os = "linux")]
async fn hung_up(socket: &TcpStream) {
    /// A client that closes only its sending side, as `nc` does, looks the same. It still gets a quick answer.
    const LAST_ANSWER: Duration = Duration::from_millis(25);
    // The socket is not registered for priority data, so this interest is woken by the end of input alone.
    let _ = socket.ready(tokio::io::Interest::PRIORITY).await;
    tokio::time::sleep(LAST_ANSWER).await;
}

#[cfg(not(target_os = "linux"))]
async fn hung_up(_: &TcpStream) {
    std::future::pending().await
}
