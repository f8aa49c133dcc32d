//! openapi.yaml is what the code generates, and its examples and enums are true.

use std::path::Path;
use std::{env, fs};

use serde_json::{Value, json};
use solitaire_solver::{Cause, Excerpt, Expected, Warning};
use utoipa::{PartialSchema, ToSchema};

use crate::client::Reply;
use crate::server::Server;

const UPDATE: &str = "UPDATE_OPENAPI=1 cargo test --test http openapi";

fn document() -> Value {
    yaml_serde::from_slice(&Server::shared().client().get("/openapi.yaml").body).unwrap()
}

fn resolve<'a>(document: &'a Value, schema: &'a Value) -> &'a Value {
    schema["$ref"].as_str().map_or(schema, |reference| document.pointer(&reference[1..]).unwrap())
}

fn assert_current(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    if env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(text.lines()),
        "{name} is stale. Write it again with: {UPDATE}"
    );
}

#[test]
fn the_committed_document_is_current() {
    let served = Server::shared().client().get("/openapi.yaml");
    assert_eq!((served.status, served.header("content-type")), (200, Some("application/yaml")));
    assert_current("openapi.yaml", served.text());
}

/// A schema for each kind, such as `CauseNoPegs`.
fn kinds<Kinds: ToSchema>() -> Vec<(String, Value)> {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let named = |kind: &Value| {
        let tag = kind["properties"]["kind"]["enum"][0].as_str().unwrap();
        (format!("{}{}", Kinds::name(), tag.split('_').map(capitalised).collect::<String>()), kind.clone())
    };
    json!(Kinds::schema())["oneOf"].as_array().unwrap().iter().map(named).collect()
}

#[test]
fn the_committed_kinds_are_current() {
    let values = [(Excerpt::name(), Excerpt::schema()), (Expected::name(), Expected::schema())];
    let schemas = [kinds::<Cause>(), kinds::<Warning>(), values.map(|(name, it)| (name.into(), json!(it))).into()];
    let lines: String = schemas.concat().iter().map(|(name, schema)| format!("{name}: {schema}\n")).collect();
    assert_current(
        "npm/schemas/kinds.yaml",
        &format!("# Generated from the code. To write it again: {UPDATE}\n{lines}"),
    );
}

/// The only choice that client generators all handle is that between a type and `null`.
#[test]
fn no_schema_is_a_union() {
    fn check(value: &Value) {
        for choices in ["anyOf", "oneOf", "type"].into_iter().filter_map(|keyword| value[keyword].as_array()) {
            assert_eq!(choices.iter().filter(|&it| it != "null" && it["type"] != "null").count(), 1, "{value}");
        }
        value.as_array().into_iter().flatten().for_each(check);
        value.as_object().into_iter().flat_map(|object| object.values()).for_each(check);
    }
    check(&document());
}

#[test]
fn the_causes_of_routes_are_listed_with_their_values_and_no_others() {
    let cause = &document()["components"]["schemas"]["ErrorCause"];
    let listed = cause["description"].as_str().unwrap();
    assert!(listed.contains("\n- **seed_too_long** `bytes` `most`: The seed has"), "{listed}");
    assert_eq!(cause["properties"]["bytes"]["type"], "integer");
    assert!(!listed.contains("json_lines") && !listed.contains("notation_conflict"));
}

/// Without `servers`, "Try it out" calls the host's root, which is wrong behind a proxy that adds a prefix.
#[test]
fn the_routes_are_relative_to_the_document() {
    assert_eq!(document()["servers"][0]["url"], ".");
}

/// Whether a reply is what a newcomer hopes for: a picture, a won line, or a win that no budget cut short.
fn is_success(reply: &Reply) -> bool {
    if reply.header("content-type") == Some("image/svg+xml") {
        return reply.status == 200 && reply.text().contains("<svg");
    }
    let answer = reply.ok();
    let is_plain = answer.get("limit").is_none() && answer.get("warnings").is_none();
    is_plain && (answer["status"] == "solvable" || answer["won"] == true)
}

