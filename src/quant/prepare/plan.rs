//! A planner's input and output: a layer's parameters, and its arithmetic with the formats of its
//! weights.

use crate::layer::Formula;
use crate::quant::format::Section;

/// A result that is less than one step from the exact value rounds to within one step of it.
pub(super) const PRECISE_STEPS: f64 = 1.0;
pub(super) const FAST_STEPS: f64 = 2.0;
/// A curve's 1.
pub(super) const Q30: f64 = (1 << 30) as f64;

/// Everything about a layer that the choice of its arithmetic depends on.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub(super) formula: Formula,
    /// The number of values in a row, or in a group.
    pub(super) len: usize,
    pub(super) input_bits: u32,
    pub(super) input_step: f64,
    pub(super) zero_point: i32,
    pub(super) output_bits: u32,
    pub(super) output_zero_point: i32,
    /// The largest weight, in output steps for a normalized value of 1.
    pub(super) weight: f64,
    /// The largest bias, in output steps.
    pub(super) bias: f64,
}

impl Request {
    /// An eps or a β, in squared input steps.
    pub(super) fn in_squared_steps(&self, value: f32) -> f64 {
        f64::from(value) / (self.input_step * self.input_step)
    }
}

/// The most steps that an input of this many bits can be from its zero point.
pub(super) fn farthest_input(bits: u32, zero_point: i32) -> f64 {
    f64::from((1 << (bits - 1)) + zero_point.abs())
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// Each tier's arithmetic code, as the header stores it: 0 if the section holds the code.
    pub(super) codes: [u8; 2],
    pub(super) sections: [Section; 2],
    pub(super) formats: Formats,
}

/// The formats of a layer's weights and biases.
#[derive(Clone, Copy)]
pub(super) struct Formats {
    /// What a weight of one output step is stored as.
    pub(super) weight_unit: f64,
    /// The fraction bits of the biases, and of the result before it is rounded.
    pub(super) result_bits: i32,
}

impl Formats {
    /// Encodes a weight that is in output steps.
    pub(super) fn weight(self, steps: f64) -> i32 {
        libm::round(steps * self.weight_unit) as i32
    }

    /// Encodes a bias that is in output steps, with the zero point. The added 0.5 makes the
    /// kernel's shift round.
    pub(super) fn bias(self, steps: f64) -> i32 {
        libm::round(libm::scalbn(steps + 0.5, self.result_bits)) as i32
    }
}
