//! How a row's sums come back from assembly.

#[cfg(any(fpu, edge_vectors))]
use crate::{kernel::float::Sums, lanes::Lanes};

/// Unpacks the float sums, which come back in core registers under any ABI, the squares in the low half.
#[cfg(any(fpu, edge_vectors))]
#[inline(always)]
pub(super) fn sums_from<V: Lanes>(bits: u64) -> Sums<V> {
    let lane = |bits: u64| V::splat(f32::from_bits(bits as u32));
    Sums { squares: lane(bits), values: lane(bits >> 32) }
}

/// What the integer sums return.
#[cfg(any(dsp, helium_int, thumb1, edge_vectors))]
#[repr(C)]
pub(super) struct IntegerSums {
    pub(super) squares: u64,
    /// The sum of the values. It may be 0 for RMSNorm of i16, which does not need it.
    pub(super) values: i32,
}
