//! The loops that the FPU and Helium call in the same way. Each folder has its own `.s` files for them.

/// The items of `FloatLoops` that the FPU and Helium share.
macro_rules! shared_loops {
    () => {
        type Vector = FpuLane;
        const SAVES_MEMORY: bool = true;

        #[inline(always)]
        fn add<T: Float>(buffers @ (x, sum): Buffers<'_, T>) {
            // SAFETY: the core has these instructions, and both spans have this many elements.
            unsafe { add(x.as_ptr(), sum.as_src().as_ptr().cast_mut(), buffers.len()) }
        }

        #[inline(always)]
        fn peak<T: Float>(values: Src<'_, T>) -> u32 {
            // SAFETY: the core has these instructions, and the span has this many elements.
            unsafe { peak(values.as_ptr(), values.len()) }
        }

        #[inline(always)]
        fn round<T: Float>(rounding: &Rounding, buffers @ (x, y): Buffers<'_, T, i8>) {
            // SAFETY: the core has these instructions, and both spans have this many elements.
            unsafe { round(x.as_ptr(), y.as_src().as_ptr().cast_mut(), buffers.len(), rounding) }
        }

        #[inline(always)]
        fn sum_band<T: Float, Out: Copy, const N: usize>(
            band: &Band<'_, T, Out>,
            state: &mut LaneState<N>,
        ) {
            // SAFETY: the core has these instructions, and the driver gives these loops a tile of 4.
            unsafe { sum_band(band, state) }
        }

        #[inline(always)]
        fn write_band<S: Stage, const N: usize>(
            band: &Band<'_, S::Input, S::Output>,
            state: &LaneState<N>,
            stage: S,
        ) {
            match const { $crate::backend::curve_kinds::has_assembly::<S>() } {
                // SAFETY: as for the sums, and the output has the type of the input.
                true => unsafe { write_band(band, state) },
                false => CompactFloat::<FpuLane>::write_band(band, state, stage),
            }
        }

        #[inline(always)]
        fn normalize_columns<S: Stage, const CENTERED: bool>(
            norm: $crate::kernel::float::Norm<CENTERED>,
            planes: &Planes<'_, S>,
            driver: impl Fn(usize),
        ) {
            match const { $crate::backend::curve_kinds::has_assembly::<S>() } {
                true => $crate::backend::cortex_m::fpu::columns::normalize::<Self, S, CENTERED>(
                    norm, planes, driver,
                ),
                false => (0..planes.positions()).for_each(driver),
            }
        }
    };
}

/// The items of `Tile` that the FPU and Helium share.
macro_rules! shared_tile {
    () => {
        #[inline(always)]
        fn sums<S: Stage, const CENTERED: bool>(
            planes: &Planes<'_, S>,
            first: usize,
        ) -> Sums<Four> {
            let mut sums = [[FpuLane::splat(0.0); 4]; 4];
            let (x, stride) =
                (planes.buffers().0.as_ptr(), planes.positions() * size_of::<S::Input>());
            // SAFETY: the core has these instructions, and each plane has these four columns.
            unsafe {
                column_sums::<_, CENTERED>(
                    x.add(first),
                    stride,
                    planes.weights().channels(),
                    &mut sums,
                );
            }
            let [values, squares, lost_values, lost_squares] = sums;
            let total = |[a, b, c, d]: Four, [e, f, g, h]: Four| [a + e, b + f, c + g, d + h];
            Sums { values: total(values, lost_values), squares: total(squares, lost_squares) }
        }

        #[inline(always)]
        fn write<S: Stage, const CENTERED: bool>(
            planes: &Planes<'_, S>,
            first: usize,
            curves: &Standardize<Four, CENTERED>,
        ) {
            // SAFETY: as for the sums. `has_assembly` has checked the layouts.
            unsafe { write_columns::<S, CENTERED>(planes, first, curves) }
        }
    };
}

/// The assembly functions that `shared_loops` and `shared_tile` call.
macro_rules! shared_functions {
    () => {
        use $crate::backend::cortex_m::fpu::columns::Four;
        use $crate::kernel::float::{LaneState, Standardize};
        use $crate::kernel::float::steps::Rounding;
        use $crate::lanes::{Band, Lanes as _};

        #[unsafe(naked)]
        unsafe extern "C" fn peak<T: Float>(x: *const T, count: usize) -> u32 {
            function_body!("peak.s"; format = T::FORMAT as u8)
        }

        #[unsafe(naked)]
        unsafe extern "C" fn round<T: Float>(x: *const T, y: *mut i8, count: usize, rounding: &Rounding) {
            function_body!("elements.s", "round.s"; format = T::FORMAT as u8)
        }

        #[unsafe(naked)]
        unsafe extern "C" fn add<T: Float>(x: *const T, sum: *mut T, count: usize) {
            function_body!("elements.s", "add.s"; format = T::FORMAT as u8)
        }

        #[unsafe(naked)]
        unsafe extern "C" fn column_sums<T: Float, const CENTERED: bool>(
            x: *const T,
            stride: usize,
            channels: usize,
            sums: &mut [Four; 4],
        ) {
            function_body!(
                "elements.s", "column_sums.s";
                format = T::FORMAT as u8,
                centered = CENTERED as u8,
            )
        }

        #[unsafe(naked)]
        unsafe extern "C" fn write_columns<S: Stage, const CENTERED: bool>(
            planes: &Planes<'_, S>,
            first: usize,
            curves: &Standardize<Four, CENTERED>,
        ) {
            function_body!(
                "elements.s", "write_columns.s";
                format = S::Input::FORMAT as u8,
                weight_format = S::Weight::FORMAT as u8,
                centered = CENTERED as u8,
            )
        }

        #[unsafe(naked)]
        unsafe extern "C" fn sum_band<T: Float, Out, const N: usize>(band: &Band<'_, T, Out>, state: &mut LaneState<N>) {
            function_body!("elements.s", "band.s", "sum_band.s"; format = T::FORMAT as u8)
        }

        #[unsafe(naked)]
        unsafe extern "C" fn write_band<T: Float, Out, const N: usize>(band: &Band<'_, T, Out>, state: &LaneState<N>) {
            function_body!("elements.s", "band.s", "write_band.s"; format = T::FORMAT as u8)
        }

        /// Quantizes or dequantizes: one of the types is `f32`, and the other an integer's.
        #[inline(always)]
        fn convert<In: Copy, Out: Copy>(scale: f32, zero_point: i32, buffers @ (x, y): Buffers<'_, In, Out>) {
            #[unsafe(naked)]
            unsafe extern "C" fn each<In, Out>(x: *const In, y: *mut Out, count: usize, of: &[u32; 2]) {
                function_body!(
                    "elements.s", "convert.s";
                    quantizes = (size_of::<In>() == 4) as u8,
                    bits = 8 * (size_of::<In>() + size_of::<Out>() - 4),
                )
            }
            let quantization = [scale.to_bits(), zero_point as u32];
            // SAFETY: the core has these instructions, and both spans have this many elements.
            unsafe { each(x.as_ptr(), y.as_src().as_ptr().cast_mut(), buffers.len(), &quantization) }
        }
    };
}

pub(in crate::backend::cortex_m) use {shared_functions, shared_loops, shared_tile};
