//! The contract of the float layers that quantize their results.

use crate::contract::rounded;
use crate::{Case, Number, Violation};
use dynorm::quant::{Quantization, Scales};

/// [`Scales`], without the buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names are those of the library")]
pub enum Scaling {
    Given(Quantization<i8>),
    PerRow,
    PerBlock,
}

impl Scaling {
    /// Each kind.
    pub fn all(given: Quantization<i8>) -> [Self; 3] {
        [Self::Given(given), Self::PerRow, Self::PerBlock]
    }

    /// What the library takes.
    pub fn with(self, found: &mut [f32]) -> Scales<'_> {
        match self {
            Self::Given(quantization) => Scales::Given(quantization),
            Self::PerRow => Scales::PerRow(found),
            Self::PerBlock => Scales::PerBlock(found),
        }
    }

    /// The scales that a call finds for `len` values.
    pub fn count(self, channels: usize, len: usize) -> usize {
        match self {
            Self::Given(_) => 0,
            _ => len / channels * channels.div_ceil(self.width(channels)),
        }
    }

    /// The most values of a row that share a scale.
    fn width(self, channels: usize) -> usize {
        if self == Self::PerBlock { 32 } else { channels }
    }
}

impl<W: Number> Case<'_, W> {
    /// Checks the output `q` and the `found` scales for the input `x`, on the backend of this name.
    ///
    /// It asks more than the contract does: each `q` must be the nearest step to a value within the float
    /// bound, and some magnitude must be 127 where a scale is found.
    pub fn check_quantized<T: Number>(
        &self,
        backend: &str,
        (x, q): (&[T], &[i8]),
        scaling: Scaling,
        found: &[f32],
    ) -> Result<(), Violation> {
        const NEAREST: f64 = 0.501;
        let (channels, width) = (self.channels, scaling.width(self.channels));
        assert_eq!((q.len(), found.len()), (x.len(), scaling.count(channels, x.len())));
        let block_of =
            |index: usize| index / channels * channels.div_ceil(width) + index % channels / width;
        // A scale of NaN or ∞ needs a value that accounts for it.
        let mut excused = Marks::default();
        // The backends without vectors of their own round each result to `T` first.
        let rounds = !["sse2", "avx2", "avx512", "neon"].contains(&backend);
        let allowance = self.allowance::<T>(backend);
        for (index, (exact, bound)) in self.expect_by_group(x) {
            let (got, bound) = (f64::from(q[index]), allowance * bound);
            let ends = [exact - bound, exact + bound];
            let [low, high] = if rounds { ends.map(rounded::<T>) } else { ends };
            let (scale, zero_point) = match scaling {
                Scaling::Given(given) => (f64::from(given.scale()), f64::from(given.zero_point())),
                _ => (f64::from(found[block_of(index)]), 0.0),
            };
            let steps = |real: f64| real / scale + zero_point;
            let (least, greatest) = (steps(low) - NEAREST, steps(high) + NEAREST);
            let holds = match scaling {
                Scaling::Given(_) if exact.is_nan() => got == zero_point,
                Scaling::Given(_) => {
                    bound == f64::INFINITY || least.min(127.0) <= got && got <= greatest.max(-128.0)
                }
                _ if exact.is_nan() => scale.is_nan() && got == 0.0,
                _ if !scale.is_finite() => got == 0.0,
                _ if scale == 0.0 => got == 0.0 && low <= 0.0 && 0.0 <= high,
                _ => least <= got && got <= greatest && got != -128.0,
            };
            if !holds {
                return Err(Violation { index, got, exact, bound });
            }
            let is_finite = low.is_finite() && high.is_finite();
            if !is_finite && !matches!(scaling, Scaling::Given(_)) {
                excused.set(block_of(index));
            }
        }
        let blocks = q.chunks(channels).flat_map(|row| row.chunks(width));
        for (index, (block, &scale)) in blocks.zip(found).enumerate() {
            let peak = block.iter().map(|q| q.unsigned_abs()).max();
            let holds = match scale {
                0.0 | f32::MIN_POSITIVE => scale.is_sign_positive(),
                _ if scale.is_finite() => scale > f32::MIN_POSITIVE && peak == Some(127),
                _ => scale != f32::NEG_INFINITY && excused.has(index),
            };
            if !holds {
                return Err(Violation { index, got: scale.into(), exact: f64::NAN, bound: 0.0 });
            }
        }
        Ok(())
    }
}

/// A set of numbers, which firmware can hold: it may take one for another that is 1,024 away.
#[derive(Default)]
struct Marks([u32; 32]);

impl Marks {
    fn set(&mut self, number: usize) {
        self.0[number / 32 % 32] |= 1 << (number % 32);
    }

    fn has(&self, number: usize) -> bool {
        self.0[number / 32 % 32] >> (number % 32) & 1 != 0
    }
}

#[test]
fn a_wrong_step_or_scale_is_a_violation() {
    let case = Case::new(crate::Formula::RmsNorm { eps: 0.0 }, &[1.0_f32, 0.25]);
    let check = |q: [i8; 2], scale| {
        case.check_quantized("", (&[3.0_f32, -3.0], &q), Scaling::PerRow, &[scale]).is_ok()
    };
    assert!(check([127, -32], 1.0 / 127.0));
    assert!(!check([127, -31], 1.0 / 127.0) && !check([100, -25], 0.01));
    assert!([0.0, f32::NAN, f32::INFINITY].iter().all(|&scale| !check([0, 0], scale)));
    let given = Scaling::Given(Quantization::new(0.001, 5).unwrap());
    assert!(case.check_quantized("", (&[3.0_f32, -3.0], &[127, -128]), given, &[]).is_ok());
    assert!(case.check_quantized("", (&[3.0_f32, -3.0], &[126, -128]), given, &[]).is_err());
    assert!(case.check_quantized("", (&[f32::NAN, 1.0], &[5, 0]), given, &[]).is_err());
}
