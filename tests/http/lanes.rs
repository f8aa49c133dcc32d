//! Who waits for whom, and what ends a search.

use std::net::SocketAddr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use axum::routing::post;
use clap::Parser;
use solitaire_solver::api::{Call, Error, PegSolveAnswer, PegSolveRequest, Request, Solver};
use solitaire_solver::internals::http::ServeArgs;
use solitaire_solver::internals::http::parts::{App, Checked, accept_until, router};

use crate::client::{Client, request};
use crate::server::{SMALL_TOWER, Server, long_search, metric, wait_for, wait_for_metric};

const RUNNING: &str = r#"solitaire_workers_busy{lane="long"}"#;
const WAITING: &str = r#"solitaire_queue_depth{lane="long"}"#;

type Search = fn(&Solver, &PegSolveRequest, &Call) -> Result<PegSolveAnswer, Error>;

/// The service inside this process, with one worker, no tables, and `search` behind an extra route, /test.
fn serve_with(search: Search, queue: &str) -> SocketAddr {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        serve: ServeArgs,
    }
    let flags = Flags::parse_from(["", "--workers", "1", "--queue", queue, "--max-time-limit-ms", "3600000"]);
    let app = App::start(&flags.serve).unwrap();
    let route = post(async move |checked: Checked<PegSolveRequest>| checked.search("peg", search).await);
    let router = router(app, &[]).route("/test", route.with_state(app));

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || runtime.block_on(accept_until(listener, router, app, std::future::pending())));
    address
}

/// Searches again whenever memory runs out, so that only the clock or a cancellation ends it.
fn tireless(solver: &Solver, request: &PegSolveRequest, call: &Call) -> Result<PegSolveAnswer, Error> {
    loop {
        let answer = solver.peg_solve(request, call)?;
        if serde_json::to_value(&answer).unwrap()["reason"]["kind"] != "memory_limit" {
            return Ok(answer);
        }
    }
}

