//! What the user sees. Results go to the standard output, and all else to the standard error.

use anyhow::{Context, Result};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Prints a result. A reader that has left, as `head` does, is no error.
pub fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to the standard output"),
    }
}

/// Prints a result, or if a file has taken the standard output, tells it on the standard error.
pub fn report(text: &str, output_is_taken: bool) -> Result<()> {
    if !output_is_taken {
        return print(text);
    }
    tell(&format!("{text}\n"));
    Ok(())
}

pub fn note(text: &str) {
    tell(&format!("note: {}\n", printable(text)));
}

pub fn error(error: &anyhow::Error) {
    tell(&format!("error: {}\n", printable(&format!("{error:#}"))));
}

/// If the standard error fails, there is nowhere to say so.
fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Text from a file must not steer the terminal.
pub fn printable(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

/// Columns, each as wide as its widest cell.
pub fn table<const N: usize>(header: [&str; N], rows: Vec<[String; N]>) -> String {
    let rows = rows.into_iter().map(|row| row.map(|cell| printable(&cell)));
    let rows: Vec<_> = [header.map(String::from)].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0).min(100));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// `; did you mean …?` with the names nearest to `wrong`, or nothing if none is near.
pub fn suggest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let nearness = |name: &str| {
        let contains = name.contains(wrong) || !name.is_empty() && wrong.contains(name);
        strsim::normalized_levenshtein(wrong, name) + if contains { 0.5 } else { 0.0 }
    };
    let mut near: Vec<_> = names.into_iter().map(|name| (nearness(name), name)).collect();
    near.retain(|&(nearness, _)| nearness >= 0.5);
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let near: Vec<_> = near.iter().take(3).map(|(_, name)| format!("`{name}`")).collect();
    if near.is_empty() { String::new() } else { format!("; did you mean {}?", near.join(" or ")) }
}

/// How much of some work is done.
pub struct Progress(AtomicU64);

impl Progress {
    pub fn advance(&self, steps: usize) {
        self.0.fetch_add(steps as u64, Relaxed);
    }

    /// Does `work`, and tells how far it is once that takes long: on one line of a terminal, or now
    /// and then in a log.
    pub fn show<T>(total: usize, unit: &str, work: impl FnOnce(&Self) -> T) -> T {
        let (progress, start) = (&Self(AtomicU64::new(0)), Instant::now());
        let terminal = io::stderr().is_terminal();
        let (period, end) = if terminal { (500, '\r') } else { (3000, '\n') };
        thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            // If memory is too short for a thread, the work goes on unseen.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                let mut line = String::new();
                while finished.recv_timeout(Duration::from_millis(period))
                    == Err(RecvTimeoutError::Timeout)
                {
                    let (done, seconds) = (progress.0.load(Relaxed), start.elapsed().as_secs());
                    line = format!("{done} of {total} {unit} done, {seconds} s{end}");
                    tell(&line);
                }
                if terminal && !line.is_empty() {
                    tell(&(" ".repeat(line.len()) + "\r"));
                }
            });
            work(progress)
        })
    }
}
