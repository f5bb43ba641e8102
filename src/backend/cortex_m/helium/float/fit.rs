//! The rational function of a sigmoid, in the form that Helium evaluates.

/// `x·(constant + factor·P(x²)/Q(x²))` up to the limit, which is the last `x` that gives at most 1.
pub(super) struct Sigmoid {
    pub(super) factor: f32,
    pub(super) constant: f32,
    /// The coefficients of `P`, lowest power first, without the leading 1.
    pub(super) numerator: &'static [f32],
    /// The coefficients of `Q`, lowest power first, without the leading 1.
    pub(super) denominator: &'static [f32],
    pub(super) limit: f32,
}
