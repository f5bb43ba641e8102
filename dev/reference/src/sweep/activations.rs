//! All inputs of the activations.

use super::floats::inputs;
use super::{BANDS, Finding, Unit, in_parallel};
use crate::{Activation, Number, Sides, Step, Tier, backends, scalar};
use dynorm::Backend;
use dynorm_runtime::{ActivationKernels, IntegerKernels};

/// The inputs that calibration has seen: usual ones, then with outliers on either side, then with
/// hardly any above zero, which gives the finest output.
const RANGES: [(f32, f32); 6] =
    [(-6.0, 6.0), (-0.3, 0.2), (-4.0, 90.0), (-60.0, 5.0), (-12.0, 0.8), (-9.0, 0.1)];

/// A blank finding for each tier and backend.
fn blanks(subject: &str, unit: Unit) -> Vec<(Finding, Backend)> {
    let of_tier =
        |tier| backends().map(move |on| (Finding::new(subject, tier, on.name(), unit), on));
    Tier::ALL.into_iter().flat_map(of_tier).collect()
}

/// Gives a finding for each tier and backend. The errors are shares of [`Activation::size`].
fn floats<T: Number + ActivationKernels>(activation: Activation, x: &[T]) -> Vec<Finding> {
    let (subject, mut y) = (format!("{}, {}", activation.name(), T::NAME), x.to_vec());
    let exact: Vec<f64> = x.iter().map(|x| activation.exact(x.widen())).collect();
    let measure = |(mut finding, backend): (Finding, Backend)| {
        activation.layer(finding.tier, backend).forward(x, &mut y).unwrap();
        let limit = Activation::tolerance(finding.tier);
        for ((&x, &y), exact) in x.iter().zip(&y).zip(&exact) {
            let error = (y.widen() - exact).abs() / Activation::size(x.widen());
            finding.error.raise(error, || format!("{:?}", x.widen() as f32));
            // Only rounding to a half and special values need the whole check, which is slow.
            let holds = error <= limit || activation.check(finding.tier, &[x], &[y]).is_ok();
            finding.require(holds, || format!("{x:?} gives {y:?}"));
        }
        Finding { limit: (size_of::<T>() == 4).then_some(limit), ..finding }
    };
    blanks(&subject, Unit::OfTheInput).into_iter().map(measure).collect()
}

/// Runs every `stride`th f32, with both signs, and calls `progress` [`BANDS`] times.
#[inline]
pub fn f32_activations<T: Number + ActivationKernels>(
    stride: u32,
    progress: &(dyn Fn() + Sync),
) -> Vec<Finding> {
    in_parallel(0..BANDS, |band| {
        let x: Vec<T> =
            inputs(band, stride).into_iter().flat_map(|x| [x, -x]).map(T::narrow).collect();
        progress();
        Activation::ALL.into_iter().flat_map(|activation| floats(activation, &x)).collect()
    })
}

/// Runs every value of a half type.
pub fn half_activations<T: Number + ActivationKernels>(from_bits: fn(u16) -> T) -> Vec<Finding> {
    let x: Vec<T> = (0..=u16::MAX).map(from_bits).collect();
    Activation::ALL.into_iter().flat_map(|activation| floats(activation, &x)).collect()
}

/// Runs every input, between quantizations that reach each arithmetic.
pub fn integer_activations<In: Step, Out: Step + IntegerKernels<In>>() -> Vec<Finding> {
    let x: Vec<In> = (-In::MAX - 1..=In::MAX).map(In::clamped).collect();
    let sweep = |activation: Activation| {
        let subject = format!("{}, {} → {}", activation.name(), In::NAME, Out::NAME);
        let mut findings = blanks(&subject, Unit::Steps);
        for (least, most) in RANGES {
            let sides: Sides<In, Out> = activation.calibrated(least, most);
            let exact: Vec<f64> = x.iter().map(|&q| activation.steps(q, sides)).collect();
            let [fitted, plain] =
                [true, false].map(|may_fit| activation.prepare(may_fit, sides).unwrap());
            for words in [fitted].into_iter().chain((plain != fitted).then_some(plain)) {
                for (finding, backend) in &mut findings {
                    let [y, of_scalar] = [*backend, scalar()].map(|backend| {
                        let mut y = vec![Out::default(); x.len()];
                        let layer = activation.load((finding.tier, &words), backend).unwrap();
                        layer.forward(&x, &mut y).map(|()| y).unwrap()
                    });
                    let at =
                        |index: usize| format!("{:?} (inputs from {least} to {most})", x[index]);
                    finding
                        .require(y == of_scalar, || format!("{}: not the bits of scalar", at(0)));
                    for (index, (&exact, &got)) in exact.iter().zip(&y).enumerate() {
                        let holds = finding.tier.check_step(index, exact, got).is_ok();
                        finding
                            .require(holds, || format!("{} gives {got:?}, for {exact}", at(index)));
                        let saturated = exact.clamp((-Out::MAX - 1).into(), Out::MAX.into());
                        finding
                            .error
                            .raise((f64::from(got.into()) - saturated).abs(), || at(index));
                    }
                }
            }
        }
        findings.into_iter().map(|(finding, _)| finding)
    };
    Activation::ALL.into_iter().flat_map(sweep).collect()
}
