//! Causes and warnings in JSON, and their schemas, which stay open to new kinds.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use utoipa::openapi::schema::{ArrayBuilder, Object, ObjectBuilder};
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::build::{Node, any_of, collect, named, string, union};
use crate::error::{Cause, Expected, Location, Warning};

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
#[derive(Serialize, ToSchema)]
#[allow(dead_code, reason = "only its schema is used")]
pub struct Warnings {
    /// Sentences that say how the input was read.
    #[schema(required = false)]
    warnings: Vec<String>,
    /// For each of `warnings`, the same as data.
    #[schema(required = false)]
    warning_causes: Vec<WarningCause>,
}

#[derive(Serialize)]
enum WarningCause {}

impl PartialSchema for WarningCause {
    fn schema() -> Node {
        one_kind::<Warning>("How the input was read: a stable `kind`, and the values that the warning mentions.")
    }
}

impl ToSchema for WarningCause {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        collect_kinds::<Warning>(schemas);
    }
}

pub enum ErrorCause {}

impl PartialSchema for ErrorCause {
    fn schema() -> Node {
        one_kind::<Cause>("Why the input was refused: a stable `kind`, and the values that `detail` mentions.")
    }
}

impl ToSchema for ErrorCause {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        collect_kinds::<Cause>(schemas);
    }
}

fn one_kind<Kinds: ToSchema>(about: &str) -> Node {
    let about = format!("{about} Each kind has a schema whose name starts with `{}`.", Kinds::name());
    union(kinds::<Kinds>().map(|(name, _)| Ref::from_schema_name(name).into()), &about, [])
}

fn collect_kinds<Kinds: ToSchema>(schemas: &mut Vec<(String, Node)>) {
    schemas.extend(kinds::<Kinds>());
    Kinds::schemas(schemas);
    collect::<Location>(schemas);
}

/// A schema for each kind, such as `CauseNoPegs`, and a last one that admits the kinds of later releases.
fn kinds<Kinds: ToSchema>() -> impl Iterator<Item = (String, Node)> {
    let RefOr::T(Schema::OneOf(kinds)) = Kinds::schema() else { unreachable!("a tagged enum is a choice of objects") };
    let known = kinds.items.into_iter().map(|kind| match kind {
        RefOr::T(Schema::Object(kind)) => (pascal_case(tag(&kind)), kind),
        _ => unreachable!("each kind is an object"),
    });
    let other = ObjectBuilder::new()
        .description(Some("A kind that a later release has added. Show the sentence that comes with it."))
        .property("kind", string())
        .required("kind");
    let all = known.chain([("Other".into(), other.build())]);
    all.map(|(name, kind)| (format!("{}{name}", Kinds::name()), completed(kind)))
}

fn tag(kind: &Object) -> &str {
    let RefOr::T(Schema::Object(tag)) = &kind.properties["kind"] else { unreachable!("a tag is written in place") };
    tag.enum_values.iter().flatten().find_map(|name| name.as_str()).expect("a tag has one value")
}

fn pascal_case(snake_case: &str) -> String {
    snake_case.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// Any kind may have `places`, and `Expected` may gain values.
fn completed(mut kind: Object) -> Node {
    for property in kind.properties.values_mut().filter(|property| **property == named::<Expected>()) {
        *property = any_of([named::<Expected>(), string()]);
    }
    let places = ArrayBuilder::new().items(named::<Location>()).description(Some("Where in the input it is."));
    kind.properties.entry("places".into()).or_insert(places.into());
    Schema::Object(kind).into()
}
