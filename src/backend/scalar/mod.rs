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

/// Takes every default.
#[cfg(not(microcontroller))]
#[derive(Clone, Copy)]
pub(super) struct Scalar;

#[cfg(not(microcontroller))]
impl crate::kernel::float::FloatLoops for Scalar {
    type Vector = f32;
}

#[cfg(not(microcontroller))]
impl crate::kernel::integer::IntegerLoops for Scalar {
    type Vector = f32;
    type Word = Word;
}
