//! One lane in plain Rust, for every target.

pub(super) mod barrier;
mod float;
pub(super) mod seed;
#[cfg(any(soft_float, test))]
mod soft_rsqrt;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use words::Word;
