//! Some columns of some rows, for the loops that go down the rows with a column in each lane.

use super::span::{Buffers, Dst, Src};
use super::walk::Spans;
use core::marker::PhantomData;

/// `rows` runs of `columns` elements, `stride` apart. Assembly reads the fields in this order.
///
/// Both pointers are valid for each run, `y` may be written through, and the two may be the same. A band
/// that a loop is given has at least one row and one column.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Band<'a, In, Out> {
    x: *const In,
    y: *mut Out,
    columns: usize,
    rows: usize,
    stride: usize,
    borrow: PhantomData<Buffers<'a, In, Out>>,
}

impl<'a, In: Copy, Out: Copy> Band<'a, In, Out> {
    /// The band whose first element is at `start`.
    ///
    /// # Safety
    /// It has a row and a column, and lies inside the buffers.
    #[inline(always)]
    pub(super) unsafe fn new(
        (x, y): Buffers<'a, In, Out>,
        [start, columns, rows, stride]: [usize; 4],
    ) -> Self {
        let (x, y) = (x.as_ptr(), y.as_src().as_ptr().cast_mut());
        let (x, y) = (x.wrapping_add(start), y.wrapping_add(start));
        Self { x, y, columns, rows, stride, borrow: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    /// Visits each run of `width` columns, and the narrower one after them, with its first column. The
    /// compiler knows the width of the whole ones.
    #[inline(always)]
    pub(crate) fn for_each_strip(&self, width: usize, mut visit: impl FnMut(usize, Self)) {
        let strip = |first: usize, columns| Self {
            x: self.x.wrapping_add(first),
            y: self.y.wrapping_add(first),
            columns,
            ..*self
        };
        let mut first = 0;
        while self.columns - first >= width {
            visit(first, strip(first, width));
            first += width;
        }
        if width > 1 && first < self.columns {
            visit(first, strip(first, self.columns - first));
        }
    }

    /// Takes the first `count` rows off the band, if it has that many.
    #[inline(always)]
    pub(crate) fn exactly(&mut self, count: usize) -> Option<Self> {
        let (taken, skipped) = (Self { rows: count, ..*self }, count.wrapping_mul(self.stride));
        self.rows = self.rows.checked_sub(count)?;
        (self.x, self.y) = (self.x.wrapping_add(skipped), self.y.wrapping_add(skipped));
        Some(taken)
    }

    /// Takes `count` rows, or fewer at the end. Returns `None` once none are left.
    #[inline(always)]
    pub(crate) fn up_to(&mut self, count: usize) -> Option<Self> {
        if self.rows == 0 { None } else { self.exactly(self.rows.min(count)) }
    }

    #[inline(always)]
    pub(crate) fn next_row(&mut self) -> Option<Buffers<'a, In, Out>> {
        let Self { x, y, columns, .. } = self.exactly(1)?;
        // SAFETY: the band had this row.
        Some(unsafe { (Src::from_raw(x, columns), Dst::from_raw(y, columns)) })
    }

    /// Takes four rows, if the band has them.
    #[inline(always)]
    pub(crate) fn next_four(&mut self) -> Option<[Buffers<'a, In, Out>; 4]> {
        let mut rows = self.exactly(4)?;
        Some([rows.next_row()?, rows.next_row()?, rows.next_row()?, rows.next_row()?])
    }

    /// Writes what `read` gives for each row. Whole vectors go four at a time, since the compiler may not
    /// move a load before a store that could overlap it, and a core that runs in order would wait.
    #[inline(always)]
    pub(crate) fn map<V>(
        mut self,
        width: usize,
        read: impl Fn(Src<'a, In>) -> V,
        write: impl Fn(Dst<'a, Out>, V),
    ) {
        while width > 1
            && self.columns == width
            && let Some([a, b, c, d]) = self.next_four()
        {
            // An optimizer unrolls this loop, and a debug build has one copy of its large frame.
            for (y, results) in
                [(a.1, read(a.0)), (b.1, read(b.0)), (c.1, read(c.0)), (d.1, read(d.0))]
            {
                write(y, results);
            }
        }
        while let Some((x, y)) = self.next_row() {
            write(y, read(x));
        }
    }
}

/// The `width` lanes from `first` on, of a value for each of a tile's lanes.
#[inline(always)]
pub(crate) fn lanes_of<S: Spans>(values: S, first: usize, width: usize) -> S {
    values.part(first.min(values.len().saturating_sub(width)), width)
}
