//! The fixed-point `tanh`, `erf` and `rsqrt`, against the bounds in their docs.

use crate::support::every_value;
use dynorm::{Error, quant};

type Slice = fn(&[i16], &mut [i16]) -> Result<(), Error>;

fn check(function: fn(i16) -> i16, slice: Slice, exact: fn(f64) -> f64) {
    let x = every_value::<i16>();
    let mut y = x.clone();
    slice(&x, &mut y).unwrap();
    for (x, y) in x.into_iter().zip(y) {
        let right = (exact(f64::from(x) / 4096.0) * 32768.0).round() as i16;
        assert!(y == function(x) && y.abs_diff(right) <= 1, "{x} gives {y}, not {right}");
        assert!(x < 0 || function(-x).max(-i16::MAX) == -y, "not odd at {x}");
    }
    assert_eq!(slice(&[0], &mut []), Err(Error::OutputLength { input: 1, output: 0 }));
}

#[test]
fn tanh_is_within_a_step_at_every_input() {
    check(quant::tanh, quant::tanh_slice, libm::tanh);
}

#[test]
fn erf_is_within_a_step_at_every_input() {
    check(quant::erf, quant::erf_slice, libm::erf);
}

#[test]
fn rsqrt_is_within_its_bound() {
    for x in (1..1 << 20).chain((1 << 20..=u32::MAX).step_by(4099)).chain([u32::MAX]) {
        let exact = 65536.0 / (f64::from(x) / 65536.0).sqrt();
        assert!((f64::from(quant::rsqrt(x)) - exact).abs() <= 0.5 + 7e-7 * exact, "{x}");
    }
    assert_eq!(quant::rsqrt(0), u32::MAX);
}
