//! A RELU that an operator has taken in.

/// A second pass over an operator's output, which raises each value to at least 0.
#[derive(Clone, Copy, Debug)]
pub struct Relu {
    /// The integer that stands for 0. Floats ignore it.
    zero_point: i32,
}

impl Relu {
    /// The word that starts such an operator's words. The output's zero point follows it.
    pub const MARK: u32 = u32::from_le_bytes(*b"dynr");

    /// An operator's RELU, if it has one, and the words after that.
    #[inline(always)]
    pub fn split(words: &[u32]) -> (Option<Self>, &[u32]) {
        match *words {
            [Self::MARK, zero_point, ref rest @ ..] => {
                (Some(Self { zero_point: zero_point as i32 }), rest)
            }
            _ => (None, words),
        }
    }

    /// Runs the pass. Out of line, all of a program's kernels share it.
    #[inline(never)]
    pub fn apply<T: ReluOutput>(self, values: &mut [T]) {
        values.iter_mut().for_each(|value| *value = value.rectified(self.zero_point));
    }
}

/// A type that an operator writes.
pub trait ReluOutput: Copy {
    /// The greater of this and 0.
    fn rectified(self, zero_point: i32) -> Self;
}

impl ReluOutput for f32 {
    /// It tests the bits, which takes no float helper, and keeps NaN.
    #[inline(always)]
    fn rectified(self, _: i32) -> Self {
        let is_negative = self.to_bits() ^ 1 << 31 <= Self::INFINITY.to_bits();
        Self::from_bits(if is_negative { 0 } else { self.to_bits() })
    }
}

impl ReluOutput for i8 {
    #[inline(always)]
    fn rectified(self, zero_point: i32) -> Self {
        self.max(zero_point as Self)
    }
}

impl ReluOutput for i16 {
    /// Its zero point is always 0.
    #[inline(always)]
    fn rectified(self, _: i32) -> Self {
        self.max(0)
    }
}
