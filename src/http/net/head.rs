//! Receives a request's head: its first line and its headers.
//!
//! hyper would answer a large head with an empty 431 and a slow one with nothing, so it gets only heads that are whole
//! and within the limits. Any other is replaced by a short one, whose refusal then takes the way of every request.

use std::time::Duration;

use axum::http::Uri;
use httparse::Status::{Complete, Partial};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::net::tcp::ReadHalf;
use tokio::time::timeout;

use super::headers;
use crate::http::error::{MAX_HEAD_BYTES, MAX_HEADERS, Refusal};

/// How much more of a large head is read, and for how long, to find the `Origin` that its refusal needs.
const LARGE_HEAD_BYTES: u64 = 96 << 10;
const LARGE_HEAD_WAIT: Duration = Duration::from_millis(100);

pub type Input<'a> = BufReader<ReadHalf<'a>>;

/// Waits for the first byte of a request, past the stray line end that some clients send. False if none will come.
pub async fn begins(input: &mut Input<'_>) -> bool {
    while let Ok(bytes @ [_, ..]) = input.fill_buf().await {
        if !bytes[0].is_ascii_whitespace() {
            return true;
        }
        input.consume(1);
    }
    false
}

/// The head, or else a refusal and the head that stands in for it.
pub async fn receive(input: &mut Input<'_>, time_limit: Duration) -> (Vec<u8>, Option<Refusal>) {
    let mut head = Vec::new();
    let read = timeout(time_limit, read(input, &mut head)).await;
    let Err(refusal) = read.unwrap_or(Err(Refusal::SlowHead(time_limit))) else { return (head, None) };
    if matches!(refusal, Refusal::LargeHead) {
        let _ = timeout(LARGE_HEAD_WAIT, input.take(LARGE_HEAD_BYTES).read_to_end(&mut head)).await;
    }
    (stand_in(&head), Some(refusal))
}

async fn read(input: &mut Input<'_>, head: &mut Vec<u8>) -> Result<(), Refusal> {
    while head.len() < MAX_HEAD_BYTES {
        let Ok(arrived @ [_, ..]) = input.fill_buf().await else { return Err(Refusal::Malformed) };
        let before = head.len();
        head.extend_from_slice(&arrived[..arrived.len().min(MAX_HEAD_BYTES - before)]);
        let length = head_length(head);
        if let Ok(Some(length)) = length {
            head.truncate(length);
        }
        input.consume(head.len() - before);
        if length?.is_some() {
            return Ok(());
        }
    }
    Err(Refusal::LargeHead)
}

/// A head that keeps only what the log and CORS need of this one, and that ends the connection.
pub fn stand_in(head: &[u8]) -> Vec<u8> {
    let mut start = httparse::Request::new(&mut []);
    let _ = start.parse(&head[..head.len().min(1024)]);
    let path = start.path.filter(|path| is_url(path));
    let mut text = format!("{} {} HTTP/1.1\r\n", start.method.unwrap_or("GET"), path.unwrap_or("*"));

    let lines = head.split_inclusive(|&byte| byte == b'\n').filter_map(|line| str::from_utf8(line).ok());
    let is_kept = |line: &&str| {
        let name = line.split_once(':').unwrap_or_default().0;
        ["origin", "x-request-id"].iter().any(|kept| name.eq_ignore_ascii_case(kept))
            && line.len() < 1024
            && line.strip_suffix("\r\n").is_some_and(|line| !line.contains(char::is_control))
    };
    text.extend(lines.filter(is_kept).take(2).chain(["Host:\r\nConnection: close\r\n\r\n"]));
    text.into()
}

/// The length of the head that `bytes` begin with, once it is whole.
fn head_length(bytes: &[u8]) -> Result<Option<usize>, Refusal> {
    let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
    let mut request = httparse::Request::new(&mut headers);
    match request.parse(bytes) {
        Ok(Partial) => Ok(None),
        Ok(Complete(length)) if request.path.is_some_and(is_url) => headers::check(&request).map(|()| Some(length)),
        Err(httparse::Error::TooManyHeaders) => Err(Refusal::LargeHead),
        _ => Err(Refusal::Malformed),
    }
}

fn is_url(text: &str) -> bool {
    text.parse::<Uri>().is_ok()
}
