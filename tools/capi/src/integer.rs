//! Running a prepared layer.

use crate::buffers::Form;
use crate::memory::{self, Region};
use crate::status::Status;
use dynorm::{Integer, Output, quant};

/// The arguments of [`Form::run`].
type Buffers<In, Out> = (*const In, *mut Out, usize, Region);

macro_rules! integer {
    ($($function:ident $layer:ident)*) => {$(
        /// # Safety
        /// The header's rules.
        #[inline(always)]
        pub(crate) unsafe fn $function<F: Form<In, Out>, In: Integer, Out: Output<In>>(
            words: *const u32,
            word_count: usize,
            input: *const In,
            output: *mut Out,
            len: usize,
            fast: bool,
        ) -> Status {
            /// All tiers and forms call this. With one caller, `load` is inlined, and its errors cost nothing.
            #[inline(never)]
            unsafe fn load_and_run<In: Integer, Out: Output<In>>(
                words: *const u32,
                word_count: usize,
                input: *const In,
                output: *mut Out,
                len: usize,
                run: unsafe fn(&quant::$layer<In, Out>, Buffers<In, Out>) -> Result<(), Status>,
            ) -> Status {
                // SAFETY: the caller vouches for each pointer.
                Status::of(|| unsafe {
                    let written = Region::of(output, len)?;
                    let words = memory::borrow(words, word_count, written)?;
                    let layer = quant::$layer::<In, Out>::load(words)?;
                    run(&layer, (input, output, len, written))
                })
            }
            // SAFETY: the caller's promise, and `load_and_run` checks the output.
            unsafe {
                load_and_run(words, word_count, input, output, len, match fast {
                    true => |layer, (x, y, len, at)| F::run(&layer.fast(), x, y, len, at),
                    false => |layer, (x, y, len, at)| F::run(layer, x, y, len, at),
                })
            }
        }
    )*};
}

integer!(rmsnorm RmsNorm layernorm LayerNorm dyt Dyt dyisru DyIsru derf Derf);
integer!(grouped_rmsnorm GroupedRmsNorm grouped_layernorm GroupedLayerNorm groupnorm GroupNorm);
