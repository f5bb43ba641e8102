//! The float loops on RISC-V's F extension. Here a float operation is one instruction, so the
//! overhead of the compact loops would dominate.

use crate::backend::compact::CompactFloat;
use crate::backend::scalar::barrier::reread;
use crate::element::{Float, Format, Stored};
use crate::kernel::float::lanewise::Mapper;
use crate::kernel::float::{
    Channel, CompensatedSums, Curve, CurveKind, FloatLoops, GROUP, Planes, Rescale, Row, Stage,
    Sums,
};
use crate::lanes::{Repeat, Src, Walk, keep_rolled};

#[derive(Clone, Copy)]
pub(in crate::backend) struct RiscvFloat;

impl FloatLoops for RiscvFloat {
    type Vector = f32;
    const SAVES_MEMORY: bool = true;

    #[inline(always)]
    fn sums<T: Float, const CENTERED: bool>(
        row: Src<'_, T>,
        rescale: Option<&Rescale<f32>>,
    ) -> Sums<f32> {
        match rescale {
            None if const { !matches!(T::FORMAT, Format::F16) } => sums::<T, CENTERED>(row),
            _ => CompactFloat::sums::<T, CENTERED>(row, rescale),
        }
    }

    #[inline(never)]
    fn map<C: Curve, S: Stage>(curve: &C, row: &Row<'_, S>) {
        let (mapper, buffers) = (Mapper(*curve, row.stage), row.buffers());
        if const { is_rare_or_long::<C, S>() } {
            return CompactFloat::<f32>::map(&curve.rescaled(), row);
        }
        match row.weights().spans() {
            (Some(weight), None) => mapper.write_tail::<f32, _>((buffers, (Some(weight), None))),
            weights => mapper.write_tail::<f32, _>((buffers, weights)),
        }
    }

    #[inline(never)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        for (channel, plane) in planes.iter() {
            let weights = Repeat(Channel::of(reread(planes).weights(), channel));
            Mapper(*reread(curve), planes.stage()).write_tail::<f32, _>((plane, weights));
        }
    }
}

/// Whether a second copy of the loop would not be worth its flash. An f16 has long conversions.
const fn is_rare_or_long<C: Curve, S: Stage>() -> bool {
    matches!(C::KIND, Some(CurveKind::Rescaled)) || matches!(S::Input::FORMAT, Format::F16)
}

/// Sums a row. With no lanes to add up, a group can be twice as long.
#[inline(never)]
fn sums<T: Float, const CENTERED: bool>(row: Src<'_, T>) -> Sums<f32> {
    let sum = |group, is_unrolled: bool| {
        let (mut sums, mut elements) = (Sums::new(), Walk::new(group));
        while let Some(x) = elements.exactly(1) {
            sums.add(Src::<T>::load(x));
            if !is_unrolled {
                keep_rolled();
            }
        }
        sums
    };
    let (mut sums, mut groups) = (CompensatedSums::new(), Walk::new(row));
    while let Some(group) = groups.exactly(2 * GROUP) {
        sums.add(sum(group, true));
    }
    sums.add(sum(groups.rest(), false));
    sums.total().needed_if::<CENTERED>()
}
