//! The `zozketa` command.

fn main() {}
