//! One lane on the FPU of a Cortex-M.
//!
//! Stable Rust has no square root or f16 conversion for it, and under the soft-float ABI no
//! arithmetic either. Those go through assembly, by way of core registers, since `asm!` refuses
//! `sreg` operands on these targets. The moves would cost more than fusing saves.

use crate::backend::scalar::{I16x1, I32x1, barrier::compiler_barrier};
use crate::element::{Float, Format};
use crate::lanes::{CachePolicy, Features, Lanes, Pair, Vector, lane_methods, operators};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct FpuLane(f32);

/// Runs instructions that take their operands in s14 and s15, and leave a result in s14.
macro_rules! on_fpu {
    ($($instruction:literal),+; $first:expr $(, $second:expr)?) => {{
        let mut word: u32 = $first;
        // SAFETY: the core has an FPU, and the registers that change are declared.
        unsafe {
            core::arch::asm!(
                env!("DYNORM_ASM_BEGIN"),
                "vmov s14, {word}",
                $(on_fpu!(@second $second),)?
                $($instruction,)+
                "vmov {word}, s14",
                env!("DYNORM_ASM_END"),
                word = inout(reg) word,
                $(second = in(reg) $second,)?
                out("d7") _,
                options(pure, nomem, nostack),
            );
        }
        word
    }};
    (@second $second:expr) => {
        "vmov s15, {second}"
    };
}

/// A float operation: the compiler's own under the hard-float ABI, and inline assembly otherwise.
macro_rules! binary {
    ($a:ident $operator:tt $b:ident, $instruction:literal) => {
        FpuLane(match cfg!(hard_float) {
            true => $a.0 $operator $b.0,
            false => f32::from_bits(on_fpu!($instruction; $a.0.to_bits(), $b.0.to_bits())),
        })
    };
}

operators!(
    [] FpuLane,
    |a, b| binary!(a + b, "vadd.f32 s14, s14, s15"),
    binary!(a - b, "vsub.f32 s14, s14, s15"),
    binary!(a * b, "vmul.f32 s14, s14, s15"),
    binary!(a / b, "vdiv.f32 s14, s14, s15")
);

impl FpuLane {
    /// The flags N, Z, C and V of a comparison, in the top four bits.
    #[inline(always)]
    fn compare(self, other: Self) -> u32 {
        on_fpu!(
            "vcmp.f32 s14, s15", "vmrs {word}, fpscr", "vmov s14, {word}";
            self.0.to_bits(), other.0.to_bits()
        )
    }

    #[inline(always)]
    pub(in crate::backend) fn sqrt(self) -> f32 {
        f32::from_bits(on_fpu!("vsqrt.f32 s14, s14"; self.0.to_bits()))
    }

    /// The bits of the nearest f16.
    #[inline(always)]
    pub(in crate::backend) fn to_f16(self) -> u16 {
        on_fpu!("vcvtb.f16.f32 s14, s14"; self.0.to_bits()) as u16
    }
}

impl Lanes for FpuLane {
    const WIDTH: usize = 1;
    const FUSED: bool = false;
    const ESTIMATE_ERROR: f32 = f32::EPSILON;

    lane_methods! {
        fn splat(value: f32) => Self(value);
        abs(x) => Self(x.0.abs());
        with_sign_of(x, other) => Self(x.0.copysign(other.0));
        low_bits_as_exponent(x) => Self(x.0.low_bits_as_exponent());
        if_less(x, other, then, otherwise) => {
            let less = if cfg!(hard_float) { x.0 < other.0 } else { x.compare(other) >> 31 != 0 };
            if less { then } else { otherwise }
        };
        rsqrt_estimate(x) => {
            Self(f32::from_bits(on_fpu!(
                "vsqrt.f32 s14, s14", "vmov.f32 s15, #1.0", "vdiv.f32 s14, s15, s14";
                x.0.to_bits()
            )))
        };
    }

    #[inline(always)]
    unsafe fn read<T: Float, Order: Float>(from: *const T, count: usize) -> Self {
        let Format::F16 = T::FORMAT else {
            // SAFETY: passed on from the caller.
            return Self(unsafe { f32::read::<T, Order>(from, count) });
        };
        compiler_barrier();
        // SAFETY: the caller vouches for one element, and `FORMAT` names its type.
        let bits = unsafe { from.cast::<u16>().read() };
        Self(f32::from_bits(on_fpu!("vcvtb.f32.f16 s14, s14"; bits.into())))
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, count: usize, policy: CachePolicy) {
        // SAFETY: the caller vouches for one element, and `FORMAT` names its type.
        unsafe {
            match T::FORMAT {
                Format::F16 => to.cast::<u16>().write(self.to_f16()),
                _ => self.0.write(to, count, policy),
            }
        }
    }
}

impl Features for FpuLane {}

impl Vector for FpuLane {
    type Block = Pair<Pair<Self>>;
    type I32 = I32x1;
    type I32Block = I32x1;
    type I16 = I16x1;
    type I16Block = I16x1;

    lane_methods! {
        fn reciprocal_of(count: usize) => Self::splat(1.0) / Self::from_i32(I32x1(count as i32));
        fn dot(a: I16x1, b: I16x1) -> I32x1 => I32x1(a.times(b));
        first(x) -> f32 => x.0;
        sum_lanes(x) => x;
        keep_first(x, count: usize) => Self(x.0.keep_first(count));
        all_at_most(x, limit) -> bool
            => if cfg!(hard_float) { x.0 <= limit.0 } else { x.compare(limit) >> 30 != 0 };
        fn from_i32(integers: I32x1) => Self(match cfg!(hard_float) {
            true => integers.0 as f32,
            false => f32::from_bits(on_fpu!("vcvt.f32.s32 s14, s14"; integers.0 as u32)),
        });
        to_i32(x) -> I32x1 => I32x1(match cfg!(hard_float) {
            true => x.0 as i32,
            false => on_fpu!("vcvt.s32.f32 s14, s14"; x.0.to_bits()) as i32,
        });
    }
}
