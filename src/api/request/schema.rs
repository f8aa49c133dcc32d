//! OpenAPI schemas of requests, made from their lists of fields.
//!
//! A schema admits all that the readers do. It cannot state the rules of a game, so it admits more as well.

use serde_json::{Value, json};
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::schema::{AdditionalProperties, AnyOfBuilder, ArrayBuilder, ObjectBuilder, SchemaType, Type};
use utoipa::openapi::{Ref, RefOr, Required, Schema};

use super::fields::{self, Field, Form};

type Node = RefOr<Schema>;

/// Implements `ToSchema` for a request that is sent as a body.
macro_rules! body_schema {
    ($request:ty, $about:literal, $example:tt) => {
        impl utoipa::PartialSchema for $request {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $crate::api::request::schema::body(Self::FIELDS, $about, serde_json::json!($example))
            }
        }

        impl utoipa::ToSchema for $request {
            fn schemas(schemas: &mut Vec<(String, utoipa::openapi::RefOr<utoipa::openapi::Schema>)>) {
                schemas.extend($crate::api::request::schema::shared_forms());
            }
        }
    };
}

/// Implements `IntoParams` for a request that is sent as a query.
macro_rules! query_schema {
    ($request:ty) => {
        impl utoipa::IntoParams for $request {
            fn into_params(
                _: impl Fn() -> Option<utoipa::openapi::path::ParameterIn>,
            ) -> Vec<utoipa::openapi::path::Parameter> {
                $crate::api::request::schema::parameters(Self::FIELDS)
            }
        }
    };
}

pub(crate) use {body_schema, query_schema};

pub(crate) fn body(known: &'static [&[Field]], about: &str, example: Value) -> Node {
    let properties = fields::all(known).map(|field| (field.name, property(field)));
    closed_object(properties).description(Some(about)).examples([example]).into()
}

pub(crate) fn parameters(known: &'static [&[Field]]) -> Vec<Parameter> {
    let parameter = |field: &Field| {
        let schema = match field.form {
            Form::Flag => typed([Type::Boolean]),
            Form::Whole => typed([Type::Integer]).minimum(Some(0)),
            Form::Text(example) => typed([Type::String]).examples([example]),
            _ => typed([Type::String]),
        };
        let parameter = ParameterBuilder::new().name(field.name).parameter_in(ParameterIn::Query);
        parameter.required(Required::False).description(Some(field.about)).schema(Some(schema)).build()
    };
    fields::all(known).map(parameter).collect()
}

fn property(field: &Field) -> Node {
    let plain = |schema: ObjectBuilder| schema.description(Some(field.about)).into();
    let shared = match field.form {
        Form::Flag => return plain(typed([Type::Boolean, Type::Null])),
        Form::Whole => return plain(typed([Type::Integer, Type::Null]).minimum(Some(0))),
        Form::Text(example) => return plain(typed([Type::String, Type::Null]).examples([example])),
        Form::Ignored => return plain(ObjectBuilder::new().schema_type(SchemaType::AnyValue)),
        Form::Layout => "LayoutInput",
        Form::TowerMoves => "TowerMovesInput",
        Form::Hole => "HoleInput",
        Form::Holes => "HolesInput",
        Form::Diagram => "DiagramInput",
        Form::Symbols => "SymbolsInput",
        Form::PegMoves => "PegMovesInput",
    };
    documented([named(shared), null()], field.about, [])
}

/// The schemas that [`property`] refers to.
pub(crate) fn shared_forms() -> impl Iterator<Item = (String, Node)> {
    tower_forms().into_iter().chain(peg_forms()).map(|(name, schema)| (name.to_owned(), schema))
}

