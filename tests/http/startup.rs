//! Flags, variables, and failing to start.

use std::fs;
use std::net::TcpListener;
use std::process::Command;

use crate::server::{Server, binary, binary_under};

#[track_caller]
fn one_line_error(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty() && message.lines().count() == 1, "{message}");
    message
}

/// A port that a server would fail to take, which shows whether it tried.
fn taken_port() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    (listener, port)
}

#[test]
fn a_port_in_use_is_one_line() {
    let (_listener, port) = taken_port();
    let address = format!("127.0.0.1:{port}");
    let message = one_line_error(binary().args(["--listen", &address]));
    assert!(message.contains(&address) && message.contains("in use"), "{message}");
}

#[test]
fn a_bad_flag_is_one_line_that_names_it() {
    for [flag, value] in [
        ["--workers", "0"],
        ["--queue", "many"],
        ["--listen", "127.0.0.1:99999"],
        ["--log-format", "xml"],
        ["--cors-origin", "example.com"],
        ["--cors-origin", "https://example.com/page"],
        ["--search-memory-mb", "0"],
        ["--wrokers", "2"],
    ] {
        assert!(one_line_error(binary().args(["serve", flag, value])).contains(flag));
    }
    assert!(one_line_error(binary().env("SOLITAIRE_WORKERS", "none")).contains("workers"));
    assert!(one_line_error(binary().env("PORT", "http")).contains("PORT"));
}

#[test]
fn port_applies_unless_the_address_names_one() {
    let (_listener, port) = taken_port();
    assert!(one_line_error(binary().env("PORT", &port)).contains(&format!("127.0.0.1:{port}")));
    assert!(one_line_error(binary().env("PORT", &port).env("SOLITAIRE_LISTEN", "localhost")).contains(&port));

    let by_flag = Server::spawn(binary().env("PORT", &port).env("SOLITAIRE_LISTEN", &port).args(["--listen", "0"]));
    let by_variable = Server::spawn(binary().env("PORT", &port).env("SOLITAIRE_LISTEN", "127.0.0.1:0"));
    for server in [by_flag, by_variable] {
        assert_eq!(server.client().get("/healthz").status, 200);
    }
}

#[test]
fn variables_stand_for_flags() {
    let variables = [("SOLITAIRE_WORKERS", "3"), ("SOLITAIRE_QUEUE", "7"), ("SOLITAIRE_LOG_FORMAT", "JSON")];
    let server = Server::spawn(binary().env("PORT", "0").env("SOLITAIRE_CORS_ORIGIN", "").envs(variables));
    assert!(server.logged("listening").contains(r#""workers":3,"queue":7"#));
}

#[test]
fn healthcheck_tells_a_ready_server_from_one_that_refuses() {
    let port = Server::shared().ready().address.port().to_string();
    assert!(binary().args(["healthcheck", "--ready"]).env("PORT", &port).status().unwrap().success());

    let full = Server::start(&["--max-connections", "1", "--read-timeout-ms", "600000"]);
    let mut only_client = full.client();
    only_client.start_upload();
    let output = binary().args(["healthcheck", "--ready", "--listen", &full.address.to_string()]).output().unwrap();
    // Docker reserves 2.
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("503"));
}

#[test]
fn a_low_limit_on_open_files_lowers_the_connections_or_stops_the_start() {
    for files in [6, 12, 31] {
        let message = one_line_error(&mut binary_under(&format!("-n {files}")));
        assert!(message.contains(&format!("open files is {files}")) && message.contains("ulimit -n"), "{message}");
    }
    let server = Server::spawn(&mut binary_under("-n 32"));
    assert!(server.logged("open files").contains("max_connections=6"));
    let mut clients = [(); 6].map(|()| server.client());
    assert!(clients.iter_mut().all(|client| client.get("/peg/boards").status == 200));
    assert_eq!(server.client().get("/healthz").status, 200);
}

#[test]
#[cfg(target_os = "linux")]
fn a_table_build_that_fails_is_reported_and_tried_again() {
    use rustix::process::{Resource, getrlimit, prlimit};

    // Enough address space to start and too little for the tables, however many CPUs there are.
    let mut command = binary_under("-S -v 100000");
    let server = Server::spawn(command.env("MALLOC_ARENA_MAX", "1").env("TOKIO_WORKER_THREADS", "2"));
    let line = server.logged("cannot build the English tables");
    assert!(line.contains("ERROR") && line.contains("memory"), "{line}");
    let readiness = server.client().get("/readyz").problem(503, "busy");
    assert!(readiness["detail"].as_str().unwrap().contains("memory"), "{readiness}");

    prlimit(Some(server.pid()), Resource::As, getrlimit(Resource::As)).unwrap();
    server.ready();
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_that_is_refused_threads_answers_and_stops_as_usual() {
    use rustix::process::{Resource, Rlimit, Signal, getrlimit, prlimit};

    use crate::server::{SMALL_TOWER, long_search, wait_for};

    // With stacks of 1 GiB, a limit on address space can refuse a thread and still leave room for the heap.
    let variables = [("RUST_MIN_STACK", "1073741824"), ("TOKIO_WORKER_THREADS", "2"), ("PORT", "0")];
    let server = Server::spawn(binary().envs(variables));
    let mut client = server.ready().client();
    let unlimited = getrlimit(Resource::As);
    let has_builders = || {
        let threads = fs::read_dir(format!("/proc/{}/task", server.pid().as_raw_pid())).unwrap().flatten();
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("comm"))).any(|name| name == "tables\n")
    };
    wait_for(|| (!has_builders()).then_some(()));
    let status = fs::read_to_string(format!("/proc/{}/status", server.pid().as_raw_pid())).unwrap();
    let kib: u64 = status.split_whitespace().skip_while(|&word| word != "VmSize:").nth(1).unwrap().parse().unwrap();
    prlimit(Some(server.pid()), Resource::As, Rlimit { current: Some((kib << 10) + (256 << 20)), ..unlimited })
        .unwrap();

    // One request for each lane.
    assert_eq!(client.post("/peg/solve", r#"{"board": "triangle5", "start": 1}"#).ok()["status"], "solvable");
    client.post("/peg/solve", long_search(300)).assert_cut_short("time_limit");
    client.post("/tower/solve", SMALL_TOWER).ok();
    client.post("/tower/solve", format!("{SMALL_TOWER:5000}")).ok();
    client.get("/peg/deal?difficulty=easy&seed=1").ok();
    assert_eq!(client.get_with("/notices", &["Accept-Encoding: gzip"]).header("content-encoding"), Some("gzip"));
    drop(client);
    server.signal(Signal::TERM);
    assert_eq!(server.exit().0.code(), Some(0));
}

/// `cargo install --git` gives up if it finds a second package with a binary. It does not look in hidden folders.
#[test]
fn cargo_install_finds_one_package() {
    let entries = fs::read_dir(env!("CARGO_MANIFEST_DIR")).unwrap().map(Result::unwrap);
    for entry in entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        assert!(!entry.path().join("Cargo.toml").exists(), "move the package in {:?} to a hidden folder", entry.path());
    }
}
