//! Written by `cargo run --release -p coefficients`. Do not edit.

use super::sigmoid::Sigmoid;

/// Relative error of the fit: 2.2e-9.
pub(super) const HALF_R_COTH_R: [f32; 2] = [0.16666625, -0.011066935];

/// Relative error of the fit: 1.2e-8. Beyond the limits: 3.0e-7.
#[rustfmt::skip]
pub(super) const TANH_PRECISE: Sigmoid<5, 4> = Sigmoid {
    numerator: [1227729.1, 164678.33, 4338.827, 26.090515, 0.017518736],
    denominator: [1227729.1, 573921.25, 31948.887, 411.14978],
    fused_limit: 7.870648,
    unfused_limit: 7.8503933,
};

/// Relative error of the fit: 4.6e-5. Beyond the limits: 9.2e-5.
#[rustfmt::skip]
pub(super) const TANH_FAST: Sigmoid<3, 2> = Sigmoid {
    numerator: [77.42841, 7.954156, 0.05266879],
    denominator: [77.432, 33.74246],
    fused_limit: 4.9927626,
    unfused_limit: 4.9927588,
};

/// Relative error of the fit: 1.7e-8. Beyond the limits: 2.6e-7.
#[rustfmt::skip]
pub(super) const ERF_PRECISE: Sigmoid<6, 5> = Sigmoid {
    numerator: [29484.58, 4956.008, 1376.22, 97.68356, 7.448713, 0.053997166],
    denominator: [26130.03, 13102.143, 2974.0964, 389.71143, 30.242424],
    fused_limit: 3.6490889,
    unfused_limit: 3.6404073,
};

/// Relative error of the fit: 3.2e-4. Beyond the limits: 2.5e-4.
#[rustfmt::skip]
pub(super) const ERF_FAST: Sigmoid<3, 2> = Sigmoid {
    numerator: [5.831773, 2.5598993, 0.14750901],
    denominator: [5.169916, 3.9656289],
    fused_limit: 2.5875273,
    unfused_limit: 2.5875168,
};
