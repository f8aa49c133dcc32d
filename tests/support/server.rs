//! Starts the binary on a free port, and makes sure that it ends.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

use crate::client::Client;

/// Only so that a broken server fails a test instead of hanging it.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub const SMALL_TOWER: &str = r#"{"columns": [["1-0","0-0","2-1"], ["1-1","0-2","2-2"]]}"#;

pub const HOUR_MS: u64 = 3_600_000;

/// A body for /peg/solve that nothing but its budget ends.
pub fn long_search(time_limit_ms: u64) -> String {
    let mut body: serde_json::Value = serde_json::from_str(include_str!("long_work.json")).unwrap();
    body["time_limit_ms"] = time_limit_ms.into();
    body.to_string()
}

#[track_caller]
pub fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

/// The value of one series, such as `solitaire_ready`.
pub fn metric(address: SocketAddr, series: &str) -> Option<f64> {
    let reply = Client::connect(address).get("/metrics");
    reply.text().lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok())
}

#[track_caller]
pub fn wait_for_metric(address: SocketAddr, series: &str, value: f64) {
    wait_for(|| (metric(address, series) == Some(value)).then_some(()));
}

/// The binary, with no settings from the environment, run from a folder that holds none of its files.
pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_solitaire-solver"));
    command.env_clear().current_dir("/").stdin(Stdio::null());
    command
}

/// The binary on a free port, under a limit given as to the shell's `ulimit`.
pub fn binary_under(limit: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    let script = format!("ulimit {limit} && exec \"$0\" --listen 127.0.0.1:0");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_solitaire-solver")]).env_clear().stdin(Stdio::null());
    command
}

pub struct Server {
    pub address: SocketAddr,
    process: Child,
    log: Arc<Mutex<Vec<String>>>,
    log_reader: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::spawn(binary().args(["serve", "--listen", "127.0.0.1:0"]).args(flags))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap()).lines().map(Result::unwrap);
        let mut log = Vec::new();
        let address = loop {
            log.push(lines.next().unwrap_or_else(|| panic!("the server ended: {log:?}")));
            if let Some((_, rest)) = log[log.len() - 1].split_once("listening on http://") {
                break rest.split([' ', '"']).next().unwrap().parse().unwrap();
            }
        };
        let log = Arc::new(Mutex::new(log));
        let shared = Arc::clone(&log);
        let log_reader = Some(thread::spawn(move || lines.for_each(|line| shared.lock().unwrap().push(line))));
        Self { address, process, log, log_reader }
    }

    /// One server with default flags, for all the tests that do not disturb it. It builds the tables once.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<(Server, Child)> = LazyLock::new(|| {
            let server = Server::start(&[]);
            // A static is never dropped. This shell ends the server when its input closes, as the tests exit.
            let mut reaper = Command::new("sh");
            reaper.args(["-c", "read _; kill $0", &server.process.id().to_string()]);
            (server, reaper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
        });
        &SHARED.0
    }

    pub fn ready(&self) -> &Self {
        let mut client = self.client();
        wait_for(|| (client.get("/readyz").status == 200).then_some(()));
        self
    }

    pub fn client(&self) -> Client {
        Client::connect(self.address)
    }

    #[cfg(unix)]
    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    /// Stops reading the log until the result is dropped.
    pub fn stall_log(&self) -> MutexGuard<'_, Vec<String>> {
        self.log.lock().unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// The first line of the log that holds `text`, once there is one.
    #[track_caller]
    pub fn logged(&self, text: &str) -> String {
        wait_for(|| self.log.lock().unwrap().iter().find(|line| line.contains(text)).cloned())
    }

    /// Waits for the process to end, and gives its whole log.
    pub fn exit(mut self) -> (ExitStatus, Vec<String>) {
        let status = wait_for(|| self.process.try_wait().unwrap());
        self.log_reader.take().unwrap().join().unwrap();
        (status, self.log.lock().unwrap().clone())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
