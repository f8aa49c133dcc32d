//! The schema of a request, joined from the derived schemas of its groups of fields.

use utoipa::openapi::schema::{AnyOf, ObjectBuilder, SchemaType};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::route::Route;
use super::schema::build::{Node, closed_object};

/// Gives the request of a `POST` the schema of its body, and that of a `GET` its list of parameters.
macro_rules! describe_request {
    (POST $request:ty) => {
        impl utoipa::PartialSchema for $request {
            fn schema() -> $crate::api::schema::build::Node {
                $crate::api::request_schema::body::<Self>()
            }
        }

        impl utoipa::ToSchema for $request {
            fn schemas(schemas: &mut Vec<(String, $crate::api::schema::build::Node)>) {
                $crate::api::request_schema::referenced::<Self>(schemas);
            }
        }
    };
    (GET $request:ty) => {
        impl utoipa::IntoParams for $request {
            fn into_params(
                place: impl Fn() -> Option<utoipa::openapi::path::ParameterIn>,
            ) -> Vec<utoipa::openapi::path::Parameter> {
                <Self as $crate::api::request::FromFields>::Subject::into_params(place)
            }
        }
    };
}
pub(crate) use describe_request;

/// One flat object, which admits no other field.
pub fn body<R>() -> Node
where
    R: Route<Subject: PartialSchema, Task: PartialSchema, Limits: PartialSchema>,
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
        .description(Some(R::DOCS.body))
        .examples(R::DOCS.examples().take(1).map(|(_, example)| example))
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
pub fn referenced<R: Route<Subject: ToSchema, Task: ToSchema>>(schemas: &mut Vec<(String, Node)>) {
    R::Subject::schemas(schemas);
    R::Task::schemas(schemas);
}
