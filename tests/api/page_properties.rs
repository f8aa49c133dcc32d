//! No page is answered as another position: it reads back the same, or is refused, or a warning names the other reading.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use solitaire_solver::Cause;

use crate::page_styles::{Cells, styles};
use crate::support::{CROSS, post, seeded};

/// A text, and the positions that it was written from, as an answer gives them.
#[derive(Clone, Debug)]
struct Page {
    field: &'static str,
    text: String,
    positions: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Same,
    Refused,
    /// The text has two readings. The other was taken, and a warning names the one that was meant.
    Warned,
    Misread,
}

/// Rows of `x`, `.` and blanks, with no row or column left empty. Both symbols stand side by side, which shows the spacing.
fn drawings() -> impl Strategy<Value = Vec<String>> {
    let custom =
        (2..=11_usize, 3..=8_usize, select(&["x.", "xxx.. ", "xx.. "][..])).prop_flat_map(|(rows, columns, mix)| {
            vec(vec(select(mix.chars().collect::<Vec<_>>()), columns).prop_map(String::from_iter), rows)
        });
    let english = vec(any::<bool>(), 49).prop_map(|pegs| {
        let mut pegs = pegs.into_iter();
        let mut fill = |cell| if cell == ' ' { ' ' } else { ['.', 'x'][usize::from(pegs.next().unwrap())] };
        CROSS.iter().map(|row| format!("{row:7}").chars().map(&mut fill).collect()).collect()
    });
    prop_oneof![3 => custom, 1 => english].prop_filter("a whole board", |rows: &Vec<String>| {
        rows.iter().any(|row| row.contains("x.") || row.contains(".x"))
            && rows.iter().all(|row| !row.trim().is_empty())
            && (0..rows[0].len()).all(|column| rows.iter().any(|row| row.as_bytes()[column] != b' '))
    })
}

/// A peg, an empty hole and what is off the board.
fn symbols() -> impl Strategy<Value = [&'static str; 3]> {
    let pegs = select(&["x", "X", "1", "*", "●", "+", "P", "#", "o", "O"][..]);
    let holes = select(&[".", "0", "_", "-", "○", "H", "o"][..]);
    let pairs = (pegs, holes, select(&[" ", " ", " ", "#"][..])).prop_map(|(peg, hole, off)| [peg, hole, off]);
    let matrices = select(&[" ", "2", "-1"][..]).prop_map(|off| ["1", "0", off]);
    prop_oneof![5 => pairs, 1 => matrices]
        .prop_filter("distinct", |[peg, hole, off]| !peg.eq_ignore_ascii_case(hole) && peg != off)
}

fn how_many() -> impl Strategy<Value = usize> {
    select(&[1, 1, 1, 1, 2, 3][..])
}

fn peg_pages() -> impl Strategy<Value = Page> {
    (how_many().prop_flat_map(|count| vec(drawings(), count)), symbols(), styles()).prop_map(
        |(drawings, symbols, style)| {
            let cell = |cell: char| symbols["x. ".find(cell).unwrap()].to_owned();
            let write =
                |rows: &Vec<String>| style.write(&rows.iter().map(|row| row.chars().map(cell).collect()).collect());
            // A full square may be a padded board, however it is written.
            let positions = drawings.iter().map(|rows| {
                let plain = read("position", &rows.join("\n")).ok().filter(|_| !rows.concat().contains(' '));
                plain.map_or_else(|| rows.iter().map(|row| row.trim_end()).collect(), |mut it| it["position"].take())
            });
            let text = drawings.iter().map(write).collect::<Vec<_>>().join("\n\n");
            Page { field: "position", text, positions: positions.collect() }
        },
    )
}

