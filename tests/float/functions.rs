//! `tanh`, `rsqrt` and `erf`, against the bounds in their docs.

use crate::support::{bits, forward};
use dynorm::{Error, Fast, Precise, fast};
use dynorm_reference::{Case, Formula, Tier, backends, ulps};

type Slice = Box<dyn Fn(&[f32], &mut [f32]) -> Result<(), Error>>;

/// Each backend's version of a function, then the two that choose for themselves.
macro_rules! versions {
    ($module:ident :: $function:ident, $slice:ident, $tier:ident) => {{
        let chosen = backends().map(|backend| -> (&str, Slice) {
            (backend.name(), Box::new(move |x, y| backend.$slice($tier, x, y)))
        });
        let singly: Slice = Box::new(|x, y| {
            y.iter_mut().zip(x).for_each(|(y, &x)| *y = $module::$function(x));
            Ok(())
        });
        chosen.chain([("slice", Box::new($module::$slice) as Slice), ("one value", singly)])
    }};
}

fn apply(function: &Slice, x: &[f32]) -> Vec<f32> {
    let mut y = vec![7.0; x.len()];
    function(x, &mut y).unwrap();
    y
}

/// Every exponent, and more densely where the curves bend and saturate.
fn positive_inputs() -> Vec<f32> {
    let everywhere = (1..f32::INFINITY.to_bits()).step_by(20_011);
    let bend = (0.125_f32.to_bits()..10.0_f32.to_bits()).step_by(251);
    everywhere.chain(bend).map(f32::from_bits).chain([f32::MIN_POSITIVE, f32::MAX]).collect()
}

fn check_error(name: &str, function: &Slice, exact: fn(f64) -> f64, within: fn(f32, f64) -> bool) {
    let x = positive_inputs();
    for (y, x) in apply(function, &x).into_iter().zip(x) {
        assert!(within(y, exact(x.into())), "{name}: {x:e} gives {y:e}");
    }
}

fn check_sigmoid(
    name: &str,
    function: &Slice,
    exact: fn(f64) -> f64,
    within: fn(f32, f64) -> bool,
) {
    check_error(name, function, exact, within);
    let x = positive_inputs();
    let negate = |values: &[f32]| values.iter().map(|value| -value).collect::<Vec<_>>();
    assert!(bits(&apply(function, &negate(&x))) == bits(&negate(&apply(function, &x))), "{name}");

    let special = apply(function, &[0.0, -0.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN]);
    assert_eq!(bits(&special), bits(&[0.0, -0.0, 1.0, -1.0, f32::NAN]), "{name}");
}

fn within_5e_4(y: f32, exact: f64) -> bool {
    (f64::from(y) - exact).abs() <= 5e-4
}

#[test]
fn tanh_is_accurate_and_odd() {
    for (name, function) in versions!(dynorm::tanh, tanh_slice, Precise) {
        check_sigmoid(name, &function, libm::tanh, |y, exact| y <= 1.0 && ulps(y, exact) <= 3.0);
    }
    for (name, function) in versions!(fast::tanh, tanh_slice, Fast) {
        check_sigmoid(name, &function, libm::tanh, within_5e_4);
    }
}

#[test]
fn erf_is_accurate_and_odd() {
    let relative = |y: f32, exact: f64| (f64::from(y) - exact).abs() <= 1e-6 * exact + 1.5e-45;
    for (name, function) in versions!(dynorm::erf, erf_slice, Precise) {
        check_sigmoid(name, &function, libm::erf, relative);
    }
    for (name, function) in versions!(fast::erf, erf_slice, Fast) {
        check_sigmoid(name, &function, libm::erf, within_5e_4);
    }
}

/// Rounding could lift a rational over 1 just before its clamp, so no input there is skipped.
#[test]
fn no_curve_exceeds_one() {
    let tanh = Formula::Dyt { alpha: 1.0, gain: 1.0 };
    let erf = Formula::Derf { alpha: 1.0, shift: 0.0, gain: 1.0 };
    let near_one = [
        (tanh, Tier::Precise, 6.5_f32..8.5),
        (tanh, Tier::Fast, 4.9..5.1),
        (erf, Tier::Precise, 3.3..4.0),
        (erf, Tier::Fast, 2.5..2.7),
    ];
    for (formula, tier, range) in near_one {
        let x: Vec<f32> =
            (range.start.to_bits()..range.end.to_bits()).map(f32::from_bits).collect();
        let weight = vec![1.0_f32; x.len()];
        for backend in backends() {
            let y = forward(&*Case { tier, ..Case::new(formula, &weight) }.layer(backend), &x);
            assert!(y[0] < 1.0 && y[y.len() - 1] == 1.0, "the range misses the clamp");
            assert!(y.iter().all(|&y| y <= 1.0), "{formula:?}, {tier:?}, {backend}");
        }
    }
}

#[test]
fn rsqrt_is_accurate_and_has_the_special_values() {
    fn check(name: &str, function: &Slice, within: fn(f32, f64) -> bool) {
        check_error(name, function, |x| 1.0 / x.sqrt(), within);
        let x = [0.0, -0.0, f32::INFINITY, f32::NEG_INFINITY, -1.0, -1e-45, f32::NAN];
        assert_eq!(bits(&apply(function, &x)), bits(&x.map(|x| 1.0 / x.sqrt())), "{name}");
    }
    for (name, function) in versions!(dynorm::rsqrt, rsqrt_slice, Precise) {
        check(name, &function, |y, exact| ulps(y, exact) <= 4.0);
    }
    for (name, function) in versions!(fast::rsqrt, rsqrt_slice, Fast) {
        check(name, &function, |y, exact| (f64::from(y) / exact - 1.0).abs() <= 5e-4);
    }
}