fn tower_forms() -> [(&'static str, Node); 3] {
    let tile = || named("TileInput");
    let number = || typed([Type::Integer, Type::Null]).into();
    let pick =
        closed_object([("tile", tile()), ("column", number()), ("end", typed([Type::String, Type::Null]).into())]);
    let picks = pair(any_of([pick.required("tile").into(), tile()]));
    let full_move = closed_object([("pips", number()), ("tiles", picks.clone())]).required("tiles");
    [
        (
            "TileInput",
            documented(
                [pair(scalar()), scalar()],
                "A domino, upper half first: `[6, 3]`, or two digits with a dash, `:`, `|`, `/` or nothing between.",
                [json!([6, 3]), json!("6-3")],
            ),
        ),
        (
            "LayoutInput",
            documented(
                [list(any_of([list(any_of([tile(), null()])), string()])), string()],
                "Lines of tiles. A line is an array, or a string of tiles parted by spaces, tabs, commas or \
                 semicolons. The whole may be one string of several lines. `.` or `null` is a removed tile.",
                [json!(["1-0 0-0 2-1", "1-1 0-2 2-2"])],
            ),
        ),
        (
            "TowerMovesInput",
            documented(
                [list(any_of([full_move.into(), picks, string()])), string()],
                "Moves as solve returns them, or text: two tiles a move, either way up, with commas, semicolons or \
                 line breaks between moves.",
                [json!("1-0 1-1, 0-0 0-2")],
            ),
        ),
    ]
}

fn peg_forms() -> [(&'static str, Node); 5] {
    let hole = || named("HoleInput");
    let cell = || typed([Type::String, Type::Integer, Type::Boolean, Type::Null]).into();
    let symbol = || typed([Type::String, Type::Integer, Type::Boolean]).into();
    let symbols = closed_object([("peg", symbol()), ("hole", symbol()), ("off", cell())]);
    let jump = closed_object([("from", hole()), ("over", any_of([hole(), null()])), ("to", hole())]);
    [
        (
            "HoleInput",
            documented(
                [scalar(), pair(scalar())],
                "A hole. `\"d4\"` is always algebraic. `[4, 4]` and `\"4,4\"` are always the row from the bottom and \
                 the column from the left. A bare number is read in `notation`.",
                [json!("44"), json!("d4"), json!([4, 4])],
            ),
        ),
        (
            "HolesInput",
            documented(
                [list(hole()), scalar()],
                "An array in which each item is a whole hole, or one string of holes parted by spaces or commas.",
                [json!(["44", "45"])],
            ),
        ),
        (
            "DiagramInput",
            documented(
                [list(string()), list(list(cell())), string()],
                "A drawn board: an array of rows, one string with a line a row, or a matrix. Write `x` for a peg, \
                 `.` for an empty hole and a space for no hole; many other symbols are understood.",
                [json!(["  ...", "  .x.", "..xxx..", "...x...", "...x...", "  ...", "  ..."])],
            ),
        ),
        ("SymbolsInput", symbols.required("peg").required("hole").examples([json!({"peg": "o", "hole": "."})]).into()),
        (
            "PegMovesInput",
            documented(
                [list(any_of([jump.required("from").required("to").into(), pair(hole()), string()])), string()],
                "Jumps as solve returns them, or text with any dash or arrow, chains and line numbers.",
                [json!("64-44 56-54 75-73-53")],
            ),
        ),
    ]
}

fn typed<const N: usize>(types: [Type; N]) -> ObjectBuilder {
    let schema_type = if N == 1 { SchemaType::new(types[0].clone()) } else { SchemaType::from_iter(types) };
    ObjectBuilder::new().schema_type(schema_type)
}

fn string() -> Node {
    typed([Type::String]).into()
}

fn scalar() -> Node {
    typed([Type::String, Type::Integer]).into()
}

fn null() -> Node {
    typed([Type::Null]).into()
}

fn named(name: &str) -> Node {
    Ref::from_schema_name(name).into()
}

fn list(item: Node) -> Node {
    ArrayBuilder::new().items(item).into()
}

fn pair(item: Node) -> Node {
    ArrayBuilder::new().items(item).min_items(Some(2)).max_items(Some(2)).into()
}

fn closed_object(properties: impl IntoIterator<Item = (&'static str, Node)>) -> ObjectBuilder {
    let object = ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)));
    properties.into_iter().fold(object, |object, (name, schema)| object.property(name, schema))
}

fn alternatives<const N: usize>(choices: [Node; N]) -> AnyOfBuilder {
    choices.into_iter().fold(AnyOfBuilder::new(), AnyOfBuilder::item)
}

fn any_of<const N: usize>(choices: [Node; N]) -> Node {
    Schema::AnyOf(alternatives(choices).build()).into()
}

fn documented<const N: usize, const M: usize>(choices: [Node; N], about: &str, examples: [Value; M]) -> Node {
    Schema::AnyOf(alternatives(choices).description(Some(about)).examples(examples).build()).into()
}
