//! What the Tower's routes take.

use super::answers::difficulty_name;
use super::plain;
use crate::api::request::schema::{body_schema, query_schema};
use crate::api::request::{self, Allowance, Described, Field, Fields, Form};
use crate::api::{Error, Request, seed};
use crate::tower::notation::{self, Direction, WrittenMove};
use crate::tower::{Difficulty, Layout};

const LAYOUT: &[Field] = &[
    Field::new(
        "columns",
        Form::Layout,
        "Up to 4 columns from the left, each of up to 7 tiles from the top. Give this or `rows`.",
    ),
    Field::new("rows", Form::Layout, "The layout as it is seen on the table, top row first. Give this or `columns`."),
];

const DEALT: &[Field] =
    &[Field::of_deal("seed"), Field::of_deal("solvable"), Field::of_deal("difficulty"), Field::of_deal("win_chance")];

fn read_layout(fields: &Fields) -> Result<Layout, Error> {
    match (fields.get("columns"), fields.get("rows")) {
        (Some(lines), None) => notation::read_layout(lines, Direction::Columns).map_err(Error::reading("columns")),
        (None, Some(lines)) => notation::read_layout(lines, Direction::Rows).map_err(Error::reading("rows")),
        (None, None) => Err(Error::invalid("There is no layout. Give `columns` or `rows`.")),
        (Some(_), Some(_)) => Err(Error::invalid("Both `columns` and `rows` are given. Keep one.")),
    }
}

/// The body of `POST /tower/solve`.
#[derive(Clone, Debug)]
pub struct TowerSolveRequest {
    pub(crate) layout: Layout,
    pub(super) best_effort: bool,
    pub(super) allowance: Allowance,
}

impl Described for TowerSolveRequest {
    const FIELDS: &[&[Field]] = &[
        LAYOUT,
        &[Field::new(
            "best_effort",
            Form::Flag,
            "Where no win is found, adds `best`: the line that leaves fewest tiles.",
        )],
        Allowance::FIELDS,
        DEALT,
    ];

    fn read(fields: &Fields) -> Result<Self, Error> {
        let (best_effort, allowance) = (fields.is_set("best_effort")?, Allowance::read(fields)?);
        Ok(Self { layout: read_layout(fields)?, best_effort, allowance })
    }

    fn read_plain(body: &[u8]) -> Option<Self> {
        plain::read(body).map(|(layout, allowance)| Self { layout, best_effort: false, allowance })
    }
}

impl Request for TowerSolveRequest {
    fn time_limit_ms(&self) -> Option<u64> {
        self.allowance.time_limit_ms
    }
}

body_schema!(TowerSolveRequest, "A layout to solve.", {"columns": [["1-0", "0-0", "2-1"], ["1-1", "0-2", "2-2"]]});

/// The body of `POST /tower/analyze`.
#[derive(Clone, Debug)]
pub struct TowerAnalyzeRequest {
    pub(crate) layout: Layout,
    pub(super) count: bool,
    pub(super) allowance: Allowance,
}

impl Described for TowerAnalyzeRequest {
    const FIELDS: &[&[Field]] = &[LAYOUT, &[request::COUNT], Allowance::FIELDS, DEALT];

    fn read(fields: &Fields) -> Result<Self, Error> {
        Ok(Self { count: fields.is_set("count")?, allowance: Allowance::read(fields)?, layout: read_layout(fields)? })
    }
}

impl Request for TowerAnalyzeRequest {
    fn time_limit_ms(&self) -> Option<u64> {
        self.allowance.time_limit_ms
    }
}

body_schema!(TowerAnalyzeRequest, "A layout whose moves are to be judged.", {
    "rows": ["1-0 1-1", "0-0 0-2", "2-1 2-2"], "count": true
});

/// The body of `POST /tower/verify`.
#[derive(Clone, Debug)]
pub struct TowerVerifyRequest {
    pub(super) layout: Layout,
    pub(super) moves: Vec<WrittenMove>,
}

impl Described for TowerVerifyRequest {
    const FIELDS: &[&[Field]] = &[
        LAYOUT,
        &[Field::new("moves", Form::TowerMoves, "The line to replay. Required, except in a deal's own answer.")],
        DEALT,
    ];

    fn read(fields: &Fields) -> Result<Self, Error> {
        let layout = read_layout(fields)?;
        let moves = notation::read_moves(request::moves_to_verify(fields)?).map_err(Error::reading("moves"))?;
        Ok(Self { layout, moves })
    }
}

impl Request for TowerVerifyRequest {}

body_schema!(TowerVerifyRequest, "A layout, and moves to replay on it.", {
    "columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"], "moves": "1-0 1-1, 0-0 0-2, 2-1 2-2"
});

/// The query of `GET /tower/deal`.
#[derive(Clone, Debug)]
pub struct TowerDealRequest {
    pub(super) seed: Option<String>,
    pub(super) solvable: Option<bool>,
    pub(super) difficulty: Option<Difficulty>,
}

impl TowerDealRequest {
    /// Whether the answer is the same every time.
    pub(crate) fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }
}

impl Described for TowerDealRequest {
    const FIELDS: &[&[Field]] = &[&[
        seed::FIELD,
        Field::new("solvable", Form::Flag, "Deals again until the layout can be won (`true`) or cannot (`false`)."),
        Field::new(
            "difficulty",
            Form::Text("hard"),
            "Deals again until the layout is `easy`, `medium`, `hard` or `expert`. Each of those is solvable.",
        ),
    ]];

    fn read(fields: &Fields) -> Result<Self, Error> {
        let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
        let difficulty = fields.choice("difficulty", levels, difficulty_name)?;
        Ok(Self { seed: seed::read(fields)?, solvable: fields.flag("solvable")?, difficulty })
    }
}

impl Request for TowerDealRequest {}

query_schema!(TowerDealRequest);
