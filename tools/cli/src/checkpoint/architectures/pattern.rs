//! Matching a layer's name, part by part. In a pattern, `*` stands for a number.

/// What libraries put around a whole model.
const WRAPPERS: [&str; 5] = ["model", "module", "_orig_mod", "base_model", "auto_model"];

fn split(pattern: &str) -> Vec<&str> {
    pattern.split('.').filter(|part| !part.is_empty()).collect()
}

fn agree(pattern: &[&str], parts: &[&str]) -> bool {
    let is_number = |part: &str| part.parse::<u64>().is_ok();
    pattern.iter().zip(parts).all(|(own, part)| own == part || *own == "*" && is_number(part))
}

/// Where the pattern starts, if the name ends with it. One word such as `norm` tells too little to
/// follow just any prefix: only one of the model's `bases` or a wrapper may come before it.
pub fn ending(pattern: &str, parts: &[&str], bases: &[String]) -> Option<usize> {
    let pattern = split(pattern);
    let start = parts.len().checked_sub(pattern.len())?;
    let is_root = parts[..start]
        .last()
        .is_none_or(|last| bases.iter().any(|base| base == last) || WRAPPERS.contains(last));
    (agree(&pattern, &parts[start..]) && (pattern.len() > 1 || is_root)).then_some(start)
}

/// Where the prefix first occurs in the name, and what follows it.
pub fn within<'a>(prefix: &str, parts: &'a [&'a str]) -> Option<(usize, &'a [&'a str])> {
    let prefix = split(prefix);
    let mut starts = 0..parts.len().checked_sub(prefix.len())?;
    let start = starts.find(|&start| agree(&prefix, &parts[start..]))?;
    Some((start, &parts[start + prefix.len()..]))
}

/// The pattern `new`, with the numbers that `old` matched in `parts`.
pub fn fill(new: &str, old: &str, parts: &[&str]) -> String {
    let mut numbers = old.split('.').zip(parts).filter(|(own, _)| *own == "*").map(|(_, n)| *n);
    let filled = new.split('.').map(|own| if own == "*" { numbers.next() } else { Some(own) });
    filled.flatten().collect::<Vec<_>>().join(".")
}

pub fn join(names: &[&str]) -> String {
    names.iter().copied().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(".")
}
