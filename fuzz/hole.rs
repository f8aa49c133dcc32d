//! Holes and lists of holes, in every notation.
#![no_main]

use solitaire_solver_fuzz::{check_peg, positions, values, with};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for value in values(text) {
        let [english, triangle, wide] = positions();
        for position in [with(english.clone(), "notation", "algebraic".into()), english, triangle, wide] {
            check_peg(with(position.clone(), "end", value.clone()));
            check_peg(with(position, "goal", value.clone()));
        }
    }
});
