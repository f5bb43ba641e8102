//! The instructions of an Arm ELF file, from GNU objdump.

use std::collections::HashMap;

pub struct Line {
    pub size: u32,
    pub text: String,
    /// Its place in `Code::functions`.
    pub function: usize,
}

#[derive(Default)]
pub struct Code {
    pub lines: HashMap<u32, Line>,
    pub functions: Vec<String>,
}

impl Code {
    pub fn parse(listing: &str) -> Self {
        let mut code = Self::default();
        for line in listing.lines() {
            if let Some((_, name)) = line.strip_suffix(">:").and_then(|line| line.split_once(" <"))
            {
                code.functions.push(format!("{:#}", rustc_demangle::demangle(name)));
            } else if let [address, bytes, text] = line.splitn(3, '\t').collect::<Vec<_>>()[..]
                && let Ok(address) = u32::from_str_radix(address.trim_matches([' ', ':']), 16)
                && let Some(function) = code.functions.len().checked_sub(1)
            {
                let size = bytes.chars().filter(char::is_ascii_hexdigit).count() as u32 / 2;
                let text = text.split(['@', '<']).next().unwrap_or(text).trim().replace('\t', " ");
                code.lines.insert(address, Line { size, text, function });
            }
        }
        code
    }
}
