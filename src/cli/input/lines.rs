//! Reads a file's lines, in UTF-8 or in UTF-16 with its byte order mark.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::api::{Code, Error};
use crate::cli::exit::Failure;
use crate::error::{Cause, Location};

/// The most bytes in one request: a whole file, or a line of a batch.
const MAX_BYTES: usize = 1 << 20;

pub const STANDARD_INPUT: &str = "-";

pub struct Lines {
    name: String,
    source: BufReader<Box<dyn Read + Send>>,
    /// The number of the last line read, from 1.
    pub number: u64,
    /// Whether that line was too long, so that the rest of it is still to be skipped.
    overran: bool,
    /// Whether it ended at a carriage return, so that a line feed after it ends no further line.
    ended_at_return: bool,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let is_stdin = path == Path::new(STANDARD_INPUT);
        let name = if is_stdin { "Standard input".to_owned() } else { path.display().to_string() };
        let source: Box<dyn Read + Send> = if is_stdin {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(|cause| unreadable(&name, &cause))?)
        };
        let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Ok(Self {
            name,
            source: BufReader::with_capacity(1 << 16, Box::new(utf8)),
            number: 0,
            overran: false,
            ended_at_return: false,
        })
    }

    /// The next line of a batch with its line end, or why it is not text. `None` at the end of the file.
    pub fn next_request(&mut self) -> Result<Option<Result<String, Error>>, Failure> {
        self.next_line(b"\r\n", "This line is longer than 1 MiB. Put each request on a line of its own.")
    }

    fn next_line(&mut self, ends: &[u8], too_long: &str) -> Result<Option<Result<String, Error>>, Failure> {
        while self.overran {
            self.read_bytes(ends)?;
        }
        let was_after_return = self.ended_at_return;
        let mut bytes = self.read_bytes(ends)?;
        if was_after_return && bytes == b"\n" {
            bytes = self.read_bytes(ends)?;
        }
        self.number += 1;
        let line = |bytes| if self.overran { Err(Error::new(Code::TooLarge, too_long)) } else { self.decode(bytes) };
        Ok(Some(bytes).filter(|bytes| !bytes.is_empty()).map(line))
    }

    pub fn read_all(mut self) -> Result<Result<String, Error>, Failure> {
        let mut all = String::new();
        const TOO_LONG: &str =
            "The request is longer than 1 MiB. For many requests, put each on a line and use --batch.";
        while let Some(line) = self.next_line(b"\n", TOO_LONG)? {
            match line {
                Ok(line) if all.len() + line.len() <= MAX_BYTES => all.push_str(&line),
                Ok(_) => return Ok(Err(Error::new(Code::TooLarge, TOO_LONG))),
                Err(error) => return Ok(Err(error)),
            }
        }
        Ok(Ok(all))
    }

    /// Reads up to one of the `ends` of a line, or until it is too long.
    fn read_bytes(&mut self, ends: &[u8]) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let mut source = self.source.by_ref().take(MAX_BYTES as u64);
        let end = read_until_any(&mut source, ends, &mut bytes).map_err(|cause| unreadable(&self.name, &cause))?;
        (self.overran, self.ended_at_return) = (end.is_none() && bytes.len() == MAX_BYTES, end == Some(b'\r'));
        Ok(bytes)
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<String, Error> {
        // UTF-16 without its mark passes for UTF-8, but for its zero bytes.
        let mut text = String::from_utf8(bytes)
            .ok()
            .filter(|text| !text.contains('\0'))
            .ok_or_else(|| Cause::NotText.at(Location::line(self.number as usize - 1)))?;
        if text.starts_with('\u{FEFF}') {
            text.remove(0);
        }
        Ok(text)
    }
}

fn unreadable(name: &str, cause: &io::Error) -> Failure {
    Failure::bad_input(format!("{name} cannot be read: {cause}."))
}

/// Returns the end that it met, if any. It never reads ahead, since the next line may not have been sent yet.
fn read_until_any(source: &mut impl BufRead, ends: &[u8], bytes: &mut Vec<u8>) -> io::Result<Option<u8>> {
    loop {
        let ready = match source.fill_buf() {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            ready => ready?,
        };
        let end = ready.iter().position(|byte| ends.contains(byte));
        let taken = end.map_or(ready.len(), |end| end + 1);
        bytes.extend_from_slice(&ready[..taken]);
        source.consume(taken);
        if end.is_some() || taken == 0 {
            return Ok(end.and(bytes.last().copied()));
        }
    }
}
