//! Standard output: styled on a terminal, and plain in a pipe or under `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use serde::Serialize;

use super::Failure;
use crate::words::Verbatim;

pub struct Output {
    stream: BufWriter<Box<dyn Write>>,
    bold: Style,
    started: bool,
}

impl Output {
    pub fn new() -> Self {
        let (stream, bold): (Box<dyn Write>, Style) = match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => (Box::new(io::stdout()), Style::new()),
            _ => (Box::new(anstream::stdout()), Style::new().bold()),
        };
        Self { stream: BufWriter::with_capacity(1 << 16, stream), bold, started: false }
    }

    /// Lines, set off by a blank one from whatever came before.
    pub fn paragraph(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<(), Failure> {
        let mut lines = lines.into_iter().peekable();
        if lines.peek().is_some() && std::mem::replace(&mut self.started, true) {
            writeln!(self.stream)?;
        }
        self.lines(lines)
    }

    /// A paragraph under a heading. Nothing, if it has no lines.
    pub fn section(
        &mut self,
        heading: &str,
        lines: impl IntoIterator<Item = impl Display>,
    ) -> Result<(), Failure> {
        let mut lines = lines.into_iter().peekable();
        if lines.peek().is_some() {
            self.paragraph([self.bold(heading)])?;
        }
        self.lines(lines)
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<(), Failure> {
        Ok(lines.into_iter().try_for_each(|line| writeln!(self.stream, "{line}"))?)
    }

    pub fn bold(&self, text: &str) -> String {
        format!("{0}{text}{0:#}", self.bold)
    }

    /// Indented for a person, and on one line for a program.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        if io::stdout().is_terminal() {
            return self.indented_json(value);
        }
        serde_json::to_writer(&mut self.stream, value).map_err(io::Error::from)?;
        self.lines([""])
    }

    pub fn indented_json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        serde_json::to_writer_pretty(&mut self.stream, value).map_err(io::Error::from)?;
        self.lines([""])
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// A pool's name as it can be typed in a command.
pub fn quoted(name: &str) -> Verbatim {
    Verbatim(if name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_' | '.')) {
        name.to_owned()
    } else if name.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", name.replace('\'', r"'\''"))
    } else {
        format!("\"{name}\"")
    })
}
