//! The driver of RMSNorm and LayerNorm, for every backend and both layouts.

use super::curve::{Curve, Rescale, Rescaled};
use super::driver::Kernel;
use super::loops::FloatLoops;
use super::samples::{Samples, Uniform, search_out_of_line};
use super::stage::{Channel, Operands, Planes, Row, Stage};
use super::statistics::Norm;
use super::sums::{CompensatedSums, GROUP, Sums};
use crate::lanes::{Grouping, Lanes, Repeat, Spans, Walk, keep_rolled, with_features};
use core::hint::black_box;

#[inline(never)]
fn normalize_row<L: FloatLoops, S: Stage, const CENTERED: bool>(eps_bits: u32, row: &Row<'_, S>) {
    with_features!(L::Vector, Uniform::<L, CENTERED>::normalize(row, eps_bits));
}

impl<const CENTERED: bool> Norm<CENTERED> {
    /// Visits each group as a row of its own.
    #[inline(always)]
    pub(crate) fn for_each_row<S: Stage>(
        self,
        operands: Operands<'_, S>,
        mut visit: impl FnMut(&Row<'_, S>),
    ) {
        let Some(width) = self.group_width else { return operands.for_each_row(visit) };
        let grouping = Grouping { width, positions: 1 };
        for (group, first) in grouping.walk(operands.weights.channels(), operands.buffers) {
            if let Some(row) = operands.part(group, first, width).first_row() {
                visit(&row);
            }
        }
    }
}

impl<const CENTERED: bool> Kernel for Norm<CENTERED> {
    #[inline(always)]
    fn rows<L: FloatLoops, S: Stage>(self, operands: Operands<'_, S>) {
        L::normalize_rows(
            self,
            operands,
            #[inline(always)]
            |row, sums| match sums {
                Some(sums) => search_out_of_line::<L, CENTERED>(self.eps_bits, row, sums),
                None if L::COMPACT => Uniform::<L, CENTERED>::normalize(row, self.eps_bits),
                None => normalize_row::<L, S, CENTERED>(self.eps_bits, row),
            },
        );
    }

    #[inline(always)]
    fn channels_first<L: FloatLoops, S: Stage>(self, positions: usize, operands: Operands<'_, S>) {
        let channels = operands.weights.channels();
        let width = self.group_width.unwrap_or(channels);
        for (group, first) in (Grouping { width, positions }).walk(channels, operands.buffers) {
            if let Some(planes) = &operands.part(group, first, width).planes(positions) {
                let driver =
                    |first| normalize_columns::<L, S, CENTERED>(self.eps_bits, planes, first);
                L::normalize_columns(self, planes, driver);
            }
        }
    }
}

#[inline(never)]
fn normalize_columns<L: FloatLoops, S: Stage, const CENTERED: bool>(
    eps_bits: u32,
    planes: &Planes<'_, S>,
    first: usize,
) {
    if L::SAVES_MEMORY {
        let column = Column { planes, position: first };
        return Samples::<L, CENTERED>::search(
            &column,
            eps_bits,
            Samples::<L, CENTERED>::sums(&column, None),
        );
    }
    with_features!(L::Vector, {
        let operands = Operands {
            buffers: planes.buffers(),
            weights: planes.weights(),
            stage: planes.stage(),
        };
        let columns = Columns { operands, positions: planes.positions(), first };
        let sums = Samples::<L, CENTERED>::sums(columns, None);
        Samples::<L, CENTERED>::search(columns, eps_bits, sums);
    });
}

impl<L: FloatLoops, S: Stage, const CENTERED: bool> Samples<L, CENTERED> for &Row<'_, S> {
    #[inline(always)]
    fn len(self) -> usize {
        Row::len(self)
    }

    #[inline(always)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        L::sums::<_, CENTERED>(self.buffers().0, rescale)
    }

    #[inline(always)]
    fn write(self, curve: &Rescaled<L::Vector, CENTERED>) {
        L::map(curve, self);
    }
}

impl<L: FloatLoops, S: Stage, const CENTERED: bool> Uniform<L, CENTERED> for &Row<'_, S> {
    const SEARCHES_INLINE: bool = L::COMPACT;

    #[inline(always)]
    fn map(self, curve: &impl Curve) {
        L::map(curve, self);
    }
}

/// One vector of columns of a `[C, positions]` array, from `first` on. Each lane has a column.
#[derive(Clone, Copy)]
struct Columns<'a, S: Stage> {
    operands: Operands<'a, S>,
    positions: usize,
    first: usize,
}

impl<L: FloatLoops, S: Stage, const CENTERED: bool> Samples<L, CENTERED> for Columns<'_, S> {
    #[inline(always)]
    fn len(self) -> usize {
        self.operands.weights.channels()
    }

    #[inline(always)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        let mut sums = CompensatedSums::new();
        let mut groups = Walk::new(self.operands.buffers.0);
        while let Some(planes) = groups.up_to(self.positions.saturating_mul(GROUP)) {
            let (mut group, mut planes) = (Sums::new(), Walk::new(planes));
            while let Some(plane) = planes.exactly(self.positions) {
                let x = plane.part(self.first, L::Vector::WIDTH).load();
                group.add(if let Some(rescale) = rescale { rescale.apply(x) } else { x });
            }
            sums.add(group);
        }
        sums.total().needed_if::<CENTERED>()
    }

    #[inline(always)]
    fn write(self, &Rescaled { standardize, rescale }: &Rescaled<L::Vector, CENTERED>) {
        let Operands { buffers, weights, stage } = self.operands;
        let (mut planes, mut channel) = (Walk::new(buffers), 0);
        while let Some(plane) = planes.exactly(self.positions) {
            let part @ (x, y) = plane.part(self.first, L::Vector::WIDTH);
            let weights = Repeat(Channel::of(weights, channel));
            // A whole vector skips the tests that a partial one needs.
            match Walk::new(part).exactly(L::Vector::WIDTH).filter(|_| L::Vector::WIDTH > 1) {
                Some((x, y)) => stage.write(y, standardize.apply(rescale.apply(x.load())), weights),
                None => stage.write(y, standardize.apply(rescale.apply(x.load())), weights),
            }
            channel += 1;
        }
    }
}

/// One column, for the loops that must take the least flash.
struct Column<'a, 'b, S: Stage> {
    planes: &'a Planes<'b, S>,
    position: usize,
}

impl<L: FloatLoops, S: Stage, const CENTERED: bool> Samples<L, CENTERED> for &Column<'_, '_, S> {
    #[inline(always)]
    fn len(self) -> usize {
        self.planes.weights().channels()
    }

    #[inline(never)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        let (mut sums, mut group) = (CompensatedSums::new(), Sums::new());
        let mut left = self.planes.weights().channels();
        for (x, _) in self.planes.column(self.position) {
            let x = x.load();
            group.add(black_box(rescale).map_or(x, |rescale| rescale.apply(x)));
            left -= 1;
            if left.is_multiple_of(2 * GROUP) {
                sums.add(core::mem::replace(&mut group, Sums::new()));
                keep_rolled();
            }
        }
        sums.total().needed_if::<CENTERED>()
    }

    #[inline(always)]
    fn write(self, curve: &Rescaled<L::Vector, CENTERED>) {
        for (channel, (x, y)) in self.planes.column(self.position).enumerate() {
            let (Rescaled { standardize, rescale }, planes) = black_box((curve, self.planes));
            let weights = Repeat(Channel::of(planes.weights(), channel));
            planes.stage().write(y, standardize.apply(rescale.apply(x.load())), weights);
        }
    }
}
