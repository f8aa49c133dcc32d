//! A file held in memory, served with a validator and, if the client takes it, compressed.

use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::sync::OnceLock;

use axum::body::{Body, Bytes};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH,
    REFERRER_POLICY, VARY,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::Response;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::http::pool::Pool;

pub struct Asset {
    bytes: Bytes,
    content_type: String,
    policy: &'static str,
    tag: String,
    /// Made once, when first asked for: compressing for each request would be a cheap way to load the server.
    /// `None` if it is no smaller.
    gzipped: OnceLock<Option<Bytes>>,
}

impl Asset {
    /// `name` gives the content type, and `policy` is the Content-Security-Policy.
    pub fn new(name: &str, bytes: impl Into<Bytes>, policy: &'static str) -> Self {
        let bytes = bytes.into();
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        let content_type = match mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream") {
            "text/x-yaml" => "application/yaml".into(),
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.into(),
        };
        Self { bytes, content_type, policy, tag: format!("\"{:016x}\"", hasher.finish()), gzipped: OnceLock::new() }
    }

    pub async fn respond(&'static self, request: &HeaderMap, pool: &Pool) -> Response {
        let response = Response::builder()
            // Weak, because the plain and the compressed form share it.
            .header(ETAG, format!("W/{}", self.tag))
            .header(CACHE_CONTROL, "no-cache")
            .header(VARY, "accept-encoding")
            .header(CONTENT_SECURITY_POLICY, self.policy)
            .header(REFERRER_POLICY, "no-referrer");
        let response =
            if items(request, IF_NONE_MATCH).any(|tag| tag == "*" || tag.trim_start_matches("W/") == self.tag) {
                response.status(StatusCode::NOT_MODIFIED).body(Body::empty())
            } else if accepts_gzip(request)
                && let Some(gzipped) = self.gzipped(pool).await
            {
                response.header(CONTENT_TYPE, &self.content_type).header(CONTENT_ENCODING, "gzip").body(gzipped.into())
            } else {
                response.header(CONTENT_TYPE, &self.content_type).body(self.bytes.clone().into())
            };
        response.expect("these header values are valid")
    }

    async fn gzipped(&'static self, pool: &Pool) -> Option<Bytes> {
        if self.gzipped.get().is_none() {
            pool.chore(|| self.gzipped.get_or_init(|| gzip(&self.bytes))).await.ok()?;
        }
        self.gzipped.get()?.clone()
    }
}

fn gzip(bytes: &[u8]) -> Option<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok().filter(|gzipped| gzipped.len() < bytes.len()).map(Bytes::from)
}

/// The items of a header that is a comma-separated list.
fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).iter().filter_map(|value| value.to_str().ok()).flat_map(|list| list.split(',')).map(str::trim)
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    items(request, ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, number)| number.trim().parse::<f32>().ok());
        coding.trim().eq_ignore_ascii_case("gzip") && weight.is_some_and(|weight| weight > 0.0)
    })
}
