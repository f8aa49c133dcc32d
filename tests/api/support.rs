//! Calls a route by its path, and looks at the JSON.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use solitaire_solver::api::{self, Answer, Call, Error, Settings, Solver};

pub static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(Settings::default()));

pub const CROSS: [&str; 7] = ["  ...", "  .x.", "..xxx..", "...x...", "...x...", "  ...", "  ..."];
pub const SMALL_TOWER: [&str; 2] = ["1-0 0-0 2-1", "1-1 0-2 2-2"];

/// Also checks, for every answer in these tests, that `into_json` agrees with serde.
fn as_json(answer: impl Answer) -> Value {
    let by_serde = serde_json::to_string(&answer).unwrap();
    assert_eq!(String::from_utf8(answer.into_json()).unwrap(), by_serde);
    serde_json::from_str(&by_serde).unwrap()
}

pub fn post_bytes(route: &str, body: &[u8]) -> Result<Value, Error> {
    let call = &Call::default();
    match route {
        "/tower/solve" => SOLVER.tower_solve(&api::from_json(body)?, call).map(as_json),
        "/tower/analyze" => SOLVER.tower_analyze(&api::from_json(body)?, call).map(as_json),
        "/tower/verify" => SOLVER.tower_verify(&api::from_json(body)?, call).map(as_json),
        "/tower/draw" => SOLVER.tower_draw(&api::from_json(body)?, call).map(as_json),
        "/peg/draw" => SOLVER.peg_draw(&api::from_json(body)?, call).map(as_json),
        "/peg/solve" => SOLVER.peg_solve(&api::from_json(body)?, call).map(as_json),
        "/peg/analyze" => SOLVER.peg_analyze(&api::from_json(body)?, call).map(as_json),
        "/peg/verify" => SOLVER.peg_verify(&api::from_json(body)?, call).map(as_json),
        "/tower/review" => SOLVER.tower_review(&api::from_json(body)?, call).map(as_json),
        "/peg/review" => SOLVER.peg_review(&api::from_json(body)?, call).map(as_json),
        _ => panic!("no route {route}"),
    }
}

pub fn post(route: &str, body: &Value) -> Result<Value, Error> {
    post_bytes(route, body.to_string().as_bytes())
}

pub fn get(route: &str, query: &str) -> Result<Value, Error> {
    let call = &Call::default();
    match route {
        "/tower/deal" => SOLVER.tower_deal(&api::from_query(query)?, call).map(as_json),
        "/peg/deal" => SOLVER.peg_deal(&api::from_query(query)?, call).map(as_json),
        "/peg/boards" => SOLVER.peg_boards(&api::from_query(query)?, call).map(as_json),
        _ => panic!("no route {route}"),
    }
}

#[track_caller]
pub fn answer(route: &str, mut body: Value) -> Value {
    // On a busy machine, the default time could end a search before its nodes do.
    if body["node_limit"].is_u64() && body["time_limit_ms"].is_null() {
        body["time_limit_ms"] = 30_000.into();
    }
    post(route, &body).unwrap_or_else(|error| panic!("{body} was refused: {error}"))
}

pub fn merged(mut body: Value, more: Value) -> Value {
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

pub fn only(answer: &Value, fields: &[&str]) -> Value {
    fields.iter().filter_map(|&name| Some((name, answer.get(name)?.clone()))).collect()
}

/// The fields with which an answer says what it understood.
pub fn echo_of(answer: &Value) -> Value {
    only(answer, &["board", "lattice", "notation", "origin", "end", "goal", "reach", "position"])
}

/// How a peg request is understood. Verifying no moves shows it without a search.
pub fn read_peg(body: Value) -> Result<Value, Error> {
    post("/peg/verify", &merged(body, json!({"moves": []})))
}

/// The columns that a Tower request is understood to have.
pub fn read_tower(body: Value) -> Result<Value, Error> {
    post("/tower/verify", &merged(body, json!({"moves": []}))).map(|answer| answer["columns"].clone())
}

/// Checks an error's code, and that its detail has each of the phrases.
#[track_caller]
pub fn refused(result: Result<Value, Error>, code: &str, phrases: &[&str]) -> Error {
    let error = result.map(|answer| answer.to_string()).expect_err(&format!("expected a refusal with {phrases:?}"));
    assert_eq!(error.code(), code, "{error}");
    assert!(error.cause().is_some(), "{error}");
    for phrase in phrases {
        assert!(error.detail().contains(phrase), "{phrase:?} is not in: {error}");
    }
    error
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2002), failure_persistence: None, ..Config::default() }
}
