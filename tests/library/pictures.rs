//! What the panels show.

use solitaire_solver::peg::{Board, IllegalMove, Notation, Position, Problem};
use solitaire_solver::tower::{self, Layout, WrittenMove};
use solitaire_solver::{Line, Picture};

fn triangle(moves: &str) -> Result<Picture, IllegalMove> {
    let problem = Problem::single_vacancy(Board::named("triangle4").unwrap(), "a2").unwrap();
    problem.draw(problem.board().parse_line(moves, Notation::Numbered).unwrap(), Notation::Numbered)
}

/// The values of an attribute, in order.
fn values<'a>(svg: &'a str, attribute: &str) -> Vec<&'a str> {
    svg.split(&format!(" {attribute}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn each_chain_has_a_panel_with_the_pegs_before_it() {
    let picture = triangle("7-2 1-4 9-7-2").unwrap();
    let wide = [
        "1. 7-2      2. 1-4      3. 9-7-2",
        "   x           @           .",
        "  o x         * x         o x",
        " * x x       o x x       * x x",
        "@ x x x     . x x x     . * @ x",
    ];
    assert_eq!(picture.to_text(32).lines().collect::<Vec<_>>(), wide);
    assert_eq!(picture.to_text(31).lines().count(), 11);
    assert_eq!(picture.to_text(0).lines().count(), 17);
    assert_eq!(values(&picture.to_svg(), "class"), ["panel", "arrow"].repeat(3));
    assert!(matches!(triangle("7-2 7-2"), Err(IllegalMove::NoPeg(_))));
}

#[test]
fn an_arrow_runs_from_the_jumping_peg_to_the_edge_of_its_hole() {
    let svg = triangle("7-2").unwrap().to_svg();
    let numbers = |text: &str| -> Vec<f64> { text.split(['M', 'Q', 'L', 'z', ' ']).flat_map(str::parse).collect() };
    let centre = |label: &str| {
        let before = &svg[..svg.find(&format!(">{label}</text>")).unwrap()];
        ["x", "y"].map(|axis| values(before, axis).pop().unwrap().parse::<f64>().unwrap())
    };
    let distance = |point: &[f64], [x, y]: [f64; 2]| (point[0] - x).hypot(point[1] - y);
    let [shaft, head] = values(&svg, "d")[..] else { panic!("{svg}") };
    assert!(distance(&numbers(shaft), centre("7")) < 6.0 && distance(&numbers(head), centre("2")) < 19.0);
}

#[test]
fn every_hole_of_every_board_is_labelled_inside_the_picture() {
    for board in Board::catalog() {
        for notation in [Notation::Rowcol, Notation::Algebraic, Notation::Xy] {
            let svg = Problem::new(Position::full(board.clone())).draw([], notation).unwrap().to_svg();
            for &cell in board.cells() {
                assert_eq!(svg.matches(&format!(">{}</text>", board.label(cell, notation).unwrap())).count(), 1);
            }
            for (centre, side) in [("cx", "width"), ("cy", "height")] {
                let room: i32 = values(&svg, side)[0].parse().unwrap();
                assert!(values(&svg, centre).iter().all(|at| (13..room - 27).contains(&at.parse().unwrap())));
            }
        }
    }
}

#[test]
fn a_long_line_on_a_large_board_has_the_shape_of_a_sheet() {
    for name in ["wiegleb", "square9"] {
        let problem = Problem::single_vacancy(Board::named(name).unwrap(), "e5").unwrap();
        let mut position = problem.position();
        let line = std::iter::from_fn(|| position.legal_moves().next().inspect(|&jump| position.play(jump).unwrap()));
        let svg = problem.draw(line, Notation::Rowcol).unwrap().to_svg();
        assert!(svg.matches("\"panel\"").count() > 20);
        let [width, height] = ["width", "height"].map(|side| values(&svg, side)[0].parse::<f64>().unwrap());
        assert!((0.9..1.55).contains(&(height / width)), "{name}: {width} by {height}");
    }
}

#[test]
fn a_towers_tiles_stay_where_they_stood() {
    let layout: Layout = "1-0 1-1\n0-0 0-2\n2-1 2-2".parse().unwrap();
    let draw = |moves: &str| layout.draw(moves.parse::<Line<WrittenMove>>().unwrap());
    let picture = draw("1-1 0-1, 0-0 0-2").unwrap();
    let text =
        ["1. 1-0 1-1    2. 0-0 0-2", "[1-0][1-1]      .    .", " 0-0  0-2     [0-0][0-2]", " 2-1  2-2      2-1  2-2"];
    assert_eq!(picture.to_text(80).lines().collect::<Vec<_>>(), text);
    assert_eq!(picture.to_svg().matches("<circle").count(), 12 + 9, "a circle for each pip");
    assert!(matches!(draw("1-0 1-1, 1-0 2-1"), Err(tower::IllegalMove::AlreadyRemoved(_))));
}