#[test]
fn quick_work_passes_a_full_queue_and_long_work_is_refused() {
    let server = Server::start(&["--workers", "1", "--queue", "1"]);
    let mut client = server.ready().client();
    let _searches = [(); 2].map(|()| server.client().begin("/peg/solve", &long_search(30_000)));
    wait_for_metric(server.address, RUNNING, 1.0);
    wait_for_metric(server.address, WAITING, 1.0);

    for (path, body) in [
        ("/tower/solve", SMALL_TOWER),
        ("/tower/analyze", SMALL_TOWER),
        ("/peg/solve", r#"{"start": "44", "end": "44"}"#),
        ("/peg/analyze", r#"{"start": "57", "end": "24"}"#),
        ("/peg/solve", r#"{"board": "triangle5", "start": 1}"#),
    ] {
        assert_eq!(client.post(path, body).ok()["status"], "solvable", "{path} {body}");
    }
    assert_eq!(client.post("/peg/verify", r#"{"start": "44", "moves": "64-44"}"#).ok()["valid"], true);
    client.get("/tower/deal?difficulty=expert").ok();
    client.get("/peg/deal?board=square9").ok();

    for time_limit_ms in [30_000, 29_999] {
        let refused = client.post("/peg/solve", long_search(time_limit_ms));
        refused.problem(503, "busy");
        assert_eq!(refused.header("retry-after"), Some("1"));
    }
    assert_eq!(metric(server.address, r#"solitaire_refusals_total{reason="queue_full"}"#), Some(2.0));
}

#[test]
fn a_time_limit_holds_on_the_worker_and_in_the_queue() {
    let address = serve_with(tireless, "1");
    Client::connect(address).post("/test", long_search(200)).assert_unknown("time_limit");

    let _hour_long = Client::connect(address).begin("/test", &long_search(3_600_000));
    wait_for_metric(address, RUNNING, 1.0);
    Client::connect(address).post("/test", long_search(200)).assert_unknown("time_limit");
    assert_eq!([metric(address, RUNNING), metric(address, WAITING)], [Some(1.0), Some(0.0)]);
}

#[test]
fn a_client_that_leaves_frees_its_worker_or_its_place() {
    let address = serve_with(tireless, "1");
    let stray_bytes: &[&str] = if cfg!(target_os = "linux") { &["", "\r\n", "GET /healthz HTT"] } else { &[""] };
    for stray in stray_bytes {
        let [running, waiting] = [RUNNING, WAITING].map(|gauge| {
            let mut client = Client::connect(address);
            client.send(request("POST", "/test", &[], &long_search(3_600_000)) + stray);
            wait_for_metric(address, gauge, 1.0);
            client
        });
        drop(waiting);
        wait_for_metric(address, WAITING, 0.0);
        assert_eq!(metric(address, RUNNING), Some(1.0));
        drop(running);
        wait_for_metric(address, RUNNING, 0.0);
    }
}

#[test]
fn retrying_a_refused_search_soon_costs_no_trial() {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let address = serve_with(
        |solver, request, call| {
            RUNS.fetch_add(1, Ordering::Relaxed);
            tireless(solver, request, call)
        },
        "0",
    );
    let _hour_long = Client::connect(address).begin("/test", &long_search(3_600_000));
    wait_for_metric(address, RUNNING, 1.0);

    let mut client = Client::connect(address);
    // A trial counts only if it had the processor, so on a busy machine it may take several.
    wait_for(|| {
        let before = RUNS.load(Ordering::Relaxed);
        client.post("/test", long_search(30_000)).problem(503, "busy");
        (RUNS.load(Ordering::Relaxed) == before).then_some(())
    });
}

#[test]
fn a_panic_in_any_lane_is_one_500() {
    static RUNS_LEFT: AtomicUsize = AtomicUsize::new(0);
    let address = serve_with(
        |solver, request, call| {
            let answer = solver.peg_solve(request, call)?;
            let was_a_trial = serde_json::to_value(&answer).unwrap()["reason"]["kind"] == "time_limit";
            assert!(was_a_trial && RUNS_LEFT.fetch_sub(1, Ordering::Relaxed) > 1, "this search is meant to panic");
            Ok(answer)
        },
        "0",
    );
    let mut client = Client::connect(address);
    let threads = thread::available_parallelism().unwrap().get();
    // More panics than the quick and the short lane have threads, and then two for the one long worker.
    let in_trials = [1, 2].into_iter().flat_map(|runs| vec![runs; threads + 1]);
    for (serial, runs) in in_trials.chain([usize::MAX; 2]).enumerate() {
        RUNS_LEFT.store(runs, Ordering::Relaxed);
        let body = long_search(3_600_000).replace('}', &format!(r#", "node_limit": {}}}"#, 1_000_000 + serial));
        client.post("/test", body).problem(500, "internal");
    }
    assert_eq!(client.post("/tower/solve", SMALL_TOWER).ok()["status"], "solvable");
    client.post("/peg/solve", long_search(200)).assert_unknown("time_limit");
}

#[test]
fn a_search_with_the_usual_limit_is_tried_before_a_crowd_with_long_ones() {
    static TRIED: Mutex<Vec<Option<u64>>> = Mutex::new(Vec::new());
    static PASSES: AtomicUsize = AtomicUsize::new(0);
    let address = serve_with(
        |solver, request, call| {
            TRIED.lock().unwrap().push(request.time_limit_ms());
            wait_for(|| PASSES.fetch_update(Ordering::SeqCst, Ordering::SeqCst, |left| left.checked_sub(1)).ok());
            solver.peg_solve(request, call)
        },
        "0",
    );
    // Each request holds its thread until it is given a pass, so the rest stay queued.
    let threads = thread::available_parallelism().unwrap().get();
    let send = |limit: &str| Client::connect(address).begin("/test", &format!(r#"{{"pegs": ["44"]{limit}}}"#));
    let _crowd: Vec<_> = (0..threads + 3).map(|_| send(r#", "time_limit_ms": 30000"#)).collect();
    wait_for(|| (TRIED.lock().unwrap().len() == threads).then_some(()));
    wait_for_metric(address, r#"solitaire_queue_depth{lane="quick"}"#, 3.0);
    let _usual = send("");
    wait_for_metric(address, r#"solitaire_queue_depth{lane="quick"}"#, 4.0);

    PASSES.store(1, Ordering::SeqCst);
    let next = wait_for(|| TRIED.lock().unwrap().get(threads).copied());
    PASSES.store(usize::MAX, Ordering::SeqCst);
    assert_eq!(next, None);
}
