//! Takes any game route's request through the pool to its response.

use std::ops::ControlFlow::{Break, Continue};

use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::Response;

use super::incoming::Incoming;
use super::operation::Output;
use crate::api::route::Work;
use crate::api::{self, Call, Cancel, Request, Solver};
use crate::http::error::HttpError;

/// One of the solver's functions.
pub type Function<R, A> = fn(&Solver, &R, &Call) -> Result<A, api::Error>;

/// `game` labels the verdict in the metrics.
pub async fn dispatch<R: Request, A: Output>(
    Incoming { app, arrived, input }: Incoming,
    game: &'static str,
    function: Function<R, A>,
) -> Result<Response, HttpError> {
    let answer = move |request: &R, call: &Call| -> Result<_, HttpError> {
        let answer = function(&app.solver, request, call)?;
        Ok((answer.status(), answer.into_body()))
    };
    // Quick work is done by the thread that reads it, since a second hand-over would cost more than the work.
    let first_step = app.pool.read(input.len(), move || -> Result<_, HttpError> {
        let request: R = input.read()?;
        let work = app.solver.work(&request);
        Ok(match work {
            Work::Search | Work::Deal { is_slow: true, .. } => (work, Continue(Box::new(request))),
            _ => (work, Break(answer(&request, &Call::new(arrived, Cancel::default()))?)),
        })
    });
    let (work, step) = first_step.await??;
    let (verdict, body) = match step {
        Break(answered) => answered,
        Continue(request) if work == Work::Search => {
            let time_limit = app.solver.time_limit(request.time_limit_ms())?;
            app.pool.search(arrived, time_limit, move |call| answer(&request, call)).await??
        }
        Continue(request) => app.pool.grade(move |call| answer(&request, call)).await?,
    };

    if let Some(verdict) = verdict {
        app.metrics.count_verdict(game, verdict.name());
    }
    let mut response = Response::new(body.into());
    response.headers_mut().insert(CONTENT_TYPE, const { HeaderValue::from_static(A::MEDIA_TYPE) });
    if let Work::Deal { is_seeded: true, .. } = work {
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("public, max-age=31536000, immutable"));
    }
    Ok(response)
}
