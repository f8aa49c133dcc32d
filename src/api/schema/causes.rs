//! Causes and warnings in JSON, and their schemas.
//!
//! Client generators fail on a choice among objects. So each is one object, with a `kind` and every value that any kind
//! has, and its description lists the kinds.

use serde::Serializer;
use serde::ser::SerializeStruct;
use utoipa::ToSchema;
use utoipa::openapi::schema::{ArrayItems, KnownFormat, Object, ObjectBuilder, SchemaFormat, SchemaType, Type};
use utoipa::openapi::{RefOr, Schema};

use super::build::{Node, component, list, named, string, typed};
use crate::error::{Cause, Location, QUOTED, TileSchema, Warning};

/// The kinds that only the command line or the Rust library gives.
const NOT_FROM_A_ROUTE: [&str; 6] =
    ["not_text", "empty_input", "json_lines", "text_before_json", "notation_conflict", "not_algebraic"];

/// Writes the two fields that [`Warnings`] describes, or none.
pub fn as_warnings<S: Serializer>(warnings: &[Warning], serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Warnings", 2)?;
    if !warnings.is_empty() {
        fields.serialize_field("warnings", &warnings.iter().map(Warning::to_string).collect::<Vec<_>>())?;
        fields.serialize_field("warning_causes", warnings)?;
    }
    fields.end()
}

/// Present if the input could have been meant another way, or part of it was skipped.
#[derive(ToSchema)]
#[allow(dead_code, reason = "only its schema is used")]
pub struct Warnings {
    /// Sentences that say how the input was read.
    #[schema(required = false)]
    warnings: Vec<String>,
    /// For each of `warnings`, the same as data.
    #[schema(required = false)]
    warning_causes: Vec<WarningCause>,
}

component!(WarningCause, using Location => any_kind::<Warning>("How the input was read"));

component!(ErrorCause, using Location, TileSchema => any_kind::<Cause>("Why the input was refused"));

fn any_kind<Kinds: ToSchema>(about: &str) -> Node {
    let mut description = format!(
        "{about}: a stable `kind`, and the values that its sentence mentions. For a kind that a later release has added, \
         show the sentence. A piece of the input is cut off with `…` after {QUOTED} characters, and is the user's own \
         text, so show it as text.\n"
    );
    let places = list(named::<Location>()).description(Some("Where in the input it is."));
    let mut all = ObjectBuilder::new().property("kind", string()).required("kind").property("places", places).build();
    for kind in kinds::<Kinds>().filter(|kind| !NOT_FROM_A_ROUTE.contains(&tag(kind))) {
        let mut line = format!("\n- **{}**", tag(&kind));
        for (name, value) in kind.properties.iter().filter(|(name, _)| !["kind", "places"].contains(&name.as_str())) {
            line += &format!(" `{name}`");
            let value = plain(value);
            let shared = all.properties.entry(name.clone()).or_insert(value.clone());
            if *shared != value {
                *shared = ObjectBuilder::new()
                    .schema_type(SchemaType::AnyValue)
                    .description(Some("Its type depends on the kind."))
                    .into();
            }
        }
        description += &format!("{line}: {}", kind.description.unwrap_or_default().replace('\n', " "));
    }
    ObjectBuilder::from(all).description(Some(description)).into()
}

fn kinds<Kinds: ToSchema>() -> impl Iterator<Item = Object> {
    let RefOr::T(Schema::OneOf(kinds)) = Kinds::schema() else { unreachable!("a tagged enum is a choice of objects") };
    kinds.items.into_iter().map(|kind| match kind {
        RefOr::T(Schema::Object(kind)) => kind,
        _ => unreachable!("each kind is an object"),
    })
}

fn tag(kind: &Object) -> &str {
    let RefOr::T(Schema::Object(tag)) = &kind.properties["kind"] else { unreachable!("a tag is written in place") };
    tag.enum_values.iter().flatten().find_map(|name| name.as_str()).expect("a tag has one value")
}

/// Drops the small differences between values of one name: the widths of numbers, and the names of strings.
fn plain(value: &Node) -> Node {
    match value {
        RefOr::Ref(_) if *value != named::<TileSchema>() => string(),
        RefOr::T(Schema::Array(array)) if let ArrayItems::RefOrSchema(item) = &array.items => list(plain(item)).into(),
        RefOr::T(Schema::Object(object)) if object.schema_type == SchemaType::new(Type::Integer) => {
            typed(Type::Integer).format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64))).into()
        }
        _ => value.clone(),
    }
}
