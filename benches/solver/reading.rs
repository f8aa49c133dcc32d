//! How long the largest bodies take to read. Each goes to a verify route, which reads everything and searches nothing.

use serde_json::{Value, json};
use solitaire_solver::api::{self, Call, Settings, Solver};

use crate::timing::{Times, timed};

const BODY_BYTES: usize = 64 << 10;

/// Each is repeated to fill a field. Between them they reach every loop of the readers.
const PIECES: &str = "[~(~]~ ~,~;~.~-~*~|~x~1~a~я~ﷺ~⑽~\"~\t~\n~x\n~1\n~10\n~ab\n~a b\n~Hop\n~---\n~x\n\n~1\nx\n~x.\n.x\n\n~\
    xx.\n.xx\n\n~A title\nxx.\n~1 x.\n2 .x\n~|x|.|\n+-+-+\n~* x *\n~0 1 2\n~3x1:PPH\n~x,~-1 ~true ~[1,0],~1-0 ~1-0\n~\
    1-0 1-1\n~10 11\n00 02\n\n~1|0|~(a~64-44 ~64-66\n~64-~d2d4~d2 ~d2 u ~ud~dudududu ~d2↓~(6,4)~[29,17]~1 2\n~1. ~at ~to ";

/// What goes before them: nothing, a first move that is illegal, or the top of a page that reads in many ways.
const OPENINGS: [&str; 4] = ["", "64-45 ", "d2 ", "Hop\n1\n---\n***\n0 1 2\n+-+\n"];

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

/// The piece as one text and as the items of an array, in a whole body and in the most that may have surroundings.
fn values(opening: &str, piece: &str) -> [Value; 4] {
    let count = |extra: usize| (BODY_BYTES - 128) / (json!(piece).to_string().len() - 2 + extra);
    let lines = piece.matches('\n').count().max(1);
    let page = piece.repeat((240 / lines).min(count(0) / 4));
    let wide = format!("{}\n", piece.replace('\n', " ").repeat(64 / piece.len())).repeat(240);
    [
        json!(opening.to_owned() + &piece.repeat(count(0))),
        json!(vec![piece; count(3)]),
        json!(opening.to_owned() + &page),
        json!(opening.to_owned() + &wide),
    ]
}

pub fn largest_bodies() {
    let (solver, call) = (Solver::new(Settings::default()), Call::default());
    for (field, mut request) in fields() {
        let is_tower = ["rows", "columns"].iter().any(|name| field == *name || request.get(name).is_some());
        let read = |body: &[u8]| match is_tower {
            true => api::from_json(body).and_then(|request| solver.tower_verify(&request, &call)).err(),
            false => api::from_json(body).and_then(|request| solver.peg_verify(&request, &call)).err(),
        };
        let mut times = Vec::new();
        for (opening, piece) in OPENINGS.iter().flat_map(|opening| PIECES.split('~').map(move |it| (opening, it))) {
            for value in values(opening, piece) {
                request[field] = value;
                let body = request.to_string();
                assert!(body.len() <= BODY_BYTES);
                // The least of three, since one run may be interrupted.
                let (refusal, time) = (0..3).map(|_| timed(|| read(body.as_bytes()))).min_by_key(|it| it.1).unwrap();
                assert!(refusal.is_none_or(|error| error.cause().is_some()));
                times.push(time);
            }
        }
        let game = if is_tower { "tower" } else { "peg" };
        println!("  {game} `{field}`: {}", Times::from_iter(times));
    }
}