fn tower_pages() -> impl Strategy<Value = Page> {
    let set: Vec<[u8; 2]> = (0..7).flat_map(|high| (0..=high).map(move |low| [high, low])).collect();
    let layout = (Just(set).prop_shuffle(), any::<u32>(), 2..=7_usize, 2..=4_usize).prop_map(
        |(mut set, turns, rows, columns)| {
            (0..28).filter(|tile| turns >> tile & 1 == 1).for_each(|tile| set[tile].reverse());
            set.chunks(rows).take(columns).map(<[_]>::to_vec).collect::<Vec<_>>()
        },
    );
    let spelling = select(&["a-b", "a:b", "a|b", "a/b", "ab", "[a|b]"][..]);
    (how_many().prop_flat_map(move |count| vec(layout.clone(), count)), spelling, styles()).prop_map(
        |(layouts, spelling, style)| {
            let spell =
                |[upper, lower]: [u8; 2]| spelling.replace('a', &upper.to_string()).replace('b', &lower.to_string());
            let rows = |columns: &Vec<Vec<[u8; 2]>>| -> Cells {
                (0..columns[0].len()).map(|row| columns.iter().map(|column| spell(column[row])).collect()).collect()
            };
            let text = layouts.iter().map(|columns| style.write(&rows(columns))).collect::<Vec<_>>().join("\n\n");
            Page { field: "rows", text, positions: layouts.iter().map(|columns| json!(columns)).collect() }
        },
    )
}

fn read(field: &str, text: &str) -> Result<Value, solitaire_solver::api::Error> {
    post(if field == "rows" { "/tower/verify" } else { "/peg/verify" }, &json!({field: text, "moves": []}))
}

impl Page {
    /// A text of several positions is cut where the refusal says, as the command line cuts it.
    fn outcome(&self) -> Outcome {
        let (whole, lines) = (read(self.field, &self.text), self.text.lines().collect::<Vec<_>>());
        let answers = match &whole {
            Err(error) if matches!(error.cause(), Some(Cause::SeveralPositions { .. })) => {
                let starts: Vec<_> =
                    error.places().iter().map(|it| it.line.unwrap() - 1).chain([lines.len()]).collect();
                starts.windows(2).map(|ends| read(self.field, &lines[ends[0]..ends[1]].join("\n"))).collect()
            }
            _ => vec![whole],
        };
        let judge = |(answer, meant): (&Result<Value, _>, &Value)| {
            let Ok(answer) = answer else { return Outcome::Refused };
            let meant_rows = meant.as_array().unwrap().iter().filter_map(Value::as_str).collect::<Vec<_>>().join("/");
            let names_it = |warning: &Value| match warning["kind"].as_str().unwrap() {
                "other_reading" => meant_rows.starts_with(warning["position"].as_str().unwrap().trim_end_matches('…')),
                "may_be_several" => warning["count"] == self.positions.len(),
                kind => kind == "number_read_as_row",
            };
            let position = answer.get("position").unwrap_or(&answer["columns"]);
            match answer["warning_causes"].as_array().into_iter().flatten().any(names_it) {
                _ if position == meant && answers.len() == self.positions.len() => Outcome::Same,
                true => Outcome::Warned,
                false => Outcome::Misread,
            }
        };
        answers.iter().zip(self.positions.iter().cycle()).map(judge).max().unwrap()
    }
}

fn check(pages: impl Strategy<Value = Page>, count: u32) {
    let counts = RefCell::new(BTreeMap::<Outcome, u32>::new());
    let checked = TestRunner::new(seeded(count)).run(&pages, |page| {
        let outcome = page.outcome();
        *counts.borrow_mut().entry(outcome).or_default() += 1;
        prop_assert_ne!(outcome, Outcome::Misread, "\n{}", page.text);
        Ok(())
    });
    checked.unwrap_or_else(|failure| panic!("{failure}"));
    let counts = counts.into_inner();
    println!("{counts:?}");
    // Refusing every page would pass too.
    assert!(counts[&Outcome::Same] > count / 100 * 94, "{counts:?}");
}

#[test]
fn no_diagram_is_misread() {
    check(peg_pages(), 2000);
}

#[test]
fn no_layout_is_misread() {
    check(tower_pages(), 1000);
}

#[test]
#[ignore = "takes a minute or two"]
fn none_of_100_000_pages_is_misread() {
    check(peg_pages(), 70_000);
    check(tower_pages(), 30_000);
}
