//! Takes out of a new recording what a later release may fairly change, so that no test can come to depend on it.

use serde_json::{Value, json};

/// Stands for a sentence: there must be one, and it may say anything.
const SOME_TEXT: &str = "…";
/// Stands for a picture.
pub const SOME_SVG: &str = "<svg …>";

pub fn is_svg(text: &str) -> bool {
    let root = text.split_once("<svg ").and_then(|(_, rest)| rest.split_once('>'));
    root.is_some_and(|(tag, _)| tag.contains("http://www.w3.org/2000/svg")) && text.trim_end().ends_with("</svg>")
}

/// Causes say as data what the sentences say, so the sentences can go.
pub fn blank(answer: &mut Value) {
    match answer {
        Value::String(text) if is_svg(text) => *text = SOME_SVG.into(),
        Value::Array(items) => items.iter_mut().for_each(blank),
        Value::Object(fields) => {
            fields.remove("nearest");
            let is_unproved = fields.get("optimal") != Some(&json!(true));
            let is_a_line = fields.contains_key("moves");
            for (name, value) in fields {
                match name.as_str() {
                    "elapsed_ms" | "nodes" => *value = json!(0),
                    "chains" | "lower_bound" if is_unproved => *value = json!(0),
                    "detail" | "stderr" if value != "" => *value = json!(SOME_TEXT),
                    "text" if is_a_line => *value = json!(SOME_TEXT),
                    "warnings" => value.as_array_mut().unwrap().fill(json!(SOME_TEXT)),
                    "weights" => *value = json!({}),
                    _ => blank(value),
                }
            }
        }
        _ => {}
    }
}
