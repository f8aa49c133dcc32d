//! `GET /peg/deal`, and packs of its answers.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::echo::as_rows;
use super::setup;
use crate::api::request::{self, Fields, FromFields, NoFields};
use crate::api::route::{Docs, Route, Work};
use crate::api::schema::causes::{Warnings, as_warnings};
use crate::api::schema::choices::{self, ANY_DIFFICULTY, BoardName, Origin, PegDifficulty};
use crate::api::{Answer, Call, Code, Error, Solver, seed};
use crate::common::Difficulty;
use crate::error::{Cause, ParseError, Warning};
use crate::peg::notation::{self, BoardChoice, CUSTOM, Hints, HoleReader, Naming, Symbols};
use crate::peg::{self, Board, Deal, Dealer, Label, Lattice, Notation, Numbering, Position};
use crate::text;

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DealFields {
    /// A name from `GET /peg/boards`. By default `english`.
    #[param(value_type = Option<BoardName>, example = "english")]
    board: Option<String>,
    /// Instead of `board`: a diagram whose holes are the board, with a line for each row. Its pegs do not matter.
    #[param(value_type = Option<String>)]
    shape: Option<Value>,
    /// How many pegs the position has. By default they fill half the holes. With `difficulty` or `unique` there are at
    /// most 16, and by default the seed picks a number that suits.
    pegs: Option<u64>,
    /// How hard the puzzle is to be, by the exact chance that random play wins. `any` takes any puzzle, and grades it.
    #[param(value_type = Option<PegDifficulty>, inline, example = "hard")]
    difficulty: Option<String>,
    /// `true` asks for one solution: all winning lines make the same jumps, in some order. `false` asks for several.
    unique: Option<bool>,
    /// A symmetry for the position and its end hole, on a board of up to 45 holes. By default the seed picks `pegs`.
    #[param(value_type = Option<choices::LevelSymmetry>, inline)]
    symmetry: Option<String>,
    /// A number, such as 7.5: the deal's `rating` is within 0.5 of it, and by default the seed picks a number of pegs
    /// that suits. `any` rates without filtering.
    #[param(value_type = Option<String>)]
    rating: Option<Value>,
    /// The hole of the last peg, such as `d4`. By default the seed picks it.
    #[param(value_type = Option<String>)]
    end: Option<Value>,
    /// Any text of up to 128 bytes. A query with a seed gives the same deal on every platform and in every release.
    /// Without one, a seed is picked and returned.
    #[param(example = "day-359")]
    seed: Option<String>,
    /// How `end` is read and the answer writes holes, as in a body.
    #[param(value_type = Option<choices::Notation>)]
    notation: Option<String>,
    /// Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.
    #[param(value_type = Option<Origin>)]
    origin: Option<u64>,
    /// How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
    #[param(value_type = Option<choices::Lattice>)]
    lattice: Option<String>,
}

/// The query of `GET /peg/deal`.
#[derive(Clone, Debug)]
pub struct PegDealRequest {
    seed: Option<String>,
    board: Board,
    dealer: Dealer,
    /// A range of ratings, which only a pack can have.
    ratings: Option<RangeInclusive<f64>>,
    numbering: Numbering,
    warnings: Vec<Warning>,
}

impl FromFields for PegDealRequest {
    type Subject = DealFields;
    type Task = NoFields;
    type Limits = NoFields;

    fn check(Fields { subject, .. }: Fields<Self>) -> Result<Self, Error> {
        let (board, warnings) = read_board(&subject)?;
        let mut dealer =
            Dealer::new(board.clone()).pegs(subject.pegs.map(|pegs| pegs.try_into().unwrap_or(usize::MAX)));
        if let Some(name) = &subject.difficulty {
            let choices = Difficulty::ALL.map(Some).into_iter().chain([None]);
            let chosen =
                text::choose("difficulty", name, choices, |level| level.map_or(ANY_DIFFICULTY, Difficulty::name));
            dealer =
                chosen.map_err(Error::reading("difficulty"))?.into_iter().fold(dealer.graded(), Dealer::difficulty);
        }
        dealer = subject.unique.into_iter().fold(dealer, Dealer::unique);
        dealer = request::choice("symmetry", subject.symmetry.as_deref())?.into_iter().fold(dealer, Dealer::symmetry);
        let (mut dealer, ratings) = with_rating(dealer, subject.rating.as_ref())?;
        let (notation, origin) = setup::numbering(subject.notation.as_deref(), subject.origin)?;
        let mut holes = HoleReader::new(&board, notation, origin);
        if let Some(end) = setup::unless_any(&subject.end) {
            let end = board.cell(holes.hole(end).map_err(Error::reading("end"))?);
            dealer = dealer.ending_on(end).expect("the hole was read on this board");
        }
        let numbering = holes.answer_numbering();
        check_dealer(&dealer, &subject, Naming { board: &board, numbering })?;
        Ok(Self { seed: seed::check(subject.seed)?, numbering, board, dealer, ratings, warnings })
    }
}

