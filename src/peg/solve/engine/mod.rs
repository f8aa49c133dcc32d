//! A peg problem as the search sees it: positions packed into one or two machine words.

mod byte_table;
mod fitted;
mod game;
mod images;
mod merson;
mod packing;
mod pruning;
mod ranking;
mod steps;
mod word;

pub(super) use byte_table::ByteTable;
pub(super) use game::Game;
pub(super) use packing::Packing;
pub(super) use pruning::{Direction, NoPruning, Pruning, TwoWayPruning};
pub(super) use ranking::steps_to;
pub(super) use word::Word;
