//! Gives hyper one request at a time: a whole head that is within the limits, and then just its body.
//!
//! What follows a request stays here, so that the limits on a head hold however early it was sent.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use futures_util::stream::{StreamExt, unfold};
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::net::tcp::ReadHalf;
use tokio_util::io::StreamReader;

use super::IDLE_TIMEOUT;
use super::head::{self, Input};
use crate::http::app::App;
use crate::http::error::Refusal;

/// How long a connection over the limit gets to say what it wanted.
const NO_ROOM_WAIT: Duration = Duration::from_secs(1);

/// Where a connection stands, which decides what is read next.
#[derive(Clone, Copy)]
pub enum Stage {
    Opened,
    NoRoom,
    /// The head that hyper now has only stands in for one that was refused.
    Refused(Refusal),
    /// This many bytes of the body are left.
    Body(u64),
    ChunkedBody,
    Answered,
    /// Between requests, the client has left or stayed silent for too long.
    Ended,
}

pub fn lock(stage: &Mutex<Stage>) -> MutexGuard<'_, Stage> {
    stage.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn new<'a>(socket: ReadHalf<'a>, stage: &'a Mutex<Stage>, app: &'a App) -> impl AsyncRead {
    let pieces = unfold(BufReader::new(socket), move |mut input| async move {
        let piece = next_piece(&mut input, stage, app).await.filter(|piece| !piece.is_empty())?;
        Some((io::Result::Ok(Bytes::from(piece)), input))
    });
    StreamReader::new(pieces.fuse())
}

async fn next_piece(input: &mut Input<'_>, stage: &Mutex<Stage>, app: &App) -> Option<Vec<u8>> {
    let now = *lock(stage);
    let (piece, next) = match now {
        Stage::Opened | Stage::Answered => {
            let patience = if matches!(now, Stage::Opened) { app.read_timeout } else { IDLE_TIMEOUT };
            let has_begun = tokio::select! {
                biased;
                has_begun = head::begins(input) => has_begun,
                () = app.capacity.end_of_idling(patience) => false,
            };
            if has_begun {
                let (head, refusal) = head::receive(input, app.read_timeout).await;
                (head, refusal.map_or(now, Stage::Refused))
            } else {
                (Vec::new(), Stage::Ended)
            }
        }
        Stage::NoRoom => {
            (head::stand_in(&head::receive(input, NO_ROOM_WAIT).await.0), Stage::Refused(Refusal::TooManyConnections))
        }
        Stage::Body(left @ 1..) => {
            let piece = take(input, |arrived| left.min(arrived.len() as u64) as usize).await?;
            let left = left - piece.len() as u64;
            (piece, Stage::Body(left))
        }
        // A chunked body ends with a line, so hyper cannot overrun it one line at a time.
        Stage::ChunkedBody => {
            return take(input, |arrived| arrived.split_inclusive(|&byte| byte == b'\n').next().map_or(0, <[u8]>::len))
                .await;
        }
        Stage::Body(0) | Stage::Refused(_) | Stage::Ended => return None,
    };
    *lock(stage) = next;
    Some(piece)
}

/// Waits for input, and takes as much of it as `count` says.
async fn take(input: &mut Input<'_>, count: impl Fn(&[u8]) -> usize) -> Option<Vec<u8>> {
    let arrived = input.fill_buf().await.ok()?;
    let piece = arrived[..count(arrived)].to_vec();
    input.consume(piece.len());
    Some(piece)
}
