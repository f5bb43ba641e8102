//! What all the assembly shares.
//!
//! Each `.s` file is one function, with its pseudocode on top. Its `{placeholders}` are constants on
//! which the assembler's `.if` chooses the curve and the types. The boards' firmware checks that
//! every function restores the callee-saved registers, and that each integer loop has the bits of
//! the portable code.

/// The body of a naked function, from `.s` files and their constants.
///
/// The directives of `build.rs` switch on the instructions that the target lacks, and off again. The
/// names take their numbers from the Rust definitions.
macro_rules! function_body {
    ($($file:literal),+; $($constant:ident = $value:expr),* $(,)?) => {
        core::arch::naked_asm!(
            env!("DYNORM_ASM_BEGIN"),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/backend/arm_macros.s")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/backend/cortex_m/prelude.s")),
            $(include_str!($file),)+
            env!("DYNORM_ASM_END"),
            F32 = const $crate::element::Format::F32 as u8,
            F16 = const $crate::element::Format::F16 as u8,
            SCALE = const $crate::kernel::float::CurveKind::Scale as u8,
            RESCALED = const $crate::kernel::float::CurveKind::Rescaled as u8,
            ERF = const $crate::kernel::float::CurveKind::Erf as u8,
            GELU_TANH = const $crate::kernel::float::CurveKind::GeluTanh as u8,
            ISRU = const $crate::kernel::float::CurveKind::Isru as u8,
            RSQRT = const $crate::kernel::float::CurveKind::Rsqrt as u8,
            SHORT = const <$crate::math::fixed::Short as $crate::math::fixed::Arithmetic>::CODE,
            MEDIUM = const <$crate::math::fixed::Medium as $crate::math::fixed::Arithmetic>::CODE,
            FULL = const <$crate::math::fixed::Full as $crate::math::fixed::Arithmetic>::CODE,
            $($constant = const $value),*
        )
    };
}

/// The body of an integer function whose files include the output stage, for the types `A`, `In` and `Out`.
#[cfg(any(dsp, helium_int, thumb1))]
macro_rules! with_integer_stage {
    ($($file:literal),+; $($constants:tt)*) => {
        function_body!(
            $($file),+;
            arithmetic = A::CODE,
            in_bits = 8 * size_of::<In>(),
            out_bits = 8 * size_of::<Out>(),
            $($constants)*
        )
    };
}

/// `with_integer_stage`, with the polynomial constants of the shape `S`.
#[cfg(any(dsp, helium_int, thumb1))]
macro_rules! integer_sigmoid {
    ($($file:literal),+; $($constants:tt)*) => {
        with_integer_stage!(
            $($file),+;
            limit = Polynomial::of::<S, A>().limit,
            squarings = Polynomial::of::<S, A>().squarings,
            degree = Polynomial::of::<S, A>().degree,
            wide_steps = A::PRECISION.wide_steps,
            last_shift = Polynomial::of::<S, A>().last_shift,
            $($constants)*
        )
    };
}

/// Defines a loop on 16-bit lanes from the folder's files, for any curve `C`. The layout is 0 for a row,
/// 1 for planes, and 2 for a column of them.
#[cfg(any(dsp, helium_int, thumb1))]
macro_rules! i16_loop {
    ($name:ident($operands:ident $(, $position:ident)?): $layout:literal, $($file:literal),+) => {
        #[unsafe(naked)]
        pub(in crate::backend::cortex_m) unsafe extern "C" fn $name<C: I16Curve, In: Int, Out>(
            operands: &$operands<'_, In, Out, i16>,
            curve: &C,
            $($position: usize,)?
        ) {
            function_body!(
                $($file),+;
                layout = $layout,
                in_bits = 8 * size_of::<In>(),
                is_scale = matches!(C::KIND, I16CurveKind::Scale) as u8,
                is_long = matches!(C::KIND, I16CurveKind::LongPolynomial) as u8,
            )
        }
    };
}

