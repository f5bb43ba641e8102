//! The text that is the same in every language.

pub(super) const WRITTEN_BY: &str = concat!(
    "Written by `dynorm export` ",
    env!("CARGO_PKG_VERSION"),
    ". Export again rather than edit."
);

/// The items of an array, each with its comma, on lines of at most 100 columns.
pub(super) fn wrap(indent: usize, items: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + item.len() + 2 <= 100) {
            Some(line) => line.extend([" ", &item, ","]),
            None => lines.push(format!("{:indent$}{item},", "")),
        }
    }
    lines.join("\n")
}
