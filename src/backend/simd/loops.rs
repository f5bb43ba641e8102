//! The row operations on vectors of any width.

use super::columns::normalize_tile;
use super::map::{streamed_if_large, write_rows};
use super::norm::schedule;
use super::quantize::Quantizes;
use super::weights::Dense;
use crate::backend::scalar::I32x1;
use crate::element::Float;
use crate::kernel::float::lanewise::{Mapper, sum_row};
use crate::kernel::float::steps::{Pass, StepRow};
use crate::kernel::float::{
    Channel, Curve, CurveKind, FloatLoops, Norm, Operands, Planes, Row, Stage, Statistics, Sums,
};
use crate::kernel::integer::IntegerLoops;
use crate::lanes::{Repeat, Spans, Vector, Walk, with_features};
use core::marker::PhantomData;

#[derive(Clone, Copy)]
pub(in crate::backend) struct Simd<V>(PhantomData<V>);

impl<V: Vector> IntegerLoops for Simd<V> {
    type Vector = V;
    type OneLane = I32x1;
}

impl<V: Quantizes> FloatLoops for Simd<V> {
    type Vector = V;

    #[inline(always)]
    fn quantize_row<C: Curve, T: Float, W: Float>(
        curve: &C,
        row: &StepRow<'_, T, W>,
        pass: Pass<'_>,
    ) -> u32 {
        V::quantize_row(curve, row, pass)
    }

    #[inline(always)]
    fn quantize_rows<'a, C: Curve, T: Float, W: Float>(
        next: impl FnMut() -> Option<(C, StepRow<'a, T, W>, Pass<'a>)>,
    ) {
        V::quantize_rows(next);
    }

    #[inline(always)]
    fn map<C: Curve, S: Stage>(curve: &C, row: &Row<'_, S>) {
        write_rows::<V, C, S, true>(&Mapper(*curve, row.stage), row.buffers(), row.weights());
    }

    #[inline(always)]
    fn map_rows<C: Curve, S: Stage>(
        curve: C,
        Operands { buffers, weights, stage }: Operands<'_, S>,
    ) {
        // SAFETY: the loop only writes to the output.
        unsafe {
            streamed_if_large::<S>(
                buffers,
                #[inline(always)]
                |buffers| write_rows::<V, C, S, true>(&Mapper(curve, stage), buffers, weights),
            );
        }
    }

    /// A norm's planes are often short, so those of whole vectors get a loop that tests nothing.
    #[inline(always)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        let (mapper, weights) = (Mapper(*curve, planes.stage()), planes.weights());
        if const { matches!(C::KIND, Some(CurveKind::Standardize)) }
            && planes.positions().is_multiple_of(V::WIDTH)
            && let (Some(_), Some(_)) = weights.slices()
        {
            let (mut vectors, per_plane) =
                (Walk::new(planes.buffers()), planes.positions() / V::WIDTH);
            for channel in 0..weights.channels() {
                let weights = Repeat(Channel::of(weights, channel));
                for _ in 0..per_plane {
                    let Some(vector) = vectors.exactly(V::WIDTH) else { return };
                    with_features!(V, mapper.write_lanes::<V, _>((vector, weights)));
                }
            }
            return;
        }
        for (channel, plane) in planes.iter() {
            mapper.write_all::<V, _>((plane, Repeat(Channel::of(weights, channel))));
        }
    }

    #[inline(always)]
    fn normalize_rows<S: Stage, const CENTERED: bool>(
        norm: Norm<CENTERED>,
        operands: Operands<'_, S>,
        driver: impl Fn(&Row<'_, S>, Option<Sums<V>>),
    ) {
        // A decoder calls with one row, for which setting up the schedule would take a tenth of the time.
        let Operands { buffers, weights, stage } = operands;
        if const { V::WIDTH > 1 }
            && norm.group_width.is_none()
            && buffers.len() == weights.channels()
            && let Some(dense) = Dense::<_, CENTERED>::whole(weights)
            && let Some(curve) = Statistics::<V, CENTERED>::new(buffers.len(), norm.eps_bits)
                .standardize(with_features!(V, sum_row::<V, _, CENTERED>(buffers.0, None)))
        {
            return Mapper(curve, stage).write_all::<V, _>((buffers, dense));
        }
        // SAFETY: the schedule and the driver only write to the output.
        unsafe {
            streamed_if_large::<S>(
                buffers,
                #[inline(always)]
                |buffers| {
                    schedule::<Self, S, CENTERED>(norm, Operands { buffers, ..operands }, driver)
                },
            );
        }
    }

    #[inline(always)]
    fn normalize_columns<S: Stage, const CENTERED: bool>(
        norm: Norm<CENTERED>,
        planes: &Planes<'_, S>,
        driver: impl Fn(usize),
    ) {
        let statistics = Statistics::<V, CENTERED>::new(planes.weights().channels(), norm.eps_bits);
        let mut first = 0;
        while first < planes.positions() {
            // The driver takes the last columns, which do not fill a vector.
            let (vectors, for_driver) = match planes.positions() - first < V::WIDTH {
                true => (1, 1),
                false => normalize_tile(statistics, planes, first),
            };
            for vector in (0..vectors).filter(|vector| for_driver >> vector & 1 != 0) {
                driver(first + vector * V::WIDTH);
            }
            first += vectors * V::WIDTH;
        }
    }
}
