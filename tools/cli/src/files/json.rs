//! JSON, as Python, PowerShell and editors save it.

use super::context::about;
use super::input::{Opened, open};
use crate::memory;
use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use std::io::Read;
use std::path::Path;

const MAX_LEN: u64 = 32 << 20;

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    memory::holding(path, "its JSON", || parse(path))
}

fn parse<T: DeserializeOwned>(path: &Path) -> Result<T> {
    about(path, || {
        let Opened { mut file, len, .. } = open(path)?;
        ensure!(len <= MAX_LEN, "it has {len} bytes, and the limit for JSON is {MAX_LEN}");
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let text = decode(bytes).context("this is not text in UTF-8 or UTF-16")?;
        let text = without_non_numbers(text.trim_start_matches('\u{feff}'));
        serde_json::from_str(&text).map_err(|error| match error.classify() {
            Category::Syntax => {
                anyhow!("this is not plain JSON, without comments or other text: {error}")
            }
            Category::Eof => anyhow!("the JSON is truncated: {error}"),
            _ => error.into(),
        })
    })
}

fn decode(bytes: Vec<u8>) -> Option<String> {
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).ok(),
    };
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).map(Result::ok).collect()
}

/// Python writes `NaN` and `Infinity`, which JSON lacks, and some models' configs have them. They
/// become strings, so they matter only where a number is wanted.
fn without_non_numbers(mut text: &str) -> String {
    let (mut json, mut in_string, mut escaped) = (String::new(), false, false);
    while let Some(next) = text.chars().next() {
        let word = ["NaN", "Infinity", "-Infinity"].into_iter().find(|word| text.starts_with(word));
        if let Some(word) = word.filter(|_| !in_string) {
            json.extend(["\"", word, "\""]);
            text = &text[word.len()..];
            continue;
        }
        in_string ^= next == '"' && !escaped;
        escaped = next == '\\' && !escaped;
        json.push(next);
        text = &text[next.len_utf8()..];
    }
    json
}