/// A range is for a pack alone, so it is returned beside the dealer.
fn with_rating(dealer: Dealer, given: Option<&Value>) -> Result<(Dealer, Option<RangeInclusive<f64>>), Error> {
    let Some(given) = given else { return Ok((dealer, None)) };
    let given = given.as_str().map_or_else(|| given.to_string(), |text| text::clean(text).trim().to_owned());
    let number = |text: &str| serde_json::from_str(&text.replace(',', ".")).ok().filter(|it: &f64| *it >= 0.0);
    let range = given.split_once("..").and_then(|(first, last)| Some(number(first)?..=number(last)?));
    match (number(&given), range.filter(|range| !range.is_empty())) {
        (Some(rating), _) => Ok((dealer.rating(rating), None)),
        (_, Some(range)) => Ok((dealer.rating(*range.start()), Some(range))),
        _ if given.eq_ignore_ascii_case("any") => Ok((dealer.rated(), None)),
        _ => Err(not_a_rating(&given)),
    }
}

fn not_a_rating(given: &str) -> Error {
    Error::of("rating", Cause::NotARating { given: given.into() })
}

/// Refuses what the dealer can tell at once that it cannot make.
fn check_dealer(dealer: &Dealer, fields: &DealFields, naming: Naming) -> Result<(), Error> {
    let (board, pegs) = (name_of(naming.board), fields.pegs.unwrap_or_default());
    Err(match dealer.check() {
        Err(peg::Error::PegsOutOfRange { most, .. }) if most < naming.board.hole_count() - 1 && pegs > 0 => {
            Error::of("pegs", Cause::TooManyPegsToGrade { pegs, most: most as u64 })
        }
        Err(peg::Error::PegsOutOfRange { most, .. }) => {
            Error::of("pegs", Cause::PegsOutOfRange { board, pegs, most: most as u64 })
        }
        Err(peg::Error::TooLargeForSymmetry { holes, most }) => {
            Error::of("symmetry", Cause::TooLargeForSymmetry { holes, most })
        }
        Err(peg::Error::NoSymmetricEnd { symmetry, ends }) => {
            let field = if ends.is_empty() { "symmetry" } else { "end" };
            let ends = ends.into_iter().map(|end| naming.of_cell(end).to_string()).collect();
            Error::of(field, Cause::NoSymmetricEnd { board, symmetry: symmetry.name(), ends })
        }
        _ => return Ok(()),
    })
}

impl Route for PegDealRequest {
    const DOCS: Docs = Docs {
        summary: "Deal a puzzle",
        description: "Makes a position that can be played down to one peg on `end`, with a given difficulty, \
            rating or symmetry, or one solution, if the query asks. The whole answer is a valid body for the other peg routes.",
        body: "",
        examples: &[],
        answer: "The puzzle. With `seed` it may be cached for good.",
    };

    fn work(&self, _: &peg::Solver) -> Work {
        Work::Deal { is_slow: self.dealer.is_slow(), is_seeded: self.seed.is_some() }
    }
}

fn name_of(board: &Board) -> &'static str {
    board.name().unwrap_or(CUSTOM)
}

fn read_board(fields: &DealFields) -> Result<(Board, Vec<Warning>), Error> {
    let lattice = request::choice("lattice", fields.lattice.as_deref())?;
    match (setup::board_choice(fields.board.as_deref())?, &fields.shape) {
        (None, None) => Ok((setup::on_lattice(&peg::named_boards()[0], lattice)?, Vec::new())),
        (Some(BoardChoice::Named(named)), None) => Ok((setup::on_lattice(named, lattice)?, Vec::new())),
        (Some(BoardChoice::Custom), None) => Err(Error::of("board", Cause::DealNeedsNamedBoard)),
        (Some(BoardChoice::Named(_)), Some(_)) => {
            let fields = ["board", "shape"];
            Err(Cause::ConflictingFields { fields, choices: fields.into() }.into())
        }
        (board, Some(shape)) => {
            read_shape(shape, Hints { board, lattice, ..Hints::default() }).map_err(Error::reading("shape"))
        }
    }
}

/// Reads a diagram in which it does not matter which holes hold a peg, or whether any does.
fn read_shape(shape: &Value, hints: Hints) -> Result<(Board, Vec<Warning>), ParseError> {
    let diagram = notation::read_diagram(shape, &hints).or_else(|error| {
        let meanings = match error.cause() {
            Cause::AmbiguousPeg { symbols: [one, other] } => vec![(one.as_str(), other.as_str())],
            Cause::AmbiguousOnlySymbol { symbol } => vec![(symbol.as_str(), "x")],
            Cause::NoPegs => [".", "0", "_", "-", "○", "h", "false"].map(|empty| (empty, "x")).into(),
            _ => Vec::new(),
        };
        let read = meanings.into_iter().find_map(|(peg, hole)| {
            let symbols = Symbols::new(&peg.into(), &hole.into(), None).ok();
            notation::read_diagram(shape, &Hints { symbols, ..hints.clone() }).ok()
        });
        read.ok_or(error)
    })?;
    let is_about_pegs = |warning: &Warning| matches!(warning, Warning::NoEmptyHole | Warning::GuessedSymbols { .. });
    Ok((diagram.position.board, diagram.warnings.into_iter().filter(|warning| !is_about_pegs(warning)).collect()))
}

