//! Building blocks for the OpenAPI schemas that utoipa cannot derive.

use serde_json::Value;
use utoipa::ToSchema;
use utoipa::openapi::schema::{
    AdditionalProperties, AnyOfBuilder, ArrayBuilder, Object, ObjectBuilder, SchemaType, Type,
};
use utoipa::openapi::{Ref, RefOr, Schema};

pub type Node = RefOr<Schema>;

/// Declares a type that stands for a named schema: `Name, using Those, It, RefersTo => schema`.
///
/// An object or an enum inside a union needs such a name, or generators make classes for it that cannot be imported.
macro_rules! component {
    ($name:ident $(, using $($used:ty),+)? => $schema:expr) => {
        pub enum $name {}

        impl utoipa::PartialSchema for $name {
            fn schema() -> $crate::api::schema::build::Node {
                $schema.into()
            }
        }

        impl utoipa::ToSchema for $name {
            $(fn schemas(schemas: &mut Vec<(String, $crate::api::schema::build::Node)>) {
                $($crate::api::schema::build::collect::<$used>(schemas);)+
            })?
        }
    };
}
pub(crate) use component;

/// Adds a named schema, and those that it refers to.
pub fn collect<Component: ToSchema>(schemas: &mut Vec<(String, Node)>) {
    schemas.push((Component::name().into(), Component::schema()));
    Component::schemas(schemas);
}

pub fn named<Component: ToSchema>() -> Node {
    Ref::from_schema_name(Component::name()).into()
}

pub fn typed<const N: usize>(types: [Type; N]) -> ObjectBuilder {
    let schema_type = if N == 1 { SchemaType::new(types[0].clone()) } else { SchemaType::from_iter(types) };
    ObjectBuilder::new().schema_type(schema_type)
}

pub fn string() -> Node {
    typed([Type::String]).into()
}

pub fn null() -> Node {
    typed([Type::Null]).into()
}

pub fn list(item: Node) -> Node {
    ArrayBuilder::new().items(item).into()
}

/// `prefixItems` makes it a tuple in TypeScript, and `items` serves the generators that know no tuples.
pub fn pair(item: Node) -> ArrayBuilder {
    let half = match item.clone() {
        RefOr::T(schema) => schema,
        // utoipa takes no reference here, but writes a schema's extensions as they are.
        RefOr::Ref(reference) => {
            let mut only_reference = Object::with_type(SchemaType::AnyValue);
            only_reference.extensions.get_or_insert_default().insert("$ref".into(), reference.ref_location.into());
            Schema::Object(only_reference)
        }
    };
    ArrayBuilder::new().items(item).prefix_items([half.clone(), half]).min_items(Some(2)).max_items(Some(2))
}

/// An object that admits no other field.
pub fn closed_object(properties: impl IntoIterator<Item = (impl Into<String>, Node)>) -> ObjectBuilder {
    let object = ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)));
    properties.into_iter().fold(object, |object, (name, schema)| object.property(name, schema))
}

pub fn any_of(choices: impl IntoIterator<Item = Node>) -> Node {
    Schema::AnyOf(alternatives(choices).build()).into()
}

/// Like [`any_of`], with a description and examples.
pub fn union(choices: impl IntoIterator<Item = Node>, about: &str, examples: impl IntoIterator<Item = Value>) -> Node {
    Schema::AnyOf(alternatives(choices).description(Some(about)).examples(examples).build()).into()
}

fn alternatives(choices: impl IntoIterator<Item = Node>) -> AnyOfBuilder {
    choices.into_iter().fold(AnyOfBuilder::new(), AnyOfBuilder::item)
}
