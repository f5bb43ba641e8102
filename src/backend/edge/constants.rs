//! The constants that `curve.s` loads.
//!
//! NEON cannot divide, and RISC-V's vector division takes many times as long as an estimate and its steps. So the
//! rationals of `math` start from an estimate of `1/Q`, and one of Newton's steps brings that to an `r` within 6e-5.
//! `Fast` takes `P·r` for the quotient. `Precise` adds `(P − Q·P·r)·r`, which leaves only roundings.
//!
//! At every input, DyT's curve in `Precise` is within 5.77 ULP on NEON (worst at 3.9375761), and 5.46 on RISC-V (at
//! 2.6167371). That is from these steps done on a host, with the estimates that the architectures define.

use crate::backend::curve_kinds::{is_gated, kind_of};
use crate::kernel::float::{Curve, CurveKind, Stage};
use crate::math::coefficients::{ERF_FAST, ERF_PRECISE, TANH_FAST, TANH_PRECISE};
use crate::math::{is_moderate, pow2, sigmoid::Sigmoid};

/// Assembly reads the fields in this order.
#[repr(C)]
pub(super) struct Constants {
    slope: f32,
    gain: f32,
    /// Derf's shift, or the cubic factor of GELU's tanh form.
    other: f32,
    table: &'static Table,
}

impl Constants {
    /// Returns `None` for a curve that `curve.s` lacks, for a parameter that NEON would take for zero, and for
    /// a gain whose products could leave the range.
    #[inline(always)]
    pub(super) fn of<C: Curve, S: Stage>(curve: &C) -> Option<Self> {
        let kind = const { kind_of::<C, S>() }.filter(|_| !C::IS_FUNCTION)?;
        // SAFETY: `kind_of` has checked that a curve of each kind starts with as many f32 as are read.
        let field = |index| unsafe { (&raw const *curve).cast::<f32>().add(index).read() };
        let other = match kind {
            CurveKind::Tanh | CurveKind::Isru => 0.0,
            _ if is_gated::<C>() || matches!(kind, CurveKind::Erf) => field(2),
            _ => return None,
        };
        let (slope, gain) = (field(0), field(1));
        let table = const { &Table::of::<C>() };
        (is_moderate(gain, 60) && !slope.is_subnormal() && !other.is_subnormal()).then_some(Self {
            slope,
            gain,
            other,
            table,
        })
    }
}

/// NEON cannot add a scalar, so it loads each coefficient into two vectors at a time.
const COPIES: usize = if cfg!(rvv) { 1 } else { 8 };

/// Assembly reads the fields in this order, and tells NEON of their alignment.
#[repr(C, align(32))]
pub(super) struct Table {
    /// Past this `|z|`, the curve is ±1.
    limit: [f32; COPIES],
    /// The coefficients of `Q` and then of `P`, highest power first, and then the constant.
    coefficients: [[f32; COPIES]; 11],
    /// That of `Q`, in `z²`. DyISRU has none.
    pub(super) degree: usize,
}

impl Table {
    pub(super) const fn of<C: Curve>() -> Self {
        match (C::KIND, C::FAST) {
            (Some(CurveKind::Erf | CurveKind::Gelu), false) => Self::rational(ERF_PRECISE),
            (Some(CurveKind::Erf | CurveKind::Gelu), true) => Self::rational(ERF_FAST),
            // From here on, `z/√(1 + z²)` is 1 within u/2.
            (Some(CurveKind::Isru), _) => {
                Self { limit: [pow2(12); COPIES], coefficients: [[0.0; COPIES]; 11], degree: 0 }
            }
            (_, false) => Self::rational(TANH_PRECISE),
            (_, true) => Self::rational(TANH_FAST),
        }
    }

    #[expect(clippy::indexing_slicing, reason = "this runs at compile time")]
    const fn rational<const N: usize>(fit: Sigmoid<N>) -> Self {
        let (mut coefficients, mut step) = ([[fit.constant; COPIES]; 11], 0);
        while step < N {
            coefficients[step] = [fit.denominator[N - 1 - step]; COPIES];
            coefficients[N + step] = [fit.numerator[N - 1 - step]; COPIES];
            step += 1;
        }
        Self { limit: [fit.fused_limit; COPIES], coefficients, degree: N }
    }
}
