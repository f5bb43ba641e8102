//! The constants that `activation.s` loads.
//!
//! DyISRU takes no `vsqrt` and no `vdiv`, which cost 28 cycles. It refines the seed `y` by the steps
//! of `math/rsqrt.rs`, rewritten in `t = radicand·y²` so that each works in place:
//!
//! ```text
//! y·(1 + r/2 + 3r²/8) = 3/8 · y·((t − 5/3)² + 20/9)       within 1.1e-4, which serves `Fast`
//! y·(1 + r/2)         = −1/2 · y·(t − 3)                  within 2e-8
//! ```
//!
//! The factors in front are applied once, at the end. With the roundings, `Precise` is within a
//! relative 2.8e-7, worst at 0.258368, and `Fast` within 1.03e-4, worst at 1.257638. Past their
//! limits, 1,024 and 45.25, they give 1, which is within 4.8e-7 and 2.5e-4.

use crate::backend::scalar::seed::RSQRT_SEED;
use crate::kernel::float::{Curve, CurveKind};
use crate::math::coefficients::{ERF_FAST, ERF_PRECISE, TANH_FAST, TANH_PRECISE};
use crate::math::{pow2, sigmoid::Sigmoid};

/// The constants of one curve. The polynomials have their lowest power first.
#[repr(C)]
pub(super) struct Table {
    /// The value that replaces a magnitude past the limit.
    limit: f32,
    seed: u32,
    squared_limit: f32,
    constant: f32,
    numerator: [f32; 5],
    denominator: [f32; 5],
}

impl Table {
    const fn new(limit: f32, squared_limit: f32, constant: f32) -> Self {
        let (numerator, denominator) = ([0.0; 5], [0.0; 5]);
        Self { limit, seed: RSQRT_SEED, squared_limit, constant, numerator, denominator }
    }

    const fn sigmoid<const N: usize>(fit: Sigmoid<N>) -> Self {
        let limit = fit.unfused_limit;
        let mut table = Self::new(limit, limit * limit, fit.constant);
        table.numerator.split_at_mut(N).0.copy_from_slice(&fit.numerator);
        table.denominator.split_at_mut(N).0.copy_from_slice(&fit.denominator);
        table
    }

    /// Short of the limit the root's error cannot take the curve past 1, so the largest gain stays
    /// finite. Past it the radicand becomes 1, and the numerator the last that gives at most 1.
    const fn isru(is_fast: bool) -> Self {
        let (vertex, lowest, newton) = (5.0 / 3.0, 20.0 / 9.0, 64.0 / 3.0);
        let correction = if is_fast { 3.0 / 8.0 } else { -27.0 / 1024.0 };
        let seed = f32::from_bits(RSQRT_SEED - (1.0_f32.to_bits() >> 1));
        let root = seed * ((seed * seed - vertex) * (seed * seed - vertex) + lowest);
        let step = if is_fast { 1.0 } else { root * root - newton };
        let mut limit = 1.001_f32;
        while limit * root * step * correction > 1.0 {
            limit = limit.next_down();
        }
        let table = Self::new(limit, pow2(if is_fast { 11 } else { 20 }), 1.0);
        Self { numerator: [vertex, lowest, newton, correction, 0.0], ..table }
    }
}

/// An element-wise curve's table, and the number of coefficients in its numerator.
pub(super) const fn of<C: Curve>() -> Option<(&'static Table, usize)> {
    macro_rules! table {
        ($fit:ident) => {
            table!(Table::sigmoid($fit), $fit.numerator.len())
        };
        ($table:expr, $terms:expr) => {{
            static TABLE: Table = $table;
            Some((&TABLE, $terms))
        }};
    }
    match (C::KIND, C::FAST) {
        (Some(CurveKind::Tanh | CurveKind::GeluTanh | CurveKind::Silu), false) => {
            table!(TANH_PRECISE)
        }
        (Some(CurveKind::Tanh | CurveKind::GeluTanh | CurveKind::Silu), true) => table!(TANH_FAST),
        (Some(CurveKind::Erf | CurveKind::Gelu), false) => table!(ERF_PRECISE),
        (Some(CurveKind::Erf | CurveKind::Gelu), true) => table!(ERF_FAST),
        (Some(CurveKind::Isru | CurveKind::Rsqrt), false) => table!(Table::isru(false), 0),
        (Some(CurveKind::Isru | CurveKind::Rsqrt), true) => table!(Table::isru(true), 0),
        _ => None,
    }
}
