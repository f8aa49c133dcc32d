//! Tiles, layouts and moves as people write them.
