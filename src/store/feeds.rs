//! Where each pool's results come from, and where its digest goes.
