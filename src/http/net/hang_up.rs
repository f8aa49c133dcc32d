//! Tells a client that has left from one that has only closed its sending side, as `nc` does.
//!
//! The two look alike until something is written: then the first one's system resets the connection. Every answer
//! begins with the same bytes, so those can be written before the rest is known.

use std::future::pending;
use std::io::ErrorKind::WouldBlock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::io::Interest;
use tokio::net::TcpStream;
use tokio::time::sleep;

const ANSWER_START: &[u8] = b"HTTP/1.";
/// Before the first byte, so that a quick answer goes out whole. It then doubles, to outlast any round trip.
const FIRST_PAUSE: Duration = Duration::from_millis(25);

/// How many bytes of the next answer have been written already.
#[derive(Default)]
pub struct SentEarly(AtomicUsize);

impl SentEarly {
    /// How many of the next `length` bytes are not to be written again.
    pub fn take(&self, length: usize) -> usize {
        let taken = self.0.load(Relaxed).min(length);
        self.0.fetch_sub(taken, Relaxed);
        taken
    }
}

/// Waits until the client has left. No answer may be on its way meanwhile.
pub async fn wait(socket: &TcpStream, sent: &SentEarly) {
    // A read would miss the end of the input whenever unread bytes follow the request.
    while socket.ready(Interest::READABLE).await.is_ok_and(|ready| !ready.is_read_closed()) {
        sleep(FIRST_PAUSE).await;
    }
    let mut pause = FIRST_PAUSE;
    while let Some(&byte) = ANSWER_START.get(sent.0.load(Relaxed)) {
        sleep(pause).await;
        match socket.try_write(&[byte]) {
            Ok(written) => _ = sent.0.fetch_add(written, Relaxed),
            Err(error) if error.kind() == WouldBlock => continue,
            Err(_) => return,
        }
        pause *= 2;
    }
    pending().await
}
