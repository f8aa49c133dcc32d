//! Flags, output and exit codes.

use serde_json::json;

use crate::program::{CROSS, SMALL_TOWER, command, run, run_with};

#[test]
fn the_exit_code_is_the_verdict_with_and_without_json() {
    for (arguments, code) in [
        ("peg solve --board triangle5 --start 1", 0),
        ("peg solve --board french --start 44", 1),
        ("peg solve --start 11", 2),
        ("peg solve --board square9 --start e5 --node-limit 10", 3),
        ("peg analyze --board square9 --start e5 --node-limit 10", 3),
        ("peg analyze --pegs '64 54' --end 44", 0),
        ("peg verify --start 44 --moves 64-44", 0),
        ("peg verify --start 44 --moves 64-54", 1),
        ("peg verify --start 44 --moves what", 2),
        ("tower solve --rows '1-0 1-1'", 0),
        ("tower analyze --rows '1-0 2-2'", 1),
        ("tower verify --rows '1-0 2-2' --moves '10 22'", 1),
        ("tower review --rows '1-0 1-1' --moves '10 11'", 0),
        ("tower review --rows '1-0 2-2' --moves '10 22'", 2),
        ("peg review --board french --start 44 --moves 64-44", 1),
        ("peg review --board square9 --start e5 --moves e3-e5 --node-limit 10", 3),
        ("peg solve --pegs '13 44 45 55 57' --explain --rescue", 1),
        ("tower deal --solvable false", 0),
        ("tower deal --solvable=false --difficulty easy", 2),
        ("peg boards", 0),
    ] {
        let (plain, json) = (run(arguments), run(&format!("{arguments} --json")));
        assert_eq!((plain.code, json.code), (code, code), "{arguments}: {plain:?}");
        assert_eq!(plain.stdout.is_empty(), code == 2, "{plain:?}");
        assert_eq!(plain.stderr.lines().count(), usize::from(code == 2), "{plain:?}");
        assert_eq!(json.json().get("code").is_some(), code == 2, "{json:?}");
    }
}

#[test]
fn a_bad_flag_is_one_line_and_bad_input() {
    for (arguments, phrase) in [
        ("peg solve --strat 44", "--start"),
        ("peg solve --start 44 --node-limit many", "--node-limit"),
        ("peg solve --position xx. --symbols x", "peg=o"),
        ("tower solve --rows '1-0 1-1' --threads 2", "--batch"),
        ("peg solve --start 44 --threads 0", "--threads"),
        ("tower survey", "--deals"),
        ("tower survey --deals 0", "--deals"),
        ("tower slove", "solve"),
        ("peg solve", "empty"),
        ("peg solve /no/such/file", "/no/such/file"),
    ] {
        let ran = run(arguments);
        assert!(ran.code == 2 && ran.stderr.lines().count() == 1 && ran.stderr.contains(phrase), "{ran:?}");
    }
}

#[test]
fn flags_mirror_the_fields() {
    let answer = run("peg solve --json --board custom --lattice triangular --position=-@@ --position '#-@' \
         --symbols peg=@,hole=-,off=# --notation numbered --goal '[1, 5]' --shortest")
    .json();
    for (field, value) in [
        ("board", json!("custom")),
        ("lattice", json!("triangular")),
        ("position", json!([".xx", " .x"])),
        ("goal", json!(["1", "5"])),
        ("text", json!("3-1")),
        ("optimal", json!(true)),
    ] {
        assert_eq!(answer[field], value, "{answer}");
    }
    assert_eq!(
        run("tower solve --json --columns '10 23' --columns '' --columns 11 --best-effort").json()["best"]["left"],
        1
    );
    assert_eq!(run_with("tower analyze --json --count", SMALL_TOWER).json()["solutions"], "1");
    assert_eq!(run("tower deal --json --seed -1 --difficulty hard").json()["difficulty"], "hard");
}

