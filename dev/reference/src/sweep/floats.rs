//! All 2^32 inputs of a [`Curve`].

use super::{Curve, Finding, Peak, Unit, Version, in_parallel};
use crate::contract::last_place;
use crate::{Number, backends};
use std::ops::Range;

const BAND_BITS: u32 = 18;
/// The bit patterns without a sign make this many bands, 32 for each binade. The last are NaN.
pub const BANDS: u32 = 1 << (31 - BAND_BITS);
/// So many inputs, with their results, fit the first-level cache.
const BATCH: usize = 1024;

/// The band that holds `±x`.
pub fn band_of(x: f32) -> u32 {
    x.abs().to_bits() >> BAND_BITS
}

/// The least input of a band.
pub fn band_start(band: u32) -> f32 {
    f32::from_bits(band << BAND_BITS)
}

impl Curve {
    /// Runs every `stride`th input of the bands and both ends of each, with both signs. Gives a
    /// finding for each version and backend, and calls `progress` after each band.
    pub fn sweep(
        &self,
        bands: Range<u32>,
        stride: u32,
        progress: &(dyn Fn() + Sync),
    ) -> Vec<Finding> {
        let runs: Vec<_> = self
            .versions
            .iter()
            .flat_map(|version| backends().map(move |on| (version, on)))
            .collect();
        in_parallel(bands, |band| {
            let blank = |&(version, backend): &(&Version, dynorm::Backend)| Finding {
                limit: Some(version.limit),
                ..Finding::new(version.subject, version.tier, backend.name(), version.unit)
            };
            let (mut findings, inputs): (Vec<_>, _) =
                (runs.iter().map(blank).collect(), inputs(band, stride));
            // Each batch ends on the first input of the next, so that no step between two is missed.
            for start in (0..inputs.len() - 1).step_by(BATCH) {
                let batch = Batch::new(self, &inputs[start..inputs.len().min(start + BATCH + 1)]);
                let (mut y, mut mirrored) = (batch.x.to_vec(), batch.x.to_vec());
                for (finding, &(version, backend)) in findings.iter_mut().zip(&runs) {
                    (version.run)(backend, batch.x, &mut y).unwrap();
                    (version.run)(backend, &batch.negated, &mut mirrored).unwrap();
                    batch.measure(finding, &y);
                    batch.check_shape(finding, &y, &mirrored);
                }
            }
            for finding in &mut findings {
                let (error, limit) = (finding.error.clone(), finding.limit.unwrap());
                finding.require(error.size <= limit, || {
                    format!("the error at {} is {:e}", error.at, error.size)
                });
                finding.profile.push(error.size);
            }
            progress();
            findings
        })
    }
}

/// Ends on the first input of the next band.
pub(super) fn inputs(band: u32, stride: u32) -> Vec<f32> {
    let (first, end) = (band << BAND_BITS, (band + 1) << BAND_BITS);
    let between = (first + 1).checked_next_multiple_of(stride).unwrap_or(end)..end - 1;
    let ends = [end - 1, end.min(u32::MAX >> 1)];
    [first]
        .into_iter()
        .chain(between.step_by(stride as usize))
        .chain(ends)
        .map(f32::from_bits)
        .collect()
}

/// Rising inputs, and what all versions and backends are compared with.
struct Batch<'a> {
    curve: &'a Curve,
    x: &'a [f32],
    negated: Vec<f32>,
    exact: Vec<f64>,
    /// What turns a difference into ULP, and into a relative error.
    per_ulp: Vec<f64>,
    per_result: Vec<f64>,
}

impl<'a> Batch<'a> {
    fn new(curve: &'a Curve, x: &'a [f32]) -> Self {
        let exact: Vec<f64> = x.iter().map(|&x| (curve.exact)(x.into())).collect();
        Self {
            curve,
            x,
            negated: x.iter().map(|x| -x).collect(),
            per_ulp: exact.iter().map(|&y| 1.0 / last_place::<f32>(y)).collect(),
            per_result: exact.iter().map(|y| 1.0 / y.max(f32::MIN_POSITIVE.into())).collect(),
            exact,
        }
    }

    /// A difference that is NaN raises no peak. `check_shape` sees to those.
    fn measure(&self, finding: &mut Finding, y: &[f32]) {
        let per_unit = match finding.unit {
            Unit::Ulp => &self.per_ulp,
            Unit::Relative => &self.per_result,
            Unit::Absolute | Unit::Steps | Unit::OfTheInput => &[1.0; BATCH + 1][..],
        };
        let mut sizes = [0.0; BATCH + 1];
        for (((size, &y), exact), per_unit) in
            sizes.iter_mut().zip(y).zip(&self.exact).zip(per_unit)
        {
            *size = (f64::from(y) - exact).abs() * per_unit;
        }
        raise(&mut finding.error, &sizes[..y.len()], self.x);
        let direction = if self.curve.is_sigmoid { 1.0 } else { -1.0 };
        for (((size, previous), y), per_unit) in
            sizes.iter_mut().zip(y).zip(&y[1..]).zip(&per_unit[1..])
        {
            *size = f64::from(direction * (previous - y)) * per_unit;
        }
        raise(&mut finding.reversal, &sizes[..y.len() - 1], &self.x[1..]);
    }

