//! `--batch`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::program::{command, file, run, run_with, utf16};

const WON: &str = r#"{"rows": "1-0 1-1"}"#;
const LOST: &str = r#"{"rows": "1-0 2-2"}"#;

#[test]
fn answers_keep_their_order_behind_a_slow_line() {
    let slow = include_str!("../support/long_work.json").trim().replace('}', r#", "time_limit_ms": 200}"#);
    let starts = (0..5000).map(|index| index % 15 + 1);
    let quick =
        starts.clone().map(|start| format!("\n{}", json!({"board": "triangle5", "pegs": [start], "end": start})));
    let ran = run_with("peg solve --batch --threads 4", slow + &quick.collect::<String>());
    let answers = ran.json_lines();
    assert_eq!((ran.code, &answers[0]["limit"]), (0, &json!("time_limit")));
    assert!(
        answers[1..].iter().map(|answer| answer["end"].as_str().unwrap()).eq(starts.map(|start| start.to_string()))
    );
}

#[test]
fn a_bad_line_gets_its_own_error_and_stops_nothing() {
    let long = "x".repeat(3 << 20);
    let lines = [WON.as_bytes(), b"{", b" \r", b"{\"rws\": 1}", b"\xFF", long.as_bytes(), LOST.as_bytes()];
    let ran = run_with("tower solve --batch -", lines.join(&b'\n'));
    let summary = ran.json_lines().into_iter().map(|it| json!([it.get("code").unwrap_or(&it["status"]), it["line"]]));
    let expected = json!([
        ["solvable", null],
        ["malformed_json", 2],
        ["unknown_field", 4],
        ["invalid_request", 5],
        ["too_large", 6],
        ["unsolvable", null]
    ]);
    assert_eq!((ran.code, summary.collect()), (2, expected));
}

#[test]
fn a_file_from_windows_is_read_and_flags_apply_to_every_line() {
    let path = file("batch.jsonl", utf16(&format!("{WON}\r\n{LOST}\r\n"), u16::to_le_bytes));
    let ran = run(&format!("tower analyze --count --batch {path}"));
    let counts: Vec<_> = ran.json_lines().into_iter().map(|mut answer| answer["solutions"].take()).collect();
    assert_eq!((ran.code, counts), (0, vec![json!("1"), json!("0")]));
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = command("tower solve --batch").spawn().unwrap();
    let (mut requests, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (request, status) in [(WON, "\"solvable\""), (LOST, "\"unsolvable\"")] {
        writeln!(requests, "{request}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(status));
    }
    drop(requests);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_node_limit_gives_one_answer_before_and_after_its_table_is_built() {
    let limited = r#"{"start": 44, "end": 44, "node_limit": 100}"#;
    let lines = [limited, r#"{"start": 44, "end": 44, "shortest": true, "node_limit": 100000}"#, limited];
    let mut answers = run_with("peg solve --batch --threads 1", lines.join("\n")).json_lines();
    answers.iter_mut().for_each(|answer| answer["elapsed_ms"] = json!(0));
    assert_eq!((&answers[0], &answers[0]["status"]), (&answers[2], &json!("solvable")));
}

#[test]
fn any_line_end_and_a_fence_are_taken_and_an_id_is_copied() {
    let lines =
        ["```jsonl", r#"{"id": "a", "rows": "1-0 1-1"}"#, r#"{"id": 7, "rows": 1}"#, r#"{"id": []}"#, WON, "```"];
    for line_end in ["\n", "\r", "\r\n"] {
        for saved in [lines.join(line_end).into_bytes(), utf16(&lines.join(line_end), u16::to_le_bytes)] {
            let answers = run_with("tower solve --batch", saved).json_lines();
            let summary: Vec<_> = answers.iter().map(|it| json!([it["id"], it["status"], it["line"]])).collect();
            assert_eq!(
                json!(summary),
                json!([["a", "solvable", null], [7, 422, 3], [null, 422, 4], [null, "solvable", null]])
            );
        }
    }
    let too_long = run_with("tower solve --batch", "x".repeat(3 << 20)).json();
    assert!(!too_long["detail"].as_str().unwrap().contains("--batch"));
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    for id in ["12345678901234567890123", "1e999", "-0.10", r#""\u00e9""#] {
        let lines = format!("{{\"id\": {id}, \"rows\": \"1-0 1-1\"}}\n{{\"rws\": 1, \"id\": {id}}}");
        let output = run_with("tower solve --batch", lines).stdout;
        assert_eq!(output.matches(&format!("{{\"id\":{id},")).count(), 2, "{output}");
        assert!(output.contains("solvable") && output.contains("unknown_field"), "{output}");
    }
}
