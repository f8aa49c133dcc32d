//! Sharing one budget among tasks, so that a hard one starves no other.

use super::{Budget, Limit};

/// Each round starts afresh, so a large factor wastes little.
const QUOTA_GROWTH: u64 = 4;

/// Gives each unfinished task a quota of positions in turn. The quota grows each round, and from one run to the next.
pub struct Turns {
    quota: u64,
}

impl Turns {
    /// `first_quota` should be enough for most tasks.
    pub fn new(first_quota: u64) -> Self {
        Self { quota: first_quota }
    }

    /// `attempt` returns the limit that cut it short, if one did. The result is the tasks that are left unfinished
    /// when the budget ends, each with its limit.
    pub fn run<Task>(
        &mut self,
        mut open: Vec<Task>,
        budget: &mut Budget,
        mut attempt: impl FnMut(&Task, &mut Budget) -> Option<Limit>,
    ) -> Vec<(Task, Limit)> {
        let mut unfinished = Vec::new();
        while !open.is_empty() {
            let quota = if open.len() == 1 { u64::MAX } else { self.quota };
            let mut is_stopped = false;
            for task in std::mem::take(&mut open) {
                if is_stopped {
                    open.push(task);
                    continue;
                }
                match budget.capped(quota, |budget| attempt(&task, budget)) {
                    None => {}
                    Some(Limit::Memory) => unfinished.push((task, Limit::Memory)),
                    Some(limit) => {
                        is_stopped = limit != Limit::Nodes;
                        open.push(task);
                    }
                }
            }
            if let Err(limit) = if budget.is_out_of_nodes() { Err(Limit::Nodes) } else { budget.check() } {
                unfinished.extend(open.drain(..).map(|task| (task, limit)));
            } else {
                self.quota = self.quota.saturating_mul(QUOTA_GROWTH);
            }
        }
        unfinished
    }
}
