//! The polynomial of a fixed-point sigmoid.

pub struct Fit {
    /// The `x` that an argument of 1 stands for.
    pub(crate) span: f64,
    pub(crate) squarings: u32,
    /// The argument, in Q27, at which `u` is 2^-12. Up to there, errors cannot take `u` below 0.
    pub(crate) medium_limit: i32,
    pub(crate) fraction_bits: u32,
    /// The polynomial's coefficients, lowest power first.
    pub(crate) coefficients: &'static [i32],
}
