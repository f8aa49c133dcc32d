//! The `peg` module.

use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use solitaire_solver::peg::{
    Board, BoardError, Cell, Deal, Dealer, Diagram, DiagramReader, Ending, Error, Grade, HoleName, IllegalMove, Label,
    Lattice, Move, Notation, Numbering, Position, Problem, Proof, Solver,
};
use solitaire_solver::{
    Analysis, Best, Count, Difficulty, Limit, Limits, Line, ParseError, Picture, Replay, Shortest, Status, Verdict,
    Warning,
};

use super::{Data, Tested};
use crate::incidental::is_svg;

implements!(Cell, Label, Lattice, Move, Notation, Numbering: Data + Copy + Eq + Hash);
implements!(Board, Position, Problem: Data + Eq + Hash);
implements!(BoardError, Ending, IllegalMove: Data + Copy + Eq);
implements!(Diagram, Error, Proof: Data + Eq);
implements!(Deal, Grade: Data + PartialEq);
implements!(DiagramReader, Solver: Data + Default);
implements!(Dealer: Data);
implements!(Grade: Copy);
implements!(Cell: Ord);
implements!(Label, Lattice, Notation: Serialize);
implements!(BoardError, Error, IllegalMove: std::error::Error);
implements!(Board, Cell, Label, Lattice, Line<Move>, Move, Notation, Position, Proof: Display);
implements!(Board, Cell, Lattice, Line<Move>, Move, Notation, Position: FromStr<Err = ParseError>);
implements!(Error: From<ParseError> + From<BoardError>);
implements!(Numbering: From<Notation>);
implements!(Cell, &Cell, &str, &&str, String, &String: HoleName);

fields!(Cell { row: i32, column: i32 });
fields!(Deal { problem: Problem, end: Cell, grade: Option<Grade> });
fields!(Diagram { position: Position, warnings: Vec<Warning> });
fields!(Ending { end: Cell, status: Status });
fields!(Grade { difficulty: Difficulty, win_chance: f64, unique: bool });
fields!(Move { from: Cell, to: Cell });

variants!(Lattice: Square, Triangular, Diagonal);
variants!(Notation: Rowcol, Algebraic, Numbered, Xy, Matrix);
variants!(Proof: PositionClass { ends: Vec<Cell> }, Pagoda { weights: Vec<(Cell, i64)> }, Table, Exhausted);
variants!(Error:
    Parse(error: ParseError), Board(error: BoardError), NoSuchHole(cell: Cell), RepeatedHole(cell: Cell), NoPegs,
    PegsOutOfRange { pegs: usize, most: usize }, NoDealFound,
);
variants!(IllegalMove:
    NoSuchHole(cell: Cell), SameHole(jump: Move), NotInLine(jump: Move, lattice: Lattice), TooShort(jump: Move),
    TooLong(jump: Move), OverGap(jump: Move), NoPeg(jump: Move), Occupied(jump: Move), NothingToJump(jump: Move),
);

/// These two variants can be made, and matched with no `..`.
const _: [BoardError; 2] =
    [BoardError::TooManyHoles { holes: 0_usize }, BoardError::TooLarge { rows: 0_usize, columns: 0_usize }];

const _: fn(&Solver, usize) = Solver::build_tables;

const A1: Cell = Cell { row: 0, column: 0 };
const B1: Cell = Cell { row: 0, column: 1 };
const C1: Cell = Cell { row: 0, column: 2 };

/// Its one solution is 2-7-9.
fn small() -> Result<Problem, Error> {
    let position: Result<Position, Error> = Position::new(Board::named("triangle4")?, ["2", "4", "8"]);
    Problem::new(position?).ending_on("9")
}

