//! Checks the stated errors of the fixed-point curves on the scalar lane, whose bits every backend
//! gives.

use super::int32::I32x1;
use crate::lanes::I32Lanes;
use crate::math::fixed::*;
use core::f64::consts::FRAC_2_SQRT_PI;

/// The largest error of `curve` over `inputs`, with the input that gives it.
fn worst_error<A: Arithmetic>(
    inputs: impl Iterator<Item = i32>,
    curve: impl Fn(i32) -> (I32x1, f64),
) -> (f64, i32) {
    let error = |input| {
        let (n, exact) = curve(input);
        let n = if A::CODE == Short::CODE { n.top() } else { n };
        ((f64::from(n.0) / f64::from(1 << 30) - exact).abs(), input)
    };
    inputs.map(error).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn check_isru<A: Arithmetic>() {
    let worst_for = |beta: f64| {
        let isru = Isru::new(beta, 0, 16);
        let exact = |x: f64| x / (beta + x * x).sqrt();
        (worst_error::<A>(-32768..=32767, |x| (isru.of::<_, A>(I32x1(x)), exact(x.into()))), beta)
    };
    let betas = (-90..300).map(|step| (f64::from(step) / 3.01).exp2());
    let ((error, x), beta) = betas.map(worst_for).max_by(|a, b| a.0.0.total_cmp(&b.0.0)).unwrap();
    println!("arithmetic {}: {error:.3e} at {x}, beta {beta:e}", A::CODE);
    assert!(error <= ISRU_ERRORS[usize::from(A::CODE)].unwrap());
}

fn check_sigmoid<S: Shape, A: Arithmetic>(exact: fn(f64) -> f64, stride: usize) {
    let x = |argument: i32| f64::from(argument) / f64::from(1 << 27) * fit::<S>(A::PRECISION).span;
    // Past 1 the result stays as it is, and a negative argument mirrors a positive one. Neither holds
    // for a seed.
    let reach = (coefficients::ISRU_REACH * f64::from(1 << 22)) as i32;
    let (ends, beyond) =
        if S::IS_SEED { (-reach..=reach, [0; 2]) } else { (0..=1 << 27, [i32::MAX, i32::MIN]) };
    let arguments = ends.step_by(stride).chain(beyond);
    let curve = |argument| (sigmoid::<S, _, A>(I32x1(argument)), exact(x(argument)));
    let (error, argument) = worst_error::<A>(arguments, curve);
    println!("arithmetic {}: {error:.3e} at {:.6}", A::CODE, x(argument));
    assert!(error <= S::ERRORS[usize::from(A::CODE)].unwrap());
}

fn check_sigmoids(stride: usize) {
    for Precision { code, .. } in PRECISIONS {
        with_arithmetic!(code, Tanh::ERRORS, |A| check_sigmoid::<Tanh, A>(libm::tanh, stride));
        with_arithmetic!(code, Erf::ERRORS, |A| check_sigmoid::<Erf, A>(libm::erf, stride));
    }
    let cubic_tanh = |x: f64| (FRAC_2_SQRT_PI * x * (1.0 + 2.0 * 0.044_715 * x * x)).tanh();
    check_sigmoid::<CubicTanh, Long>(cubic_tanh, stride);
    check_sigmoid::<CubicTanh, Full>(cubic_tanh, stride);
    check_sigmoid::<SeededIsru, Long>(|x| x / x.hypot(1.0), stride);
}

#[test]
fn isru_is_within_its_errors_at_every_input() {
    check_isru::<Short>();
    check_isru::<Full>();
}

#[test]
fn the_sigmoids_are_within_their_errors() {
    check_sigmoids(101);
}

/// Preparing relies on these errors, so this skips no argument.
#[test]
#[ignore = "takes a minute; .ci/run runs it"]
fn the_sigmoids_are_within_their_errors_at_every_argument() {
    check_sigmoids(1);
}
