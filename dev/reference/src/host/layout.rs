//! Between rows and channels first.

/// Turns rows of `row_len` values into columns.
pub fn transpose<T: Copy>(values: &[T], row_len: usize) -> Vec<T> {
    (0..row_len).flat_map(|column| values.iter().copied().skip(column).step_by(row_len)).collect()
}
