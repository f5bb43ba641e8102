//! Written by `cargo run --release -p coefficients`. Do not edit.

use super::fit::Sigmoid;

/// Taking a float's bits from this negates its logarithm, to within 5.05%.
pub(super) const RECIPROCAL_SEED: u32 = 0x7ef311c2;

/// Error beyond the limit: 2.5e-7.
#[rustfmt::skip]
pub(super) const TANH_PRECISE: Sigmoid = Sigmoid {
    factor: 18.331337,
    constant: 0.018084912,
    numerator: &[61201.03, 7863.6016, 194.40047],
    denominator: &[1142559.8, 534673.06, 29989.096, 393.98163],
    limit: 7.942875,
};

/// Error beyond the limit: 1.2e-4.
#[rustfmt::skip]
pub(super) const TANH_FAST: Sigmoid = Sigmoid {
    factor: 6.1769814,
    constant: 0.05266879,
    numerator: &[11.874758],
    denominator: &[77.432, 33.74246],
    limit: 4.8617005,
};

/// Error beyond the limit: 2.2e-7.
#[rustfmt::skip]
pub(super) const ERF_PRECISE: Sigmoid = Sigmoid {
    factor: 5.8157077,
    constant: 0.053997166,
    numerator: &[4827.2085, 730.5267, 209.02483, 13.178148],
    denominator: &[26130.03, 13102.143, 2974.0964, 389.71143, 30.242424],
    limit: 3.6624248,
};

/// Error beyond the limit: 2.5e-4.
#[rustfmt::skip]
pub(super) const ERF_FAST: Sigmoid = Sigmoid {
    factor: 1.9749333,
    constant: 0.14750901,
    numerator: &[2.566752],
    denominator: &[5.169916, 3.9656289],
    limit: 2.5869732,
};

/// Error beyond the limit: 1.0e-4.
#[rustfmt::skip]
pub(super) const TANH_FAST_F16: Sigmoid = Sigmoid {
    factor: 6.1757813,
    constant: 0.05267334,
    numerator: &[11.875],
    denominator: &[77.4375, 33.75],
    limit: 4.9335938,
};
