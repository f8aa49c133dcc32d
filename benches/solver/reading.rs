//! How long the largest bodies take to read. Each goes to a verify route, which reads everything and searches nothing.

use std::time::Duration;

use serde_json::{Value, json};
use solitaire_solver::api::{self, Call, Settings, Solver};

use crate::timing::timed;

const BODY_BYTES: usize = 64 << 10;
/// A body that takes longer is timed again in each round, since the machine may have been busy for a while.
const QUICK: Duration = Duration::from_millis(3);
const ROUNDS: usize = 20;

/// Each is repeated to fill a field. Between them they reach every loop of the readers. A `@` stands for
/// two letters and a `%` for a number, which differ from one repeat to the next.
const PIECES: &str = "[~(~]~ ~,~;~.~-~*~|~x~1~a~я~ﷺ~⑽~\"~\t~\n~x\n~1\n~10\n~ab\n~a b\n~Hop\n~---\n~x\n\n~1\nx\n~x.\n.x\n\n~\
    xx.\n.xx\n\n~A title\nxx.\n~1 x.\n2 .x\n~|x|.|\n+-+-+\n~* x *\n~0 1 2\n~3x1:PPH\n~x,~-1 ~true ~[1,0],~1-0 ~1-0\n~\
    1-0 1-1\n~10 11\n00 02\n\n~1|0|~(a~64-44 ~64-66\n~64-~d2d4~d2 ~d2 u ~ud~dudududu ~d2↓~(6,4)~[29,17]~1 2\n~1. ~at ~to ~\
    @\n~%\n~A@\nx.\n~% %\n~@ @\n~%\nx\n~%\n1-0\n~@,~%-~½~é~e\u{301}~\u{301}\u{316}~한~🁣~●○\n~x.x.x.x.\n~*#\n~# x #\n";

/// What goes before them: nothing, a first move that is illegal, or the top of a page that reads in many ways.
const OPENINGS: [&str; 5] =
    ["", "64-45 ", "d2 ", "Hop\n1\n---\n***\n0 1 2\n+-+\n", "1 x. 1\n2 .x 2\n\n1 x. 1\n2 .x 2\n"];

/// The fields that are filled, each with the rest of its request.
fn fields() -> [(&'static str, Value); 7] {
    [
        ("position", json!({"moves": []})),
        ("pegs", json!({"moves": []})),
        ("goal", json!({"start": 44, "moves": "64-45"})),
        ("moves", json!({"start": 44})),
        ("rows", json!({"moves": []})),
        ("columns", json!({"moves": []})),
        ("moves", json!({"rows": "1-0 1-1"})),
    ]
}

/// The repeats of a piece that fit in so many bytes of JSON, if each takes some `extra` ones.
fn repeats(piece: &str, bytes: usize, extra: usize) -> Vec<String> {
    let letter = |index: usize| char::from(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[index % 52]);
    let repeat = |index: usize| {
        let letters = String::from_iter([letter(index), letter(index / 52)]);
        piece.replace('@', &letters).replace('%', &index.to_string())
    };
    let (escapes, mut used) = (json!(piece).to_string().len() - 2 - piece.len(), 0);
    let fits = |repeat: &String| {
        used += repeat.len() + escapes + extra;
        used <= bytes
    };
    (0..).map(repeat).take_while(fits).collect()
}

/// The piece as one text and as the items of an array, in a whole body and in the most that may have surroundings.
fn values(opening: &str, piece: &str) -> [(&'static str, Value); 5] {
    let (room, lines) = (BODY_BYTES - 192, piece.matches('\n').count().max(1));
    let page = repeats(piece, room / 4, 0);
    let wide = repeats(&piece.replace('\n', " "), 64, 0).concat() + "\n";
    let text = |rest: String| json!(opening.to_owned() + &rest);
    [
        ("text", text(repeats(piece, room, 0).concat())),
        ("array", json!(repeats(piece, room, 3))),
        ("short text", text(repeats(piece, 4000, 0).concat())),
        ("page", text(page[..page.len().min(240 / lines)].concat())),
        ("wide page", text(wide.repeat(240))),
    ]
}

pub fn largest_bodies() {
    let (solver, call) = (Solver::new(Settings::default()), Call::default());
    let time = |is_tower: bool, body: &[u8]| {
        let (refusal, time) = timed(|| match is_tower {
            true => api::from_json(body).and_then(|request| solver.tower_verify(&request, &call)).err(),
            false => api::from_json(body).and_then(|request| solver.peg_verify(&request, &call)).err(),
        });
        assert!(refusal.is_none_or(|error| error.cause().is_some()));
        time
    };
    let (mut count, mut slow) = (0, Vec::new());
    for (opening, piece) in OPENINGS.iter().flat_map(|opening| PIECES.split('~').map(move |it| (opening, it))) {
        for (form, value) in values(opening, piece) {
            for (field, mut request) in fields() {
                request[field] = value.clone();
                let is_tower = request.get("rows").or(request.get("columns")).is_some();
                let body = request.to_string().into_bytes();
                assert!(body.len() <= BODY_BYTES);
                count += 1;
                let least = time(is_tower, &body);
                if least > QUICK {
                    slow.push((least, format!("`{field}`, {form} of {piece:?} after {opening:?}"), is_tower, body));
                }
            }
        }
    }
    for _ in 0..ROUNDS {
        slow.iter_mut().for_each(|(least, _, is_tower, body)| *least = time(*is_tower, body).min(*least));
        slow.retain(|(least, ..)| *least > QUICK);
    }
    slow.sort();
    println!("  {count} bodies, of which {} take over {QUICK:?}", slow.len());
    slow.iter().rev().take(5).for_each(|(time, name, ..)| println!("  {time:.2?}: {name}"));
}
