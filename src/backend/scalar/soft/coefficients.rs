//! Written by `cargo run --release -p coefficients`. Do not edit.

use super::sigmoid::Fit;
use super::unpacked::Unpacked;

/// Relative error of the fit: 5.0e-8. Error beyond the limit: 2.9e-8.
#[rustfmt::skip]
pub(super) static TANH: Fit = Fit {
    per_span: Unpacked { mantissa: 2517196950, exponent: -3 }, limit: 2838139561, squarings: 3,
    coefficients: &[-514454, 1816390, 3051046, -11179683, -6663682, 40724603, -650883, -119616810, 68145881, 308288679, -354234283, -599198180, 1743773270],
};

/// Relative error of the fit: 1.5e-4. Error beyond the limit: 9.1e-5.
#[rustfmt::skip]
pub(super) static TANH_FAST: Fit = Fit {
    per_span: Unpacked { mantissa: 2556528152, exponent: -2 }, limit: 3195660190, squarings: 2,
    coefficients: &[-52975534, 40510959, 236166161, -296275764, -548453549, 1694657066],
};

/// Relative error of the fit: 4.2e-8. Error beyond the limit: 3.0e-8.
#[rustfmt::skip]
pub(super) static ERF: Fit = Fit {
    per_span: Unpacked { mantissa: 3456714122, exponent: -2 }, limit: 3387579839, squarings: 2,
    coefficients: &[-708107, -2256148, -3599292, -5137268, -3963630, 12295678, 54692715, 87233108, -35294823, -384301950, -226954931, 1581736547],
};

/// Relative error of the fit: 1.2e-4. Error beyond the limit: 7.5e-5.
#[rustfmt::skip]
pub(super) static ERF_FAST: Fit = Fit {
    per_span: Unpacked { mantissa: 2419699885, exponent: -1 }, limit: 3387579839, squarings: 2,
    coefficients: &[-20437237, -79804609, -141275795, 78951540, 1236158381],
};

/// Relative error of the fit: 8.9e-8. Error beyond the limit: 4.8e-9.
#[rustfmt::skip]
pub(super) static CUBIC_TANH: Fit = Fit {
    per_span: Unpacked { mantissa: 2825636379, exponent: -2 }, limit: 3814609112, squarings: 2,
    coefficients: &[808727, 1741628, 201808, -1057912, 1426105, 5304966, 12110172, 23340400, 14368884, -83120883, -271887803, -60445919, 1430951750],
};

/// Relative error of the fit: 1.5e-4. Error beyond the limit: 9.3e-5.
#[rustfmt::skip]
pub(super) static CUBIC_TANH_FAST: Fit = Fit {
    per_span: Unpacked { mantissa: 3362009625, exponent: -2 }, limit: 3193909144, squarings: 2,
    coefficients: &[-16935329, -78899246, -152407316, 68337025, 1253406806],
};
