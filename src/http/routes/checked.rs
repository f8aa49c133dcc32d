//! From an HTTP request to a checked one, and from there through the pool to a response.

use std::any::type_name;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderValue, Method};
use axum::response::Response;
use http_body_util::BodyExt;
use tokio::time::timeout;

use crate::api::{self, Answer, Call, Code, Solver, Status};
use crate::http::app::App;
use crate::http::pool::Failure;
use crate::http::problem::{MAX_BODY_BYTES, Problem, Refusal};
use crate::text::quote;

/// A deal with a rare filter takes milliseconds, and a flood of those should delay only other deals.
const DEAL_GIVES_WAY: Duration = Duration::from_secs(1);

pub type Reply = Result<Response, Problem>;

/// One of the solver's functions.
type Work<R, A> = fn(&Solver, &R, &Call) -> Result<A, api::Error>;

/// A request read from the body of a POST, or else from the query.
pub struct Checked<R> {
    pub request: R,
    app: &'static App,
    arrived: Instant,
    /// Tells the pool a repeated request from a new one.
    text_hash: u64,
}

impl<R: api::Request> FromRequest<&'static App> for Checked<R> {
    type Rejection = Problem;

    async fn from_request(http: Request, &app: &&'static App) -> Result<Self, Problem> {
        let arrived = Instant::now();
        let query = http.uri().query().unwrap_or_default();
        let mut hasher = DefaultHasher::new();
        let request = if http.method() != Method::POST {
            query.hash(&mut hasher);
            api::from_query(query)?
        } else if let Some((name, _)) = form_urlencoded::parse(query.as_bytes()).next() {
            let name = quote(&name);
            let detail = format!("Unknown query parameter {name}. This route takes its fields in a JSON body.");
            return Err(Problem::new(Code::BadQuery, detail));
        } else {
            let body = receive(http.into_body(), app).await.map_err(|refusal| app.refuse(refusal))?;
            body.hash(&mut hasher);
            api::from_json(&body)?
        };
        Ok(Self { request, app, arrived, text_hash: hasher.finish() })
    }
}

impl<R: api::Request> Checked<R> {
    /// For work that is quick whatever the request. `game` labels its verdict in the metrics.
    pub async fn quick<A: Answer>(self, game: &'static str, work: Work<R, A>) -> Reply {
        self.run_quick(game, Duration::ZERO, work).await
    }

    /// For work that may take until the request's time limit.
    pub async fn search<A: Answer>(self, game: &'static str, work: Work<R, A>) -> Reply {
        let Self { request, app, arrived, text_hash } = self;
        let time_limit = app.solver.time_limit(&request)?;
        // A search that was long before the tables were built may be a look-up now.
        let identity = (type_name::<R>(), text_hash, app.solver.is_ready());
        let work = move |call: &Call| work(&app.solver, &request, call).map(write);
        respond(app, game, app.pool.run_search(arrived, time_limit, identity, work).await)
    }

    /// For a deal, which may be cached for good if it was asked for by its seed.
    pub async fn deal<A: Answer>(self, game: &'static str, is_seeded: fn(&R) -> bool, work: Work<R, A>) -> Reply {
        let repeats = is_seeded(&self.request);
        let mut response = self.run_quick(game, DEAL_GIVES_WAY, work).await?;
        if repeats {
            let for_good = HeaderValue::from_static("public, max-age=31536000, immutable");
            response.headers_mut().insert(CACHE_CONTROL, for_good);
        }
        Ok(response)
    }

    async fn run_quick<A: Answer>(self, game: &'static str, gives_way: Duration, work: Work<R, A>) -> Reply {
        let Self { request, app, arrived, .. } = self;
        let work = move |call: &Call| work(&app.solver, &request, call).map(write);
        respond(app, game, app.pool.run_quick(arrived, gives_way, work).await)
    }
}

async fn receive(body: Body, app: &App) -> Result<Vec<u8>, Refusal> {
    tokio::select! {
        biased;
        read = timeout(app.read_timeout, read(body)) => read.unwrap_or(Err(Refusal::SlowBody(app.read_timeout))),
        () = app.pool.closing() => Err(Refusal::Closing),
    }
}

async fn read(mut body: Body) -> Result<Vec<u8>, Refusal> {
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(Refusal::LargeBody);
    }
    // Copied, because a frame keeps its whole read buffer alive, and a client may send one byte a frame.
    let mut bytes = Vec::with_capacity(body.size_hint().lower() as usize);
    while let Some(frame) = body.frame().await {
        let data = frame.map_err(|_| Refusal::Malformed)?.into_data().unwrap_or_default();
        if bytes.len() + data.len() > MAX_BODY_BYTES {
            return Err(Refusal::LargeBody);
        }
        bytes.extend_from_slice(&data);
    }
    Ok(bytes)
}

struct Written {
    json: Vec<u8>,
    verdict: Option<Status>,
}

fn write(answer: impl Answer) -> Written {
    Written { verdict: answer.status(), json: answer.into_json() }
}

fn respond(app: &App, game: &'static str, outcome: Result<Result<Written, api::Error>, Failure>) -> Reply {
    let Written { json, verdict } = outcome.map_err(|failure| match failure {
        Failure::QueueFull => app.refuse(Refusal::QueueFull),
        Failure::Panicked => Problem::panicked(),
    })??;
    if let Some(verdict) = verdict {
        app.metrics.count_verdict(game, verdict.name());
    }
    let mut response = Response::new(json.into());
    response.headers_mut().insert(CONTENT_TYPE, const { HeaderValue::from_static("application/json") });
    Ok(response)
}
