//! What holds for every body and query.

use serde_json::{Value, json};
use solitaire_solver::api::{self, Call, Settings, Solver};

use crate::support::{SMALL_TOWER, answer, get, post, post_bytes, refused};

#[test]
fn typed_requests_mean_the_same_as_clean_ones() {
    let cases = include_str!("../cases/typed.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut checked = 0;
    for case in cases {
        let [mut typed, mut clean] =
            ["send", "means"].map(|side| answer(case["route"].as_str().unwrap(), case[side].clone()));
        assert_eq!(typed.get("warnings").is_some(), case["warns"] == true, "{}", case["name"]);
        assert_ne!(typed["status"], "unknown", "{}", case["name"]);
        // The first to ask may search and build a table, and so find another line than the second.
        for answer in [&mut typed, &mut clean] {
            let is_peg = answer.get("board").is_some();
            let varies = |name: &str| {
                matches!(name, "elapsed_ms" | "nodes" | "warnings" | "warning_causes")
                    || (is_peg && matches!(name, "moves" | "text" | "chains"))
            };
            answer.as_object_mut().unwrap().retain(|name, _| !varies(name));
        }
        assert_eq!(typed, clean, "{}", case["name"]);
        checked += 1;
    }
    assert_eq!(checked, 18);
}

#[test]
fn a_byte_order_mark_is_skipped() {
    assert_eq!(post_bytes("/tower/solve", b"\xEF\xBB\xBF{\"rows\": \"1-0 1-1\"}").unwrap()["status"], "solvable");
}

#[test]
fn what_is_not_json_is_malformed() {
    let deep = format!("{{\"start\": {}", "[".repeat(10_000));
    for body in [&b""[..], b"  ", b"{", b"{start: 44}", b"{} {}", b"[1,", b"{\"start\": \"\xFF\"}", deep.as_bytes()] {
        assert_eq!(refused(post_bytes("/peg/solve", body), "malformed_json", &[]).status(), 400);
    }
    refused(post_bytes("/peg/solve", b"{\n\"start\": 44,\n}"), "malformed_json", &["line 3"]);
    for body in ["[]", "44", "null", "\"start\""] {
        refused(post_bytes("/peg/solve", body.as_bytes()), "invalid_request", &["object"]);
    }
}

#[test]
fn an_unknown_field_is_named_with_the_nearest_known_one() {
    for (route, typed, nearest) in [
        ("/peg/solve", "strat", "start"),
        ("/peg/solve", "Start", "start"),
        ("/peg/solve", "timeLimitMs", "time_limit_ms"),
        ("/peg/solve", "time_limit", "time_limit_ms"),
        ("/peg/analyze", "cuont", "count"),
        ("/tower/solve", "cols", "columns"),
        ("/tower/verify", "move", "moves"),
    ] {
        let error = refused(post(route, &json!({typed: 1})), "unknown_field", &[typed, &format!("`{nearest}`")]);
        assert_eq!((error.status(), error.pointer()), (422, Some(&*format!("/{typed}"))));
    }
    assert_eq!(post("/peg/solve", &json!({"a/b~": 1})).unwrap_err().pointer(), Some("/a~1b~0"));
    let nested = json!({"position": "xx.", "symbols": {"peg": "x", "hole": ".", "of": "#"}});
    refused(post("/peg/solve", &nested), "unknown_field", &["\"of\"", "`off`"]);
    assert_eq!(refused(get("/tower/deal", "sede=1"), "bad_query", &["sede", "`seed`"]).status(), 400);
    refused(get("/peg/boards", "name=english"), "bad_query", &["name"]);
}

#[test]
fn a_field_of_another_route_is_told_where_it_belongs() {
    for (route, field, home) in [
        ("/peg/solve", "count", "/peg/analyze"),
        ("/peg/analyze", "moves", "/peg/verify"),
        ("/tower/solve", "shortest", "/peg/solve"),
    ] {
        let error = refused(post(route, &json!({field: true})), "unknown_field", &[field, home, "`node_limit`"]);
        assert_eq!(json!(error)["cause"]["nearest"], Value::Null);
    }
}

#[test]
fn a_name_that_is_like_no_field_has_no_nearest() {
    let error = refused(post("/peg/solve", &json!({"username": 1})), "unknown_field", &["`start`", "`shortest`"]);
    assert_eq!([&json!(error)["cause"]["nearest"], &json!(error)["cause"]["routes"]], [&Value::Null, &json!([])]);
}

#[test]
fn a_null_status_does_not_excuse_missing_moves() {
    for (route, mut body) in [("/peg/verify", json!({"start": 44})), ("/tower/verify", json!({"columns": SMALL_TOWER}))]
    {
        body["status"] = "unsolvable".into();
        assert_eq!(answer(route, body.clone())["played"], 0);
        body["status"] = Value::Null;
        refused(post(route, &body), "invalid_request", &["`moves`"]);
    }
}

#[test]
fn a_field_given_twice_is_refused() {
    refused(post_bytes("/peg/solve", br#"{"start": 44, "start": 57}"#), "invalid_request", &["`start`", "twice"]);
    refused(get("/tower/deal", "seed=1&seed=2"), "bad_query", &["`seed`", "twice"]);
}

#[test]
fn null_is_the_same_as_leaving_out() {
    let nulls = json!({
        "board": "triangle5", "start": 1, "pegs": null, "position": null, "end": null, "goal": null, "notation": null,
        "lattice": null, "symbols": null, "shortest": null, "best_effort": null,
        "time_limit_ms": null, "node_limit": null
    });
    let plain = answer("/peg/solve", json!({"board": "triangle5", "start": 1}));
    assert_eq!(answer("/peg/solve", nulls)["moves"], plain["moves"]);
    assert_eq!(answer("/tower/solve", json!({"rows": null, "columns": SMALL_TOWER}))["status"], "solvable");
}

#[test]
fn a_value_of_the_wrong_type_points_at_its_field() {
    for (field, value) in [
        ("shortest", json!("yes")),
        ("time_limit_ms", json!(-1)),
        ("time_limit_ms", json!("100")),
        ("node_limit", json!(1.5)),
        ("board", json!(7)),
        ("board", json!("spanish")),
        ("notation", json!("chess")),
        ("lattice", json!("hexagonal")),
        ("lattice", json!("triangular")),
        ("symbols", json!("xo")),
        ("end", json!({})),
    ] {
        let error = refused(post("/peg/solve", &json!({"start": 44, field: value})), "invalid_request", &[]);
        assert_eq!(error.pointer(), Some(&*format!("/{field}")));
    }
}

#[test]
fn fields_that_exclude_each_other_are_refused() {
    for (body, phrases) in [
        (json!({}), ["`start`", "`position`"]),
        (json!({"start": 44, "pegs": [44]}), ["`start`", "`pegs`"]),
        (json!({"start": 44, "end": 44, "goal": [44]}), ["`end`", "`goal`"]),
        (json!({"start": 44, "goal": [44], "best_effort": true}), ["`best_effort`", "`goal`"]),
        (json!({"start": 44, "board": "custom"}), ["custom", "`position`"]),
    ] {
        refused(post("/peg/solve", &body), "invalid_request", &phrases);
    }
    refused(post("/tower/solve", &json!({})), "invalid_request", &["`columns`", "`rows`"]);
    refused(post("/tower/solve", &json!({"rows": "1-1", "columns": "1-1"})), "invalid_request", &["Both"]);
}

#[test]
fn a_time_limit_above_the_maximum_names_the_maximum() {
    let body = |limit: u64| json!({"columns": SMALL_TOWER, "time_limit_ms": limit});
    assert_eq!(answer("/tower/solve", body(30_000))["status"], "solvable");
    let error = refused(post("/tower/analyze", &body(30_001)), "invalid_request", &["30000"]);
    assert_eq!(error.pointer(), Some("/time_limit_ms"));

    // A maximum below the default lowers the default.
    let mut settings = Settings::default();
    settings.max_time_limit_ms = 100;
    let request = api::from_json(br#"{"rows": "1-0 1-1"}"#).unwrap();
    assert!(Solver::new(settings).tower_solve(&request, &Call::default()).is_ok());
}

#[test]
fn an_error_serialises_as_a_problem() {
    let problem = serde_json::to_value(post("/peg/solve", &json!({"start": 11})).unwrap_err()).unwrap();
    let detail = problem["detail"].as_str().unwrap();
    assert_eq!(
        problem,
        json!({
            "title": "Unprocessable Content", "status": 422, "code": "invalid_request", "pointer": "/start",
            "detail": detail,
            "cause": {"kind": "no_such_hole", "hole": "11", "notation": "rowcol", "first": "73", "last": "15"}
        })
    );
}

#[test]
fn a_message_repeats_little_of_the_input_and_no_control_character() {
    let hostile = format!("\u{1B}[2J\u{7}{}", "y".repeat(5000));
    for body in [json!({"start": hostile}), json!({"board": hostile, "start": 1}), json!({&hostile: 1})] {
        let error = post("/peg/solve", &body).unwrap_err();
        assert!(error.detail().len() < 400 && !error.detail().contains(char::is_control), "{error}");
    }
}
