//! A layer's weights, and the operands of a loop over one row or over planes.

use super::span::{Buffers, Dst, Src};
use super::walk::{Spans, Walk};
use core::marker::PhantomData;
use core::ptr::{null, read_volatile, slice_from_raw_parts};

/// A weight and a bias for each channel. Either may be absent; one that is present has exactly
/// `channels` values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights<'a, W> {
    channels: usize,
    weight: Option<&'a [W]>,
    bias: Option<&'a [W]>,
}

type WeightSpans<'a, W> = (Option<Src<'a, W>>, Option<Src<'a, W>>);

impl<'a, W: Copy> Weights<'a, W> {
    pub(crate) const fn new(weight: &'a [W]) -> Self {
        Self { channels: weight.len(), weight: Some(weight), bias: None }
    }

    pub(crate) const fn ones(channels: usize) -> Self {
        Self { channels, weight: None, bias: None }
    }

    /// Adds the biases, or returns `None` unless there is one for each channel.
    pub(crate) const fn with_bias(self, bias: &'a [W]) -> Option<Self> {
        if bias.len() == self.channels { Some(Self { bias: Some(bias), ..self }) } else { None }
    }

    pub(crate) const fn channels(&self) -> usize {
        self.channels
    }

    pub(crate) const fn slices(self) -> (Option<&'a [W]>, Option<&'a [W]>) {
        (self.weight, self.bias)
    }

    #[inline(always)]
    pub(crate) fn spans(self) -> WeightSpans<'a, W> {
        (self.weight.map(Src::new), self.bias.map(Src::new))
    }

    /// As many of the channels `first..first + count` as exist, as a layer of their own.
    #[inline]
    pub(crate) fn part(self, first: usize, count: usize) -> Self {
        let first = first.min(self.channels);
        let channels = count.min(self.channels - first);
        // SAFETY: both ends are clamped to the number of channels, which is the slice's length.
        let part = |values: &'a [W]| unsafe { values.get_unchecked(first..first + channels) };
        Self { channels, weight: self.weight.map(part), bias: self.bias.map(part) }
    }
}

/// One row, with its weights and its output stage `S`. Assembly reads the fields in this order.
///
/// Each pointer that is not null is valid for `len` elements, `y` may be written through, and `x`
/// and `y` may be the same. `len` is at least 1.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Row<'a, In, Out, W, S> {
    x: *const In,
    y: *mut Out,
    weight: *const W,
    bias: *const W,
    pub(crate) stage: S,
    len: usize,
    borrow: PhantomData<(Buffers<'a, In, Out>, &'a [W])>,
}

impl<'a, In: Copy, Out: Copy, W: Copy, S> Row<'a, In, Out, W, S> {
    /// The first row of the buffers, if they have a whole one.
    #[inline(always)]
    pub(crate) fn first(
        buffers @ (x, y): Buffers<'a, In, Out>,
        Weights { channels: len, weight, bias }: Weights<'a, W>,
        stage: S,
    ) -> Option<Self> {
        let (x, y) = (x.as_ptr(), y.as_src().as_ptr().cast_mut());
        let (weight, bias) =
            (weight.map_or(null(), <[W]>::as_ptr), bias.map_or(null(), <[W]>::as_ptr));
        // With no channels the subtraction wraps, so the test fails.
        (len.wrapping_sub(1) < buffers.len()).then_some(Self {
            x,
            y,
            weight,
            bias,
            stage,
            len,
            borrow: PhantomData,
        })
    }

