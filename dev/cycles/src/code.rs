//! The instructions of an ELF file, from GNU objdump.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;

pub struct Line {
    pub size: u32,
    /// Its encoding, as objdump prints it.
    pub bits: u32,
    pub text: String,
    /// The address that a branch or a call names.
    target: Option<u32>,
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
                let digits: String = bytes.chars().filter(char::is_ascii_hexdigit).collect();
                let (size, bits) =
                    (digits.len() as u32 / 2, u32::from_str_radix(&digits, 16).unwrap_or(0));
                let target = text
                    .split_once(" <")
                    .filter(|_| text.starts_with(['b', 'j']))
                    .and_then(|(before, _)| {
                        u32::from_str_radix(before.rsplit([' ', '\t', ',']).next()?, 16).ok()
                    });
                let text = text.split(['@', '<']).next().unwrap_or(text).trim().replace('\t', " ");
                code.lines.insert(address, Line { size, bits, text, target, function });
            }
        }
        code
    }

    /// The functions that `is_root` picks by name, and all that they branch to.
    pub fn reached(&self, is_root: impl Fn(&str) -> bool) -> Vec<RangeInclusive<u32>> {
        let mut addresses = vec![BTreeSet::new(); self.functions.len()];
        self.lines.iter().for_each(|(&address, line)| _ = addresses[line.function].insert(address));
        let mut left: Vec<_> =
            (0..addresses.len()).filter(|&function| is_root(&self.functions[function])).collect();
        let mut ranges = Vec::new();
        while let Some(function) = left.pop() {
            let own = std::mem::take(&mut addresses[function]);
            let (Some(&first), Some(&last)) = (own.first(), own.last()) else { continue };
            ranges.push(first..=last + self.lines[&last].size - 1);
            let targets =
                own.iter().filter_map(|address| self.lines.get(&self.lines[address].target?));
            left.extend(targets.map(|line| line.function));
        }
        ranges
    }

    /// Each instruction that ran, with its runs.
    pub fn listing(&self, ran: &[u32]) -> String {
        let mut runs = BTreeMap::<_, u32>::new();
        ran.iter().for_each(|address| *runs.entry(address).or_default() += 1);
        runs.iter()
            .map(|(address, runs)| format!("{address:8x} {runs:7}  {}\n", self.lines[address].text))
            .collect()
    }
}
