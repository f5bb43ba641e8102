//! All inputs of the element-wise layers, for the types of 8 and 16 bits.

use super::{Finding, Unit};
use crate::contract::last_place;
use crate::{Case, Formula, Number, Quantized, Step, Tier, Version, backends, scalar};
use dynorm_runtime::{FloatKernels, IntegerKernels};

/// Each layer as models have it, and with a curve that is much steeper or much flatter.
const LAYERS: [[Formula; 2]; 3] = [
    [Formula::Dyt { alpha: 0.5, gain: 1.0 }, Formula::Dyt { alpha: 0.05, gain: 24.0 }],
    [Formula::DyIsru { beta: 301.0, gain: 24.0 }, Formula::DyIsru { beta: 0.02, gain: 1.0 }],
    [
        Formula::Derf { alpha: 0.5, shift: 0.1, gain: 1.0 },
        Formula::Derf { alpha: 3.0, shift: 0.0, gain: 1.0 },
    ],
];
const CHANNELS: usize = 256;

/// Gives a finding for each layer, tier and backend. A ULP is the last place of the value that
/// the contract's bound is a share of.
pub fn half_layers<T: Number + FloatKernels<T>>(from_bits: fn(u16) -> T) -> Vec<Finding> {
    // In this order the numbers rise, with the NaNs at both ends.
    let x: Vec<T> = (0x8000..=u16::MAX).rev().chain(0..0x8000).map(from_bits).collect();
    let weight = [T::narrow(1.0); CHANNELS];
    for_each_layer(T::NAME, Unit::Ulp, |formula, tier, findings| {
        let case = Case { tier, ..Case::new(formula, &weight) };
        let expected: Vec<_> = case.expect(&x).collect();
        for (finding, backend) in findings.iter_mut().zip(backends()) {
            let mut y = x.clone();
            case.layer(backend).forward(&x, &mut y).unwrap();
            let verdict = case.check(&x, &y);
            finding.require(verdict.is_ok(), || format!("{formula:?}: {verdict:?}"));

            let is_odd = !matches!(formula, Formula::Derf { shift, .. } if shift != 0.0);
            let ceiling = if formula.name() == "DyISRU" { f64::MAX } else { formula.gain() };
            for (index, &(exact, bound)) in expected.iter().enumerate() {
                let at = || format!("{:?} ({})", x[index].widen() as f32, parameters(formula));
                let [previous, got, mirrored] =
                    [index.saturating_sub(1), index, x.len() - 1 - index].map(|at| y[at].widen());
                let place = last_place::<T>(bound / tier.tolerance());
                finding.error.raise((got - exact).abs() / place, at);
                finding.reversal.raise((previous - got) / place, at);
                if !exact.is_nan() {
                    finding.require(got.abs() <= ceiling, || format!("{} gives {got}", at()));
                    // Not by their bits: a shift of 0 turns −0 into 0.
                    let is_mirrored = mirrored == -got;
                    finding.require(is_mirrored || !is_odd, || format!("not odd at {}", at()));
                }
            }
        }
    })
}

/// Gives a finding for each layer, tier and backend, over inputs up to ±32, in both versions. The
/// output's scale takes each of the `ranges`, which decide the arithmetic.
pub fn integer_layers<In: Step, Out: Step + IntegerKernels<In>>(ranges: &[f32]) -> Vec<Finding> {
    let x: Vec<In> = (-In::MAX - 1..=In::MAX).map(In::clamped).collect();
    let input = In::quantization(32.0 / (In::MAX + 1) as f32, -5).unwrap();
    for_each_layer(
        &format!("{} → {}", In::NAME, Out::NAME),
        Unit::Steps,
        |formula, tier, findings| {
            for (range, version) in
                ranges.iter().flat_map(|range| Version::ALL.map(|it| (range, it)))
            {
                let case = Case { tier, ..Case::new(formula, &[1.0; CHANNELS]) };
                let output = Out::quantization(formula.gain() as f32 / range, 0).unwrap();
                let layer = Quantized { case, input, output, version };
                let (words, expected) = (layer.prepare().unwrap(), layer.expect(&x));
                let run = |backend| {
                    let mut y = vec![Out::default(); x.len()];
                    layer.load(&words, None, backend).unwrap().forward(&x, &mut y).unwrap();
                    y
                };
                let of_scalar = run(scalar());
                for (finding, y) in findings.iter_mut().zip(backends().map(run)) {
                    let (about, verdict) = (
                        format!("{}, range {range}, version {}", parameters(formula), words[1]),
                        layer.check(&expected, &y),
                    );
                    finding.require(verdict.is_ok(), || format!("{about}: {verdict:?}"));
                    finding.require(y == of_scalar, || format!("{about}: not the bits of scalar"));
                    measure_steps(finding, &expected, &y, |index| {
                        format!("{:?} ({about})", x[index])
                    });
                }
            }
        },
    )
}

/// For the results of rising inputs.
pub(super) fn measure_steps<T: Step>(
    finding: &mut Finding,
    expected: &[f64],
    y: &[T],
    at: impl Fn(usize) -> String,
) {
    for (index, exact) in expected.iter().enumerate() {
        let [previous, got] = [index.saturating_sub(1), index].map(|at| f64::from(y[at].into()));
        let saturated = exact.clamp((-T::MAX - 1).into(), T::MAX.into());
        finding.error.raise((got - saturated).abs(), || at(index));
        finding.reversal.raise(previous - got, || at(index));
    }
}

/// `sweep` gets a finding for each backend, and adds to them.
fn for_each_layer(
    types: &str,
    unit: Unit,
    sweep: impl Fn(Formula, Tier, &mut [Finding]),
) -> Vec<Finding> {
    let mut all = Vec::new();
    for formulas in LAYERS {
        let subject = format!("{}, {types}", formulas[0].name());
        for tier in Tier::ALL {
            let blank =
                backends().map(|backend| Finding::new(&subject, tier, backend.name(), unit));
            let mut findings: Vec<_> = blank.collect();
            formulas.into_iter().for_each(|formula| sweep(formula, tier, &mut findings));
            all.extend(findings);
        }
    }
    all
}

fn parameters(formula: Formula) -> String {
    match formula {
        Formula::Dyt { alpha, .. } | Formula::Derf { alpha, .. } => format!("α {alpha}"),
        Formula::DyIsru { beta, .. } => format!("β {beta}"),
        norm => format!("eps {}", norm.to_kind().1[0]),
    }
}
