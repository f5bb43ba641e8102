//! GroupNorm with the channels first, within a microcontroller's flash and stack: each group goes through
//! the loops of LayerNorm, and nothing is kept from one to the next.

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
struct Group<'a, S: Stage> {
    norm: GroupNorm,
    first: usize,
    operands: Operands<'a, S>,
}

#[inline(always)]
pub(super) fn normalize<L: FloatLoops, S: Stage>(norm: GroupNorm, operands: Operands<'_, S>) {
    let group = &mut Group::<S> { norm, first: 0, operands };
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

impl<'a, S: Stage> Group<'a, S> {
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

    /// The group's weights and buffers.
    #[inline(always)]
    fn operands(&self) -> Operands<'a, S> {
        let &Self { operands, norm: GroupNorm { grouping, .. }, first } = black_box(self);
        let buffers = operands.buffers.part(first * grouping.positions, grouping.len());
        operands.part(buffers, first, grouping.width)
    }
}

impl<L: FloatLoops, S: Stage> Uniform<L, true> for &Group<'_, S> {
    #[inline(always)]
    fn map(self, curve: &impl Curve) {
        if let Some(planes) = self.operands().planes(self.norm.grouping.positions) {
            L::map_planes(curve, &planes);
        }
    }
}

impl<L: FloatLoops, S: Stage> Samples<L, true> for &Group<'_, S> {
    #[inline(always)]
    fn len(self) -> usize {
        black_box(self).norm.grouping.len()
    }

    #[inline(always)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        let mut sums = GroupSums::<L, true>::new();
        sums.add::<_, true>(self.operands().buffers.0, rescale);
        sums.total()
    }

    #[inline(always)]
    fn write(self, curve: &Rescaled<L::Vector, true>) {
        Uniform::<L, true>::map(self, curve);
    }
}
