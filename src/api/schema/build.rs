//! Building blocks for the OpenAPI schemas that utoipa cannot derive.

use utoipa::ToSchema;
use utoipa::openapi::schema::{AdditionalProperties, ArrayBuilder, Object, ObjectBuilder, SchemaType, Type};
use utoipa::openapi::{Ref, RefOr, Schema};

pub type Node = RefOr<Schema>;

/// Declares a type that stands for a named schema: `Name, using Those, It, RefersTo => schema`.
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

pub fn typed(kind: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

pub fn string() -> Node {
    typed(Type::String).into()
}

pub fn list(item: Node) -> ArrayBuilder {
    ArrayBuilder::new().items(item)
}

/// `prefixItems` makes it a tuple in TypeScript, and `items` serves the generators that know no tuples.
pub fn pair<Component: ToSchema>() -> ArrayBuilder {
    // utoipa takes no reference here, but writes a schema's extensions as they are.
    let mut reference = Object::with_type(SchemaType::AnyValue);
    let location = Ref::from_schema_name(Component::name()).ref_location;
    reference.extensions.get_or_insert_default().insert("$ref".into(), location.into());
    let half = Schema::Object(reference);
    list(named::<Component>()).prefix_items([half.clone(), half]).min_items(Some(2)).max_items(Some(2))
}

/// An object that admits no other field.
pub fn closed_object(properties: impl IntoIterator<Item = (impl Into<String>, Node)>) -> ObjectBuilder {
    let object = ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)));
    properties.into_iter().fold(object, |object, (name, schema)| object.property(name, schema))
}
