//! Slices that may overlap, so that one loop serves in place and out of place.

use super::float::{CachePolicy, Lanes};
use super::int16::I16Lanes;
use super::int32::I32Lanes;
use super::stream_flag::StreamFlag;
use super::vector::Vector;
use super::walk::{Spans, keep_rolled};
use crate::element::{Float, StoredInteger};
use crate::error::Error;
use core::cell::Cell;
use core::marker::PhantomData;
use core::mem::MaybeUninit;

/// Elements to read. Like a `&[Cell<T>]`, it makes no promise that they stay as they are.
#[derive(Clone, Copy)]
pub struct Src<'a, T> {
    start: *const T,
    len: usize,
    borrow: PhantomData<&'a [Cell<T>]>,
}

/// Elements to write, which a [`Src`] may cover too.
#[derive(Clone, Copy)]
pub struct Dst<'a, T> {
    /// The span is made from cells, so its pointer may be written through.
    span: Src<'a, T>,
    streams: StreamFlag,
}

/// An input, and an output of the same length that may be the same memory.
pub(crate) type Buffers<'a, In, Out = In> = (Src<'a, In>, Dst<'a, Out>);

impl<'a, T: Copy> Src<'a, T> {
    #[inline(always)]
    pub(crate) fn new(values: &'a [T]) -> Self {
        Self { start: values.as_ptr(), len: values.len(), borrow: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn from_cells(cells: &'a [Cell<T>]) -> Self {
        Self { start: cells.as_ptr().cast(), len: cells.len(), borrow: PhantomData }
    }

    /// # Safety
    /// `len` elements at `start` stay readable for the span's lifetime.
    #[inline(always)]
    pub(crate) unsafe fn from_raw(start: *const T, len: usize) -> Self {
        Self { start, len, borrow: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn as_ptr(self) -> *const T {
        self.start
    }
}

impl<T: Float> Src<'_, T> {
    /// Loads the first `V::WIDTH` elements, padded with zeros.
    #[inline(always)]
    pub(crate) fn load<V: Lanes>(self) -> V {
        self.load_in_order_of::<V, T>()
    }

    /// As `load`, with each element in the lane that it would have in a span of `Order`.
    #[inline(always)]
    pub(crate) fn load_in_order_of<V: Lanes, Order: Float>(self) -> V {
        // SAFETY: the count is in range, and inside the span.
        unsafe {
            match self.len {
                len if len < V::MIN_COUNT => V::splat(0.0),
                len => V::read::<T, Order>(self.start, len.min(V::WIDTH)),
            }
        }
    }
}

impl<'a, T: Copy> Dst<'a, T> {
    #[inline(always)]
    pub(crate) fn new(values: &'a mut [T]) -> Self {
        Self::from_cells(Cell::from_mut(values).as_slice_of_cells())
    }

    #[inline(always)]
    pub(crate) fn from_cells(cells: &'a [Cell<T>]) -> Self {
        Self { span: Src::from_cells(cells), streams: StreamFlag::Off }
    }

    #[inline(always)]
    pub(crate) fn as_src(self) -> Src<'a, T> {
        self.span
    }

    #[inline(always)]
    pub(crate) fn first_or(self, otherwise: T) -> T {
        self.cells().first().map_or(otherwise, Cell::get)
    }

    #[inline(always)]
    pub(crate) fn update_each(self, new: impl Fn(T) -> T) {
        for cell in self.cells() {
            cell.set(new(cell.get()));
            keep_rolled();
        }
    }

    #[inline(always)]
    fn cells(self) -> &'a [Cell<T>] {
        // SAFETY: the span was made from cells.
        unsafe { core::slice::from_raw_parts(self.span.start.cast(), self.span.len) }
    }

    #[inline(always)]
    pub(crate) fn is_streamed(self) -> bool {
        self.streams == StreamFlag::On
    }

    #[inline(always)]
    pub(crate) fn cached(self) -> Self {
        Self { streams: StreamFlag::Off, ..self }
    }

    /// The same span, whose stores go past the caches where they can.
    ///
    /// # Safety
    /// A store fence follows the last of them, and until then nothing reads the span.
    #[inline(always)]
    #[allow(dead_code, reason = "only x86 streams")]
    pub(crate) unsafe fn streamed(self) -> Self {
        Self { streams: StreamFlag::On, ..self }
    }

    /// # Safety
    /// `len` elements at `start` stay writable for the span's lifetime.
    #[inline(always)]
    pub(crate) unsafe fn from_raw(start: *mut T, len: usize) -> Self {
        Self { span: Src { start, len, borrow: PhantomData }, streams: StreamFlag::Off }
    }
}

impl<T: Float> Dst<'_, T> {
    /// Writes the lanes that fit.
    #[inline(always)]
    pub(crate) fn store<V: Lanes>(self, values: V) {
        let start = self.span.start.cast_mut();
        let count = self.len().min(V::WIDTH);
        // Only blocks of several registers are streamed: a single register may be a tail.
        let streams = const { V::MIN_COUNT > 1 }
            && self.streams == StreamFlag::On
            && start.addr().is_multiple_of(16);
        if count < V::MIN_COUNT {
            return;
        }
        // SAFETY: the count is in range, and inside the span. A streamed store is whole and aligned,
        // and the caller of `streamed` fences it.
        unsafe {
            if streams {
                values.write(start, count, CachePolicy::Streamed);
            } else {
                values.write(start, count, CachePolicy::Cached);
            }
        }
    }
}