#[test]
fn the_text_says_what_would_do_instead() {
    for (arguments, phrase) in [
        ("peg solve --start d4 --end c4", "The class allows one last peg only on: d1 a4 d4 g4 d7."),
        ("peg analyze --board french --start d4", "The class allows one last peg on no hole."),
        ("peg analyze --board french --start d4", "loses (position class)"),
        ("peg analyze --board triangle5 --start 5 --finishes", "The last peg can finish on: 13."),
        ("peg analyze --board triangle5 --start 5 --finishes", "cannot finish on: 1 5 7 10."),
        ("peg solve --start 44 --end 44 --shortest --node-limit 100", "no win has fewer than "),
        ("tower analyze --rows '1-0 1-1' --rows '0-0 0-2' --count --node-limit 0", "Raise it with --node-limit."),
    ] {
        let ran = run(arguments);
        assert!(ran.stdout.contains(phrase), "{ran:?}");
    }
}

#[test]
fn one_search_takes_threads_and_much_memory_and_time() {
    let flags = "--board triangle6 --start 1 --end 1 --json --search-memory-mb 16384 --time-limit-ms 1200000";
    for command in ["solve --threads 1", "solve --threads 3", "analyze --threads 3"] {
        assert_eq!(run(&format!("peg {command} {flags}")).json()["status"], "solvable");
    }
}

#[test]
fn notices_prints_the_licences() {
    assert_eq!(run("notices").stdout, include_str!("../../THIRD-PARTY-NOTICES.txt"));
}

#[test]
fn what_deal_prints_is_valid_input() {
    for (game, flags, field) in [
        ("tower", "--solvable --seed 1", "columns"),
        ("tower", "--solvable --seed 'a: b\n6-6\u{1B}'", "columns"),
        ("tower", "--solvable --seed ''", "columns"),
        ("peg", "--seed 1 --pegs 8", "position"),
        ("peg", "--seed 1 --board triangle6", "position"),
        ("peg", "--seed 1 --board square9 --pegs 6 --notation numbered", "position"),
        ("peg", "--seed 1 --board asymmetric --pegs 9 --end c4", "position"),
    ] {
        let dealt = run(&format!("{game} deal --json {flags}"));
        for printed in [&run(&format!("{game} deal {flags}")).stdout, &dealt.stdout] {
            assert!(!printed.contains('\u{1B}'));
            let read = run_with(&format!("{game} verify --json --moves '' -"), printed).json();
            assert_eq!((&read[field], &read["end"]), (&dealt.json()[field], &dealt.json()["end"]), "{printed}");
            assert_eq!(run_with(&format!("{game} solve"), printed).code, 0, "{printed}");
        }
    }
}

#[test]
fn the_numbered_moves_that_solve_prints_can_be_verified() {
    for (game, flags) in
        [("tower", "--rows '10 11' --rows '00 02' --rows '21 22'"), ("peg", "--board triangle5 --start 1")]
    {
        let solved = run(&format!("{game} solve {flags}")).stdout;
        let moves = &solved[solved.find(" 1. ").unwrap()..];
        assert_eq!(run_with(&format!("{game} verify {flags} --json --moves-file -"), moves).json()["won"], true);
        let answer = run(&format!("{game} solve {flags} --json")).stdout;
        assert_eq!(run_with(&format!("{game} verify {flags} --json --moves-file -"), answer).json()["won"], true);
    }
}

#[test]
fn a_warning_goes_to_standard_error() {
    let ran = run_with("peg solve --end 44 -", CROSS.replace('x', "o"));
    assert!(ran.code == 0 && ran.stderr.starts_with("warning: \"o\" was read as a peg"), "{ran:?}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for (arguments, input, code) in
        [("tower solve -", "1-0 2-2", 1), ("tower solve --batch", "{\"rows\": \"1-0 1-1\"}\n", 0)]
    {
        let mut child = command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(code), ""));
    }
}

