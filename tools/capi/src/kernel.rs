//! What an operator's kernel does around its layer.

use crate::buffers::{Apart, Buffers};
use crate::memory;
use crate::status::{Status, require};
use dynorm::quant::Header;
use dynorm::{Description, Error, Layer};
use dynorm_runtime::{Layout, Relu, ReluOutput, decode_floats, split_layout};

/// The mark that `dynorm_operator_run` adds to the number of words.
pub(crate) const CHECKED: usize = 1 << (usize::BITS - 1);

/// What an operator's words hold.
pub(crate) trait Source: Copy {
    fn read(words: &'static [u32]) -> Result<Self, Error>;
}

impl Source for Header<'static> {
    #[inline(always)]
    fn read(words: &'static [u32]) -> Result<Self, Error> {
        Header::read(words)
    }
}

impl Source for Description<'static> {
    #[inline(always)]
    fn read(words: &'static [u32]) -> Result<Self, Error> {
        decode_floats(words)
    }
}

/// Runs an operator's words as the layer `L`. If they are marked as checked, it checks only the buffers.
///
/// # Safety
/// The header's rules. Words with that mark have passed this function without it.
#[inline(always)]
pub(crate) unsafe fn run<L, S: Source, In, Out, const CHANNELS_FIRST: bool>(
    words: *const u32,
    word_count: usize,
    buffers: Apart<In, Out>,
) -> Status
where
    L: TryFrom<S, Error = Error> + Layer<In, Out>,
    In: Copy + 'static,
    Out: ReluOutput + 'static,
{
    // SAFETY: the caller vouches for each pointer, and words that were checked give a layer.
    Status::of(
        #[inline(always)]
        || unsafe {
            let ((x, y), written) = buffers.borrow()?;
            let (relu, words) =
                Relu::split(memory::borrow(words, word_count & !CHECKED, &written)?);
            if word_count & CHECKED == 0 {
                check::<L, S, CHANNELS_FIRST>(words)?;
            }
            let (layout, layer) = load::<L, S, CHANNELS_FIRST>(words).unwrap_unchecked();
            if CHANNELS_FIRST {
                layout.forward_channels_first(&layer, x, y)
            } else {
                layer.forward(x, y)
            }
            .map_err(|_| Status::Length)?;
            if let Some(relu) = relu {
                relu.apply(y);
            }
            Ok(())
        },
    )
}

/// Hands the layer's words to one of its other functions, which checks them on each call. That spares a
/// kernel for any arithmetic a second copy of all of them.
///
/// # Safety
/// The header's rules.
#[inline(always)]
pub(crate) unsafe fn forward_to<
    In: Copy + 'static,
    Out: ReluOutput + 'static,
    const CHANNELS_FIRST: bool,
>(
    words: *const u32,
    word_count: usize,
    Apart(x, y, len): Apart<In, Out>,
    function: unsafe extern "C" fn(*const u32, usize, *const In, *mut Out, usize) -> Status,
) -> Status {
    // SAFETY: the caller vouches for each pointer, and a function that succeeds has checked its output.
    Status::of(|| unsafe {
        let (relu, words) = Relu::split(memory::borrow(words, word_count & !CHECKED, &[])?);
        let (layout, words) = of_layer::<CHANNELS_FIRST>(words)?;
        let channels = if CHANNELS_FIRST { Header::read(words)?.channels() } else { 0 };
        if CHANNELS_FIRST {
            // One sample's output must not be another's input.
            Apart(x, y, len).borrow()?;
        }
        layout.for_each_call(channels, len, |part| {
            let (x, y) = (x.wrapping_add(part.start), y.wrapping_add(part.start));
            let status = function(words.as_ptr(), words.len(), x, y, part.len());
            require(status == Status::Ok, status)
        })?;
        if let Some(relu) = relu {
            relu.apply(core::slice::from_raw_parts_mut(y, len));
        }
        Ok(())
    })
}

/// Out of line, it keeps nothing that [`run`] would have to save.
#[inline(never)]
fn check<L: TryFrom<S, Error = Error>, S: Source, const CHANNELS_FIRST: bool>(
    words: &'static [u32],
) -> Result<(), Status> {
    load::<L, S, CHANNELS_FIRST>(words).map(drop)
}

#[inline(always)]
fn load<L: TryFrom<S, Error = Error>, S: Source, const CHANNELS_FIRST: bool>(
    words: &'static [u32],
) -> Result<(Layout, L), Status> {
    let (layout, words) = of_layer::<CHANNELS_FIRST>(words)?;
    Ok((layout, L::try_from(S::read(words)?)?))
}

/// The layout, and the words of the layer itself. A kernel for rows leaves the word of another layout to the
/// layer's reader.
#[inline(always)]
fn of_layer<const CHANNELS_FIRST: bool>(words: &[u32]) -> Result<(Layout, &[u32]), Status> {
    let (layout, words) = if CHANNELS_FIRST { split_layout(words) } else { (Layout::Rows, words) };
    require((layout != Layout::Rows) == CHANNELS_FIRST, Status::WrongLayer)
        .map(|()| (layout, words))
}
