//! Writes answers, and gives up on a client that does not read them.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::AsyncWrite;
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::IDLE_TIMEOUT;
use super::hang_up::SentEarly;

/// Shares the socket, so that it can also be watched for a hang-up. It never closes it.
pub struct Writer<'a> {
    socket: &'a TcpStream,
    sent_early: &'a SentEarly,
    /// Runs from the first write that had to wait, until all is written.
    patience: Option<Pin<Box<Sleep>>>,
}

impl<'a> Writer<'a> {
    pub fn new(socket: &'a TcpStream, sent_early: &'a SentEarly) -> Self {
        Self { socket, sent_early, patience: None }
    }
}

impl AsyncWrite for Writer<'_> {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        if let skipped @ 1.. = self.sent_early.take(parts.iter().map(|part| part.len()).sum()) {
            return Poll::Ready(Ok(skipped));
        }
        while self.socket.poll_write_ready(context)?.is_ready() {
            match self.socket.try_write_vectored(parts) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                written => return Poll::Ready(written),
            }
        }
        let patience = self.patience.get_or_insert_with(|| Box::pin(sleep(IDLE_TIMEOUT)));
        patience.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.patience = None;
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_flush(context)
    }
}
