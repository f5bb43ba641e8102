//! Running a prepared layer.

use crate::buffers::{Buffers, Form};
use crate::memory::{self, Region};
use crate::status::Status;
use core::ptr::NonNull;
use dynorm::{Fast, Integer, Output, quant};

/// Runs a layer in the form that the pointer leads to.
type Run<L, In, Out> = unsafe fn(*const (), &L, Buffers<In, Out>, Region) -> Result<(), Status>;

/// # Safety
/// `form` must point to an `F`, and the rest is as for [`Form::run`].
#[inline(always)]
unsafe fn run<F: Form<In, Out, L>, L, In, Out>(
    form: *const (),
    layer: &L,
    buffers @ (_, _, len, _): Buffers<In, Out>,
    words: Region,
) -> Result<(), Status> {
    // SAFETY: the caller's promise.
    unsafe {
        let form = form.cast::<F>().read();
        form.spares(len, words)?;
        form.run(layer, buffers)
    }
}

macro_rules! integer {
    ($($function:ident $layer:ident)*) => {$(
        /// # Safety
        /// The header's rules.
        #[inline(always)]
        pub(crate) unsafe fn $function<F, In: Integer, Out: Output<In>>(
            form: F,
            words: *const u32,
            word_count: usize,
            input: *const In,
            output: *mut Out,
            len: usize,
            fast: bool,
        ) -> Status
        where
            F: for<'a> Form<In, Out, quant::$layer<'a, In, Out>>,
            F: for<'a> Form<In, Out, quant::$layer<'a, In, Out, Fast>>,
        {
            /// All tiers and forms call this. With one caller, `load` is inlined, and its errors cost nothing.
            #[inline(never)]
            unsafe fn load_and_run<'a, In: Integer, Out: Output<In>>(
                words: *const u32,
                word_count: usize,
                input: *const In,
                output: *mut Out,
                len: usize,
                run: Run<quant::$layer<'a, In, Out>, In, Out>,
                form: *const (),
            ) -> Status {
                // SAFETY: the caller vouches for each pointer.
                Status::of(|| unsafe {
                    let written = Region::of(output, len)?;
                    let words = memory::borrow(words, word_count, written)?;
                    let layer = quant::$layer::<In, Out>::load(words)?;
                    run(form, &layer, (input, output, len, written), Region::holding(words))
                })
            }
            // SAFETY: the caller's promise, and `load_and_run` checks the output.
            unsafe {
                let in_tier: Run<quant::$layer<In, Out>, In, Out> = match fast {
                    true => |form, layer, buffers, words| run::<F, _, _, _>(form, &layer.fast(), buffers, words),
                    false => run::<F, _, _, _>,
                };
                let form = if size_of::<F>() == 0 { NonNull::dangling() } else { NonNull::from(&form) };
                load_and_run(words, word_count, input, output, len, in_tier, form.as_ptr().cast())
            }
        }
    )*};
}

integer!(rmsnorm RmsNorm layernorm LayerNorm dyt Dyt dyisru DyIsru derf Derf);
integer!(grouped_rmsnorm GroupedRmsNorm grouped_layernorm GroupedLayerNorm groupnorm GroupNorm);