#[test]
fn boards() -> Tested {
    let english: Result<Board, ParseError> = Board::named("english");
    let english = english?;
    let figures: (Option<&'static str>, Lattice, usize, usize) =
        (english.name(), english.lattice(), english.rows(), english.columns());
    assert_eq!(figures, (Some("english"), Lattice::Square, 7, 7));
    let cells: &[Cell] = english.cells();
    assert!(cells.len() == 33 && cells[0] == C1 && english.contains(C1) && !english.contains(A1));
    assert!(Board::catalog().any(|board: Board| board == english));
    assert_eq!(english.to_string().parse::<Board>()?, english);
    let diagonal: Board = english.with_lattice("diagonal".parse()?);
    assert_eq!(diagonal.lattice(), Lattice::Diagonal);

    let own: Result<Board, BoardError> = Board::new(Lattice::Square, [A1, B1, C1]);
    assert_eq!(own?.name(), None);
    assert_eq!(Board::new(Lattice::Square, []), Err(BoardError::NoHoles));
    Ok(())
}

#[test]
fn notations() -> Tested {
    let (board, g3): (Board, Cell) = (Board::named("english")?, "g3".parse()?);
    let label: Option<Label> = board.label(g3, Notation::Rowcol);
    let label = label.ok_or("no label")?;
    let parts: (Cell, &str) = (label.cell(), label.as_str());
    assert_eq!(parts, (Cell { row: 2, column: 6 }, "57"));

    let from_zero: Numbering = Notation::Xy.counting_from_zero();
    assert_eq!(board.label(g3, from_zero).ok_or("no label")?.to_string(), "6,2");
    assert_eq!(board.parse_cell("6,2", from_zero), Ok::<_, ParseError>(g3));
    assert_eq!(board.parse_cell("13", Notation::Numbered)?, g3);
    let line: Result<Line<Move>, ParseError> = board.parse_line("64-44", Notation::Rowcol);
    assert_eq!(line?.to_string(), "d2-d4");
    Ok(())
}

#[test]
fn positions_and_diagrams() -> Tested {
    let mut position: Position = "xx.".parse()?;
    assert_eq!(position.to_string().parse::<Position>()?, position);
    let (board, pegs, count): (&Board, Vec<Cell>, usize) =
        (position.board(), position.pegs().collect(), position.peg_count());
    assert_eq!((pegs, count, position.has_peg(C1)), (vec![A1, B1], 2, false));
    assert_eq!(Position::full(board.clone()).peg_count(), 3);
    // The figures do not borrow the board, nor the moves the position.
    let mut figures = Position::figures(&Board::named("english")?);
    assert!(figures.any(|(name, figure): (&'static str, Position)| name == "cross" && figure.peg_count() == 6));

    let reader: DiagramReader = DiagramReader::new().lattice(Lattice::Square).as_drawn(Lattice::Square);
    let reader: Result<DiagramReader, ParseError> = reader.symbols("a", "b", Some("-"));
    let diagram: Result<Diagram, ParseError> = reader?.read("aab");
    assert_eq!(diagram?.position, position);
    let named: Result<DiagramReader, ParseError> = DiagramReader::new().board("triangle4");
    assert_eq!(named?.read(".x.x...x..")?.position, small()?.position());

    let jump: Move = Move::new(A1, C1);
    assert_eq!((jump.over(), jump), (B1, "a1-c1".parse()?));
    let moves = position.legal_moves();
    assert_eq!(position.play(jump), Ok::<(), IllegalMove>(()));
    assert_eq!((moves.collect::<Vec<Move>>(), position.play(jump)), (vec![jump], Err(IllegalMove::NoPeg(jump))));
    Ok(())
}

#[test]
fn problems_and_pictures() -> Tested {
    let open: Result<Problem, Error> = Problem::single_vacancy("xxx".parse()?, C1);
    let open = open?;
    let [exact, reaching]: [Result<Problem, Error>; 2] =
        [open.clone().ending_with([C1]), open.clone().reaching(["c1"])];
    let finishes: [Option<Vec<Cell>>; 4] = [open.goal(), open.reach(), exact?.goal(), reaching?.reach()];
    assert_eq!(finishes, [None, None, Some(vec![C1]), Some(vec![C1])]);

    let mut problem = small()?;
    let board: &Board = problem.board();
    let line = board.parse_line("2-7-9", Notation::Numbered)?;
    let chains: Vec<&[Move]> = line.chains().collect();
    assert_eq!(chains, [&line[..]]);
    let replay: Replay<Position, IllegalMove> = problem.verify(line.clone());
    assert_eq!((replay.played, replay.won, replay.position.peg_count()), (2, true, 1));
    let picture: Result<Picture, IllegalMove> = problem.draw(line.clone(), Notation::Numbered);
    assert!(is_svg(&picture?.to_svg()) && problem.draw([line[1]], Notation::Xy.counting_from_zero()).is_err());
    for jump in line {
        assert!(!problem.is_won());
        assert_eq!(problem.play(jump), Ok::<(), IllegalMove>(()));
    }
    assert!(problem.is_won());
    Ok(())
}

#[test]
fn searches() -> Tested {
    let (solver, problem, limits): (Solver, _, _) = (Solver::new(), small()?, Limits::default().with_time(None));
    assert!(!solver.is_ready());
    let verdict: Verdict<Line<Move>, Proof> = solver.solve(&problem, &limits);
    assert!(problem.verify(verdict.win().ok_or("no win")?).won);

    let analysis: Analysis<Move, Proof> = solver.analyze(&problem, &limits);
    assert_eq!(analysis.winning_moves().count(), 1);
    let counted: Analysis<Move, Proof> = solver.analyze_with_counts(&problem, &limits);
    let count: Result<Count, Limit> = solver.count(&problem, &limits);
    assert_eq!((counted.count, count?.solutions), (count.ok(), Some(1)));

    let shortest: Verdict<Shortest<Move>, Proof> = solver.shortest(&problem, &limits);
    assert_eq!(shortest.win().map(|win| (win.is_optimal(), win.lower_bound)), Some((true, 1)));
    let best: Best<Move> = solver.best_effort(&problem.position(), &limits);
    assert_eq!(best.left, 1);
    let endings: Vec<Ending> = solver.finishes(&problem.position(), &limits);
    assert!(endings.iter().any(|it| Some(vec![it.end]) == problem.goal() && it.status == Status::Solvable));
    Ok(())
}

#[test]
fn deals() -> Tested {
    let plain: Dealer = Dealer::new(Board::named("triangle5")?).pegs(None);
    let deal: Result<Deal, Error> = plain.deal("7");
    let deal = deal?;
    assert_eq!((deal.problem.position(), deal.grade), (".\n.x\n..x\n.xx.\nxx.x.".parse()?, None));
    assert!(plain.clone().graded().deal("7")?.grade.is_some());

    let ending: Result<Dealer, Error> = plain.pegs(5_usize).ending_on("13");
    let dealer: Dealer = ending?.difficulty(Difficulty::Easy).unique(true);
    // A pack borrows neither its dealer nor its seed.
    let pack: Result<_, Error> = dealer.clone().pack(&String::from("levels"), 2_usize);
    let (seed, deal): (String, Deal) = pack?.next().ok_or("no deal")?;
    assert_eq!(deal, dealer.deal(&seed)?);
    assert_eq!(deal.grade.map(|grade| (grade.difficulty, grade.unique)), Some((Difficulty::Easy, true)));
    Ok(())
}
