//! Tower layouts, as rows and as columns.
#![no_main]

use serde_json::{Value, json};
use solitaire_solver::api::{self, TowerSolveRequest};
use solitaire_solver_fuzz::{check_tower, values};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for value in values(text) {
        check_tower(json!({"rows": value}));
        check_tower(json!({"columns": value}));

        // The short cut for plain bodies does not take `best_effort`.
        let read = |body: Value| format!("{:?}", api::from_json::<TowerSolveRequest>(body.to_string().as_bytes()));
        assert_eq!(read(json!({"columns": value})), read(json!({"columns": value, "best_effort": false})));
    }
});
