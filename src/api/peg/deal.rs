//! `GET /peg/deal`, and packs of its answers.

use serde_json::Value;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};

use super::fields::DealFields;
use super::setup;
use crate::api::request::{self, Fields, NoFields, Sealed};
use crate::api::schema::choices::ANY_DIFFICULTY;
use crate::api::{Call, Error, PegDealAnswer, Request, Solver, seed};
use crate::common::Difficulty;
use crate::error::{Cause, ParseError, Warning};
use crate::peg::notation::{self, BoardChoice, CUSTOM, Hints, HoleReader, Naming, Symbols};
use crate::peg::{self, Board, Deal, Dealer, Lattice, Numbering};
use crate::text;

/// The query of `GET /peg/deal`.
#[derive(Clone, Debug)]
pub struct PegDealRequest {
    seed: Option<String>,
    board: Board,
    dealer: Dealer,
    numbering: Numbering,
    warnings: Vec<Warning>,
}

impl Sealed for PegDealRequest {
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
        if let (Err(peg::Error::PegsOutOfRange { most, .. }), Some(pegs)) = (dealer.check(), subject.pegs) {
            let cause = if most < board.hole_count() - 1 && pegs > 0 {
                Cause::TooManyPegsToGrade { pegs, most: most as u64 }
            } else {
                Cause::PegsOutOfRange { board: name_of(&board), pegs, most: most as u64 }
            };
            return Err(Error::of("pegs", cause));
        }
        let (notation, origin) = setup::numbering(subject.notation.as_deref(), subject.origin)?;
        let mut holes = HoleReader::new(&board, notation, origin);
        if let Some(end) = setup::unless_any(&subject.end) {
            let end = board.cell(holes.hole(end).map_err(Error::reading("end"))?);
            dealer = dealer.ending_on(end).expect("the hole was read on this board");
        }
        Ok(Self { seed: seed::check(subject.seed)?, numbering: holes.answer_numbering(), board, dealer, warnings })
    }

    fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }

    fn is_graded_deal(&self) -> bool {
        self.dealer.is_graded()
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
            read_shape(shape, Hints { board, lattice, symbols: None }).map_err(Error::reading("shape"))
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

impl Request for PegDealRequest {}

impl PegDealRequest {
    /// Answers of which no two are alike. There is at least one.
    pub(crate) fn pack(&self, threads: usize) -> Result<Box<dyn Iterator<Item = PegDealAnswer> + '_>, Error> {
        let seed = seed::or_random(self.seed.as_deref())?;
        let mut deals = self.dealer.pack(&seed, threads).map_err(|_| self.refusal())?.peekable();
        deals.peek().ok_or_else(|| self.refusal())?;
        Ok(Box::new(deals.map(|(seed, deal)| self.answer(seed, &deal))))
    }

    /// The request's `pegs` and `end` are checked, so only the tries can fail.
    fn refusal(&self) -> Cause {
        let board = name_of(&self.board);
        if self.is_graded_deal() { Cause::NoGradedDealFound { board } } else { Cause::NoDealFound { board } }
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
            warnings: self.warnings.clone(),
        }
    }
}

impl IntoParams for PegDealRequest {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        DealFields::into_params(place)
    }
}

impl Solver {
    /// `GET /peg/deal`: a position that can be won.
    pub fn peg_deal(&self, request: &PegDealRequest, _: &Call) -> Result<PegDealAnswer, Error> {
        let seed = seed::or_random(request.seed.as_deref())?;
        let deal = request.dealer.deal(&seed).map_err(|_| request.refusal())?;
        Ok(request.answer(seed, &deal))
    }
}
