//! The float functions on slices and the activations, against `libm` in f64.

use super::fenced::Fenced;
use crate::{cpu, layers};
use dynorm::{Error, bf16, f16, fast};
use dynorm_reference::{Activation, Number, Tier};

type Slice = fn(&[f32], &mut [f32]) -> Result<(), Error>;
/// The largest error that is allowed at an exact result.
type Bound = fn(f64) -> f64;

const SPECIAL: [f32; 9] =
    [0.0, -0.0, 1e-45, -1e-39, f32::MAX, f32::INFINITY, f32::NEG_INFINITY, f32::NAN, 0.125_244_9];

fn ulp(exact: f64) -> f64 {
    let size = (exact as f32).abs();
    f64::from(size.next_up() - size)
}

pub fn check() -> bool {
    let rsqrt = |x| 1.0 / libm::sqrt(x);
    holds("tanh", dynorm::tanh_slice, libm::tanh, |exact| 3.0 * ulp(exact))
        & holds("rsqrt", dynorm::rsqrt_slice, rsqrt, |exact| 4.0 * ulp(exact))
        & holds("erf", dynorm::erf_slice, libm::erf, |exact| {
            1e-6 * exact.abs().max(f32::MIN_POSITIVE.into())
        })
        & holds("fast tanh", fast::tanh_slice, libm::tanh, |_| 5e-4)
        & holds("fast rsqrt", fast::rsqrt_slice, rsqrt, |exact| 5e-4 * exact)
        & holds("fast erf", fast::erf_slice, libm::erf, |_| 5e-4)
}

/// On special values, a stride of all the f32, and a finer one where the curves bend.
#[inline(never)]
fn holds(name: &str, function: Slice, exact: fn(f64) -> f64, bound: Bound) -> bool {
    let everywhere = (0..=u32::MAX).step_by(3_000_017);
    let bends = (0.01_f32.to_bits()..12_f32.to_bits()).step_by(30_011);
    let mut inputs = SPECIAL.into_iter().chain(everywhere.chain(bends).map(f32::from_bits));
    for len in (1..24).cycle() {
        let x = Fenced::new(77.0, len % 4, &mut inputs.by_ref().take(len));
        if x.is_empty() {
            break;
        }
        let (mut y, mut accepted) = (Fenced::new(77.0, 1, &mut x.iter().copied()), false);
        let kept = cpu::keeps_registers(&mut || accepted = function(&x, &mut y).is_ok(), false);
        for (&x, &got) in x.iter().zip(&*y) {
            let (right, got) = (exact(f64::from(x)), f64::from(got));
            let is_close = right.is_finite() && (got - right).abs() <= bound(right);
            let is_right =
                is_close || got.to_bits() == right.to_bits() || got.is_nan() && right.is_nan();
            if !(accepted && kept && y.is_intact() && is_right) {
                defmt::println!("{} of {} gives {}, not {}", name, x, got, right);
                return false;
            }
        }
    }
    true
}

pub fn activations() -> bool {
    Activation::ALL.into_iter().flat_map(|it| Tier::ALL.map(|tier| (it, tier))).all(|(it, tier)| {
        activation::<f32>(it, tier) && activation::<f16>(it, tier) && activation::<bf16>(it, tier)
    })
}

/// On special values, which end up in a block and in a tail, and where the curve bends.
#[inline(never)]
fn activation<T: Number>(activation: Activation, tier: Tier) -> bool {
    let bends = (-70..71).map(|step| step as f32 * 0.29);
    let inputs = SPECIAL.into_iter().chain(bends).chain(SPECIAL).map(T::narrow);
    let x = Fenced::new(T::narrow(77.0), 1, &mut inputs.clone());
    let (mut y, mut passed) = (Fenced::new(T::narrow(77.0), 2, &mut inputs.clone()), false);
    layers::activation::<T>(activation, tier, &mut |(layer, _)| {
        passed = cpu::keeps_registers(&mut || _ = layer.in_place(&mut y), false);
    });
    passed &= y.is_intact() && activation.check(tier, &x, &y).is_ok();
    if !passed {
        defmt::println!("{} {} is outside the contract", activation.name(), T::NAME);
    }
    passed
}
