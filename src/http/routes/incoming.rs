//! What a client sent, before any of it is read.

use std::time::Instant;

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::header::CONTENT_ENCODING;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, Uri};

use super::body::Received;
use crate::api::{self, Request};
use crate::error::Cause;
use crate::http::app::App;
use crate::http::error::HttpError;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub struct Incoming {
    pub(super) app: &'static App,
    pub(super) arrived: Instant,
    pub(super) input: Input,
}

/// The body of a POST, or else the query.
pub(super) enum Input {
    Body { bytes: Bytes, looks_compressed: bool },
    Query(Uri),
}

impl FromRequestParts<&'static App> for Incoming {
    type Rejection = HttpError;

    async fn from_request_parts(http: &mut Parts, &app: &&'static App) -> Result<Self, HttpError> {
        let Received { arrived, body } = http.extensions.remove().expect("`body::receive` wraps every route");
        if http.method != Method::POST {
            return Ok(Self { app, arrived, input: Input::Query(http.uri.clone()) });
        }
        if let Some((name, _)) = form_urlencoded::parse(http.uri.query().unwrap_or_default().as_bytes()).next() {
            return Err(api::Error::from(Cause::UnexpectedQuery { name: name.as_ref().into() }).into());
        }
        let bytes = body.map_err(|refusal| app.metrics.refuse(refusal))?;
        let looks_compressed = says_compressed(&http.headers) || bytes.starts_with(&GZIP_MAGIC);
        Ok(Self { app, arrived, input: Input::Body { bytes, looks_compressed } })
    }
}

pub(super) fn says_compressed(headers: &HeaderMap) -> bool {
    headers.get_all(CONTENT_ENCODING).iter().any(|encoding| {
        let encoding = encoding.to_str().unwrap_or_default().to_ascii_lowercase();
        !["", "identity", "utf-8", "utf8"].contains(&encoding.as_str())
    })
}

impl Input {
    pub fn len(&self) -> usize {
        match self {
            Self::Body { bytes, .. } => bytes.len(),
            Self::Query(uri) => uri.query().map_or(0, str::len),
        }
    }

    pub fn read<R: Request>(&self) -> Result<R, HttpError> {
        match self {
            // Some clients put a charset in Content-Encoding, so the header alone does not make a body wrong.
            Self::Body { bytes, looks_compressed } => api::from_json(bytes).map_err(|error| {
                if *looks_compressed && error.status() == 400 { HttpError::compressed() } else { error.into() }
            }),
            Self::Query(uri) => Ok(api::from_query(uri.query().unwrap_or_default())?),
        }
    }
}
