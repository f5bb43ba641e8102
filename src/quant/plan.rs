//! Chooses the fixed-point formats of a layer, and the cheapest arithmetic that keeps its bound.

use super::format::Section;
use super::kind::Kind;
use crate::math::fixed::{PRECISIONS, Precision};

/// A result that is less than one step from the exact value rounds to within one step of it.
pub(super) const PRECISE_STEPS: f64 = 1.0;
pub(super) const FAST_STEPS: f64 = 2.0;

/// The formats of a layer's weights and biases.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The largest weight, in output steps for a normalized value of 1.
    largest_weight: f64,
    weight_bits: i32,
    /// The fraction bits of the biases, and of the result before it is rounded.
    pub(super) result_bits: i32,
}

impl Plan {
    /// `range` is the largest weight plus the largest bias, in output steps.
    pub(super) fn new<K: Kind>(largest_weight: f64, range: f64) -> Option<Self> {
        // The margin lets a weight be rounded to 16 bits. The top limit leaves room for a zero point.
        let fits = |bits: &i32| libm::scalbn(range, *bits) < f64::from(i32::MAX - (1 << 15));
        let weight_bits = (8..=24).rev().find(fits)?;
        Some(Self { largest_weight, weight_bits, result_bits: K::FRACTION_BITS + weight_bits - 32 })
    }

    /// Takes output steps.
    pub(super) fn weight(self, steps: f64) -> u32 {
        libm::round(libm::scalbn(steps, self.weight_bits)) as i32 as u32
    }

    /// Takes output steps, with the zero point. The added half makes the kernel's shift round.
    pub(super) fn bias(self, steps: f64) -> i32 {
        libm::round(libm::scalbn(steps + 0.5, self.result_bits)) as i32
    }

    /// `kernel` takes an arithmetic and its error, and gives the kernel and this layer's error.
    pub(super) fn section<K: Kind>(
        self,
        allowed_steps: f64,
        kernel: impl Fn(Precision, f64) -> (K, f64),
    ) -> Option<Section> {
        PRECISIONS.iter().zip(K::ERRORS).find_map(|(&precision, error)| {
            let (kernel, error) = kernel(precision, error?);
            // The product is rounded down, and the bias to nearest.
            let steps = self.largest_weight * error
                + libm::scalbn(precision.weight_error * 1.01, -self.weight_bits)
                + libm::scalbn(1.5, -self.result_bits);
            let [a, b, c, d, e] = kernel.encode().map(|constant| constant as u32);
            (steps < allowed_steps).then_some([precision.code.into(), a, b, c, d, e])
        })
    }
}