impl<T: StoredInteger> Src<'_, T> {
    /// Loads the first `W::WIDTH` elements, padded with zeros.
    #[inline(always)]
    pub(crate) fn load_i32<W: I32Lanes>(self) -> W {
        if self.len < W::MIN_COUNT {
            return W::splat(0);
        }
        // SAFETY: the count is in range, and inside the span.
        unsafe { W::read(self.start, self.len.min(W::WIDTH)) }
    }

    /// Loads the first `H::WIDTH` elements of i8 or i16, padded with zeros.
    #[inline(always)]
    pub(crate) fn load_i16<H: I16Lanes>(self) -> H {
        if self.len < H::MIN_COUNT {
            return H::splat(0);
        }
        // SAFETY: the count is in range, and inside the span.
        unsafe { H::read(self.start, self.len.min(H::WIDTH)) }
    }

    /// Calls [`Vector::add_bytes`] on the span's start. A span that is too short adds nothing.
    #[inline(always)]
    pub(crate) fn add_bytes<V: Vector>(self, sums: [V::I32; 2]) -> [V::I32; 2] {
        if self.len < 4 * V::I16_WIDTH {
            return sums;
        }
        // SAFETY: the span has the elements.
        unsafe { V::add_bytes(self.start, sums) }
    }
}

impl<T: StoredInteger> Dst<'_, T> {
    /// Writes the lanes that fit, saturated.
    #[inline(always)]
    pub(crate) fn store_i32<W: I32Lanes>(self, values: W) {
        if self.len() >= W::MIN_COUNT {
            // SAFETY: the count is in range, and inside the span.
            unsafe { values.write(self.span.start.cast_mut(), self.len().min(W::WIDTH)) }
        }
    }

    /// Writes the lanes that fit, saturated to i8. It writes nothing if `T` is wider.
    #[inline(always)]
    pub(crate) fn store_i16<H: I16Lanes>(self, values: H) {
        if size_of::<T>() == 1 && self.len() >= H::MIN_COUNT {
            // SAFETY: the count is in range, and inside the span.
            unsafe { values.write(self.span.start.cast_mut().cast(), self.len().min(H::WIDTH)) }
        }
    }
}

/// An uninitialized buffer on the stack.
pub(crate) struct Scratch<T, const N: usize>([MaybeUninit<T>; N]);

impl<T: Copy, const N: usize> Scratch<T, N> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self([MaybeUninit::uninit(); N])
    }

    /// Has `fill` write the first `len` elements, at most `N`, and returns them.
    ///
    /// # Safety
    /// `fill` writes each element of its span, and reads none.
    #[inline(always)]
    pub(crate) unsafe fn filled(
        &mut self,
        len: usize,
        fill: impl FnOnce(Dst<'_, T>),
    ) -> Src<'_, T> {
        // SAFETY: the span lies inside the array, which it borrows.
        let span = unsafe { Dst::from_raw(self.0.as_mut_ptr().cast(), len.min(N)) };
        fill(span);
        span.as_src()
    }
}

/// # Safety
/// Zero bytes are a value of the type.
pub(crate) unsafe trait Zeroable {}

/// Fills the place with zeros. The compiler would call `memset`, which costs a microcontroller 200 bytes.
#[inline(always)]
pub(crate) fn zeroed<T: Zeroable>(place: &mut MaybeUninit<T>) -> &mut T {
    const { assert!(align_of::<T>() >= 4) };
    // SAFETY: the type is whole words, and by `Zeroable` zeros are one of its values.
    unsafe {
        let (words, len) = (place.as_mut_ptr().cast::<u32>(), size_of::<T>() / 4);
        let in_blocks = if len > 128 { len - len % 16 } else { 0 };
        for word in (0..in_blocks).step_by(16) {
            words.add(word).cast::<[u32; 16]>().write([0; 16]);
            keep_rolled();
        }
        for word in in_blocks..len {
            words.add(word).write_volatile(0);
            keep_rolled();
        }
        place.assume_init_mut()
    }
}

/// The whole words of `bytes`, which must start at a multiple of 4.
#[inline]
pub(crate) fn as_words(bytes: &[u8]) -> Result<&[u32], Error> {
    // SAFETY: any four bytes are a `u32`.
    match unsafe { bytes.align_to() } {
        ([], words, _) => Ok(words),
        _ => Err(Error::Misaligned { address: bytes.as_ptr().addr() }),
    }
}

/// Views the words as `count` i16. The slice is empty if the words are too few.
#[inline(always)]
pub(crate) const fn as_i16(words: &[u32], count: usize) -> &[i16] {
    let count = if count.div_ceil(2) <= words.len() { count } else { 0 };
    // SAFETY: any four bytes are two `i16`, which need less alignment.
    unsafe { core::slice::from_raw_parts(words.as_ptr().cast(), count) }
}

impl<T: Copy> Spans for Src<'_, T> {
    #[inline(always)]
    fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    unsafe fn window(self, start: usize, len: usize) -> Self {
        // SAFETY: the caller keeps the window inside the span.
        Self { start: unsafe { self.start.add(start) }, len, ..self }
    }
}

impl<T: Copy> Spans for Dst<'_, T> {
    #[inline(always)]
    fn len(self) -> usize {
        self.span.len
    }

    #[inline(always)]
    unsafe fn window(self, start: usize, len: usize) -> Self {
        // SAFETY: the caller keeps the window inside the span.
        Self { span: unsafe { self.span.window(start, len) }, ..self }
    }
}
