//! A program that uses every public Rust item of the release. Most of the test is that it compiles.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Value, json};
use solitaire_solver::api::{
    Answer, Call, Cancel, Error, PegAnalyzeAnswer, PegAnalyzeRequest, PegBoardsAnswer, PegBoardsRequest, PegDealAnswer,
    PegDealRequest, PegSolveAnswer, PegSolveRequest, PegVerifyAnswer, PegVerifyRequest, Request, Settings, Solver,
    Status, TowerAnalyzeAnswer, TowerAnalyzeRequest, TowerDealAnswer, TowerDealRequest, TowerSolveAnswer,
    TowerSolveRequest, TowerVerifyAnswer, TowerVerifyRequest, from_json, from_query,
};
use utoipa::openapi::path::ParameterIn;
use utoipa::{IntoParams, ToSchema};

const TOWER: &str = r#""columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"]"#;
const TRIANGLE: &str = r#""board": "triangle5", "start": 1, "end": 1"#;

trait Shareable: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Shareable for T {}

type Route<R, A> = fn(&Solver, &R, &Call) -> Result<A, Error>;

fn ask<R, A>(route: Route<R, A>, request: Result<R, Error>, status: Option<Status>) -> Value
where
    R: Request + Clone + Debug + Shareable,
    A: Answer + Clone + Debug + Serialize + ToSchema + Shareable,
{
    let answer = route(&Solver::new(Settings::default()), &request.unwrap(), &Call::default()).unwrap();
    assert_eq!(answer.status(), status);
    assert!(std::any::type_name::<A>().ends_with(&*A::name()));
    let json = answer.clone().into_json();
    assert_eq!(json, serde_json::to_vec(&answer).unwrap());
    serde_json::from_slice(&json).unwrap()
}

fn body<R: Request + ToSchema>(fields: &str) -> Result<R, Error> {
    assert!(std::any::type_name::<R>().ends_with(&*R::name()));
    from_json::<R>(format!("{{{fields}}}").as_bytes())
}

fn query<R: Request + IntoParams>(query: &str) -> Result<R, Error> {
    let parameters = R::into_params(|| Some(ParameterIn::Query));
    for (name, _) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        assert!(serde_json::to_value(&parameters).unwrap().as_array().unwrap().iter().any(|it| it["name"] == name));
    }
    from_query::<R>(query)
}