impl PegDealRequest {
    /// Up to `count` answers, of which no two are alike. There is at least one.
    #[cfg(feature = "cli")]
    pub(crate) fn pack(
        &self,
        count: usize,
        threads: usize,
    ) -> Result<Box<dyn Iterator<Item = PegDealAnswer> + '_>, Error> {
        let seed = seed::or_random(self.seed.as_deref())?;
        if let Some(ratings) = self.ratings.clone() {
            let levels = self.dealer.campaign(&seed, ratings, count).map_err(|_| self.refusal())?;
            return Ok(Box::new(levels.into_iter().map(|(seed, deal)| self.answer(seed, &deal))));
        }
        let mut deals = self.dealer.pack(&seed, threads).map_err(|_| self.refusal())?.take(count).peekable();
        deals.peek().ok_or_else(|| self.refusal())?;
        Ok(Box::new(deals.map(|(seed, deal)| self.answer(seed, &deal))))
    }

    /// The request's `pegs` and `end` are checked, so only the tries can fail.
    fn refusal(&self) -> Cause {
        let board = name_of(&self.board);
        match (self.dealer.makes_levels(), self.dealer.is_graded()) {
            (true, _) => Cause::NoLevelFound { board },
            (_, true) => Cause::NoGradedDealFound { board },
            _ => Cause::NoDealFound { board },
        }
    }

    fn answer(&self, seed: String, deal: &Deal) -> PegDealAnswer {
        let (board, numbering) = (&self.board, self.numbering);
        PegDealAnswer {
            seed,
            board: name_of(board),
            lattice: Some(board.lattice()).filter(|&lattice| lattice == Lattice::Diagonal || board.name().is_none()),
            notation: numbering.notation,
            origin: numbering.echoed_origin(),
            position: deal.problem.position(),
            end: Naming { board, numbering }.of_cell(deal.end),
            difficulty: deal.grade.map(|grade| grade.difficulty),
            win_chance: deal.grade.map(|grade| grade.win_chance),
            unique: deal.grade.map(|grade| grade.unique),
            rating: deal.rating,
            warnings: self.warnings.clone(),
        }
    }
}

impl Solver {
    /// `GET /peg/deal`: a position that can be won. If the call is cancelled during a slow deal, the error is `busy`.
    pub fn peg_deal(&self, request: &PegDealRequest, call: &Call) -> Result<PegDealAnswer, Error> {
        if let Some(range) = &request.ratings {
            return Err(not_a_rating(&format!("{}..{}", range.start(), range.end())).with_code(Code::BadQuery));
        }
        let seed = seed::or_random(request.seed.as_deref())?;
        match request.dealer.clone().with_cancel(&call.cancel).deal(&seed) {
            Ok(deal) => Ok(request.answer(seed, &deal)),
            Err(stopped @ peg::Error::Cancelled) => Err(Error::new(Code::Busy, stopped.to_string())),
            Err(_) => Err(request.refusal().into()),
        }
    }
}

/// A position that can be played down to `end`. It is a valid body for the peg POST routes. Later releases may add
/// fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "seed": "7", "board": "triangle5", "notation": "numbered",
    "position": [".", ".x", "..x", ".xx.", "xx.x."], "end": "3"
})))]
#[non_exhaustive]
pub struct PegDealAnswer {
    /// Gives this deal again, with the same other parameters.
    pub seed: String,
    /// The board's name, or `custom`. Later releases may add boards.
    pub board: &'static str,
    /// How the holes are joined. Present if that is `diagonal`, or the board is `custom`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = choices::Lattice, required = false)]
    pub lattice: Option<Lattice>,
    /// How `end` is written.
    #[schema(value_type = choices::Notation)]
    pub notation: Notation,
    /// Present if the notation counts from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = choices::Origin, required = false)]
    pub origin: Option<u8>,
    /// Rows from the top: `x` is a peg, `.` an empty hole, a space no hole.
    #[serde(serialize_with = "as_rows")]
    #[schema(value_type = Vec<String>)]
    pub position: Position,
    /// The hole of the last peg.
    #[schema(value_type = String)]
    pub end: Label,
    /// How hard it is, by `win_chance`. Present if the query has `difficulty` or `unique`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = choices::Difficulty, required = false)]
    pub difficulty: Option<Difficulty>,
    /// With `difficulty`: the exact chance that uniformly random play wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub win_chance: Option<f64>,
    /// With `difficulty`: whether all winning lines make the same jumps, and differ only in their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub unique: Option<bool>,
    /// If the query has `rating`: one more means about twice the effort for simulated players.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub rating: Option<f64>,
    /// How `shape` was read, wherever it could have been meant another way.
    #[serde(flatten, serialize_with = "as_warnings")]
    #[schema(value_type = Warnings)]
    pub warnings: Vec<Warning>,
}

impl Answer for PegDealAnswer {}
