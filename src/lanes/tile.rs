//! How a GroupNorm with the channels last spreads a sample's columns over some lanes.
//!
//! A tile has as many whole groups as fit the lanes. A wider group is a tile by itself, and its pieces take
//! the lanes in turn. Rows that are too short to fill a vector are joined, and a channel then has several
//! lanes. Either way a lane belongs to one group.
//!
//! The steps are out of line and know no types, so that a program has one copy of them.

use super::band::Band;
use super::grouping::Grouping;
use super::span::Buffers;
use super::walk::{Spans, keep_rolled};

/// The lanes of a CPU's tile, which reads a whole cache line of each row of i8.
pub(crate) const WIDE_TILE: usize = 64;

/// Goes through the tiles of each whole sample, and through a tile's bands as often as it is asked to.
// Thumb's short loads reach the fields that come first.
#[repr(C)]
pub(crate) struct Tiles<'a, In, Out> {
    cursor: Cursor,
    /// They hold all of the cursor's sample.
    buffers: Buffers<'a, In, Out>,
}

struct Cursor {
    channels: usize,
    grouping: Grouping,
    most_lanes: usize,
    /// `2^folds` rows are taken as one. It is 0 unless a tile has all the channels.
    folds: u32,
    /// The index of the sample's first element.
    sample: usize,
    /// The tile's channels are `first..end`.
    first: usize,
    end: usize,
    /// The first channel of the band's piece, and how many of its rows were handed out.
    piece: usize,
    rows_done: usize,
}

impl<'a, In: Copy, Out: Copy> Tiles<'a, In, Out> {
    /// A tile has at most `most_lanes`, and a vector has `width`.
    #[inline(always)]
    pub(crate) fn new(
        buffers: Buffers<'a, In, Out>,
        (channels, grouping): (usize, Grouping),
        most_lanes: usize,
        width: usize,
    ) -> Self {
        let mut folds = 0;
        while !(channels << folds).is_multiple_of(width) && channels <= most_lanes >> (folds + 1) {
            folds += 1;
            keep_rolled();
        }
        let (sample, first, end, piece, rows_done) = (0, 0, 0, 0, 0);
        let cursor =
            Cursor { channels, grouping, most_lanes, folds, sample, first, end, piece, rows_done };
        Self { cursor, buffers }
    }

    /// Moves on to the next tile, and returns whether there is one.
    #[inline(always)]
    pub(crate) fn advance(&mut self) -> bool {
        self.cursor.next_tile(self.buffers.len())
    }

    /// The tile's next band, of at most `most_rows`. Its columns take the lanes in order. After `None` the
    /// bands start again.
    #[inline(always)]
    pub(crate) fn next_band(&mut self, most_rows: usize) -> Option<Band<'a, In, Out>> {
        let mut place = [0; 4];
        let found = self.cursor.next_band(most_rows, &mut place);
        // SAFETY: the band is one of a sample that `next_tile` has found in the buffers. Before that the
        // tile has no channels, and so no band.
        found.then(|| unsafe { Band::new(self.buffers, place) })
    }

    /// The first channel of the last band, unless the band before it had the same.
    #[inline(always)]
    pub(crate) fn new_piece(&self, most_rows: usize) -> Option<usize> {
        let cursor = &self.cursor;
        (cursor.rows_done <= most_rows << cursor.folds).then_some(cursor.piece)
    }

    /// The number of values in a group.
    #[inline(always)]
    pub(crate) fn group_len(&self) -> usize {
        self.cursor.grouping.len()
    }

    /// Whether some group has several lanes.
    #[inline(always)]
    pub(crate) fn shares_lanes(&self) -> bool {
        self.cursor.grouping.width > 1 || self.cursor.folds > 0
    }

    /// The number of lanes in use.
    #[inline(always)]
    pub(crate) fn lanes(&self) -> usize {
        self.cursor.period() << self.cursor.folds
    }

    /// Visits each lane in use, in order.
    #[inline(always)]
    pub(crate) fn for_each_lane<const N: usize>(&self, mut visit: impl FnMut(Place<N>)) {
        if const { N == 1 } {
            return visit(Place { lane: Lane(0), leader: Lane(0) });
        }
        let (period, width) = (self.cursor.period(), self.cursor.grouping.width);
        let (mut column, mut leader) = (0, 0);
        for lane in 0..self.lanes() {
            visit(Place { lane: Lane(lane), leader: Lane(leader) });
            column = if column + 1 == period { 0 } else { column + 1 };
            if column == 0 || column == leader + width {
                leader = column;
            }
            keep_rolled();
        }
    }

    /// Visits each group's number with its lanes. That is faster than going by lanes, and takes more flash.
    #[inline(always)]
    pub(crate) fn for_each_group<const N: usize>(
        &self,
        mut visit: impl FnMut(Lane<N>, GroupLanes<N>),
    ) {
        let (period, end) = (self.cursor.period(), self.lanes());
        let run = self.cursor.grouping.width.clamp(1, N);
        let (mut group, mut lane) = (0, 0);
        while lane < period {
            visit(Lane(group), GroupLanes { lane, run_end: lane + run, run, period, end });
            (group, lane) = (group + 1, lane + run);
        }
    }

    /// Visits the lanes in use by steps of `width`, each with its channel, counted from the first of a piece.
    /// A step ends early where the channels start again.
    #[inline(always)]
    pub(crate) fn for_each_column<const N: usize>(
        &self,
        width: usize,
        mut visit: impl FnMut(usize, usize),
    ) {
        if const { N == 1 } {
            return visit(0, 0);
        }
        let (period, mut start, mut column) = (self.cursor.period(), 0, 0);
        while start < self.lanes() {
            visit(start + column, column);
            column += width;
            if column >= period {
                (start, column) = (start + period, 0);
            }
            keep_rolled();
        }
    }
}

