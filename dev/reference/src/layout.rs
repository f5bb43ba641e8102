//! Between rows, channels first and other orders.

/// Turns rows of `row_len` values into columns.
pub fn transpose<T: Copy>(values: &[T], row_len: usize) -> Vec<T> {
    (0..row_len).flat_map(|column| values.iter().copied().skip(column).step_by(row_len)).collect()
}

/// From rows to channels first. A GroupNorm's samples, of these positions, each turn by themselves.
pub fn to_planes<T: Copy>(rows: &[T], channels: usize, positions: Option<usize>) -> Vec<T> {
    let sample = positions.map_or(rows.len(), |positions| positions * channels);
    rows.chunks(sample.max(1)).flat_map(|sample| transpose(sample, channels)).collect()
}

/// Undoes [`to_planes`].
pub fn from_planes<T: Copy>(planes: &[T], channels: usize, positions: Option<usize>) -> Vec<T> {
    to_planes(planes, positions.unwrap_or(planes.len() / channels), Some(channels))
}

/// Puts each value in its place.
pub fn in_order<T: Copy + Default>(len: usize, values: impl Iterator<Item = (usize, T)>) -> Vec<T> {
    let mut ordered = vec![T::default(); len];
    values.for_each(|(place, value)| ordered[place] = value);
    ordered
}