/// Defines `i16_gate` from the folder's files.
#[cfg(any(dsp, helium_int))]
macro_rules! i16_gate {
    () => {
        #[unsafe(naked)]
        pub(in crate::backend::cortex_m) unsafe extern "C" fn i16_gate<In, Out, const LONG: bool>(
            plane: &Planes<'_, In, Out, i16>,
            gate: &$crate::kernel::integer::I16Gate,
        ) {
            function_body!("i16_curves.s", "i16_gate.s"; in_bits = 8, is_scale = 0, is_long = LONG as u8)
        }
    };
}

/// Defines `sums` from the folder's `sums.s`.
#[cfg(any(dsp, helium_int, thumb1))]
macro_rules! integer_sums {
    () => {
        #[unsafe(naked)]
        pub(in crate::backend::cortex_m) unsafe extern "C" fn sums<In: Int, const CENTERED: bool>(
            x: *const In,
            count: usize,
        ) -> $crate::backend::returned_sums::IntegerSums {
            function_body!(
                "sums.s";
                in_bits = 8 * size_of::<In>(),
                with_values = (CENTERED || size_of::<In>() == 1) as u8,
            )
        }
    };
}

/// Defines `add` from these files of the folder.
#[cfg(any(dsp, helium_int))]
macro_rules! integer_add {
    ($($file:literal),+) => {
        #[unsafe(naked)]
        pub(in crate::backend::cortex_m) unsafe extern "C" fn add<T: Int, const PLAIN: bool>(
            x: *const T,
            sum: *mut T,
            count: usize,
            rescaling: &$crate::kernel::integer::Rescaling,
        ) {
            function_body!($($file),+; bits = 8 * size_of::<T>(), plain = PLAIN as u8)
        }
    };
}

/// Defines the loops over a band, for a tile of this many lanes. `N` must be what the driver makes of that
/// number. The files are those of the last pass.
#[cfg(any(dsp, helium_int))]
macro_rules! integer_bands {
    ($lanes:literal, $($file:literal),+) => {
        use $crate::kernel::integer::{LaneMaps, LaneSums};
        use $crate::lanes::Band;

        pub(in crate::backend::cortex_m) const TILE_LANES: usize = $lanes;

        #[unsafe(naked)]
        pub(in crate::backend::cortex_m) unsafe extern "C" fn sum_band<In, Out, const N: usize>(
            band: &Band<'_, In, Out>,
            sums: &mut LaneSums<N>,
        ) {
            function_body!("sum_band.s"; in_bits = 8 * size_of::<In>())
        }

        #[unsafe(naked)]
        pub(in crate::backend::cortex_m) unsafe extern "C" fn scale_band<A: Arithmetic, In, Out, const N: usize>(
            band: &Band<'_, In, Out>,
            maps: &LaneMaps<u32, N>,
        ) {
            with_integer_stage!($($file),+; i16_lanes = 0)
        }

        #[unsafe(naked)]
        pub(in crate::backend::cortex_m) unsafe extern "C" fn scale_i16_band<In, Out, const N: usize>(
            band: &Band<'_, In, Out>,
            maps: &LaneMaps<i16, N>,
        ) {
            function_body!(
                $($file),+;
                arithmetic = $crate::math::fixed::I16_SHORT,
                in_bits = 8 * size_of::<In>(),
                out_bits = 8,
                i16_lanes = 1,
            )
        }
    };
}

pub(super) use function_body;
#[cfg(any(dsp, helium_int))]
pub(super) use {i16_gate, integer_add, integer_bands};
#[cfg(any(dsp, helium_int, thumb1))]
pub(super) use {i16_loop, integer_sigmoid, integer_sums, with_integer_stage};

/// The final shift of a norm whose range is most of i16. A loop that knows its shift can saturate
/// in the same instruction.
#[cfg(any(dsp, helium_int))]
pub(super) const USUAL_SHIFT: u32 = 12;
