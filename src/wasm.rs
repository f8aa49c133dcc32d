//! The exports of the npm package's module: one function for each route. `npm/src/engine.js` is the other side.
//!
//! The caller writes a JSON body or a query at [`input`], and calls a route with its length. The route hands its answer
//! or its error to [`host::reply`], and returns the HTTP status.
#![allow(unsafe_code, reason = "an export cannot be named without it")]

use std::sync::{Mutex, OnceLock};

use crate::api::routes::for_each_route;
use crate::api::{self, Answer, Call, Error, MAX_BODY_BYTES, Settings, Solver};
use crate::error::Cause;
use crate::platform::host;

/// One more character fits, so that a request which is cut off here is still too large.
const INPUT_BYTES: usize = MAX_BODY_BYTES + char::MAX_LEN_UTF8;

static INPUT: Mutex<[u8; INPUT_BYTES]> = Mutex::new([0; INPUT_BYTES]);
static SOLVER: OnceLock<Solver> = OnceLock::new();

/// Must be called first. Zero leaves a setting at its default.
#[unsafe(no_mangle)]
extern "C" fn start(max_time_limit_ms: u32, search_memory_mb: usize) {
    let mut settings = Settings::default();
    if max_time_limit_ms > 0 {
        settings.max_time_limit_ms = max_time_limit_ms.into();
    }
    if search_memory_mb > 0 {
        settings.search_memory_mb = search_memory_mb;
    }
    SOLVER.get_or_init(|| Solver::for_wasm(settings));
}

#[unsafe(no_mangle)]
extern "C" fn input() -> *mut u8 {
    INPUT.lock().expect("a panic aborts").as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn input_bytes() -> usize {
    INPUT_BYTES
}

macro_rules! exports {
    ($($method:ident $path:literal $function:ident($request:ident),)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $function(len: usize) -> u32 {
            respond(len, &|solver, input, call| solver.$function(&read!($method input)?, call).map(Answer::into_body))
        }
    )*};
}

macro_rules! read {
    (POST $body:ident) => {
        api::from_json($body)
    };
    (GET $query:ident) => {
        api::from_query(str::from_utf8($query).map_err(|_| Cause::QueryNotUtf8)?)
    };
}

for_each_route!(exports);

type Route = dyn Fn(&Solver, &[u8], &Call) -> Result<Vec<u8>, Error>;

fn respond(len: usize, route: &Route) -> u32 {
    let (solver, input) = (SOLVER.get().expect("`start` comes first"), INPUT.lock().expect("a panic aborts"));
    let answer =
        if len > MAX_BODY_BYTES { Err(Error::large_body()) } else { route(solver, &input[..len], &Call::default()) };
    let (status, text) = match answer {
        Ok(text) => (200, text),
        Err(error) => (error.status(), serde_json::to_vec(&error).expect("a problem is plain text and numbers")),
    };
    host::reply(text.as_ptr(), text.len());
    status.into()
}
