//! How a command ends.

use std::io::{self, ErrorKind, Write};

use crate::api::{self, Status};

/// Scripts depend on these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    /// Solvable, legal, or done.
    Yes = 0,
    /// Unsolvable, illegal, too few deals, or the service failed.
    No = 1,
    BadInput = 2,
    Unknown = 3,
}

impl Exit {
    /// How a command ends that gave both results.
    pub fn or_worse(self, other: Self) -> Self {
        [Self::BadInput, Self::Unknown, Self::No].into_iter().find(|it| [self, other].contains(it)).unwrap_or(Self::Yes)
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solvable => Self::Yes,
            Status::Unsolvable => Self::No,
            Status::Unknown => Self::Unknown,
        }
    }
}

#[derive(Debug)]
pub(super) struct Failure {
    exit: Exit,
    message: String,
}

impl Failure {
    pub fn bad_input(message: String) -> Self {
        Self { exit: Exit::BadInput, message }
    }

    /// The service failed, or the work gave less than was asked for. A container's health check may not exit with 2.
    pub fn no(message: String) -> Self {
        Self { exit: Exit::No, message }
    }

    pub fn report(self) -> Exit {
        remark("error", &self.message);
        self.exit
    }
}

impl From<api::Error> for Failure {
    fn from(error: api::Error) -> Self {
        Self::bad_input(error.detail().to_owned())
    }
}

/// Writes one line to standard error. If that fails, there is nowhere left to say so.
pub(super) fn remark(kind: &str, message: &str) {
    writeln!(io::stderr(), "{kind}: {}", crate::error::printable(message)).ok();
}

/// Writes to standard output.
pub(super) fn print(output: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    unless_pipe_closed(stdout.write_all(output.as_bytes()).and_then(|()| stdout.flush()))
}

/// A reader that has seen enough, such as `head`, is no failure.
pub(super) fn unless_pipe_closed(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::bad_input(format!("The answer cannot be written: {cause}.")))
        }
        _ => Ok(()),
    }
}

pub(super) fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("answers have only string keys") + "\n"
}
