use proptest::prelude::*;
use solitaire_solver::peg::{
    Board, BoardError, Cell, Dealer, DiagramReader, Error, IllegalMove, Lattice, Move, Notation, Position, Problem,
    Solver,
};
use solitaire_solver::{Cause, Limits, Line};

use crate::{assert_says, seeded};

fn english() -> Board {
    Board::named("english").unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn jump(text: &str) -> Move {
    text.parse().unwrap()
}

fn boards() -> impl Strategy<Value = Board> {
    let lattice = prop::sample::select(&[Lattice::Square, Lattice::Triangular][..]);
    let cells = prop::collection::vec((0..9, 0..12).prop_map(|(row, column)| Cell { row, column }), 1..60);
    prop_oneof![
        prop::sample::select(Board::catalog().collect::<Vec<_>>()),
        (lattice, cells).prop_map(|(lattice, cells)| Board::new(lattice, cells).unwrap()),
    ]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_displayed_parses_back(board in boards(), bits: [u128; 4], thinned in 0..4_usize) {
        prop_assert_eq!(&board.to_string().parse::<Board>()?, &board);
        let bits = bits[..=thinned].iter().fold(u128::MAX, |all, more| all & more);
        let pegs = (0..).zip(board.cells()).filter(|(hole, _)| bits >> hole & 1 == 1).map(|(_, cell)| cell);
        let position = Position::new(board.clone(), pegs).unwrap_or(Position::full(board.clone()));
        prop_assert_eq!(&position.to_string().parse::<Position>()?, &position);

        let line: Line<Move> = position.legal_moves().collect();
        prop_assert_eq!(&line.to_string().parse::<Line<Move>>()?, &line);
        prop_assert_eq!(&board.parse_line(&line.to_string(), Notation::Algebraic)?, &line);
        for notation in [Notation::Rowcol, Notation::Algebraic, Notation::Numbered] {
            for peg in position.pegs() {
                let label = board.label(peg, notation).unwrap();
                prop_assert_eq!((board.parse_cell(label.as_str(), notation)?, label.cell()), (peg, peg));
            }
        }
    }
}

#[test]
fn a_hole_is_a_cell_or_text_in_the_boards_own_notation() {
    let by_cell = Problem::single_vacancy(english(), Cell { row: 2, column: 6 }).unwrap();
    for name in ["g3", " G3 ", "57", "5,7"] {
        assert_eq!(Problem::single_vacancy(english(), name).unwrap(), by_cell);
    }
    let triangle = Problem::single_vacancy("Triangle".parse().unwrap(), String::from("13")).unwrap();
    assert!(!triangle.position().has_peg(cell("c5")) && triangle.position().peg_count() == 14);
    assert_eq!(english().parse_cell("13", Notation::Numbered), Ok(cell("g3")));
    assert_eq!(english().label(cell("a1"), Notation::Rowcol), None);
}

#[test]
fn a_problem_that_cannot_be_made_says_why() {
    assert_says(Board::named("spanish"), "Choose from english, british, french");
    assert_says("spanish".parse::<Board>(), "Choose from english, british, french");
    assert_says(Problem::single_vacancy(english(), "a1"), "There is no hole a1");
    assert_eq!(Problem::single_vacancy(english(), cell("a1")), Err(Error::NoSuchHole(cell("a1"))));
    assert_eq!(Position::new(english(), ["d4", "44"]), Err(Error::RepeatedHole(cell("d4"))));
    assert_eq!(Position::new(english(), [""; 0]), Err(Error::NoPegs));
    assert_eq!(Problem::single_vacancy(Board::new(Lattice::Square, [cell("a1")]).unwrap(), "a1"), Err(Error::NoPegs));
    assert_says(Dealer::new(english()).pegs(33).deal("1"), "1 to 32 pegs, not 33");

    assert_eq!(Board::new(Lattice::Square, []), Err(BoardError::NoHoles));
    let far_apart = [i32::MIN, i32::MAX].map(|row| Cell { row, column: row });
    assert!(matches!(Board::new(Lattice::Square, far_apart), Err(BoardError::TooLarge { .. })));
    let crowd = (0..144).map(|index| Cell { row: index / 12, column: index % 12 });
    assert_eq!(Board::new(Lattice::Square, crowd), Err(BoardError::TooManyHoles { holes: 144 }));
}

#[test]
fn a_line_is_read_as_it_was_typed_or_refused() {
    let line: Line<Move> = "D2 – d4,\r\ne1-c1-c3".parse().unwrap();
    assert_eq!(*line, [jump("d2-d4"), jump("e1-c1"), jump("c1-c3")]);
    assert_eq!((line.to_string().as_str(), line.chains().count()), ("d2-d4 e1-c1-c3", 2));
    assert_eq!(english().parse_line("1. 64 → 44\n2. 75-73-53", Notation::Rowcol), Ok(line));
    for (text, phrase) in [("d2", "one hole"), ("d2-", "not a hole"), ("64-44", "algebraic"), ("d0-d2", "\"d0\"")] {
        assert_says(text.parse::<Line<Move>>(), phrase);
    }
    assert_says("d2-d4-d6".parse::<Move>(), "not one jump");
    assert_says(english().parse_line("64-44 11-13", Notation::Rowcol), "Item 2: There is no hole 11");
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let start = Position::new(english(), ["d2", "d3", "e3", "f3", "c5"]).unwrap();
    let far = Cell { row: i32::MIN, column: i32::MAX };
    type Fault = fn(Move) -> IllegalMove;
    let cases: [(Move, Fault); 8] = [
        (Move::new(cell("d2"), far), |played| IllegalMove::NoSuchHole(played.to)),
        (jump("d2-d2"), IllegalMove::SameHole),
        (jump("d2-f4"), |played| IllegalMove::NotInLine(played, Lattice::Square)),
        (jump("d3-d4"), IllegalMove::TooShort),
        (jump("d2-d5"), IllegalMove::TooLong),
        (jump("d4-d2"), IllegalMove::NoPeg),
        (jump("d3-f3"), IllegalMove::Occupied),
        (jump("c5-e5"), IllegalMove::NothingToJump),
    ];
    for (played, illegal) in cases {
        let mut position = start.clone();
        assert_eq!((position.play(played), &position), (Err(illegal(played)), &start));
        assert!(illegal(played).to_string().contains(&played.to.to_string()));
    }
    let mut gapped: Position = "lattice: square\nx .".parse().unwrap();
    assert_eq!(gapped.play(jump("a1-c1")), Err(IllegalMove::OverGap(jump("a1-c1"))));
}

#[test]
fn verify_stops_at_the_first_illegal_move() {
    let problem = Problem::single_vacancy(english(), "d4").unwrap().ending_on("d4").unwrap();
    let replay = problem.verify("d2-d4 f3-d3 d4-d2 b3-c3 c1-c3".parse::<Line<Move>>().unwrap());
    assert_eq!((replay.played, replay.position.peg_count(), replay.won), (3, 29, false));
    assert_eq!(replay.illegal, Some(IllegalMove::TooShort(jump("b3-c3"))));

    let win = Solver::new().solve(&problem, &Limits::default().with_time(None)).win().unwrap();
    assert!(problem.verify(win.clone()).won);
    assert!(!problem.ending_on("d1").unwrap().verify(win).won);
}

#[test]
fn a_diagram_reader_tells_what_it_guessed_and_takes_hints() {
    let rings = "  ...\n  .o.\n..ooo..\n...o...\n...o...\n  ...\n  ...";
    let cross = Position::figures(&english()).find(|figure| figure.0 == "cross").unwrap().1;
    let guessed = DiagramReader::new().read(rings).unwrap();
    assert_eq!((&guessed.position, guessed.warnings.len()), (&cross, 1));
    let told = DiagramReader::new().board("English").unwrap().symbols("o", ".", None).unwrap().read(rings).unwrap();
    assert_eq!((told.position, told.warnings.len()), (cross, 0));
    assert!(matches!("ab\nba".parse::<Position>().unwrap_err().cause(), Cause::AmbiguousPeg { .. }));
    assert_says(DiagramReader::new().board("french").unwrap().read("xx."), "french");
}
