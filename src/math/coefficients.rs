//! Written by `cargo run --release -p coefficients`. Do not edit.

use super::sigmoid::Sigmoid;

/// Relative error of the fit: 2.2e-9.
pub(crate) const HALF_R_COTH_R: [f32; 2] = [0.16666625, -0.011066935];

/// Relative error of the fit: 4.3e-9. Error beyond the limits: 2.6e-7.
#[rustfmt::skip]
pub(crate) const TANH_PRECISE: Sigmoid<4> = Sigmoid {
    constant: 0.018084912,
    numerator: [1121896.6, 144150.33, 3563.6204, 18.331337],
    denominator: [1142559.8, 534673.06, 29989.096, 393.98163],
    fused_limit: 7.938101,
    unfused_limit: 7.9325085,
};

/// Relative error of the fit: 4.6e-5. Error beyond the limits: 9.2e-5.
#[rustfmt::skip]
pub(crate) const TANH_FAST: Sigmoid<2> = Sigmoid {
    constant: 0.05266879,
    numerator: [73.35016, 6.1769814],
    denominator: [77.432, 33.74246],
    fused_limit: 4.99279,
    unfused_limit: 4.9928308,
};

/// Relative error of the fit: 1.7e-8. Error beyond the limits: 2.8e-7.
#[rustfmt::skip]
pub(crate) const ERF_PRECISE: Sigmoid<5> = Sigmoid {
    constant: 0.053997166,
    numerator: [28073.633, 4248.5293, 1215.6272, 76.64025, 5.8157077],
    denominator: [26130.03, 13102.143, 2974.0964, 389.71143, 30.242424],
    fused_limit: 3.6581216,
    unfused_limit: 3.6340714,
};

/// Relative error of the fit: 3.2e-4. Error beyond the limits: 2.5e-4.
#[rustfmt::skip]
pub(crate) const ERF_FAST: Sigmoid<2> = Sigmoid {
    constant: 0.14750901,
    numerator: [5.069164, 1.9749333],
    denominator: [5.169916, 3.9656289],
    fused_limit: 2.5875328,
    unfused_limit: 2.587532,
};
