//! The flags that stand for a request's fields. A flag has its field's name, so serialising a group gives the fields.

mod peg;
mod tower;

use std::convert::Infallible;
use std::path::PathBuf;

use clap::{Args, value_parser};
use serde::{Serialize, Serializer};
use serde_json::Value;

pub use self::peg::{PegAnalyze, PegDeal, PegPosition, PegSolve};
pub use self::tower::{TowerAnalyze, TowerDeal, TowerLayout, TowerSolve};
use super::certificate_file::CertificateFile;
use super::exit::Failure;
use super::input::{self, Lines};
use crate::api::request::Entries;
use crate::api::{Error, Settings};
use crate::error::Cause;

/// Each of these names the finish, so a flag for one replaces them all.
const FINISHES: [&str; 3] = ["end", "goal", "reach"];

/// A group of flags.
pub trait Flags: Args + Serialize {
    /// The fields that give a position, if these flags are about one. A file of plain text stands for the first.
    const POSITION: &[&str] = &[];

    /// Does what else the flags ask for, once.
    fn prepare(&self, _: &mut Given) -> Result<(), Failure> {
        Ok(())
    }
}

/// What a command's flags say.
pub struct Given {
    pub fields: Entries<'static>,
    pub settings: Settings,
    /// The problem in a file that a flag named, for when nothing else gives a position.
    pub saved_problem: Option<Entries<'static>>,
    pub certificate_file: Option<CertificateFile>,
}

impl Given {
    pub fn add(&mut self, flags: &impl Flags) -> Result<(), Failure> {
        let Ok(Value::Object(fields)) = serde_json::to_value(flags) else { unreachable!("flags are a plain struct") };
        for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
            self.fields.add(&name, value);
        }
        flags.prepare(self)
    }

    /// Sets the flags' fields over those of a file.
    pub fn apply_to(&self, entries: &mut Entries) -> Result<(), Error> {
        // Another numbering would change what the file's holes mean.
        for name in ["notation", "origin"] {
            let read = |entries: &Entries| serde_json::from_str::<Value>(&entries.get(name)?.get().to_lowercase()).ok();
            if read(&self.fields).is_some_and(|flag| read(entries).is_some_and(|own| own != flag)) {
                return Err(Error::of(name, Cause::NotationConflict));
            }
        }
        if FINISHES.iter().any(|name| self.fields.has(name)) {
            entries.retain(|name| !FINISHES.contains(&name));
        }
        entries.overwrite_with(&self.fields);
        Ok(())
    }
}

#[derive(Debug, Args, Serialize)]
#[group(skip)]
pub struct NoFlags {}

impl Flags for NoFlags {}

#[derive(Debug, Args, Serialize)]
pub struct Moves {
    /// The moves to replay, as text or as a JSON array
    #[arg(long, value_name = "MOVES", value_parser = moves, allow_hyphen_values = true)]
    moves: Option<Value>,
    /// A file that holds the moves, or what solve printed, which also gives the position; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    #[serde(skip)]
    moves_file: Option<PathBuf>,
}

impl Flags for Moves {
    fn prepare(&self, given: &mut Given) -> Result<(), Failure> {
        if let Some(path) = &self.moves_file {
            let (moves, problem) = input::read_moves(&Lines::open(path)?.read_all()??)?;
            given.fields.add("moves", moves);
            given.saved_problem = problem;
        }
        Ok(())
    }
}

#[derive(Debug, Args, Serialize)]
pub struct Limits {
    /// Give up after this long [default: 5000]
    #[arg(long, value_name = "MS")]
    time_limit_ms: Option<u64>,
    /// Give up after visiting this many positions
    #[arg(long, value_name = "N")]
    node_limit: Option<u64>,
    /// Memory that one search may use, in MiB [default: 256]
    #[arg(long, env = "SOLITAIRE_SEARCH_MEMORY_MB", value_name = "MIB")]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 20))]
    #[serde(skip)]
    search_memory_mb: Option<u32>,
}

impl Flags for Limits {
    fn prepare(&self, given: &mut Given) -> Result<(), Failure> {
        if let Some(megabytes) = self.search_memory_mb {
            given.settings.search_memory_mb = megabytes as usize;
        }
        Ok(())
    }
}

/// A flag that was repeated is an array of lines. Given once, it may hold them all.
fn as_lines<S: Serializer>(lines: &[String], serializer: S) -> Result<S::Ok, S::Error> {
    match lines {
        [] => serializer.serialize_none(),
        [all] => all.serialize(serializer),
        _ => lines.serialize(serializer),
    }
}

fn moves(given: &str) -> Result<Value, Infallible> {
    Ok(input::moves_or_text(given))
}
