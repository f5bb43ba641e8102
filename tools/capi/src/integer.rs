//! Running a prepared layer.

use crate::buffers::Form;
use crate::memory::{self, Region};
use crate::status::Status;
use dynorm::quant::OneArithmetic;
use dynorm::{Fast, Integer, Output, quant};

macro_rules! integer {
    ($($function:ident $only:ident $layer:ident)*) => {$(
        /// # Safety
        /// The header's rules.
        #[inline(always)]
        pub(crate) unsafe fn $function<const FAST: bool, F, In: Integer, Out: Output<In>>(
            form: F,
            words: *const u32,
            word_count: usize,
            input: *const In,
            output: *mut Out,
            len: usize,
        ) -> Status
        where
            F: for<'a> Form<In, Out, quant::$layer<'a, In, Out>>,
            F: for<'a> Form<In, Out, quant::$layer<'a, In, Out, Fast>>,
        {
            // SAFETY: the caller vouches for each pointer.
            Status::of(#[inline(always)] || unsafe {
                let written = Region::of(output, len)?;
                let words = memory::borrow(words, word_count, written)?;
                Form::<In, Out, quant::$layer<In, Out>>::spares(form, len, Region::holding(words))?;
                let layer = quant::$layer::<In, Out>::load_inlined(words)?;
                match FAST {
                    true => form.run(&layer.fast(), (input, output, len, written)),
                    false => form.run(&layer, (input, output, len, written)),
                }
            })
        }

        /// In the `Precise` tier, whose arithmetic must be `CODE`.
        ///
        /// # Safety
        /// The header's rules.
        #[inline(always)]
        pub(crate) unsafe fn $only<const CODE: u8, In: Integer, Out: Output<In>>(
            form: impl for<'a> Form<In, Out, OneArithmetic<quant::$layer<'a, In, Out>, CODE>>,
            words: *const u32,
            word_count: usize,
            input: *const In,
            output: *mut Out,
            len: usize,
        ) -> Status {
            // SAFETY: the caller vouches for each pointer.
            Status::of(#[inline(always)] || unsafe {
                let written = Region::of(output, len)?;
                let words = memory::borrow(words, word_count, written)?;
                let layer = quant::$layer::<In, Out>::load_inlined(words)?.only::<CODE>()?;
                form.run(&layer, (input, output, len, written))
            })
        }
    )*};
}

integer! {
    rmsnorm rmsnorm_only RmsNorm
    layernorm layernorm_only LayerNorm
    dyt dyt_only Dyt
    dyisru dyisru_only DyIsru
    derf derf_only Derf
    grouped_rmsnorm grouped_rmsnorm_only GroupedRmsNorm
    grouped_layernorm grouped_layernorm_only GroupedLayerNorm
    groupnorm groupnorm_only GroupNorm
}
