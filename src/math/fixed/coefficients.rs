//! Written by `cargo run --release -p coefficients`. Do not edit.

use super::fit::Fit;

#[rustfmt::skip]
pub(super) const TANH: [Fit; 3] = [
    // Error of the fit: 1.2e-3.
    Fit {
        span: 3.48, squarings: 1, medium_limit: 132120576, fraction_bits: 30,
        coefficients: &[825807359, -1090474021, -1469554712, 71428347, 1246236576],
    },
    // Error of the fit: 7.1e-6.
    Fit {
        span: 10.51, squarings: 3, medium_limit: 86764595, fraction_bits: 30,
        coefficients: &[754335783, -1310121809, -1070599755, 1223697703, 919586832, -1333291398, -466280258, 881875920],
    },
    // Error of the fit: 3.8e-7.
    Fit {
        span: 12.45, squarings: 3, medium_limit: 86764595, fraction_bits: 29,
        coefficients: &[416197364, -611431326, -817818458, 365843881, 1187088208, -301087567, -1445716909, 133618750, 1527877918, -43626344, -900335011],
    },
];

#[rustfmt::skip]
pub(super) const ERF: [Fit; 3] = [
    // Error of the fit: 1.1e-3.
    Fit {
        span: 3.32, squarings: 1, medium_limit: 132120576, fraction_bits: 30,
        coefficients: &[891023263, -1103404183, -1883890592, 116227693, 1873968250],
    },
    // Error of the fit: 2.8e-6.
    Fit {
        span: 4.3, squarings: 2, medium_limit: 117440512, fraction_bits: 29,
        coefficients: &[357942026, -685828004, -333866087, 718573609, -291830309, -289521636, 655504185, -805741303, 500823711],
    },
    // Error of the fit: 3.2e-7.
    Fit {
        span: 4.3, squarings: 2, medium_limit: 117440512, fraction_bits: 29,
        coefficients: &[357942504, -685851538, -333953219, 719845931, -289341025, -307975621, 630900852, -707091584, 599266886, -175149505, -136795874],
    },
];

#[rustfmt::skip]
pub(super) const CUBIC_TANH: [Fit; 3] = [
    // Error of the fit: 1.0e-3.
    Fit {
        span: 3.32, squarings: 1, medium_limit: 132120576, fraction_bits: 30,
        coefficients: &[890720590, -1104721631, -1876882024, 122388391, 1848994923],
    },
    // Error of the fit: 2.7e-6.
    Fit {
        span: 3.66, squarings: 1, medium_limit: 132120576, fraction_bits: 29,
        coefficients: &[467186110, -497920422, -1122888066, -301440434, 1742439840, 681376312, -2055249446, -395297654, 1326645166],
    },
    // Error of the fit: 3.0e-7.
    Fit {
        span: 3.41, squarings: 1, medium_limit: 132120576, fraction_bits: 29,
        coefficients: &[451969861, -539331837, -1021357898, -11713012, 1478862815, 35669647, -1551053908, 254982867, 1013982978, -210932275, -358066023],
    },
];

/// The largest `x` of [`ISRU_SEED`].
pub(crate) const ISRU_REACH: f64 = 10.0;

/// Relative error of the fit: 1.7e-3.
#[rustfmt::skip]
pub(super) const ISRU_SEED: Fit = Fit {
    span: 32.0, squarings: 3, medium_limit: 86764595, fraction_bits: 27,
    coefficients: &[47253576, 113149788, 159938755, 266206816, 155230320, -832539803, -1626792945, -174956354],
};

/// The coefficients, in Q27. Relative error of the fit: 5.9e-3.
#[rustfmt::skip]
pub(crate) const RSQRT_SEED: [i32; 6] = [127237035, -116901184, 92142475, -57003216, 975234394, -1892758104];
