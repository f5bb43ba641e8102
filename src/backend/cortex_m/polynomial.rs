//! A fixed-point sigmoid's constants, laid out for the loops.

use crate::math::fixed::{Arithmetic, Medium, Shape, fit};

/// What `math/fixed/sigmoid.rs` computes with, for one arithmetic. The loops read the first four
/// fields from memory, in this order, and are assembled for the others.
#[repr(C)]
pub(super) struct Polynomial {
    /// The largest magnitude of the argument.
    pub(super) limit: i32,
    /// What makes `t` of `u`, or for the medium arithmetic the rounded `−t` of `v`.
    pub(super) centering: i32,
    /// In each lane of a vector.
    pub(super) highest: [i32; 4],
    /// Lowest power first, with the signs that `−t` needs.
    pub(super) coefficients: [i32; 11],
    pub(super) degree: u8,
    pub(super) squarings: u8,
    /// Brings the sum to Q30.
    pub(super) last_shift: u8,
}

impl Polynomial {
    #[expect(clippy::indexing_slicing, reason = "it runs at compile time")]
    pub(super) const fn of<S: Shape, A: Arithmetic>() -> Self {
        let (fit, is_medium) = (fit::<S>(A::PRECISION), A::CODE == Medium::CODE);
        let (mut signed, mut power) = ([0; 11], 0);
        while power < fit.coefficients.len() {
            let odd = is_medium && power % 2 == 1;
            signed[power] = if odd { -fit.coefficients[power] } else { fit.coefficients[power] };
            power += 1;
        }
        let degree = power - 1;
        Self {
            limit: if is_medium { fit.medium_limit } else { (1 << 27) - 1 },
            centering: if is_medium { i32::MIN + (1 << 15) } else { i32::MIN },
            highest: [signed[degree]; 4],
            coefficients: signed,
            degree: degree as u8,
            squarings: fit.squarings as u8,
            last_shift: 30 - fit.fraction_bits as u8,
        }
    }
}
