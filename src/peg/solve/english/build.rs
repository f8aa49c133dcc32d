//! Builds one table in small steps, so that the work can pause and go on later.

use super::block::Block;
use super::closure::{self, BLOCKS, Plan};
use super::table::{Compressor, Table};
use crate::peg::Cell;
use crate::search::{Budget, Buffer, Limit, Limits};

/// Takes about 80 MiB, and fails only if the system refuses that.
pub struct Build {
    blocks: Buffer<Block>,
    plan: Plan,
    compressor: Compressor,
    steps_taken: usize,
}

impl Build {
    const STEPS: usize = closure::STEPS + Compressor::STEPS;

    /// `scratch` is what the last build left, or empty. Fresh pages cost more than clearing old ones.
    pub fn new(end: Cell, scratch: Buffer<Block>) -> Result<Self, Limit> {
        let (budget, mut blocks) = (unlimited(), scratch);
        if blocks.is_empty() {
            blocks = Buffer::zeroed(BLOCKS, budget.memory())?;
        } else {
            blocks.fill(Block::default());
        }
        let plan = Plan::start(end, as_array(&mut blocks));
        Ok(Self { blocks, plan, compressor: Compressor::new(&budget)?, steps_taken: 0 })
    }

    /// Works while `may_go_on` holds, and says whether all that is left is to [`finish`](Self::finish).
    pub fn advance(&mut self, may_go_on: impl Fn() -> bool) -> Result<bool, Limit> {
        let (budget, blocks) = (unlimited(), as_array(&mut self.blocks));
        while self.steps_taken < Self::STEPS && may_go_on() {
            match self.steps_taken.checked_sub(closure::STEPS) {
                None => self.plan.take_step(self.steps_taken, blocks),
                Some(step) => self.compressor.take_step(step, blocks, &budget)?,
            }
            self.steps_taken += 1;
        }
        Ok(self.steps_taken == Self::STEPS)
    }

    /// The table, and scratch memory for the next build.
    pub fn finish(self) -> Result<(Table, Buffer<Block>), Limit> {
        assert_eq!(self.steps_taken, Self::STEPS, "half a table would give wrong verdicts");
        Ok((self.compressor.finish(&unlimited())?, self.blocks))
    }
}

fn unlimited() -> Budget {
    Budget::until(None, Limits::default().with_memory(usize::MAX))
}

fn as_array(blocks: &mut [Block]) -> &mut [Block; BLOCKS] {
    blocks.try_into().expect("the buffer has that length")
}
