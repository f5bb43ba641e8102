//! Random inputs. They avoid the compiler's helpers where they can, since kernels call the same ones,
//! and so every call of one is traced.

use dynorm_reference::Step;

/// Marsaglia's xorshift.
pub struct Random(u32);

impl Random {
    pub fn new(seed: u8) -> Self {
        Self(u32::from(seed).wrapping_mul(0x9e37_79b9))
    }

    fn bits(&mut self) -> i32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32
    }

    /// Uniform within ±2^-`halvings`.
    pub fn within(&mut self, halvings: u32) -> f32 {
        scaled(self.bits() >> 16, 15 + halvings)
    }

    /// Bell-shaped, with a deviation of 2 where the type spans ±8.
    pub fn bell(&mut self) -> i16 {
        (0..3).map(|_| (self.bits() >> 18) as i16).sum()
    }
}

/// `value` · 2^-`halvings`.
fn scaled(value: i32, halvings: u32) -> f32 {
    f32::from_bits((value as f32).to_bits().saturating_sub(halvings << 23))
}

pub fn real(draw: i16) -> f32 {
    scaled(draw.into(), 12)
}

pub fn steps<T: Step>(draw: i16) -> T {
    T::wrapped(i32::from(draw) >> (16 - 8 * size_of::<T>()))
}
