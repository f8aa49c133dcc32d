//! Holes, diagrams and jumps as people write them.