#[test]
fn the_tower_routes() {
    let won = Some(Status::Solvable);
    let solved = ask::<TowerSolveRequest, TowerSolveAnswer>(Solver::tower_solve, body(TOWER), won);
    let analysis = ask::<TowerAnalyzeRequest, TowerAnalyzeAnswer>(Solver::tower_analyze, body(TOWER), won);
    assert_eq!(analysis["options"].as_array().unwrap().len(), 3);
    let line = body(&format!(r#"{TOWER}, "moves": {}"#, solved["moves"]));
    assert_eq!(ask::<TowerVerifyRequest, TowerVerifyAnswer>(Solver::tower_verify, line, None)["won"], true);
    let deal = ask::<TowerDealRequest, TowerDealAnswer>(Solver::tower_deal, query("seed=1&solvable=true"), None);
    assert_eq!(deal["columns"][0][0], json!([1, 5]));
}

#[test]
fn the_peg_routes() {
    let won = Some(Status::Solvable);
    let solved = ask::<PegSolveRequest, PegSolveAnswer>(Solver::peg_solve, body(TRIANGLE), won);
    let analysis = ask::<PegAnalyzeRequest, PegAnalyzeAnswer>(Solver::peg_analyze, body(TRIANGLE), won);
    assert_eq!(analysis["options"].as_array().unwrap().len(), 2);
    let line = body(&format!(r#"{TRIANGLE}, "moves": {}"#, solved["moves"]));
    assert_eq!(ask::<PegVerifyRequest, PegVerifyAnswer>(Solver::peg_verify, line, None)["won"], true);
    let deal = ask::<PegDealRequest, PegDealAnswer>(Solver::peg_deal, query("board=triangle5&seed=7"), None);
    assert_eq!(deal["position"], json!([".", ".x", "..x", ".xx.", "xx.x."]));
    for request in [query(""), Ok(PegBoardsRequest::default())] {
        let boards = ask::<PegBoardsRequest, PegBoardsAnswer>(Solver::peg_boards, request, None);
        assert_eq!(boards["boards"][0]["name"], "english");
    }
}

#[test]
fn either_reader_makes_any_request_and_checks_it() {
    assert!(from_json::<PegDealRequest>(br#"{"pegs": 5, "seed": "a"}"#).is_ok());
    assert!(from_json::<TowerDealRequest>(br#"{"solvable": true}"#).is_ok());
    assert!(from_json::<PegBoardsRequest>(b"{}").is_ok());
    let request: PegSolveRequest = from_query("start=44&shortest=TRUE&time_limit_ms=70").unwrap();
    assert_eq!(request.time_limit_ms(), Some(70));
    assert_eq!(body::<TowerSolveRequest>(TOWER).unwrap().time_limit_ms(), None);

    assert_eq!(body::<PegSolveRequest>(r#""start": "11""#).unwrap_err().pointer(), Some("/start"));
    assert_eq!(body::<TowerSolveRequest>("").unwrap_err().pointer(), None);
    assert_eq!(from_query::<PegDealRequest>("pegs=99").unwrap_err().code(), "bad_query");
}

#[test]
fn errors() {
    fn traits<T: std::error::Error + Display + Clone + Eq + Serialize + ToSchema + Shareable>(error: T) -> Value {
        assert_eq!(T::name(), "Problem");
        serde_json::to_value(error).unwrap()
    }
    let error: Error = body::<PegSolveRequest>(r#""strat": 44"#).unwrap_err();
    let parts: (u16, &'static str, Option<&str>) = (error.status(), error.code(), error.pointer());
    assert_eq!(parts, (422, "unknown_field", Some("/strat")));
    assert!(error.detail().contains("`start`") && error.to_string() == error.detail());
    assert_eq!(traits(error)["title"], "Unprocessable Content");
}

#[test]
fn statuses() {
    fn traits<T: Copy + Debug + Eq + Serialize + ToSchema + Shareable>(status: T) -> Value {
        serde_json::to_value(status).unwrap()
    }
    let names = [(Status::Solvable, "solvable"), (Status::Unsolvable, "unsolvable"), (Status::Unknown, "unknown")];
    for (status, name) in names {
        let written: &'static str = status.name();
        assert!(written == name && traits(status) == name);
    }
}

#[test]
fn settings_and_tables() {
    fn traits<S: Copy + Debug + Default + Shareable, T: Clone + Shareable>(_: S, _: &T) {}
    let mut settings = Settings::default();
    assert_eq!((settings.max_time_limit_ms, settings.search_memory_mb), (30_000_u64, 256_usize));
    settings.max_time_limit_ms = 10;
    let solver = Solver::new(settings);
    traits(settings, &solver);
    let greedy = body(&format!(r#"{TRIANGLE}, "time_limit_ms": 11"#)).unwrap();
    assert_eq!(solver.peg_solve(&greedy, &Call::default()).unwrap_err().pointer(), Some("/time_limit_ms"));

    assert!(!solver.is_ready());
    let _: fn(&Solver, usize) = Solver::build_tables;
}

#[test]
fn a_call_is_cancelled_or_timed_from_its_arrival() {
    fn traits<C: Debug + Default + Shareable, F: Clone + Debug + Default + Shareable>(_: &C, _: &F) {}
    let request = body(r#""board": "triangle6", "start": 4, "count": true, "time_limit_ms": 30000"#).unwrap();
    let is_counted = |call| {
        let answer = Solver::new(Settings::default()).peg_analyze(&request, &call).unwrap();
        serde_json::to_value(answer).unwrap()["solutions"].is_string()
    };
    assert!(is_counted(Call::default()));

    let cancel = Cancel::default();
    let call = Call::new(Instant::now(), cancel.clone());
    traits(&call, &cancel);
    assert!(!cancel.is_cancelled());
    cancel.cancel();
    assert!(cancel.is_cancelled());
    assert!(!is_counted(call));
    assert!(!is_counted(Call::new(Instant::now() - Duration::from_secs(30), Cancel::default())));
}

#[test]
fn a_caller_may_implement_answer() {
    #[derive(Serialize)]
    struct Own(u8);
    impl Answer for Own {}
    assert_eq!((Own(1).status(), Own(1).into_json()), (None, b"1".to_vec()));
}

const _: fn() -> ExitCode = solitaire_solver::cli::run;
