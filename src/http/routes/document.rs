//! The parts of the OpenAPI document that belong to no single route.

use utoipa::openapi::path::Operation;
use utoipa::openapi::{Content, HeaderBuilder, Object, OpenApi, Ref, Response, ResponseBuilder, Type};

use crate::api::{Code, Error};
use crate::error::Cause;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Solitaire solver", description = include_str!("introduction.md")),
    // Relative to the document, so that it also holds behind a proxy that adds a prefix.
    servers((url = ".", description = "Where this document is served.")),
    tags(
        (name = "tower", description = "A domino patience: remove open tiles in matching pairs until none is left."),
        (name = "peg", description = "Peg solitaire, on named boards and drawn ones."),
        (name = "operations", description = "Probes and metrics."),
    ),
    components(schemas(Error))
)]
struct FrontMatter;

/// An error's code, its name among the document's components, and its description.
type Failure = (Code, &'static str, &'static str);

const BAD_REQUEST: Failure = (Code::BadQuery, "BadRequest", "The JSON, the query or the HTTP message cannot be used.");
const SLOW: Failure = (Code::SlowRequest, "SlowRequest", "The request arrived too slowly.");
const LARGE_BODY: Failure = (Code::TooLarge, "TooLarge", "The body is over 64 KiB.");
const COMPRESSED: Failure = (Code::UnsupportedEncoding, "Compressed", "The body is compressed.");
const INVALID: Failure = (Code::InvalidRequest, "Invalid", "The body is JSON, but not a valid request.");
const LARGE_HEAD: Failure = (Code::HeadersTooLarge, "HeadersTooLarge", "The URL and headers are over 16 KiB.");
const INTERNAL: Failure = (Code::Internal, "Internal", "A fault in the server, which ends this request alone.");
const CODED: Failure =
    (Code::UnsupportedTransferCoding, "UnknownCoding", "The Transfer-Encoding is not plain chunked.");
const BUSY: Failure = (Code::Busy, "Busy", "The server is full, starting or stopping. Send the request again later.");

const OF_A_BODY: &[Failure] = &[BAD_REQUEST, SLOW, LARGE_BODY, COMPRESSED, INVALID, LARGE_HEAD, INTERNAL, CODED, BUSY];
const OF_A_QUERY: &[Failure] = &[BAD_REQUEST, SLOW, LARGE_HEAD, INTERNAL, BUSY];

pub fn front_matter() -> OpenApi {
    let mut document = <FrontMatter as utoipa::OpenApi>::openapi();
    // The macro writes an empty one when the package names none.
    document.info.license.take_if(|license| license.name.is_empty());
    // No route needs a key or a login.
    document.security = Some(Vec::new());
    document
}

/// Adds the errors that each route can give, and writes the document out.
pub fn to_yaml(mut document: OpenApi) -> String {
    for item in document.paths.paths.values_mut() {
        if let Some(post) = &mut item.post {
            refer(post, OF_A_BODY);
        }
        if let Some(get) = &mut item.get {
            refer(get, OF_A_QUERY);
        }
    }
    let shared = OF_A_BODY.iter().map(|&failure| (failure.1.into(), describe(failure).into()));
    document.components.get_or_insert_default().responses.extend(shared);
    let yaml = document.to_yaml().expect("the document is plain data");
    // YAML 1.1 readers, PyYAML among them, take a bare `off` for false.
    let yaml = yaml.replace("  off:\n", "  'off':\n");
    format!("# Generated from the code. To write it again: UPDATE_OPENAPI=1 cargo test --test http openapi\n{yaml}")
}

fn refer(operation: &mut Operation, failures: &[Failure]) {
    for &failure in failures {
        let status = example(failure).status().to_string();
        operation.responses.responses.insert(status, Ref::from_response_name(failure.1).into());
    }
}

/// Without one of its own, every status would show the example of the schema, which is a 422.
fn example((code, _, description): Failure) -> Error {
    match code {
        Code::BadQuery => Cause::QueryNotUtf8.into(),
        Code::InvalidRequest => Error::of("moves", Cause::NoMoves),
        _ => Error::new(code, description),
    }
}

fn describe(failure: Failure) -> Response {
    let mut problem = Content::new(Some(Ref::from_schema_name("Problem")));
    problem.example = Some(serde_json::json!(example(failure)));
    let mut response = ResponseBuilder::new().description(failure.2).content("application/problem+json", problem);
    if failure == BUSY {
        let seconds =
            HeaderBuilder::new().schema(Some(Object::with_type(Type::Integer))).description(Some("Seconds to wait."));
        response = response.header("Retry-After", seconds.build());
    }
    response.build()
}
