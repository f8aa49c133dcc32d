//! The socket as hyper sees it, and how far the client has got with its request.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::ReadHalf;
use tokio::time::Instant;

#[derive(Clone, Copy)]
pub enum Stage {
    /// Connected, with nothing sent yet.
    Opened(Instant),
    /// The first byte of a request has come, and its headers have not ended.
    Receiving(Instant),
    /// A handler has the request.
    Handling,
    /// The answer is being read, or has been.
    Answered(Instant),
}

pub struct Progress(Mutex<Stage>);

impl Progress {
    pub fn new() -> Self {
        Self(Mutex::new(Stage::Opened(Instant::now())))
    }

    pub fn stage(&self) -> MutexGuard<'_, Stage> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Writes through a shared reference, so that the connection can watch the same socket for a hang-up.
pub struct Wire<'a> {
    pub reader: ReadHalf<'a>,
    pub socket: &'a TcpStream,
    pub progress: &'a Progress,
}

impl AsyncRead for Wire<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        // Some clients send a stray line end after a body. That begins no request.
        if !buffer.filled()[before..].trim_ascii_start().is_empty() {
            let mut stage = self.progress.stage();
            if matches!(*stage, Stage::Opened(_) | Stage::Answered(_)) {
                *stage = Stage::Receiving(Instant::now());
            }
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Wire<'_> {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        if let [head] = parts
            && is_bare_rejection(head)
        {
            return Poll::Ready(Ok(head.len()));
        }
        loop {
            ready!(self.socket.poll_write_ready(context))?;
            match self.socket.try_write_vectored(parts) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                written => return Poll::Ready(written),
            }
        }
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    /// The connection closes the socket itself, once it has said all it has to.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

/// hyper answers what it cannot parse with an empty 4xx, and has no setting to stop that. Every error of ours has a
/// body, so this one can be told apart and left unsent; the connection then sends a problem document in its place.
fn is_bare_rejection(head: &[u8]) -> bool {
    head.starts_with(b"HTTP/1.")
        && head.get(9) == Some(&b'4')
        && str::from_utf8(head).is_ok_and(|head| head.contains("\r\ncontent-length: 0\r\n"))
}