fn keeps_its_claim(name: &str, request: &Value, reply: &Reply) -> bool {
    let has = |list: &str, status: &str| reply.ok()[list].as_array().unwrap().iter().any(|it| it["status"] == status);
    let is = |pointer: &str, value: Value| reply.ok().pointer(pointer) == Some(&value);
    let lost = || is("/status", json!("unsolvable"));
    match name {
        "A small layout" | "A winning line" => is_success(reply),
        "A game in progress, by rows" => is_success(reply) && request["rows"].to_string().contains('.'),
        "The classic game" => is_success(reply) && is("/moves/30/to", json!("44")),
        "A drawn board" => is_success(reply) && is("/board", json!("custom")),
        "A pattern to finish in" => is_success(reply) && reply.ok()["goal"].as_array().unwrap().len() > 1,
        "The fewest chains" => is_success(reply) && is("/optimal", json!(true)),
        "Which moves win" => is_success(reply) && has("options", "solvable"),
        "Which jumps win" => is_success(reply) && has("options", "solvable") && has("options", "unsolvable"),
        "With counts" => is_success(reply) && reply.ok()["solutions"].as_str().is_some_and(|count| count != "0"),
        "Where the last peg can stand" => is_success(reply) && has("finishes", "solvable"),
        "Step by step" => is_success(reply) && request.get("moves").is_some(),
        "The position alone" => is_success(reply) && request.get("moves").is_none(),
        "A proof by pagoda" => lost() && is("/reason/kind", json!("pagoda")),
        "The best of a lost game" => lost() && is("/best/optimal", json!(true)),
        "A game with a mistake" => is_success(reply) && reply.ok()["mistake"]["better"][0].is_object(),
        "Why it is lost" => lost() && reply.ok()["explanation"]["kind"] != "exhausted",
        "Why it is lost, and the way back" => {
            is("/explanation/kind", json!("stuck")) && is("/rescue/optimal", json!(true))
        }
        "Which jumps keep par" => is_success(reply) && is("/options/0/optimal", json!(true)),
        "Out of budget" => is("/status", json!("unknown")) && is("/reason/kind", json!("node_limit")),
        "A line with a misprint" => is("/valid", json!(false)) && reply.ok()["played"] != 0,
        _ => panic!("say here what the example {name:?} claims"),
    }
}

#[test]
fn each_example_of_a_body_gives_what_its_name_claims_and_the_first_succeeds() {
    let (document, mut client) = (document(), Server::shared().ready().client());
    let mut routes = 0;
    for (path, item) in document["paths"].as_object().unwrap() {
        let Some(body) = item.pointer("/post/requestBody/content/application~1json") else { continue };
        // Sorted by name, here as in the document.
        for (index, (title, example)) in body["examples"].as_object().unwrap().iter().enumerate() {
            let name = title.strip_prefix(&format!("{}. ", index + 1)).expect("examples are numbered from 1");
            let reply = client.post(path, &example["value"]);
            assert!(keeps_its_claim(name, &example["value"], &reply), "{path}, {title}: {}", reply.text());
            assert!(index > 0 || is_success(&reply), "{path}, {title}: {}", reply.text());
        }
        for example in resolve(&document, &body["schema"])["examples"].as_array().unwrap() {
            let reply = client.post(path, example);
            assert!(is_success(&reply), "{path}, {example}: {}", reply.text());
        }
        routes += 1;
    }
    assert_eq!(routes, 10);
}

#[test]
fn the_prefilled_query_deals_a_game_that_can_be_won() {
    let (document, mut client) = (document(), Server::shared().ready().client());
    for game in ["tower", "peg"] {
        let parameters = document["paths"][format!("/{game}/deal")]["get"]["parameters"].as_array().unwrap();
        let filled: Vec<_> = parameters
            .iter()
            .filter_map(|it| Some((it["name"].as_str().unwrap(), it.get("example")?.as_str().unwrap())))
            .collect();
        assert!(filled.len() > 1);
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&filled).finish();
        let deal = client.get(&format!("/{game}/deal?{query}")).ok();
        assert!(filled.iter().all(|&(name, value)| deal[name] == value), "{query}: {deal}");
        assert!(is_success(&client.post(&format!("/{game}/solve"), &deal)), "{deal}");
    }
}

#[test]
fn each_parameter_lists_the_choices_that_the_server_offers() {
    let (document, mut client) = (document(), Server::shared().client());
    let mut checked = 0;
    for path in ["/tower/deal", "/peg/deal"] {
        for parameter in document["paths"][path]["get"]["parameters"].as_array().unwrap() {
            let reply = client.get(&format!("{path}?{}=9", parameter["name"].as_str().unwrap()));
            let answer: Value = serde_json::from_slice(&reply.body).unwrap();
            if answer["cause"]["kind"] != "unknown_choice" {
                continue;
            }
            let schema = resolve(&document, &parameter["schema"]);
            let listed: Value = match (schema["minimum"].as_u64(), schema["maximum"].as_u64()) {
                (Some(least), Some(most)) => (least..=most).map(|number| number.to_string()).collect(),
                _ => schema.get("enum").unwrap_or(&schema["examples"]).clone(),
            };
            assert_eq!(listed, answer["cause"]["choices"], "{parameter}");
            checked += 1;
        }
    }
    assert_eq!(checked, 7);
}
