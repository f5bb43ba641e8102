//! Writing measured figures into the manual.

use crate::cargo;
use anyhow::{Context, Result};
use std::fs;
use std::ops::Range;

/// A Markdown table. The first column is text, and the others are numbers.
pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: String| format!("| {cells} |\n");
    let rule = format!("|---|{}\n", "--:|".repeat(header.len() - 1));
    let rows: String = rows.into_iter().map(|row| line(row.join(" | "))).collect();
    line(header.join(" | ")) + &rule + &rows
}

/// The CPU and the compiler.
pub fn machine() -> Result<String> {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        let mut fields = info.lines().filter_map(|line| line.split_once(':'));
        fields.find(|(key, _)| key.trim() == name).map_or("unknown", |(_, value)| value.trim())
    };
    let (name, family, model) = (field("model name"), field("cpu family"), field("model"));
    let compiler = cargo::rustc(&["--version"])?;
    Ok(format!("{name} (family {family}, model {model}), with {compiler}"))
}

/// Replaces what stands between each `<!-- name -->` and `<!-- /name -->` of a page.
pub fn fill(page: &str, sections: &[(&str, String)]) -> Result<()> {
    let mut text = fs::read_to_string(cargo::path(page))?;
    for (name, content) in sections {
        text = replace(&text, name, content).with_context(|| format!("{page} has no `{name}`"))?;
    }
    write(page, &text)
}

/// What [`fill`] would replace.
pub fn section(page: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(cargo::path(page))?;
    Ok(text[find(&text, name).with_context(|| format!("{page} has no `{name}`"))?].to_owned())
}

fn find(text: &str, name: &str) -> Option<Range<usize>> {
    let open = format!("<!-- {name} -->\n");
    let start = text.find(&open)? + open.len();
    Some(start..start + text[start..].find(&format!("<!-- /{name} -->"))?)
}

fn replace(text: &str, name: &str, content: &str) -> Option<String> {
    let Range { start, end } = find(text, name)?;
    Some([&text[..start], content, &text[end..]].concat())
}

/// Writes a file of the repository whole, or not at all.
pub fn write(file: &str, text: &str) -> Result<()> {
    let draft = cargo::path(&format!("{file}.draft"));
    fs::write(&draft, text)?;
    fs::rename(draft, cargo::path(file))?;
    println!("wrote {file}");
    Ok(())
}

#[test]
fn only_the_named_section_changes() {
    let page = "a\n<!-- x -->\nold\n<!-- /x -->\nb\n";
    assert_eq!(replace(page, "x", "new\n").unwrap(), "a\n<!-- x -->\nnew\n<!-- /x -->\nb\n");
    assert_eq!(replace(page, "y", "new\n"), None);
}
