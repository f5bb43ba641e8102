//! Running a prepared layer.

use crate::buffers::Form;
use crate::memory::{self, Region};
use crate::status::Status;
use dynorm::{Fast, Integer, Output, quant};

macro_rules! integer {
    ($($function:ident $layer:ident)*) => {$(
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
    )*};
}

integer!(rmsnorm RmsNorm layernorm LayerNorm dyt Dyt dyisru DyIsru derf Derf);
integer!(grouped_rmsnorm GroupedRmsNorm grouped_layernorm GroupedLayerNorm groupnorm GroupNorm);
