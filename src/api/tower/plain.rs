//! A short cut for the body that programs send most: `columns` of plain tiles, perhaps with the rest of a deal.
//!
//! It reads straight into tiles, with no JSON tree between. It never refuses: whatever it cannot read goes
//! to the general reader, which also explains any fault.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::api::request::Allowance;
use crate::tower::{Layout, Tile};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<'a> {
    columns: Vec<Vec<PlainTile>>,
    time_limit_ms: Option<u64>,
    node_limit: Option<u64>,
    #[serde(rename = "seed")]
    _seed: Option<&'a str>,
    #[serde(rename = "solvable")]
    _solvable: Option<bool>,
    #[serde(rename = "difficulty")]
    _difficulty: Option<&'a str>,
    #[serde(rename = "win_chance")]
    _win_chance: Option<f64>,
}

pub(super) fn read(body: &[u8]) -> Option<(Layout, Allowance)> {
    // A derived struct would also take its fields from an array.
    let body: Body = serde_json::from_slice(body.starts_with(b"{").then_some(body)?).ok()?;
    let tiles = |column: Vec<PlainTile>| column.into_iter().map(|tile| tile.0).collect();
    let columns: Vec<Vec<Tile>> = body.columns.into_iter().map(tiles).collect();
    let layout = Layout::new(&columns).ok().filter(|_| !columns.is_empty())?;
    Some((layout, Allowance { time_limit_ms: body.time_limit_ms, node_limit: body.node_limit }))
}

/// `[6, 3]` or `"6-3"`.
struct PlainTile(Tile);

impl<'de> Deserialize<'de> for PlainTile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TileVisitor)?.map(Self).ok_or_else(|| de::Error::custom("not a plain tile"))
    }
}

struct TileVisitor;

impl<'de> Visitor<'de> for TileVisitor {
    type Value = Option<Tile>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a plain tile")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        let &[upper, b'-', lower] = text.as_bytes() else { return Ok(None) };
        Ok(Tile::new(upper.wrapping_sub(b'0'), lower.wrapping_sub(b'0')))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut halves: A) -> Result<Self::Value, A::Error> {
        let Some(upper) = halves.next_element()? else { return Ok(None) };
        Ok(halves.next_element()?.and_then(|lower| Tile::new(upper, lower)))
    }
}
