//! `zozketa completions`: a completion script for a shell.

use std::io::Write;

use crate::cli::{Context, Failure, help};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(hide_possible_values = true)]
    shell: clap_complete::Shell,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut help::command(context.language), "zozketa", &mut script);
    Ok(context.out.write_all(&script)?)
}
