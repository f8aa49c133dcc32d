//! `GET /tower/deal`, and packs of its answers.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::echo::as_columns;
use crate::api::request::{self, Fields, FromFields, NoFields};
use crate::api::route::{Docs, Route, Work};
use crate::api::schema::choices;
use crate::api::{Answer, Call, Error, Solver, seed};
use crate::common::Difficulty;
use crate::error::{Cause, TileSchema};
use crate::peg;
use crate::tower::{Deal, DealError, Dealer, Layout};

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DealFields {
    /// Any text of up to 128 bytes. A query with a seed gives the same deal on every platform and in every release.
    /// Without one, a seed is picked and returned.
    #[param(example = "day-359")]
    seed: Option<String>,
    /// Deals again until the layout can be won (`true`) or cannot (`false`).
    solvable: Option<bool>,
    /// Deals again until the layout has this difficulty, and so can be won.
    #[param(value_type = Option<choices::Difficulty>, example = "hard")]
    difficulty: Option<String>,
}

/// The query of `GET /tower/deal`.
#[derive(Clone, Debug)]
pub struct TowerDealRequest {
    seed: Option<String>,
    dealer: Dealer,
}

impl FromFields for TowerDealRequest {
    type Subject = DealFields;
    type Task = NoFields;
    type Limits = NoFields;

    fn check(Fields { subject, .. }: Fields<Self>) -> Result<Self, Error> {
        let difficulty = request::choice("difficulty", subject.difficulty.as_deref())?;
        Ok(Self {
            seed: seed::check(subject.seed)?,
            dealer: Dealer::new().solvable(subject.solvable).difficulty(difficulty),
        })
    }
}

impl Route for TowerDealRequest {
    const DOCS: Docs = Docs {
        summary: "Deal a layout",
        description: "Shuffles until a deal fits the query. By the game's rules, a shuffle is thrown out if five \
            tiles of one column carry the same number. The whole answer is a valid body for the other \
            Tower routes.",
        body: "",
        examples: &[],
        answer: "The deal. With `seed` it may be cached for good.",
    };

    fn work(&self, _: &peg::Solver) -> Work {
        Work::Deal { is_slow: false, is_seeded: self.seed.is_some() }
    }
}

impl Solver {
    /// `GET /tower/deal`: a fair shuffle under the redeal rule.
    pub fn tower_deal(&self, request: &TowerDealRequest, _: &Call) -> Result<TowerDealAnswer, Error> {
        let seed = seed::or_random(request.seed.as_deref())?;
        let deal = request.dealer.deal(&seed).map_err(refusal)?;
        Ok(dealt((seed, deal)))
    }
}

#[cfg(feature = "cli")]
impl TowerDealRequest {
    /// Up to `count` answers, of which no two are alike.
    pub(crate) fn pack(
        &self,
        count: usize,
        threads: usize,
    ) -> Result<Box<dyn Iterator<Item = TowerDealAnswer> + '_>, Error> {
        let seed = seed::or_random(self.seed.as_deref())?;
        Ok(Box::new(self.dealer.pack(&seed, threads).map_err(refusal)?.take(count).map(dealt)))
    }
}

fn refusal(DealError::UnsolvableWithDifficulty: DealError) -> Cause {
    Cause::UnsolvableWithDifficulty
}

fn dealt((seed, Deal { layout, win_chance, difficulty }): (String, Deal)) -> TowerDealAnswer {
    TowerDealAnswer { seed, columns: layout, solvable: difficulty.is_some(), difficulty, win_chance }
}

/// A full layout. It is a valid body for the Tower's POST routes. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TowerDealAnswer {
    /// Gives this deal again, with the same filters.
    #[schema(examples("day-359"))]
    pub seed: String,
    /// Four columns from the left, each of seven tiles from the top.
    #[serde(serialize_with = "as_columns")]
    #[schema(value_type = Vec<Vec<TileSchema>>)]
    pub columns: Layout,
    /// Whether it can be won.
    pub solvable: bool,
    /// How hard it is, by `win_chance`. `null` if it cannot be won.
    #[schema(value_type = Option<choices::Difficulty>, required = true)]
    pub difficulty: Option<Difficulty>,
    /// The exact chance that uniformly random play wins.
    #[schema(examples(0.011))]
    pub win_chance: f64,
}

impl Answer for TowerDealAnswer {}
