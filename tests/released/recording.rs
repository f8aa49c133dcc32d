//! Reads each release's recorded cases, and checks today's binary against them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::incidental::blank;

/// The binary under test, with no settings from the environment.
pub fn binary() -> Command {
    let path = env::var_os("RECORD_FROM").unwrap_or_else(|| env!("CARGO_BIN_EXE_solitaire-solver").into());
    let mut command = Command::new(path);
    command.env_clear().current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Replays the `file` of every release that has one.
///
/// `run` answers a case. `check` takes the case and today's answer, and says which promise was broken.
pub fn replay(file: &str, run: impl Fn(&Value) -> Value, check: impl Fn(&Value, &Value) -> Result<(), String>) {
    let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released")).unwrap();
    let mut paths: Vec<PathBuf> = releases.map(|it| it.unwrap().path().join(file)).filter(|it| it.exists()).collect();
    paths.sort();
    assert!(!paths.is_empty(), "no release has {file}");

    let mut failures = Vec::new();
    for path in paths {
        for (line, case) in (1..).zip(read(&path, &run)) {
            let place = format!("{}:{line}", path.display());
            assert!(case.get("answer").is_some(), "{place} has no recorded answer");
            let today = run(&case);
            if let Err(broken) = check(&case, &today) {
                failures.push(format!("{place}: {broken}\n  case:  {case}\n  today: {today}"));
            }
        }
    }
    assert!(failures.is_empty(), "{} answers changed:\n{}", failures.len(), failures.join("\n"));
}

/// With `RECORD_FROM`, it first records the answers that the file lacks.
fn read(path: &Path, run: impl Fn(&Value) -> Value) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap();
    let mut cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{} is empty", path.display());
    let is_new = |case: &Value| case.get("answer").is_none();
    if env::var_os("RECORD_FROM").is_some() && cases.iter().any(is_new) {
        for case in cases.iter_mut().filter(|case| is_new(case)) {
            case["answer"] = run(case);
            blank(&mut case["answer"]);
        }
        fs::write(path, cases.iter().map(|case| format!("{case}\n")).collect::<String>()).unwrap();
    }
    cases
}
