//! The command line. A case has `run`, the arguments as for a shell, and may have `stdin`.
//!
//! The argument `FILE` stands for a file that holds the case's `file`, in its `encoding`.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::compare::{ensure, same_answer, same_facts};
use crate::incidental::is_svg;
use crate::recording::{binary, replay};

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    match encoding {
        "utf-8" => text.into(),
        "utf-16le" => units.flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => units.flat_map(u16::to_be_bytes).collect(),
        _ => panic!("no encoding {encoding}"),
    }
}

/// Of the output it keeps what a script can rely on: JSON, a deal's file, a picture, and the help's flags and variables.
fn run(case: &Value) -> Value {
    let mut arguments = shlex::split(case["run"].as_str().unwrap()).unwrap();
    let path = format!("{}/released-{}.txt", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    if let Some(file) = arguments.iter_mut().find(|argument| *argument == "FILE") {
        fs::write(&path, encode(case["file"].as_str().unwrap(), case["encoding"].as_str().unwrap())).unwrap();
        file.clone_from(&path);
    }
    let mut command = binary();
    command.args(&arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The program may rightly stop before it reads.
    let _ = child.stdin.take().unwrap().write_all(case["stdin"].as_str().unwrap_or_default().as_bytes());
    let output = child.wait_with_output().unwrap();
    let _ = fs::remove_file(path);
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());

    let has = |word: &str| arguments.iter().any(|argument| argument == word);
    let mut answer = json!({"exit": output.status.code(), "prints": !stdout.is_empty(), "stderr": stderr});
    if has("--help") {
        let words = stdout.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
        answer["listed"] = words.filter(|word| word.starts_with("--") || word.starts_with("SOLITAIRE_")).collect();
    } else if has("--json") || has("--batch") {
        answer["json"] = stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    } else if has("deal") {
        answer["listed"] = stdout.lines().collect();
    } else if is_svg(&stdout) {
        answer["svg"] = stdout.into();
    }
    answer
}

fn check(case: &Value, today: &Value) -> Result<(), String> {
    let recorded = &case["answer"];
    for part in ["exit", "prints", "json", "svg"] {
        same_answer(&recorded[part], &today[part]).map_err(|broken| format!("{part}: {broken}"))?;
    }
    for item in recorded["listed"].as_array().into_iter().flatten() {
        ensure(today["listed"].as_array().unwrap().contains(item), || format!("{item} is no longer printed"))?;
    }
    match [recorded, today].map(|answer| answer["stderr"].as_str().unwrap()) {
        ["", now] => ensure(now.is_empty(), || format!("standard error now has {now:?}")),
        [was, now] => same_facts(was, now),
    }
}

#[test]
fn every_command_ends_as_it_did() {
    replay("commands.jsonl", run, check);
}
