//! GroupNorm within a microcontroller's flash and stack: each piece of a group goes through the loops
//! of LayerNorm, and nothing is kept from one group to the next.

use crate::kernel::float::curve::{Curve, Rescale, Rescaled, Standardize};
use crate::kernel::float::group_sums::GroupSums;
use crate::kernel::float::loops::FloatLoops;
use crate::kernel::float::samples::{Samples, Uniform};
use crate::kernel::float::stage::{Operands, Stage};
use crate::kernel::float::statistics::{GroupNorm, Statistics};
use crate::kernel::float::sums::Sums;
use crate::lanes::{Grouping, Spans, Vector};
use core::hint::black_box;

/// The group whose channels start at `first`, in the sample at which the buffers start. Each step
/// reads it through `black_box`, so that the compiler keeps nothing else on the stack.
// Thumb's short loads reach the fields that come first.
#[repr(C)]
struct Group<'a, S: Stage, const PLANES: bool> {
    norm: GroupNorm,
    first: usize,
    operands: Operands<'a, S>,
}

/// Normalizes each group. `PLANES` selects the channels-first layout.
#[inline(always)]
pub(super) fn normalize<L: FloatLoops, S: Stage, const PLANES: bool>(
    norm: GroupNorm,
    operands: Operands<'_, S>,
) {
    let group = &mut Group::<S, PLANES> { norm, first: 0, operands };
    while group.operands.buffers.len() != 0 {
        let sums = Samples::<L, true>::sums(&*group, None);
        match if const { L::COMPACT } { None } else { standardize(&group.norm, sums) } {
            Some(curve) => Uniform::<L, true>::map(&*group, &curve),
            None => Samples::<L, true>::search(&*group, group.norm.eps_bits, sums),
        }
        black_box(&mut *group).advance();
    }
}

/// This stays out of line, so that its constants take no callee-saved registers in the caller.
#[inline(never)]
fn standardize<V: Vector>(norm: &GroupNorm, sums: Sums<V>) -> Option<Standardize<V, true>> {
    Statistics::new(norm.grouping.len(), norm.eps_bits).standardize(sums)
}

impl<'a, S: Stage, const PLANES: bool> Group<'a, S, PLANES> {
    #[inline(always)]
    fn advance(&mut self) {
        let (channels, Grouping { width, positions }) =
            (self.operands.weights.channels(), self.norm.grouping);
        self.first += width;
        if self.first >= channels {
            self.operands.buffers = self.operands.buffers.part(channels * positions, usize::MAX);
            self.first = 0;
        }
    }

    /// The group's weights, and the buffers from this row of it onwards.
    #[inline(always)]
    fn starting_at(&self, position: usize) -> Operands<'a, S> {
        let &Self { operands, norm: GroupNorm { grouping, .. }, first } = black_box(self);
        let start = match PLANES {
            true => first * grouping.positions,
            false => first + position * operands.weights.channels(),
        };
        operands.part(operands.buffers.part(start, usize::MAX), first, grouping.width)
    }
}

impl<L: FloatLoops, S: Stage, const PLANES: bool> Uniform<L, true> for &Group<'_, S, PLANES> {
    #[inline(always)]
    fn map(self, curve: &impl Curve) {
        if !PLANES {
            for position in 0..self.norm.grouping.positions {
                if let Some(row) = self.starting_at(position).first_row() {
                    L::map(curve, &row);
                }
            }
        } else if let Some(planes) = self.starting_at(0).planes(self.norm.grouping.positions) {
            L::map_planes(curve, &planes);
        }
    }
}

impl<L: FloatLoops, S: Stage, const PLANES: bool> Samples<L, true> for &Group<'_, S, PLANES> {
    #[inline(always)]
    fn len(self) -> usize {
        black_box(self).norm.grouping.len()
    }

    #[inline(always)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        let grouping = black_box(self).norm.grouping;
        let (pieces, len) = match PLANES || grouping.width == self.operands.weights.channels() {
            true => (1, grouping.len()),
            false => (grouping.positions, grouping.width),
        };
        let mut sums = GroupSums::<L, true>::new();
        for position in 0..pieces {
            sums.add::<_, true>(self.starting_at(position).buffers.0.part(0, len), rescale);
        }
        sums.total()
    }

    #[inline(always)]
    fn write(self, curve: &Rescaled<L::Vector, true>) {
        Uniform::<L, true>::map(self, curve);
    }
}
