//! Joins the derived schemas of a request's groups of fields.

use serde_json::Value;
use utoipa::openapi::schema::{AnyOf, ObjectBuilder, SchemaType};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::build::Node;
use super::build::closed_object;
use crate::api::request::Sealed;

/// One flat object, which admits no other field.
pub fn body<R>(description: &str, example: Value) -> Node
where
    R: Sealed<Subject: PartialSchema, Task: PartialSchema, Limits: PartialSchema>,
{
    let groups = [R::Subject::schema(), R::Task::schema(), R::Limits::schema()];
    let properties = groups.into_iter().flat_map(|group| match group {
        RefOr::T(Schema::Object(object)) => object.properties,
        _ => unreachable!("a group of fields is a plain struct"),
    });
    let about = "Ignored. It lets another route's whole answer be sent as the body.";
    let any_value = || ObjectBuilder::new().schema_type(SchemaType::AnyValue).description(Some(about)).into();
    let ignored = R::IGNORED.iter().map(|&name| (name.to_owned(), any_value()));
    closed_object(properties.map(|(name, schema)| (name, described_at_top(without_format(schema)))).chain(ignored))
        .description(Some(description))
        .examples([example])
        .into()
}

/// utoipa says that a `u64` is an `int64`, but any whole number is taken.
fn without_format(mut property: Node) -> Node {
    if let RefOr::T(Schema::Object(object)) = &mut property {
        object.format = None;
    }
    property
}

/// utoipa describes an optional reference inside its choices, where viewers and generators do not look.
fn described_at_top(property: Node) -> Node {
    let RefOr::T(Schema::OneOf(mut choices)) = property else { return property };
    let description = choices.items.iter_mut().find_map(|choice| match choice {
        RefOr::Ref(reference) => Some(std::mem::take(&mut reference.description)),
        RefOr::T(_) => None,
    });
    Schema::AnyOf(AnyOf { items: choices.items, description, ..AnyOf::new() }).into()
}

/// Adds the schemas that the body refers to.
pub fn referenced<R: Sealed<Subject: ToSchema, Task: ToSchema>>(schemas: &mut Vec<(String, Node)>) {
    R::Subject::schemas(schemas);
    R::Task::schemas(schemas);
}