    /// The range, the special values, and the results for negative inputs.
    fn check_shape(&self, finding: &mut Finding, y: &[f32], mirrored: &[f32]) {
        let Curve { is_sigmoid, ceiling, .. } = *self.curve;
        // With no branch, the usual case compiles to vector instructions.
        let is_usual = |(&y, &mirrored): (&f32, &f32)| {
            let is_odd = mirrored.to_bits() == (-y).to_bits();
            (y.to_bits() <= ceiling.min(f32::MAX).to_bits())
                & (is_sigmoid & is_odd | !is_sigmoid & mirrored.is_nan())
        };
        let has_special_inputs = self.x[0] == 0.0 || !self.x[self.x.len() - 1].is_finite();
        if !has_special_inputs
            && y.iter().zip(mirrored).fold(true, |all, pair| all & is_usual(pair))
        {
            return;
        }
        for (((&x, &y), &mirrored), &exact) in self.x.iter().zip(y).zip(mirrored).zip(&self.exact) {
            // A curve with no ceiling of its own need only come within its bound at infinity.
            let holds = if x == 0.0 || x.is_nan() || x.is_infinite() && ceiling != f32::MAX {
                y.bits() == (exact as f32).bits()
            } else {
                y.is_sign_positive() && y <= ceiling.min(f32::MAX)
            };
            finding.require(holds, || format!("{x:e} gives {y:e}"));
            let holds = match !x.is_nan() && (is_sigmoid || x == 0.0) {
                true => mirrored.to_bits() == (-y).to_bits(),
                false => mirrored.is_nan(),
            };
            finding.require(holds, || format!("{x:e} gives {y:e}, and its negative {mirrored:e}"));
        }
    }
}

/// Raises `peak` to the largest of `sizes`, which has one for each input.
fn raise(peak: &mut Peak, sizes: &[f64], x: &[f32]) {
    // Separate maxima compile to vector instructions.
    let larger = |most: f64, size: f64| if size > most { size } else { most };
    let (chunks, rest) = sizes.as_chunks::<8>();
    let lanes = chunks
        .iter()
        .fold([0.0; 8], |most, chunk| std::array::from_fn(|lane| larger(most[lane], chunk[lane])));
    let most = lanes.iter().chain(rest).copied().fold(0.0, larger);
    peak.raise(most, || format!("{:?}", x[sizes.iter().position(|&size| size == most).unwrap()]));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tier;
    use dynorm::{Backend, Error};

    /// A rounded `tanh`, with one result changed.
    fn tanh_but<const X: u32, const Y: u32>(
        _: Backend,
        x: &[f32],
        y: &mut [f32],
    ) -> Result<(), Error> {
        for (y, &x) in y.iter_mut().zip(x) {
            *y = if x.to_bits() == X { f32::from_bits(Y) } else { libm::tanh(x.into()) as f32 };
        }
        Ok(())
    }

    macro_rules! sweep_with {
        ($x:expr => $y:expr) => {{
            let run = tanh_but::<{ f32::to_bits($x) }, { f32::to_bits($y) }>;
            let version =
                Version { subject: "", tier: Tier::Fast, unit: Unit::Absolute, limit: 5e-4, run };
            let curve = Curve {
                exact: libm::tanh,
                is_sigmoid: true,
                ceiling: 1.0,
                versions: vec![version],
            };
            curve.sweep(band_of($x)..band_of($x) + 1, 1, &|| ()).remove(0)
        }};
    }

    #[test]
    fn one_wrong_result_is_a_fault() {
        assert_eq!(sweep_with!(20.1 => 1.0).fault, None);
        let faults = [
            sweep_with!(20.1 => 1.000_000_1),
            sweep_with!(20.1 => f32::NAN),
            sweep_with!(-20.1 => -0.999_999_9),
            sweep_with!(0.0 => 1e-45),
            sweep_with!(-0.0 => 0.0),
            sweep_with!(f32::INFINITY => 0.999_999_9),
            sweep_with!(f32::from_bits(u32::MAX) => 1.0),
        ];
        for (index, finding) in faults.iter().enumerate() {
            assert!(finding.fault.is_some(), "{index}");
        }
    }

    #[test]
    fn the_worst_input_is_named() {
        let Finding { error, reversal, profile, .. } = sweep_with!(20.1 => 0.75);
        assert_eq!((error.size, &*error.at, profile), (0.25, "20.1", vec![0.25]));
        assert_eq!((reversal.size, &*reversal.at), (0.25, "20.1"));
    }

    #[test]
    fn a_stride_of_1_skips_nothing() {
        let bits = inputs(5, 1).into_iter().map(f32::to_bits);
        assert!(bits.eq(5 << BAND_BITS..=6 << BAND_BITS));
    }
}
