//! Questions for a person at a terminal. They go to standard error, so the answer can be piped.

use std::io::{self, IsTerminal, Write};

use super::Failure;

pub fn someone_is_there() -> bool {
    io::stdin().is_terminal()
}

pub fn tell(text: &str) -> Result<(), Failure> {
    Ok(writeln!(io::stderr(), "{text}")?)
}

/// None at the end of the input.
pub fn ask(question: &str) -> Result<Option<String>, Failure> {
    write!(io::stderr(), "{question} ")?;
    let mut answer = String::new();
    let read = io::stdin()
        .read_line(&mut answer)
        .map_err(|cause| Failure::CannotRead { cause: cause.to_string() })?;
    Ok((read > 0).then(|| answer.trim().to_owned()))
}

/// For a thread that asks while the program works on. A job in the background gets an error, where
/// reading the terminal would otherwise stop the whole program.
pub fn ask_aside(question: &str) -> Result<Option<String>, Failure> {
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::SIGTTIN).thread_block().map_err(io::Error::from)?;
    ask(question)
}
