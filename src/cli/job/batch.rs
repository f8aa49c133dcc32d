//! Answers JSON Lines on many threads, in order.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::api::request::Entries;
use crate::api::{Answer, Code, Error};
use crate::cli::exit::{self, Exit, Failure};
use crate::cli::input::Lines;
use crate::error::{Expected, ParseError};
use crate::text;

/// How far the threads may run ahead of a slow line. It bounds the answers held in memory.
const LOOKAHEAD: usize = 4096;

/// An answer's JSON, without a line end.
type Answered = Result<Vec<u8>, Box<Tagged<Error>>>;

/// A line's place in the output: its number, and where its answer will arrive.
type Slot = Result<(u64, Receiver<Answered>), Failure>;

/// Lines are taken and their slots queued under one lock, which keeps the slots in order.
struct Feed {
    lines: Lines,
    /// `None` once the input has ended.
    slots: Option<SyncSender<Slot>>,
}

/// An answer or an error, with the `id` of its request.
#[derive(Serialize)]
struct Tagged<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
    #[serde(flatten)]
    inner: T,
}

#[derive(Serialize)]
struct BadLine {
    #[serde(flatten)]
    error: Box<Tagged<Error>>,
    line: u64,
}

fn untagged(error: impl Into<Error>) -> Box<Tagged<Error>> {
    Box::new(Tagged { id: None, inner: error.into() })
}

fn answer_line<A: Answer>(line: &str, answer: impl Fn(Entries) -> Result<A, Error>) -> Answered {
    let mut entries = Entries::from_json(line.as_bytes()).map_err(untagged)?;
    // It goes back as it was written, since a number may have more digits than any type holds.
    let id = entries.remove::<Option<Box<RawValue>>>("id").flatten();
    if let Some(id) = id.as_ref().filter(|id| id.get().starts_with(['[', '{', 't', 'f'])) {
        let given = serde_json::from_str(id.get()).unwrap_or(Value::Null);
        return Err(untagged(Error::from(ParseError::wrong_type("id", Expected::String, &given)).at("id")));
    }
    match answer(entries) {
        Ok(answer) if id.is_none() => Ok(answer.into_json()),
        Ok(inner) => Ok(serde_json::to_vec(&Tagged { id, inner }).expect("an answer's maps have text keys")),
        Err(inner) => Err(Box::new(Tagged { id, inner })),
    }
}

pub(super) fn run<A: Answer>(
    lines: Lines,
    threads: usize,
    answer: impl Fn(Entries) -> Result<A, Error> + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    let (sender, slots) = mpsc::sync_channel(LOOKAHEAD);
    let shared = Arc::new((Mutex::new(Feed { lines, slots: Some(sender) }), answer));
    // The threads are not joined: when the output closes, one may be deep in a search or waiting for input.
    for _ in 0..threads {
        let shared = Arc::clone(&shared);
        let work = move || {
            while let Some((line, slot)) = shared.0.lock().ok().and_then(|mut feed| feed.take()) {
                slot.send(line.map_err(untagged).and_then(|line| answer_line(&line, &shared.1))).ok();
            }
        };
        thread::Builder::new()
            .spawn(work)
            .map_err(|cause| Failure::bad_input(format!("No thread can start: {cause}.")))?;
    }
    drop(shared);
    write_in_order(&slots)
}

/// A line, and where to send its answer.
type Task = (Result<String, Error>, SyncSender<Answered>);

impl Feed {
    fn take(&mut self) -> Option<Task> {
        let slots = self.slots.take()?;
        let line = loop {
            match self.lines.next_request() {
                Ok(Some(Ok(line))) if line.trim().is_empty() || text::is_fence(&line) => {}
                Ok(line) => break line?,
                Err(failure) => return slots.send(Err(failure)).ok().and(None),
            }
        };
        let (sender, receiver) = mpsc::sync_channel(1);
        slots.send(Ok((self.lines.number, receiver))).ok()?;
        self.slots = Some(slots);
        Some((line, sender))
    }
}

fn write_in_order(slots: &Receiver<Slot>) -> Result<Exit, Failure> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut outcome = Ok(Exit::Yes);
    let mut write_all = || {
        while let Some(slot) = next(slots, &mut output)? {
            let (line, answer) = match slot {
                Ok(slot) => slot,
                Err(failure) => {
                    outcome = Err(failure);
                    break;
                }
            };
            let lost = || Err(untagged(Error::new(Code::Internal, "The solver failed on this line.")));
            match next(&answer, &mut output)?.unwrap_or_else(lost) {
                Ok(json) => output.write_all(&json).and_then(|()| output.write_all(b"\n"))?,
                Err(error) => {
                    outcome = Ok(Exit::BadInput);
                    output.write_all(exit::json_line(&BadLine { error, line }).as_bytes())?;
                }
            }
        }
        output.flush()
    };
    exit::unless_pipe_closed(write_all())?;
    outcome
}

/// Flushes before it waits, so that a program that sends one line at a time gets each answer.
fn next<T>(receiver: &Receiver<T>, output: &mut impl Write) -> io::Result<Option<T>> {
    if let Ok(ready) = receiver.try_recv() {
        return Ok(Some(ready));
    }
    output.flush()?;
    Ok(receiver.recv().ok())
}
