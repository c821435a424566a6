//! The `zozketa` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    zozketa::run(std::env::args_os())
}
