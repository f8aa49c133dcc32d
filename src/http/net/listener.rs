//! Accepts connections, up to a limit.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket, TcpStream};

use super::connection;
use crate::http::app::App;

const BACKLOG: u32 = 4096;

/// Left alone, these grow to megabytes for a client that sends and never reads. Linux doubles each figure and may
/// exceed it by one packet of 64 KiB, which keeps a connection within 256 KiB.
const SEND_BUFFER_BYTES: u32 = 48 << 10;
const RECEIVE_BUFFER_BYTES: u32 = 16 << 10;

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same option would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Accepted connections inherit these.
    socket.set_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves `router` until `stop`, then closes the listener. Open connections go on being served.
pub async fn accept_until(listener: TcpListener, router: Router, app: &'static App, stop: impl Future<Output = ()>) {
    let admit = |stream| connection::admit(stream, router.clone(), app);
    let mut stop = pin!(stop);
    loop {
        tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => admit(stream),
                Err(error) if concerns_one_connection(&error) => {}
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
    let waiting = listener.incoming().take(BACKLOG as usize);
    for stream in waiting.filter(|it| !it.as_ref().is_err_and(concerns_one_connection)).map_while(Result::ok) {
        if let Ok(stream) = stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream)) {
            admit(stream);
        }
    }
}

/// A connection can fail while it waits to be accepted. Windows reports a reset, and Linux its network error.
fn concerns_one_connection(error: &io::Error) -> bool {
    use io::ErrorKind::*;
    matches!(
        error.kind(),
        ConnectionAborted | ConnectionReset | ConnectionRefused | HostUnreachable | NetworkUnreachable
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reset_is_not_taken_for_a_lack_of_resources() {
        assert!(concerns_one_connection(&io::ErrorKind::ConnectionReset.into()));
        assert!(!concerns_one_connection(&io::ErrorKind::OutOfMemory.into()));
        assert!(!concerns_one_connection(&io::ErrorKind::WouldBlock.into()));
    }
}
