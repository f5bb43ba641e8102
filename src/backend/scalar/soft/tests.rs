//! The errors of the curves in integers, with the products of a Cortex-M0 and with exact ones.

extern crate std;

use super::{curve, gate};
use crate::lanes::OddCurve::{self, CubicTanh, Erf, Isru, Tanh};
use core::cell::Cell;
use core::f32::consts::FRAC_1_SQRT_2;

std::thread_local!(pub(super) static BY_HALVES: Cell<bool> = const { Cell::new(false) });

const ODD: [OddCurve; 5] = [
    Tanh { is_fast: false },
    Tanh { is_fast: true },
    Erf { is_fast: false },
    Erf { is_fast: true },
    Isru,
];

fn exact(curve: OddCurve, x: f64) -> f64 {
    match curve {
        Tanh { .. } => libm::tanh(x),
        Erf { .. } => libm::erf(x),
        CubicTanh { .. } => {
            libm::tanh(libm::sqrt(2.0 / core::f64::consts::PI) * (x + 0.044715 * x * x * x))
        }
        Isru => x / libm::hypot(1.0, x),
    }
}

fn relative(curve: OddCurve, x: f32, slope: f32, gain: f32) -> f64 {
    let exact = f64::from(gain) * exact(curve, f64::from(slope) * f64::from(x));
    (f64::from(super::curve(x, curve, slope, gain)) - exact).abs()
        / exact.abs().max(f32::MIN_POSITIVE.into())
}

fn share_of_input(curve: OddCurve, slope: f32, x: f32) -> f64 {
    let error = |x: f32| {
        let exact = f64::from(x) * (1.0 + exact(curve, f64::from(slope) * f64::from(x))) / 2.0;
        (f64::from(gate(x, curve, slope).unwrap()) - exact).abs()
            / f64::from(x.abs().max(f32::MIN_POSITIVE))
    };
    error(x).max(error(-x))
}

/// A name, an error, its bound over all f32, and the input at which it is worst.
type Bound = (&'static str, fn(f32) -> f64, f64, f32);

/// `tanh` may have 3 ULP, which is at least a relative 1.78e-7.
const BOUNDS: [Bound; 11] = [
    ("tanh", |x| relative(ODD[0], x, 1.0, 1.0), 1.1e-7, 1.2713186e-4),
    ("tanh Fast", |x| relative(ODD[1], x, 1.0, 1.0), 1.5e-4, 7.450259e-9),
    ("erf", |x| relative(ODD[2], x, 1.0, 1.0), 1.04e-7, 1.6937671e-6),
    ("erf Fast", |x| relative(ODD[3], x, 1.0, 1.0), 1.21e-4, 0.053933103),
    ("ISRU", |x| relative(Isru, x, 1.0, 1.0), 6.56e-7, 0.99978906),
    ("GELU", |x| share_of_input(ODD[2], FRAC_1_SQRT_2, x), 8.39e-8, 4.3457985),
    ("GELU Fast", |x| share_of_input(ODD[3], FRAC_1_SQRT_2, x), 6.02e-5, 3.9596405),
    ("GELU tanh", |x| share_of_input(CubicTanh { is_fast: false }, 1.0, x), 1.1e-7, 4.127423),
    ("GELU tanh Fast", |x| share_of_input(CubicTanh { is_fast: true }, 1.0, x), 7.5e-5, 3.7999995),
    ("SiLU", |x| share_of_input(ODD[0], 0.5, x), 8.26e-8, 9.157525),
    ("SiLU Fast", |x| share_of_input(ODD[1], 0.5, x), 7.45e-5, 7.2420697),
];

fn assert_bounds(inputs: impl Iterator<Item = u32> + Clone) {
    for (name, error, bound, worst) in BOUNDS {
        let mut largest = (0.0, 0.0);
        for by_halves in [false, true] {
            BY_HALVES.set(by_halves);
            for x in inputs.clone().map(f32::from_bits).chain([worst]) {
                let error = error(x);
                assert!(error <= bound, "{name}: {error:e} at {x:e}");
                largest = if error > largest.0 { (error, x) } else { largest };
            }
        }
        std::println!("{name}: {:e} at {:e}", largest.0, largest.1);
    }
}

#[test]
fn the_curves_keep_their_bounds() {
    assert_bounds((0..=f32::MAX.to_bits()).step_by(20_011));
}

/// Below this range only the exponent differs, and above it each curve is 1.
#[test]
#[ignore = "it takes minutes"]
fn the_curves_keep_their_bounds_at_every_input() {
    assert_bounds(1e-11_f32.to_bits()..2e4_f32.to_bits());
}

#[test]
fn slopes_and_gains_of_every_size_keep_the_contract() {
    let sizes = [1e-45, 3e-40, 1.2e-38, 7e-20, 0.3, 1.0, 1.9999999, 5e19, f32::MAX];
    let values = || sizes.into_iter().flat_map(|size: f32| [size, -size]).chain([0.0]);
    for (odd, by_halves) in
        [ODD[0], ODD[2], Isru].into_iter().flat_map(|odd| [(odd, false), (odd, true)])
    {
        BY_HALVES.set(by_halves);
        for (x, slope) in values().flat_map(|x| values().map(move |slope| (x, slope))) {
            for gain in values() {
                assert!(relative(odd, x, slope, gain) < 1e-6, "{x:e}, {slope:e}, {gain:e}");
            }
        }
    }
}

#[test]
fn special_values() {
    for odd in ODD {
        assert_eq!(curve(f32::INFINITY, odd, 1e-45, 3.0), 3.0);
        assert_eq!(curve(f32::NEG_INFINITY, odd, 1.0, f32::MAX), f32::MIN);
        assert_eq!(curve(-0.0, odd, f32::MAX, f32::MAX).to_bits(), (-0.0_f32).to_bits());
        assert!(
            curve(f32::INFINITY, odd, 0.0, 1.0).is_nan() && curve(f32::NAN, odd, 1.0, 1.0).is_nan()
        );
    }
    let gated = [f32::NEG_INFINITY, f32::MIN, 0.0, f32::MAX, f32::INFINITY]
        .map(|x| gate(x, ODD[0], 0.5).unwrap());
    assert_eq!(gated, [0.0, 0.0, 0.0, f32::MAX, f32::INFINITY]);
    assert!(gate(f32::NAN, ODD[0], 0.5).unwrap().is_nan());
}
