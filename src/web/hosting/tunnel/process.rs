//! A child process whose output is read line by line, and which does not outlive this one.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const LINE_BYTES: u64 = 16 * 1024;
const QUEUED_LINES: usize = 256;
const POLL: Duration = Duration::from_millis(200);

pub struct Process {
    child: Child,
    watchdog: Option<Child>,
    lines: Receiver<String>,
    stop: Arc<AtomicBool>,
    /// After this, [`Self::next`] gives up.
    pub deadline: Option<Instant>,
}

impl Process {
    pub fn spawn(mut command: Command, stop: &Arc<AtomicBool>) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        // Ctrl+C then reaches only the server, which first answers the requests that it has.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let (sender, lines) = mpsc::sync_channel(QUEUED_LINES);
        let child = command.spawn()?;
        let mut process = Self { child, watchdog: None, lines, stop: stop.clone(), deadline: None };
        process.watchdog = watchdog(&process.child)?;
        thread::Builder::new().spawn(move || {
            let (mut reader, mut line) = (BufReader::new(reader), Vec::new());
            while let Ok(1..) = reader.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        })?;
        Ok(process)
    }

    pub fn has_timed_out(&self) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= Instant::now())
    }
}

/// The lines of its standard output and error, until it ends, times out or is to stop.
impl Iterator for Process {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        while !self.stop.load(Ordering::Relaxed) && !self.has_timed_out() {
            let has_ended = !matches!(self.child.try_wait(), Ok(None));
            match self.lines.recv_timeout(POLL) {
                Ok(line) => return Some(line),
                Err(RecvTimeoutError::Timeout) if !has_ended => {}
                Err(_) => break,
            }
        }
        None
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes the watchdog's input.
        drop(self.watchdog.as_mut().map(Child::wait));
        drop(self.child.kill());
        drop(self.child.wait());
    }
}

/// A shell that kills the child's group when its own input closes, which it does however this process ends.
#[cfg(unix)]
fn watchdog(child: &Child) -> io::Result<Option<Child>> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", r#"read -r _; kill -KILL "-$0""#, &child.id().to_string()]);
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Some)
}

/// The child shares the console, and ends when that is closed.
#[cfg(not(unix))]
fn watchdog(_: &Child) -> io::Result<Option<Child>> {
    Ok(None)
}
