//! Compares an answer with a recorded one, as far as the release promised.
//!
//! A later release may add fields, choose another line or proof, visit other positions and reword a sentence.

use std::mem::discriminant;

use serde_json::{Value, json};

use crate::incidental::{SOME_SVG, is_svg};

/// The proofs that depend on the method used, so that one may stand for another.
const SEARCH_PROOFS: [&str; 3] = ["pagoda", "table", "exhausted"];

pub fn ensure(holds: bool, broken: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(broken()) }
}

/// Every recorded field must still be there, with the same value.
pub fn same_answer(recorded: &Value, today: &Value) -> Result<(), String> {
    let differs = || format!("{recorded} became {today}");
    match (recorded, today) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().try_for_each(|(name, was)| {
            let now = today.get(name).ok_or_else(|| format!("`{name}` is missing"))?;
            same_field(name, was, now, recorded).map_err(|broken| format!("{name}: {broken}"))
        }),
        (Value::Array(were), Value::Array(are)) => {
            ensure(were.len() == are.len(), differs)?;
            were.iter().zip(are).try_for_each(|(was, now)| same_answer(was, now))
        }
        (Value::Number(was), Value::Number(now)) if was.is_f64() => {
            let (was, now) = (was.as_f64().unwrap(), now.as_f64().unwrap());
            ensure((was - now).abs() <= was.abs() * 1e-9, differs)
        }
        (_, Value::String(now)) if recorded == SOME_SVG => ensure(is_svg(now), differs),
        _ => ensure(recorded == today, differs),
    }
}

fn same_field(name: &str, was: &Value, now: &Value, parent: &Value) -> Result<(), String> {
    let differs = || format!("{was} became {now}");
    let is_search_proof = |reason: &Value| SEARCH_PROOFS.iter().any(|&kind| reason["kind"] == kind);
    ensure(discriminant(was) == discriminant(now), differs)?;
    match name {
        "elapsed_ms" | "nodes" => Ok(()),
        "text" if parent.get("moves").is_some() => Ok(()),
        "chains" | "lower_bound" if parent["optimal"] != true => Ok(()),
        // Lines that reach the same holes may differ in length.
        "moves" if parent.get("reach").is_some() => ensure(shape(&was[0]) == shape(&now[0]), differs),
        "moves" => ensure(shape(was) == shape(now), differs),
        "reason" if is_search_proof(was) => {
            ensure(is_search_proof(now) && (was["detail"].is_null() || now["detail"].is_string()), differs)
        }
        "detail" => same_facts(was.as_str().unwrap(), now.as_str().unwrap()),
        "warnings" => {
            ensure(items(was).len() == items(now).len(), differs)?;
            let mut pairs = items(was).iter().zip(items(now));
            pairs.try_for_each(|(was, now)| same_facts(was.as_str().unwrap(), now.as_str().unwrap()))
        }
        "options" => {
            let statuses = |options| items(options).iter().map(|option| &option["status"]).collect::<Vec<_>>();
            ensure(statuses(was) == statuses(now), || "the verdicts or their order changed".into())?;
            all_still_listed(was, now)
        }
        "boards" | "choices" | "legal_as" | "others" | "warning_causes" => all_still_listed(was, now),
        _ => same_answer(was, now),
    }
}

fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

fn all_still_listed(were: &Value, are: &Value) -> Result<(), String> {
    items(were).iter().try_for_each(|was| {
        ensure(items(are).iter().any(|now| same_answer(was, now).is_ok()), || format!("{was} is missing"))
    })
}

/// The value with each string and number blanked.
fn shape(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields.iter().map(|(name, value)| (name, shape(value))).collect(),
        Value::Array(items) => items.iter().map(shape).collect(),
        Value::String(_) => json!(""),
        Value::Number(_) => json!(0),
        other => other.clone(),
    }
}

/// A reworded sentence must still name the same fields, quote the same input, and give the same places and numbers.
pub fn same_facts(recorded: &str, today: &str) -> Result<(), String> {
    let now = facts(today);
    let lost: Vec<String> = facts(recorded).into_iter().filter(|fact| !now.contains(fact)).collect();
    ensure(lost.is_empty() && !today.is_empty(), || format!("{today:?} no longer says {lost:?}"))
}

fn facts(sentence: &str) -> Vec<String> {
    let between = |mark| sentence.split(mark).skip(1).step_by(2).map(str::to_owned);
    let mut facts: Vec<String> = between('`').chain(between('"')).collect();
    let words: Vec<&str> = sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    for (index, word) in words.iter().enumerate().filter(|(_, word)| word.contains(|c: char| c.is_ascii_digit())) {
        facts.push(word.to_string());
        let before = words[index.saturating_sub(1)].to_lowercase();
        if ["row", "column", "line"].contains(&before.as_str()) {
            facts.push(format!("{before} {word}"));
        }
    }
    facts
}

#[test]
fn additions_and_rewording_pass_and_other_changes_fail() {
    let recorded = json!({"status": 422, "nodes": 5, "detail": "Row 2, column 3 of `position` is \"q\"."});
    let with = |name: &str, value: Value| {
        let mut today = recorded.clone();
        today[name] = value;
        same_answer(&recorded, &today).is_ok()
    };
    assert!(with("cause", json!({})) && with("nodes", json!(9)));
    assert!(with("detail", json!("`position` has \"q\" in row 2, column 3.")));
    assert!(!with("detail", json!("`position` has \"q\" in row 3, column 2.")));
    assert!(!with("status", json!(400)) && !with("nodes", json!("5")));
    assert!(same_answer(&recorded, &json!({"status": 422})).is_err());
}

#[test]
fn a_picture_may_change_and_a_list_of_choices_may_grow() {
    let recorded = json!({"svg": SOME_SVG, "choices": ["a", "b"]});
    let passes = |svg: &str, choices: &[&str]| same_answer(&recorded, &json!({"svg": svg, "choices": choices})).is_ok();
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg"></svg>"#;
    assert!(passes(svg, &["c", "b", "a"]));
    assert!(!passes(svg, &["a", "c"]) && !passes("<html></html>", &["a", "b"]));
}
