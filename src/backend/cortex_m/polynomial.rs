//! A fixed-point sigmoid's constants, laid out for the loops.

use crate::math::fixed::{Arithmetic, I32Polynomial, Medium, Shape, fit};
use core::marker::PhantomData;

/// The parameters of a `math/fixed/sigmoid.rs` polynomial in one arithmetic, as constants for the
/// assembler.
pub(super) struct Polynomial {
    /// The largest magnitude of the argument.
    pub(super) limit: i32,
    pub(super) degree: u8,
    pub(super) squarings: u8,
    /// The left shift that brings the sum to Q30.
    pub(super) last_shift: u8,
}

impl Polynomial {
    pub(super) const fn of<S: Shape, A: Arithmetic>() -> Self {
        let fit = fit::<S>(A::PRECISION);
        Self {
            limit: if A::CODE == Medium::CODE { fit.medium_limit } else { (1 << 27) - 1 },
            degree: fit.coefficients.len() as u8 - 1,
            squarings: fit.squarings as u8,
            last_shift: 30 - fit.fraction_bits as u8,
        }
    }
}

/// The address of the coefficients, lowest power first. Two words before them can be read, and the
/// highest is there four times, as a vector.
#[repr(transparent)]
pub(super) struct Coefficients<'a>(*const i32, PhantomData<&'a i32>);

impl Coefficients<'_> {
    #[inline(always)]
    pub(super) fn of<S: Shape, A: Arithmetic>() -> Self {
        let table: &[i32; 16] =
            &const { table(fit::<S>(A::PRECISION).coefficients, A::CODE == Medium::CODE) };
        Self(table.as_ptr().wrapping_add(2), PhantomData)
    }

    /// A fitted polynomial's coefficients, for the loop of `tanh` in the long arithmetic.
    #[inline(always)]
    pub(super) fn fitted(curve: &I32Polynomial) -> Self {
        let place = core::mem::offset_of!(I32Polynomial, coefficients);
        Self(core::ptr::from_ref(curve).wrapping_byte_add(place).cast(), PhantomData)
    }
}

/// Lays out the table that [`Coefficients`] points into. The medium arithmetic evaluates at `−t`.
#[expect(clippy::indexing_slicing, reason = "it runs at compile time")]
const fn table(coefficients: &[i32], at_minus_t: bool) -> [i32; 16] {
    let (mut table, mut place) = ([0; 16], 0);
    while place < coefficients.len() + 3 {
        let power = if place < coefficients.len() { place } else { coefficients.len() - 1 };
        table[2 + place] =
            if at_minus_t && power % 2 == 1 { -coefficients[power] } else { coefficients[power] };
        place += 1;
    }
    table
}
