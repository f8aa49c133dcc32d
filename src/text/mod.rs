//! What all readers of typed text share.
