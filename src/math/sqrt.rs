//! A square root for constructors, which `core` does not have as a `const fn`.

/// `√x`, correctly rounded, for a positive finite `x`. It needs only integer instructions.
pub(crate) const fn sqrt(x: f32) -> f32 {
    let bits = x.to_bits();
    // `x = significand · 2^(exponent − 23)`, with the significand in `2^23..2^24`.
    let (significand, exponent) = match bits >> 23 {
        0 => (bits << (bits.leading_zeros() - 8), -118 - bits.leading_zeros() as i32),
        biased => (bits & 0x7f_ffff | 1 << 23, biased as i32 - 127),
    };
    // Long division in base 2: 24 bits of the root, and one more to round by.
    let mut remainder = significand << (1 + (exponent & 1));
    let mut root = 0;
    let mut bit = 1 << 24;
    while bit != 0 {
        if remainder >= 2 * root + bit {
            remainder -= 2 * root + bit;
            root += bit;
        }
        remainder <<= 1;
        bit >>= 1;
    }
    // A root is never a tie. Its leading bit adds the 1 that this exponent lacks.
    f32::from_bits(((((exponent >> 1) + 126) as u32) << 23) + ((root + 1) >> 1))
}

#[cfg(test)]
mod tests {
    #[test]
    fn rounds_as_the_hardware_does() {
        let two_binades = 1.0_f32.to_bits()..=4.0_f32.to_bits();
        let every_exponent = (1..f32::INFINITY.to_bits()).step_by(9973);
        for x in two_binades.step_by(7).chain(every_exponent).chain(1..4096).map(f32::from_bits) {
            assert_eq!(super::sqrt(x), x.sqrt(), "{x:e}");
        }
    }
}