#[test]
fn a_survey_repeats_on_any_number_of_threads() {
    let survey = |flags| {
        let ran = run(&format!("tower survey --deals 10000 --seed 1 --json {flags}"));
        assert_eq!((ran.code, &*ran.stderr), (0, ""), "no progress bar without a terminal");
        ran.json()
    };
    let (one, three, unruled) = (survey("--threads 1"), survey("--threads 3"), survey("--no-redeal"));
    assert_eq!((&one["deals"], &one["solvable"]), (&json!(10_000), &three["solvable"]));
    assert_ne!(one["solvable"], unruled["solvable"]);
    assert_eq!((&one["redeal"], &unruled["redeal"]), (&json!(true), &json!(false)));

    // At this size the Wilson interval is within a hair of the normal one.
    let share = one["solvable"].as_f64().unwrap() / 10_000.0;
    let reach = 1.96 * (share * (1.0 - share) / 10_000.0).sqrt();
    assert!((share - 0.958).abs() < 0.01);
    for (end, expected) in [(0, share - reach), (1, share + reach)] {
        assert!((one["interval"][end].as_f64().unwrap() - expected).abs() < 3e-4, "{one}");
    }
}

#[test]
fn every_route_has_a_command_and_every_field_a_flag() {
    let document: serde_json::Value = yaml_serde::from_str(include_str!("../../openapi.yaml")).unwrap();
    let mut checked = 0;
    for (path, item) in document["paths"].as_object().unwrap().iter().filter(|(path, _)| path[1..].contains('/')) {
        let help = run(&format!("{} --help", path.replace('/', " ")));
        assert_eq!(help.code, 0, "{path}");
        let body = item["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"].as_str();
        let body = body.and_then(|reference| document.pointer(&reference[1..])?["properties"].as_object());
        let is_read = |field: &serde_json::Value| !field["description"].as_str().unwrap().starts_with("Ignored.");
        let fields = body.into_iter().flatten().filter(|(_, field)| is_read(field)).map(|(name, _)| name.as_str());
        let query = item["get"]["parameters"].as_array().into_iter().flatten().map(|it| it["name"].as_str().unwrap());
        for name in fields.chain(query) {
            let flag = format!("--{}", name.replace('_', "-"));
            assert!(help.stdout.lines().any(|line| line.split_whitespace().next() == Some(&flag)), "{path}: {flag}");
            checked += 1;
        }
    }
    assert!(checked > 80);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_a_search_for_the_shortest_with_the_best_line_so_far() {
    use rustix::process::{Pid, Signal, kill_process};

    let mut child =
        command("peg solve --board square9 --start e5 --shortest --time-limit-ms 120000 --json").spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    let catches_it = || {
        let status = std::fs::read_to_string(&status).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() >> (Signal::INT.as_raw() - 1) & 1 == 1
    };
    while !catches_it() {
        assert!(child.try_wait().unwrap().is_none(), "it never listened for Ctrl-C");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    // The second of its two handlers is set up just after the first.
    std::thread::sleep(std::time::Duration::from_millis(200));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
    assert_eq!([&answer["optimal"], &answer["limit"]], [&json!(false), &json!("cancelled")]);
    assert_eq!(answer["moves"].as_array().unwrap().len(), 79);
}

/// Its positions have hundreds of moves each, so a batch of their children is large.
#[cfg(target_os = "linux")]
#[test]
fn a_search_keeps_to_its_memory_however_many_moves_and_threads_it_has() {
    let script = "ulimit -v 120000; exec \"$0\" peg solve \"$1\" --search-memory-mb 8 --threads 8 --json";
    let request = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/wide.json");
    let program = env!("CARGO_BIN_EXE_solitaire-solver");
    let output = std::process::Command::new("sh").args(["-c", script, program, request]).output().unwrap();
    assert_eq!(output.status.code(), Some(3), "{}", String::from_utf8_lossy(&output.stderr));
}
