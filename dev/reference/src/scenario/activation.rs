//! An activation, with what makes an integer one of it.

use super::scales::quantization;
use super::{Finite, HiddenDamage};
use crate::{Activation, Sides, Step, Tier, scalar};
use arbitrary::Arbitrary;
use dynorm::Error;
use dynorm_runtime::IntegerKernels;

/// An activation, its tier, and the number of its values.
#[derive(Arbitrary, Debug)]
pub struct ActivationCase {
    #[allow(missing_docs, reason = "the name is that of its type")]
    pub activation: Activation,
    is_fast: bool,
    len: u16,
    may_fit: bool,
    scales: Scales,
    damage: Option<HiddenDamage>,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Scales {
    /// For inputs that reach from 2^-6 to 2^10 on either side of zero.
    Calibrated(u8, u8),
    /// The input's, and the output's as a multiple of it.
    Any((Finite, i8), (Finite, i8)),
}

/// An activation's words.
pub struct PreparedCase<In, Out> {
    /// They load.
    pub words: Vec<u32>,
    /// What they were prepared for, unless they are damaged and so have no formula to meet.
    pub sides: Option<Sides<In, Out>>,
}

impl ActivationCase {
    /// Its tier.
    pub fn tier(&self) -> Tier {
        Tier::ALL[usize::from(self.is_fast)]
    }

    /// The number of values: at least one.
    pub fn values(&self) -> usize {
        1 + usize::from(self.len % 300)
    }

    /// Prepares it. That may fail only beyond a range of 2^19.
    pub fn prepared<In: Step, Out: Step + IntegerKernels<In>>(
        &self,
    ) -> Option<PreparedCase<In, Out>> {
        let reach = |code: u8| (f32::from(code) / 16.0 - 6.0).exp2();
        let sides @ (input, output): Sides<In, Out> = match self.scales {
            Scales::Calibrated(below, above) => {
                self.activation.calibrated(-reach(below), reach(above))
            }
            Scales::Any((Finite(scale), zero_point), (Finite(ratio), of_output)) => {
                (quantization(scale, zero_point), quantization(scale * ratio, of_output))
            }
        };
        let farthest = f64::from(In::MAX + 1 + input.zero_point().abs());
        let range = farthest * f64::from(input.scale()) / f64::from(output.scale());
        let sound = match self.activation.prepare(self.may_fit, sides) {
            Ok(words) => words.to_vec(),
            Err(Error::Range(_)) if range > 524_288.0 => return None,
            Err(error) => panic!("{error}, at a range of {range}"),
        };
        let loads =
            |words: &[u32]| self.activation.load::<In, Out>((self.tier(), words), scalar()).is_ok();
        let words = self.damage.as_ref().map_or(sound.clone(), |it| it.of(sound.clone(), loads));
        Some(PreparedCase { sides: (words == sound).then_some(sides), words })
    }
}
