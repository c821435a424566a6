//! `zozketa post-to`.

use crate::cli::{Context, Failure};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: &mut Context) -> Result<(), Failure> {
    unimplemented!()
}
