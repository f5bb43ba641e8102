//! Written by `cargo run --release -p coefficients`. Do not edit.

use super::sigmoid::Fit;

#[rustfmt::skip]
pub(super) const TANH: [Fit; 3] = [
    // Error of the fit: 1.8e-4. Beyond the limit: 1.1e-4.
    Fit {
        span: 7.64, limit: 86082051, squarings: 3, fraction_bits: 30,
        coefficients: &[1204282306, 166716520, -609001895, -492071532],
    },
    // Error of the fit: 9.1e-6. Beyond the limit: 3.7e-6.
    Fit {
        span: 10.6, limit: 83569529, squarings: 3, fraction_bits: 30,
        coefficients: &[1516748387, -418507513, -1361111618, 296318563, 1370884469, -78587313, -879360101],
    },
    // Error of the fit: 4.1e-7. Beyond the limit: 2.7e-7.
    Fit {
        span: 12.32, limit: 86064939, squarings: 3, fraction_bits: 28,
        coefficients: &[413866642, -212508618, -376128961, 361446578, 421903410, -485770851, -409746697, 594351101, 286552925, -447685188],
    },
];

#[rustfmt::skip]
pub(super) const ERF: [Fit; 3] = [
    // Error of the fit: 5.1e-5. Beyond the limit: 1.0e-4.
    Fit {
        span: 3.49, limit: 105758955, squarings: 2, fraction_bits: 30,
        coefficients: &[1219047730, 174943282, -511389125, -622391527, -433001960],
    },
    // Error of the fit: 2.2e-6. Beyond the limit: 3.1e-6.
    Fit {
        span: 4.31, limit: 102765314, squarings: 2, fraction_bits: 30,
        coefficients: &[1434179319, -124626182, -1102114309, -683319604, 214665732, 788468961, 1114964850, 939302255],
    },
    // Error of the fit: 1.5e-7. Beyond the limit: 2.4e-7.
    Fit {
        span: 4.31, limit: 113664665, squarings: 2, fraction_bits: 27,
        coefficients: &[179272709, -15568694, -137839456, -85877858, 29442470, 103741994, 111451021, 101869678, 105370709, -1282054, -107044167],
    },
];

/// In Q27. Relative error of the fit: 5.9e-3.
#[rustfmt::skip]
pub(super) const RSQRT_SEED: [i32; 6] = [127237035, -116901184, 92142475, -57003216, 975234394, -1892758104];
