//! Accepts connections, up to a limit.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;

use super::{connection, refusal};
use crate::http::app::App;
use crate::http::metrics::Raised;
use crate::http::os;
use crate::http::problem::Refusal;

const BACKLOG: u32 = 4096;

/// Connections over the limit that may be kept for a moment, to be told why. More are just closed.
const REFUSALS_AT_ONCE: usize = 192;

/// The files that the process may need beside its accepted connections.
const SPARE_FILES: u64 = REFUSALS_AT_ONCE as u64 + 32;

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same option would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// As many of the `wanted` connections as the limit on open files can be made to allow.
fn affordable(wanted: u64) -> i64 {
    let max_connections = os::allow_open_files(wanted + SPARE_FILES).saturating_sub(SPARE_FILES).max(1);
    if max_connections < wanted {
        tracing::warn!(max_connections, "the limit on open files allows fewer connections than --max-connections");
    }
    max_connections as i64
}

/// Serves `router` until `stop`, then closes the listener. Open connections go on being served.
pub async fn accept_until(listener: TcpListener, router: Router, app: &'static App, stop: impl Future<Output = ()>) {
    let max_connections = affordable(app.max_connections.into());
    let refusals = Arc::new(Semaphore::new(REFUSALS_AT_ONCE));
    let admit = |stream: TcpStream| {
        if app.metrics.connections.get() < max_connections {
            let (open, router) = (Raised::new(&app.metrics.connections), router.clone());
            tokio::spawn(async move {
                connection::serve(stream, router, app).await;
                drop(open);
            });
        } else if let Ok(permit) = Arc::clone(&refusals).try_acquire_owned() {
            tokio::spawn(async move {
                refusal::refuse(stream, Refusal::TooManyConnections, app).await;
                drop(permit);
            });
        } else {
            app.metrics.count_refusal(Refusal::TooManyConnections);
        }
    };

    let mut stop = pin!(stop);
    loop {
        tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => admit(stream),
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    // Most likely out of files or memory: trying again at once would only spin.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }

    // Closing the listener would reset the connections that the kernel has already accepted for it.
    let Ok(listener) = listener.into_std() else { return };
    for stream in listener.incoming().take(BACKLOG as usize).map_while(Result::ok) {
        if let Ok(stream) = stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream)) {
            admit(stream);
        }
    }
}
