//! Reads a file's lines, in UTF-8 or in UTF-16 with its byte order mark.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};
use std::path::Path;

use super::exit::Failure;
use crate::api::{Code, Error};
use crate::error::{Cause, Location};

/// The most bytes in one request: a whole file, or a line of a batch.
const MAX_BYTES: usize = 1 << 20;

pub(super) const STANDARD_INPUT: &str = "-";

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// With the function that puts two bytes together.
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Lines {
    name: String,
    source: BufReader<Box<dyn Read + Send>>,
    encoding: Encoding,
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
        let open = || {
            let mut source: Box<dyn Read + Send> =
                if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
            let mut head = Vec::new();
            source.by_ref().take(2).read_to_end(&mut head)?;
            Ok((head, source))
        };
        let (head, source) = open().map_err(|cause| unreadable(&name, &cause))?;
        let encoding = match head[..] {
            [0xFF, 0xFE] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        let source: Box<dyn Read + Send> = Box::new(Cursor::new(head).chain(source));
        Ok(Self {
            name,
            source: BufReader::with_capacity(1 << 16, source),
            encoding,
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
        if was_after_return && matches!(bytes[..], [b'\n'] | [b'\n', 0] | [0, b'\n']) {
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
        let end = match self.encoding {
            Encoding::Utf8 => read_until_any(&mut source, ends, &mut bytes),
            Encoding::Utf16(join) => loop {
                let mut unit = [0; 2];
                match source.read_exact(&mut unit) {
                    Ok(()) => bytes.extend(unit),
                    Err(cause) if cause.kind() == ErrorKind::UnexpectedEof => break Ok(None),
                    Err(cause) => break Err(cause),
                }
                if let Some(&end) = ends.iter().find(|&&end| u16::from(end) == join(unit)) {
                    break Ok(Some(end));
                }
            },
        };
        let end = end.map_err(|cause| unreadable(&self.name, &cause))?;
        (self.overran, self.ended_at_return) = (end.is_none() && bytes.len() == MAX_BYTES, end == Some(b'\r'));
        Ok(bytes)
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<String, Error> {
        let text = match self.encoding {
            Encoding::Utf8 => String::from_utf8(bytes).ok(),
            Encoding::Utf16(join) => {
                char::decode_utf16(bytes.as_chunks().0.iter().copied().map(join)).map(Result::ok).collect()
            }
        };
        // UTF-16 without its mark passes for UTF-8, but for its zero bytes.
        let mut text = text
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
