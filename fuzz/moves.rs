//! Lists of moves in both games, read and replayed.
#![no_main]

use serde_json::json;
use solitaire_solver_fuzz::{check_peg, check_tower, positions, values, with};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for value in values(text) {
        check_tower(json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2", "3-1"], "moves": value}));
        for position in positions() {
            check_peg(with(position, "moves", value.clone()));
        }
    }
});
