//! `1/√x` for a core without an FPU, where nine integer products cost less than two float ones.

use crate::backend::scalar::{I32x1, seed::RSQRT_SEED};
use crate::lanes::I32Lanes;

/// Three of Newton's steps take the seed's 3.4% below the 2^-26 of the arithmetic. With the rounding
/// to f32 that is 7.2e-8, worst at 3.9802785. It takes a positive normal number, or NaN.
#[inline(never)]
pub(in crate::backend) fn estimate(x: f32) -> f32 {
    let bits = x.to_bits();
    if bits << 1 >= 0xff << 24 {
        return f32::NAN;
    }
    // `x` is `4^power` times a number from 1 to 4.
    let power = ((bits >> 23) as i32 - 127) >> 1;
    let reduced = bits.wrapping_sub((power << 24) as u32);
    let fixed = |bits: u32, fraction_bits: u32| {
        let significand = bits << 8 | 1 << 31;
        I32x1(significand.wrapping_shr((158 - fraction_bits).wrapping_sub(bits >> 23)) as i32)
    };
    let (radicand, mut y) = (fixed(reduced, 29), fixed(RSQRT_SEED.wrapping_sub(reduced >> 1), 30));
    for _ in 0..core::hint::black_box(3) {
        // `x·y` is Q27 and then Q29, and `x·y²` Q27. As Q32, the residual's half is 16 times that.
        let product = radicand.mul_high(y).shift_left(2).mul_high(y);
        y = y.plus(y.mul_high(I32x1(1 << 27).minus(product).shift_left(4)));
    }
    // From 1/2 to 1, `y` has 24 bits after this shift. Its leading bit adds 1 to the exponent.
    let significand = (y.0.clamp(1 << 29, 1 << 30) + 32) >> 6;
    f32::from_bits((((125 - power) << 23) + significand) as u32)
}

#[cfg(test)]
mod tests {
    use super::estimate;

    #[test]
    fn is_within_two_roundings_of_every_input() {
        let two_binades = 1.0_f32.to_bits()..=4.0_f32.to_bits();
        let every_exponent = (f32::MIN_POSITIVE.to_bits()..=f32::MAX.to_bits()).step_by(9973);
        let error = |x: f32| ((f64::from(estimate(x)) * f64::from(x).sqrt() - 1.0).abs(), x);
        let errors = two_binades.chain(every_exponent).map(f32::from_bits).map(error);
        let (error, x) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        assert!(error <= 7.2e-8, "{error:e} at {x}");
        assert!(estimate(f32::NAN).is_nan() && estimate(-f32::NAN).is_nan());
    }
}
