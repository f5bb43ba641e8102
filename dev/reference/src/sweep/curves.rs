//! The functions of one f32, with their bounds as `docs/accuracy.md` states them.

use super::Unit::{self, Absolute, Relative, Ulp};
use crate::Tier;
use dynorm::{Backend, DyIsru, Dyt, Error, Fast, Layer, Precise};

/// A function, and the library's approximations of it.
pub struct Curve {
    /// The function of a number that is not negative.
    pub exact: fn(f64) -> f64,
    /// Whether it is odd and rises. If not, it falls, and gives NaN below zero.
    pub is_sigmoid: bool,
    /// No result may be larger.
    pub ceiling: f32,
    /// They share the work of computing the exact values.
    pub versions: Vec<Version>,
}

/// One approximation.
#[allow(missing_docs, reason = "the names are those of `Finding`")]
pub struct Version {
    pub subject: &'static str,
    pub tier: Tier,
    pub unit: Unit,
    pub limit: f64,
    pub run: Run,
}

type Run = fn(Backend, &[f32], &mut [f32]) -> Result<(), Error>;

/// The public functions, and the curves of the layers that do not use one of them.
#[inline]
pub fn curves() -> [Curve; 4] {
    let version =
        |tier| move |subject, limit, unit, run: Run| Version { subject, tier, unit, limit, run };
    let [precise, fast] = Tier::ALL.map(version);
    let sigmoid = |exact, ceiling, versions| Curve { exact, is_sigmoid: true, ceiling, versions };
    let tanh = vec![
        precise("tanh", 3.0, Ulp, |on, x, y| on.tanh_slice(Precise, x, y)),
        fast("tanh", 5e-4, Absolute, |on, x, y| on.tanh_slice(Fast, x, y)),
        precise("DyT", 6.0, Ulp, |on, x, y| Dyt::unweighted(x.len(), 1.0)?.on(on).forward(x, y)),
    ];
    let rsqrt = vec![
        precise("rsqrt", 4.0, Ulp, |on, x, y| on.rsqrt_slice(Precise, x, y)),
        fast("rsqrt", 5e-4, Relative, |on, x, y| on.rsqrt_slice(Fast, x, y)),
    ];
    let erf = vec![
        precise("erf", 1e-6, Relative, |on, x, y| on.erf_slice(Precise, x, y)),
        fast("erf", 5e-4, Absolute, |on, x, y| on.erf_slice(Fast, x, y)),
    ];
    let isru = vec![
        precise("DyISRU", 2e-6, Relative, |on, x, y| unit_isru(x)?.on(on).forward(x, y)),
        fast("DyISRU", 5e-4, Absolute, |on, x, y| unit_isru(x)?.fast().on(on).forward(x, y)),
    ];
    let exact_isru = |x: f64| if x.is_infinite() { 1.0 } else { x / (1.0 + x * x).sqrt() };
    [
        sigmoid(libm::tanh, 1.0, tanh),
        Curve {
            exact: |x| 1.0 / x.sqrt(),
            is_sigmoid: false,
            ceiling: f32::INFINITY,
            versions: rsqrt,
        },
        sigmoid(libm::erf, 1.0, erf),
        sigmoid(exact_isru, f32::MAX, isru),
    ]
}

#[inline]
fn unit_isru(row: &[f32]) -> Result<DyIsru<'static>, Error> {
    DyIsru::unweighted(row.len(), 1.0)?.with_gain(1.0)
}
