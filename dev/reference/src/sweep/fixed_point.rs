//! All inputs of the functions in `dynorm::quant`, which have one tier and choose their backend.

use super::layers::measure_steps;
use super::{BANDS, Finding, Unit, in_parallel};
use crate::Tier;
use dynorm::{Backend, Error, quant};

/// Gives a finding for `tanh`, and one for `erf`.
#[inline]
pub fn fixed_point_sigmoids() -> Vec<Finding> {
    vec![
        sigmoid("quant::tanh", quant::tanh, quant::tanh_slice, libm::tanh),
        sigmoid("quant::erf", quant::erf, quant::erf_slice, libm::erf),
    ]
}

type Slice = fn(&[i16], &mut [i16]) -> Result<(), Error>;

fn sigmoid(subject: &str, one: fn(i16) -> i16, slice: Slice, exact: fn(f64) -> f64) -> Finding {
    let mut finding = Finding::new(subject, Tier::Precise, Backend::detect().name(), Unit::Steps);
    let x: Vec<i16> = (i16::MIN..=i16::MAX).collect();
    let expected: Vec<f64> = x.iter().map(|&x| exact(f64::from(x) / 4096.0) * 32768.0).collect();
    let mut y = x.clone();
    slice(&x, &mut y).unwrap();
    measure_steps(&mut finding, &expected, &y, |index| x[index].to_string());
    for ((x, y), exact) in x.into_iter().zip(y).zip(expected) {
        finding.require(y.abs_diff(exact.round() as i16) <= 1, || {
            format!("{x} gives {y}, for {exact}")
        });
        finding.require(y == one(x), || format!("{x} gives {y} in a slice, and {} alone", one(x)));
        finding.require(x < 0 || one(-x).max(-i16::MAX) == -y, || format!("not odd at {x}"));
    }
    finding
}

/// Runs the inputs below 2^20, and every `stride`th one from there. The error is what exceeds half
/// a step, as a share of the result. Calls `progress` [`BANDS`] times.
#[inline]
pub fn fixed_point_rsqrt(stride: u32, progress: &(dyn Fn() + Sync)) -> Vec<Finding> {
    const LIMIT: f64 = 7e-7;
    const PER_BAND: u32 = u32::MAX / BANDS + 1;
    in_parallel(0..BANDS, |band| {
        let blank = Finding::new("quant::rsqrt", Tier::Precise, "scalar", Unit::Relative);
        let mut finding = Finding { limit: Some(LIMIT), ..blank };
        finding.require(quant::rsqrt(0) == u32::MAX, || "0 does not saturate".to_owned());
        let (first, last) = ((band * PER_BAND).max(1), band * PER_BAND + (PER_BAND - 1));
        let mut previous = f64::from(quant::rsqrt(first - 1));
        for x in (first..last).step_by(if band < 2 { 1 } else { stride as usize }).chain([last]) {
            let (y, per_result) = (f64::from(quant::rsqrt(x)), f64::from(x).sqrt() / 16_777_216.0);
            let error = (y * per_result - 1.0).abs() - 0.5 * per_result;
            finding.error.raise(error, || x.to_string());
            finding.reversal.raise((y - previous) * per_result, || x.to_string());
            finding.require(error <= LIMIT, || format!("{x} gives {y}"));
            previous = y;
        }
        progress();
        vec![finding]
    })
}
