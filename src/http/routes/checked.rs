//! From an HTTP request to a checked one, and from there to a response.

use std::time::Instant;

use axum::extract::FromRequestParts;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method};
use axum::response::{IntoResponse, Response};

use super::body::Received;
use crate::api::{self, Answer, Call, Cancel, DrawAnswer, Solver};
use crate::error::Cause;
use crate::http::app::App;
use crate::http::error::HttpError;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub type Reply = Result<Response, HttpError>;

/// One of the solver's functions.
type Work<R, A> = fn(&Solver, &R, &Call) -> Result<A, api::Error>;

/// A request read from the body of a POST, or else from the query.
pub struct Checked<R> {
    request: R,
    app: &'static App,
    arrived: Instant,
}

impl<R: api::Request> FromRequestParts<&'static App> for Checked<R> {
    type Rejection = HttpError;

    async fn from_request_parts(http: &mut Parts, &app: &&'static App) -> Result<Self, HttpError> {
        let Received { arrived, body } = http.extensions.remove().expect("`body::receive` wraps every route");
        let query = http.uri.query().unwrap_or_default();
        if http.method != Method::POST {
            return Ok(Self { request: api::from_query(query)?, app, arrived });
        }
        if let Some((name, _)) = form_urlencoded::parse(query.as_bytes()).next() {
            return Err(api::Error::from(Cause::UnexpectedQuery { name: name.as_ref().into() }).into());
        }
        let body = body.map_err(|refusal| app.metrics.refuse(refusal))?;
        // Some clients put a charset in Content-Encoding, so the header alone does not make a body wrong.
        let request = api::from_json(&body).map_err(|error| {
            let mut encodings = http.headers.get_all(CONTENT_ENCODING).iter();
            let is_compressed = encodings.any(is_compression) || body.starts_with(&GZIP_MAGIC);
            if is_compressed && error.status() == 400 { HttpError::compressed() } else { error.into() }
        })?;
        Ok(Self { request, app, arrived })
    }
}

fn is_compression(encoding: &HeaderValue) -> bool {
    let encoding = encoding.to_str().unwrap_or_default().to_ascii_lowercase();
    !["", "identity", "utf-8", "utf8"].contains(&encoding.as_str())
}

impl<R: api::Request> Checked<R> {
    /// For work that takes microseconds, which is less than handing it to another thread would.
    /// `game` labels its verdict in the metrics.
    pub fn inline<A: Answer>(self, game: &'static str, work: Work<R, A>) -> Reply {
        let answer = work(&self.app.solver, &self.request, &Call::new(self.arrived, Cancel::default()))?;
        Ok(respond(self.app, game, answer))
    }

    /// For work that may take until the request's time limit.
    pub async fn search<A: Answer>(self, game: &'static str, work: Work<R, A>) -> Reply {
        if self.app.solver.is_look_up(&self.request) {
            return self.inline(game, work);
        }
        let Self { request, app, arrived } = self;
        let time_limit = app.solver.time_limit(&request)?;
        let answer = app.pool.search(arrived, time_limit, move |call| work(&app.solver, &request, call)).await??;
        Ok(respond(app, game, answer))
    }

    /// For a picture, which can take some milliseconds to write.
    pub async fn draw(self, work: Work<R, DrawAnswer>) -> Reply {
        let Self { request, app, .. } = self;
        let answer = app.pool.quick_turn().await.run(move || work(&app.solver, &request, &Call::default())).await??;
        Ok(([(CONTENT_TYPE, "image/svg+xml")], answer.svg).into_response())
    }

    /// For a deal, which may be cached for good if it was asked for by its seed.
    pub async fn deal<A: Answer>(self, game: &'static str, work: Work<R, A>) -> Reply {
        let (pool, is_seeded) = (&self.app.pool, self.request.is_seeded());
        let turn = if self.request.is_graded_deal() { pool.grading_turn().await? } else { pool.quick_turn().await };
        let response = turn.run(move || self.inline(game, work)).await??;
        Ok((is_seeded.then_some([(CACHE_CONTROL, "public, max-age=31536000, immutable")]), response).into_response())
    }
}

fn respond(app: &App, game: &'static str, answer: impl Answer) -> Response {
    if let Some(verdict) = answer.status() {
        app.metrics.count_verdict(game, verdict.name());
    }
    let mut response = Response::new(answer.into_json().into());
    response.headers_mut().insert(CONTENT_TYPE, const { HeaderValue::from_static("application/json") });
    response
}
