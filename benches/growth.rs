//! One pool beside ten thousand.

fn main() {}
