//! A game route's entry in the OpenAPI document.

use utoipa::openapi::example::ExampleBuilder;
use utoipa::openapi::path::OperationBuilder;
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::{Content, ContentBuilder, Ref, RefOr, Required, ResponseBuilder, Schema, Type};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use crate::api::schema::build::{component, typed};
use crate::api::{Answer, DrawAnswer, Request};

/// The schemas that an operation refers to, by name.
pub type Schemas = Vec<(String, RefOr<Schema>)>;

/// An answer, as it goes over HTTP.
pub trait Output: Answer {
    const MEDIA_TYPE: &str;

    fn body_schema(schemas: &mut Schemas) -> RefOr<Schema>;
}

impl<A: Answer + ToSchema> Output for A {
    const MEDIA_TYPE: &str = "application/json";

    fn body_schema(schemas: &mut Schemas) -> RefOr<Schema> {
        refer_to::<A>(schemas)
    }
}

impl Output for DrawAnswer {
    const MEDIA_TYPE: &str = "image/svg+xml";

    fn body_schema(_: &mut Schemas) -> RefOr<Schema> {
        OpaqueText::schema()
    }
}

// Text of a media type that client generators do not know. OpenAPI Generator's Python and Kotlin throw on a plain
// string, and `format: binary` would make it a file even for those that can be told that it is text.
component!(OpaqueText => typed(Type::String).content_media_type("application/octet-stream"));

fn refer_to<Component: ToSchema>(schemas: &mut Schemas) -> RefOr<Schema> {
    schemas.push((Component::name().into(), Component::schema()));
    Component::schemas(schemas);
    Ref::from_schema_name(Component::name()).into()
}

pub fn with_body<R: Request + ToSchema>(schemas: &mut Schemas) -> OperationBuilder {
    // They are numbered, because the document sorts them by name and `/docs` shows the first.
    let examples = (1..).zip(R::DOCS.examples()).map(|(number, (title, body)): (u32, _)| {
        (format!("{number}. {title}"), ExampleBuilder::new().value(Some(body)).build())
    });
    let content = ContentBuilder::new().schema(Some(refer_to::<R>(schemas))).examples_from_iter(examples);
    let body = RequestBodyBuilder::new().content("application/json", content.build()).required(Some(Required::True));
    OperationBuilder::new().request_body(Some(body.build()))
}

pub fn with_query<R: IntoParams>(_: &mut Schemas) -> OperationBuilder {
    OperationBuilder::new().parameters(Some(R::into_params(|| None)).filter(|parameters| !parameters.is_empty()))
}

/// Adds the route's description and its answer.
pub fn describe<R: Request, A: Output>(operation: OperationBuilder, schemas: &mut Schemas) -> OperationBuilder {
    let content = Content::new(Some(A::body_schema(schemas)));
    let answer = ResponseBuilder::new().description(R::DOCS.answer).content(A::MEDIA_TYPE, content);
    operation.summary(Some(R::DOCS.summary)).description(Some(R::DOCS.description)).response("200", answer)
}
