//! The parts of layers' names, and patterns of names.

/// PyTorch's, and that of Keras and Flax.
pub(super) const SEPARATORS: [char; 2] = ['.', '/'];

/// The layer and the part in a tensor's name. A lone module's tensors have the layer `""`.
pub(super) fn split(tensor: &str) -> (&str, &str) {
    tensor.rsplit_once(SEPARATORS).unwrap_or(("", tensor))
}

/// The pattern that also fits the layer's counterparts in the other blocks.
pub fn numbers_as_wildcards(name: &str) -> String {
    let parts = name.split_inclusive(SEPARATORS).map(|part| {
        let number = part.trim_end_matches(SEPARATORS);
        if number.parse::<u64>().is_ok() { part.replace(number, "*") } else { part.into() }
    });
    parts.collect()
}

/// Puts `layers.2` before `layers.10`.
pub(super) fn natural_order(name: &str) -> Vec<(Option<u64>, String)> {
    name.split(SEPARATORS).map(|part| (part.parse().ok(), part.to_owned())).collect()
}

/// `*` stands for any text.
pub fn matches(pattern: &str, name: &str) -> bool {
    if !pattern.contains('*') {
        return pattern == name;
    }
    let mut pieces = pattern.split('*');
    let (first, last) = (pieces.next().unwrap_or(""), pieces.next_back().unwrap_or(""));
    let middle = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    middle
        .and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)))
        .is_some()
}