/// A group's lanes: a run of them in each period.
pub(crate) struct GroupLanes<const N: usize> {
    lane: usize,
    run_end: usize,
    run: usize,
    period: usize,
    end: usize,
}

impl<const N: usize> Iterator for GroupLanes<N> {
    type Item = Lane<N>;

    #[inline(always)]
    fn next(&mut self) -> Option<Lane<N>> {
        if self.lane == self.run_end {
            self.run_end += self.period;
            self.lane = self.run_end - self.run;
        }
        self.lane += 1;
        (self.lane <= self.end).then_some(Lane(self.lane - 1))
    }
}

impl Cursor {
    /// The number of lanes after which the channels repeat.
    #[inline(always)]
    fn period(&self) -> usize {
        self.most_lanes.min(self.end - self.first)
    }

    #[inline(never)]
    fn next_tile(&mut self, len: usize) -> bool {
        // `Grouping` has checked that this fits.
        let sample_len = self.channels * self.grouping.positions;
        if self.end == self.channels {
            (self.sample, self.end) = (self.sample + sample_len, 0);
        }
        let (first, width) = (self.end, self.grouping.width);
        (self.first, self.piece, self.rows_done) = (first, first, 0);
        // An empty sample wraps, and is refused too.
        if sample_len.wrapping_sub(1) >= len - self.sample {
            return false;
        }
        // The smallest cores have no division.
        let mut end = first + width;
        while end + width <= first + self.most_lanes {
            end += width;
            keep_rolled();
        }
        self.end = end.min(self.channels);
        true
    }

    /// Gives the band's first element, its columns, its rows and its stride.
    #[inline(never)]
    fn next_band(&mut self, most_rows: usize, place: &mut [usize; 4]) -> bool {
        if self.rows_done == self.grouping.positions {
            (self.piece, self.rows_done) = (self.piece + self.most_lanes, 0);
        }
        if self.piece >= self.end {
            self.piece = self.first;
            return false;
        }
        // The last rows may be too few to join into a whole one.
        let left = self.grouping.positions - self.rows_done;
        let (rows, joined) = match left >> self.folds {
            0 => (1, left),
            rows => (rows.min(most_rows), 1 << self.folds),
        };
        let start = self.sample + self.rows_done * self.channels + self.piece;
        let columns = self.most_lanes.min(self.end - self.piece) * joined;
        *place = [start, columns, rows, self.channels << self.folds];
        self.rows_done += rows * joined;
        true
    }
}

/// A lane of a tile.
#[derive(Clone, Copy)]
pub(crate) struct Place<const N: usize> {
    pub(crate) lane: Lane<N>,
    /// The first lane of its group.
    pub(crate) leader: Lane<N>,
}

/// The index of one of `N` lanes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lane<const N: usize>(pub(crate) usize);

impl<const N: usize> Lane<N> {
    #[inline(always)]
    #[allow(clippy::indexing_slicing, reason = "the remainder is in range")]
    pub(crate) fn of<T>(self, values: &mut [T; N]) -> &mut T {
        &mut values[self.index()]
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 % N
    }
}
