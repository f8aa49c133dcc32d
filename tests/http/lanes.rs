//! Who waits for whom, and what ends a search.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use solitaire_solver::api::Request;

use crate::client::{Client, request};
use crate::embedded::{serve_with, serve_with_deal};
use crate::server::{HOUR_MS, SMALL_TOWER, Server, long_search, metric, wait_for, wait_for_metric};

const RUNNING: &str = r#"solitaire_workers_busy{lane="long"}"#;
const WAITING: &str = r#"solitaire_queue_depth{lane="long"}"#;
const SHORT_SEARCH: &str = r#"{"board": "triangle5", "start": 1, "shortest": true}"#;

fn one_worker_and_one_place() -> Server {
    Server::start(&["--workers", "1", "--queue", "1", "--max-time-limit-ms", "3600000", "--search-memory-mb", "4096"])
}

/// A trial may end early on a machine that stalls, so this asks until one does not.
fn short_search_succeeds(client: &mut Client, path: &str) {
    let reply = wait_for(|| Some(client.post(path, SHORT_SEARCH)).filter(|reply| reply.status != 503));
    assert_eq!(reply.ok()["optimal"], true);
}

#[test]
fn quick_work_passes_a_full_queue_and_long_work_is_refused() {
    let server = one_worker_and_one_place();
    let mut client = server.ready().client();
    let _searches = [(); 2].map(|()| server.client().begin("/peg/solve", &long_search(HOUR_MS)));
    wait_for_metric(server.address, RUNNING, 1.0);
    wait_for_metric(server.address, WAITING, 1.0);

    for time_limit_ms in [5000, HOUR_MS] {
        let refused = client.post("/peg/solve", long_search(time_limit_ms));
        refused.problem(503, "busy");
        assert_eq!(refused.header("retry-after"), Some("1"));
    }
    assert_eq!(metric(server.address, r#"solitaire_refusals_total{reason="queue_full"}"#), Some(2.0));

    // None of these has a trial.
    for (path, body) in [
        ("/tower/solve", SMALL_TOWER),
        ("/tower/analyze", SMALL_TOWER),
        ("/peg/solve", r#"{"start": "44", "end": "44"}"#),
        ("/peg/analyze", r#"{"start": "57", "end": "24"}"#),
    ] {
        assert_eq!(client.post(path, body).ok()["status"], "solvable", "{path} {body}");
    }
    assert_eq!(client.post("/peg/verify", r#"{"start": "44", "moves": "64-44"}"#).ok()["valid"], true);
    client.get("/tower/deal?difficulty=expert").ok();
    client.get("/peg/deal?board=square9").ok();
    short_search_succeeds(&mut client, "/peg/solve");
}

#[test]
fn a_time_limit_holds_on_the_worker_and_in_the_queue() {
    let server = one_worker_and_one_place();
    server.client().post("/peg/solve", long_search(200)).assert_cut_short("time_limit");

    let _hour_long = server.client().begin("/peg/solve", &long_search(HOUR_MS));
    wait_for_metric(server.address, RUNNING, 1.0);
    server.client().post("/peg/solve", long_search(200)).assert_cut_short("time_limit");
    assert_eq!([metric(server.address, RUNNING), metric(server.address, WAITING)], [Some(1.0), Some(0.0)]);
}

#[test]
fn a_client_that_leaves_frees_its_worker_or_its_place() {
    let server = one_worker_and_one_place();
    for stray in ["", "\r\n", "GET /healthz HTT"] {
        let [running, waiting] = [RUNNING, WAITING].map(|gauge| {
            let mut client = server.client();
            client.send(request("POST", "/peg/solve", &[], &long_search(HOUR_MS)));
            wait_for_metric(server.address, gauge, 1.0);
            client.send(stray);
            client
        });
        drop(waiting);
        wait_for_metric(server.address, WAITING, 0.0);
        assert_eq!(metric(server.address, RUNNING), Some(1.0));
        drop(running);
        wait_for_metric(server.address, RUNNING, 0.0);
    }
    assert_eq!(metric(server.address, r#"solitaire_http_requests_total{route="/peg/solve",status="499"}"#), Some(6.0));
}

#[test]
fn a_long_search_has_one_trial_and_one_run() {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let address = serve_with(|solver, request, call| {
        RUNS.fetch_add(1, Ordering::SeqCst);
        solver.peg_solve(request, call)
    });
    let _hour_long = Client::connect(address).begin("/test", &long_search(HOUR_MS));
    wait_for(|| (RUNS.load(Ordering::SeqCst) == 2).then_some(()));
    assert_eq!(metric(address, RUNNING), Some(1.0));

    Client::connect(address).post("/test", long_search(HOUR_MS)).problem(503, "busy");
    assert_eq!(RUNS.load(Ordering::SeqCst), 3);
}

#[test]
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn time_off_the_cpu_does_not_use_up_a_trial() {
    let address = serve_with(|solver, request, call| {
        thread::sleep(Duration::from_millis(30));
        solver.peg_solve(request, call)
    });
    let _hour_long = Client::connect(address).begin("/peg/solve", &long_search(HOUR_MS));
    wait_for_metric(address, RUNNING, 1.0);
    short_search_succeeds(&mut Client::connect(address), "/test");
}

#[test]
fn a_panic_in_any_lane_is_one_500() {
    let address = serve_with(|solver, request, call| {
        let name = thread::current().name().map(str::to_owned);
        let survives_its_trial = request.time_limit_ms() == Some(HOUR_MS);
        assert!(survives_its_trial && name.as_deref() != Some("long"), "this search is meant to panic");
        solver.peg_solve(request, call)
    });
    let mut client = Client::connect(address);
    // More panics than any lane has threads. The first is a look-up, which runs in the quick lane.
    for _ in 0..=thread::available_parallelism().unwrap().get() {
        for body in [r#"{"start": 44, "end": 45}"#, SHORT_SEARCH, &long_search(30_000), &long_search(HOUR_MS)] {
            client.post("/test", body).problem(500, "internal");
        }
    }
    short_search_succeeds(&mut client, "/peg/solve");
    client.post("/peg/solve", long_search(200)).assert_cut_short("time_limit");
}

#[test]
fn a_crowd_with_long_time_limits_does_not_delay_other_trials() {
    static RELEASED: AtomicBool = AtomicBool::new(false);
    let address = serve_with(|solver, request, call| {
        wait_for(|| RELEASED.load(Ordering::SeqCst).then_some(()));
        solver.peg_solve(request, call)
    });
    let threads = thread::available_parallelism().unwrap().get();
    let _crowd: Vec<_> =
        (0..threads + 3).map(|_| Client::connect(address).begin("/test", &long_search(HOUR_MS))).collect();
    wait_for_metric(address, r#"solitaire_workers_busy{lane="short"}"#, threads as f64);
    wait_for_metric(address, r#"solitaire_queue_depth{lane="short"}"#, 3.0);

    short_search_succeeds(&mut Client::connect(address), "/peg/solve");
    // A time limit also holds in the queue for a trial.
    Client::connect(address).post("/peg/solve", long_search(5001)).assert_cut_short("time_limit");
    RELEASED.store(true, Ordering::SeqCst);
}

#[test]
fn large_requests_delay_neither_probes_nor_quick_work() {
    static RELEASED: AtomicBool = AtomicBool::new(false);
    let address = serve_with(|solver, request, call| {
        wait_for(|| RELEASED.load(Ordering::SeqCst).then_some(()));
        solver.peg_solve(request, call)
    });
    let (threads, look_up) = (thread::available_parallelism().unwrap().get(), r#"{"start": 44, "end": 45}"#);
    let crowd = |body: &str, lane: &str| {
        let crowd: Vec<_> = (0..=threads).map(|_| Client::connect(address).begin("/test", body)).collect();
        wait_for_metric(address, &format!("solitaire_queue_depth{{lane=\"{lane}\"}}"), 1.0);
        crowd
    };
    let _large = crowd(&format!("{look_up:5000}"), "bulk");
    assert_eq!(Client::connect(address).post("/tower/solve", SMALL_TOWER).ok()["status"], "solvable");
    // Not even a look-up runs on the one async thread.
    let _small = crowd(look_up, "quick");
    assert_eq!(Client::connect(address).get("/healthz").status, 200);
    RELEASED.store(true, Ordering::SeqCst);
}

#[test]
fn a_graded_deal_stops_when_its_client_leaves_and_is_answered_at_shutdown() {
    const GRADING: &str = r#"solitaire_workers_busy{lane="grading"}"#;
    let (address, app) = serve_with_deal(|solver, request, call| {
        loop {
            solver.peg_deal(request, call)?;
        }
    });
    let begin = || {
        let mut client = Client::connect(address);
        client.send(request("GET", "/test?difficulty=hard&seed=1", &[], ""));
        wait_for_metric(address, GRADING, 1.0);
        client
    };
    drop(begin());
    wait_for_metric(address, GRADING, 0.0);

    let mut client = begin();
    app.pool.closing.set(()).unwrap();
    assert!(client.reply().problem(503, "busy")["detail"].as_str().unwrap().contains("shutting down"));
}
