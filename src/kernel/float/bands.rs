//! The default loops that go down the rows, with a column in each lane.

use super::curve::{Rescale, Rescaled, Standardize};
use super::stage::{Stage, Unweighted};
use super::sums::{GROUP, Sums};
use crate::element::Float;
use crate::lanes::{Band, Dst, Repeat, Src, Vector, Zeroable, keep_rolled, lanes_of};

/// What the passes over a tile keep for each of its `N` lanes. Assembly reads the fields in this order.
#[repr(C)]
pub(crate) struct LaneState<const N: usize> {
    pub(super) curves: Rescaled<[f32; N], true>,
    pub(super) weights: [f32; N],
    pub(super) biases: [f32; N],
    pub(super) sums: Sums<[f32; N]>,
    /// What the roundings of `sums` have lost.
    pub(super) lost: Sums<[f32; N]>,
    /// Whether any lane has a scale but 1, or a pivot but 0. A loop may skip both if not.
    pub(super) is_rescaled: bool,
    /// The progress of each group's search.
    pub(super) passes: [u8; N],
}

impl<const N: usize> LaneState<N> {
    /// Starts the search of another tile.
    #[inline(always)]
    pub(super) fn restart(&mut self) {
        self.curves.rescale = Rescale { scale: [1.0; N], pivot: [0.0; N] };
        (self.passes, self.is_rescaled) = ([0; N], false);
    }
}

// SAFETY: it has only numbers and a `bool`.
#[allow(unsafe_code)]
unsafe impl<const N: usize> Zeroable for LaneState<N> {}

#[inline(always)]
fn load<V: Vector>(lanes: &[f32], first: usize) -> V {
    lanes_of(Src::new(lanes), first, V::WIDTH).load()
}

#[inline(always)]
fn store<V: Vector>(lanes: &mut [f32], first: usize, values: V) {
    lanes_of(Dst::new(lanes), first, V::WIDTH).store(values);
}

impl<const N: usize> Sums<[f32; N]> {
    #[inline(always)]
    pub(super) fn load<V: Vector>(&self, first: usize) -> Sums<V> {
        Sums { values: load(&self.values, first), squares: load(&self.squares, first) }
    }

    #[inline(always)]
    pub(super) fn store<V: Vector>(&mut self, first: usize, sums: Sums<V>) {
        store(&mut self.values, first, sums.values);
        store(&mut self.squares, first, sums.squares);
    }
}

impl<const N: usize> Rescaled<[f32; N], true> {
    #[inline(always)]
    pub(super) fn load<V: Vector>(&self, first: usize) -> Rescaled<V, true> {
        let Self { standardize: Standardize { factor, offset }, rescale: Rescale { scale, pivot } } =
            self;
        Rescaled {
            standardize: Standardize { factor: load(factor, first), offset: load(offset, first) },
            rescale: Rescale { scale: load(scale, first), pivot: load(pivot, first) },
        }
    }

    #[inline(always)]
    pub(super) fn store<V: Vector>(&mut self, first: usize, curve: Rescaled<V, true>) {
        store(&mut self.standardize.factor, first, curve.standardize.factor);
        store(&mut self.standardize.offset, first, curve.standardize.offset);
        store(&mut self.rescale.scale, first, curve.rescale.scale);
        store(&mut self.rescale.pivot, first, curve.rescale.pivot);
    }
}

/// For a vector the rescale is one instruction, and a test would cost as much.
#[inline(always)]
fn rescaled<V: Vector>(x: Src<'_, impl Float>, rescale: &Rescale<V>, is_needed: bool) -> V {
    if V::WIDTH > 1 || is_needed { rescale.apply(x.load()) } else { x.load() }
}

/// With no lanes to add up, a group can be twice as long as a row's.
#[inline(always)]
pub(super) fn sum_band<V: Vector, T: Float, Out: Copy, const N: usize>(
    band: &Band<'_, T, Out>,
    state: &mut LaneState<N>,
) {
    band.for_each_strip(
        V::WIDTH,
        #[inline(always)]
        |first, mut strip| {
            let (rescale, columns) = (state.curves.load::<V>(first).rescale, strip.columns());
            let (mut sums, mut group) = (state.sums.load::<V>(first), state.lost.load(first));
            while V::WIDTH > 1
                && columns == V::WIDTH
                && let Some(mut rows) = strip.exactly(2 * GROUP)
            {
                while let Some((x, _)) = rows.next_row() {
                    group.add(rescale.apply(x.load()));
                }
                sums.absorb(&mut group);
            }
            while let Some(mut rows) = strip.up_to(2 * GROUP) {
                while let Some((x, _)) = rows.next_row() {
                    // The lanes past the end would hold `−pivot`.
                    group.add(rescaled(x, &rescale, state.is_rescaled).keep_first(columns));
                    keep_rolled();
                }
                sums.absorb(&mut group);
            }
            state.sums.store(first, sums);
            state.lost.store(first, group);
        },
    );
}

#[inline(always)]
pub(super) fn write_band<V: Vector, S: Stage, const N: usize>(
    band: &Band<'_, S::Input, S::Output>,
    state: &LaneState<N>,
    stage: S,
) {
    band.for_each_strip(
        V::WIDTH,
        #[inline(always)]
        |first, strip| {
            let Rescaled { standardize, rescale } = state.curves.load::<V>(first);
            let (weight, bias) = (load(&state.weights, first), load(&state.biases, first));
            strip.map(
                V::WIDTH,
                #[inline(always)]
                |x| {
                    standardize
                        .apply(rescaled(x, &rescale, state.is_rescaled))
                        .mul_add(weight, bias)
                },
                #[inline(always)]
                |y, results| {
                    stage.write(y, results, Repeat(Unweighted));
                    if V::WIDTH == 1 {
                        keep_rolled();
                    }
                },
            );
        },
    );
}