    /// Calls `visit` on each whole row of the buffers.
    #[inline(always)]
    pub(crate) fn for_each(
        buffers: Buffers<'a, In, Out>,
        weights: Weights<'a, W>,
        stage: S,
        mut visit: impl FnMut(&Self),
    ) {
        // One `Row` stays in memory, and only its two pointers are written again.
        let Some(mut row) = Self::first(buffers, weights, stage) else { return };
        let mut left = buffers.len();
        loop {
            visit(&row);
            // SAFETY: they are fields of a local. Read back from memory, they need no register or
            // stack slot of their own.
            let (x, y, len) =
                unsafe { (read_volatile(&row.x), read_volatile(&row.y), read_volatile(&row.len)) };
            (row.x, row.y, left) = (x.wrapping_add(len), y.wrapping_add(len), left - len);
            // With the test at the very end, the compiler does not peel the first iteration.
            if left < len {
                return;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        // SAFETY: `first` makes no empty row.
        unsafe { core::hint::assert_unchecked(self.len > 0) };
        self.len
    }

    #[inline(always)]
    pub(crate) fn buffers(&self) -> Buffers<'a, In, Out> {
        // SAFETY: the pointers and the length come from spans of this lifetime.
        unsafe { (Src::from_raw(self.x, self.len()), Dst::from_raw(self.y, self.len)) }
    }

    /// The buffers and weights of the element at `index`, as spans of length 1.
    #[inline(always)]
    #[allow(dead_code, reason = "only microcontrollers go one element at a time")]
    pub(crate) fn element(
        &self,
        index: usize,
    ) -> Option<(Buffers<'a, In, Out>, WeightSpans<'a, W>)> {
        // SAFETY: the index is below the length, and a pointer that is null is not used.
        (index < self.len).then(|| unsafe {
            let of =
                |values: *const W| (!values.is_null()).then(|| Src::from_raw(values.add(index), 1));
            let buffers =
                (Src::from_raw(self.x.add(index), 1), Dst::from_raw(self.y.add(index), 1));
            (buffers, (of(self.weight), of(self.bias)))
        })
    }

    #[inline(always)]
    pub(crate) fn weights(&self) -> Weights<'a, W> {
        // SAFETY: each pointer is null, or comes from a slice of this length and lifetime.
        let slice = |start| unsafe { slice_from_raw_parts(start, self.len).as_ref() };
        Weights { channels: self.len, weight: slice(self.weight), bias: slice(self.bias) }
    }
}

/// Channels first: `positions` consecutive values for each channel of `row`, whose `x` and `y` are
/// valid for all of them. `positions` is at least 1. Assembly reads the fields in this order.
#[repr(C)]
pub(crate) struct Planes<'a, In, Out, W, S> {
    row: Row<'a, In, Out, W, S>,
    positions: usize,
}

impl<'a, In: Copy, Out: Copy, W: Copy, S: Copy> Planes<'a, In, Out, W, S> {
    /// Returns `None` unless the buffers have a whole plane for each channel.
    #[inline(always)]
    pub(crate) fn new(
        buffers: Buffers<'a, In, Out>,
        weights: Weights<'a, W>,
        stage: S,
        positions: usize,
    ) -> Option<Self> {
        let row = Row::first(buffers, weights, stage)?;
        (positions > 0 && row.len.checked_mul(positions)? <= buffers.len())
            .then_some(Self { row, positions })
    }

    #[inline(always)]
    pub(crate) fn weights(&self) -> Weights<'a, W> {
        self.row.weights()
    }

    #[inline(always)]
    pub(crate) fn positions(&self) -> usize {
        self.positions
    }

    #[inline(always)]
    pub(crate) fn stage(&self) -> S {
        self.row.stage
    }

    #[inline(always)]
    pub(crate) fn buffers(&self) -> Buffers<'a, In, Out> {
        let len = self.row.len() * self.positions;
        // SAFETY: `new` has checked that the spans which the pointers come from have this length.
        unsafe { (Src::from_raw(self.row.x, len), Dst::from_raw(self.row.y, len)) }
    }

    /// Each channel's element at `position`, which is clamped to the last position.
    #[inline(always)]
    pub(crate) fn column(&self, position: usize) -> impl Iterator<Item = Buffers<'a, In, Out>> {
        let (buffers, stride, first) =
            (self.buffers(), self.positions, position.min(self.positions - 1));
        // SAFETY: each channel has a whole plane, and the position is inside it.
        (0..self.row.len())
            .map(move |channel| unsafe { buffers.window(first + channel * stride, 1) })
    }

    /// Each channel's index and plane.
    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, Buffers<'a, In, Out>)> {
        let (mut planes, positions) = (Walk::new(self.buffers()), self.positions);
        (0..self.row.len()).map_while(move |channel| Some((channel, planes.exactly(positions)?)))
    }
}
