//! The HTTP routes. A case has `send`, a method and a path, and may have a `body`. `raw` is a whole request instead.

use serde_json::{Value, json};

use crate::client::request;
use crate::compare::{ensure, same_answer};
use crate::recording::{binary, replay};
use crate::server::Server;

const PROMISED_HEADERS: [&str; 4] = ["content-type", "cache-control", "retry-after", "allow"];
/// The options of solve, and the results of a verify that was sent as its body.
const NOT_FOR_VERIFY: [&str; 8] =
    ["shortest", "best_effort", "time_limit_ms", "node_limit", "valid", "won", "played", "left"];
/// Fields that a release refused as unknown, and that a later one has added to the route. They must now be taken.
const ADDED_SINCE: [(&str, &str); 1] = [("POST /peg/analyze", "/shortest")];

fn start(flags: &[&str]) -> Server {
    Server::spawn(binary().args(["serve", "--listen", "127.0.0.1:0"]).args(flags))
}

fn call(server: &Server, method_and_path: &str, body: &str) -> Value {
    let (method, path) = method_and_path.split_once(' ').unwrap();
    send(server, &request(method, path, &[], body))
}

fn send(server: &Server, request: &str) -> Value {
    let reply = server.client().send(request).reply();
    let headers = PROMISED_HEADERS.iter().filter_map(|&name| Some((name, reply.header(name)?)));
    json!({
        "http": reply.status.to_string(),
        "headers": headers.collect::<Value>(),
        "body": serde_json::from_slice(&reply.body).unwrap_or_else(|_| json!(reply.text())),
    })
}

fn answer(server: &Server, case: &Value) -> Value {
    // `LONG` stands for text that is over every limit.
    let text = |name: &str| Some(case[name].as_str()?.replace("LONG", &"a".repeat(70_000)));
    match text("raw") {
        Some(request) => send(server, &request),
        None => call(server, &text("send").unwrap(), &text("body").unwrap_or_default()),
    }
}

/// Has verify replay the answer's line, and its best line. Verify's own answers are among the recorded ones.
fn check_lines(server: &Server, case: &Value, answer: &Value) -> Result<(), String> {
    for (line, left) in [(answer, None), (&answer["best"], Some(&answer["best"]["left"]))] {
        for moves in ["moves", "text"].iter().filter_map(|form| line.get(form)) {
            let asked = case["body"].as_str().unwrap().trim_start_matches('\u{feff}');
            let mut body: Value = serde_json::from_str(asked).unwrap();
            for option in NOT_FOR_VERIFY {
                body.as_object_mut().unwrap().remove(option);
            }
            body["moves"] = moves.clone();
            if let Some(notation) = answer.get("notation") {
                body["notation"] = notation.clone();
            }
            let route = case["send"].as_str().unwrap().replace("solve", "verify");
            let replayed = &call(server, &route, &body.to_string())["body"];
            let holds = left.map_or(replayed["won"] == true, |left| replayed["left"] == *left);
            ensure(holds && replayed["valid"] == true, || format!("the line does not replay: {replayed}"))?;
        }
    }
    Ok(())
}

fn replay_on(server: &Server, file: &str) {
    let check = |case: &Value, today: &Value| {
        let refusal = &case["answer"]["body"];
        let is_added = |(route, field): &(&str, &str)| case["send"] == *route && refusal["pointer"] == *field;
        if refusal["code"] == "unknown_field" && ADDED_SINCE.iter().any(is_added) {
            return ensure(today["http"] == "200", || "the added field is refused".to_owned());
        }
        same_answer(&case["answer"], today).and_then(|()| check_lines(server, case, &today["body"]))
    };
    replay(file, |case| answer(server, case), check);
}

#[test]
fn every_route_answers_as_it_did() {
    replay_on(start(&[]).ready(), "routes.jsonl");
}

#[test]
fn a_server_at_its_limits_refuses_as_it_did() {
    replay_on(&start(&["--read-timeout-ms", "1000", "--max-time-limit-ms", "2000"]), "refusals.jsonl");
}
