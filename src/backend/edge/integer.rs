//! The sums of the integer norms, and the layers and activations on 16-bit lanes.

use super::staging::{BLOCK, staged};
use super::{Assembly, Scalar, function_body};
use crate::backend::{returned_sums::IntegerSums, scalar::I32x1};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{
    Channel, Fitted, I16Curve, I16CurveKind, I16Gate, IntegerLoops, Planes, Row,
};
use crate::lanes::{Buffers, Repeat, Spans, Src};
use crate::math::fixed::I16_LONG;

impl IntegerLoops for Assembly {
    type Vector = f32;
    type OneLane = I32x1;

    #[inline(always)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        // SAFETY: the CPU has the vectors, and the row has this many elements.
        let sums = unsafe { sums(row.as_ptr(), row.len()) };
        (sums.values, sums.squares)
    }

    #[inline(always)]
    fn map_i16<C: I16Curve, In: Int, Out: Int>(curve: &C, row: &Row<'_, In, Out, i16>) {
        let scalars = Scalars::new(0, row.stage.common_bias, row.stage.shift);
        match row.weights().spans() {
            (Some(weight), Some(bias)) => {
                write::<_, _, _, 2, false>(curve, &scalars, row.buffers(), [weight, bias])
            }
            (Some(weight), None) => {
                write::<_, _, _, 1, false>(curve, &scalars, row.buffers(), [weight])
            }
            (None, _) => {}
        }
    }

    #[inline(always)]
    fn map_i16_planes<C: I16Curve, In: Int, Out: Int>(
        curve: &C,
        planes: &Planes<'_, In, Out, i16>,
    ) {
        // Padding so short a plane to a block would cost more than scalars do.
        if 2 * planes.positions() < BLOCK {
            return Scalar::map_i16_planes(curve, planes);
        }
        for (channel, plane) in planes.iter() {
            write::<_, _, _, 0, false>(curve, &Scalars::of_plane(planes, channel), plane, []);
        }
    }

    #[inline(always)]
    fn i16_gate<In: Int, Out: Int>(
        gate: &I16Gate,
        arithmetic: u8,
        plane: &Planes<'_, In, Out, i16>,
    ) {
        let (start, one, shift) = (gate.start, gate.one, I16Gate::SHIFT);
        let (scalars, curve) =
            (&Scalars { start, one, shift, ..Scalars::of_plane(plane, 0) }, &gate.polynomial);
        match arithmetic {
            I16_LONG => {
                write::<_, _, _, 0, true>(Fitted::<true>::of(curve), scalars, plane.buffers(), [])
            }
            _ => {
                write::<_, _, _, 0, true>(Fitted::<false>::of(curve), scalars, plane.buffers(), [])
            }
        }
    }
}

/// What is the same for all elements of a call. Assembly reads the fields in this order.
#[repr(C)]
struct Scalars {
    /// A plane's weight, or the factor that makes an activation's weights of its inputs.
    weight: i16,
    bias: i16,
    /// This and the next are those of [`I16Gate`].
    start: i16,
    one: i16,
    shift: u32,
}

impl Scalars {
    #[inline(always)]
    fn new(weight: i32, bias: i32, shift: u32) -> Self {
        Self { weight: weight as i16, bias: bias as i16, start: 0, one: 0, shift }
    }

    #[inline(always)]
    fn of_plane<In: Int, Out: Int>(planes: &Planes<'_, In, Out, i16>, channel: usize) -> Self {
        let Repeat(Channel { weight, bias }) =
            Channel::of(planes.weights(), planes.stage(), channel);
        Self::new(weight, bias, planes.stage().shift)
    }
}

/// `arrays` has the weights and then the biases, as far as they differ between the elements.
#[inline(always)]
fn write<C: I16Curve, In: Int, Out: Int, const ARRAYS: usize, const GATED: bool>(
    curve: &C,
    scalars: &Scalars,
    buffers: Buffers<'_, In, Out>,
    arrays: [Src<'_, i16>; ARRAYS],
) {
    // Only i8 results have these lanes, and only an activation of i8.
    if size_of::<Out>() != 1 || GATED && size_of::<In>() != 1 {
        return;
    }
    // SAFETY: the CPU has the vectors. The loop writes a byte for each element, and reads only the arrays
    // that there are, which are as long.
    unsafe {
        staged(
            buffers,
            arrays,
            #[inline(always)]
            |buffers @ (x, y), arrays| {
                let [weight, bias] = [0, 1]
                    .map(|index| arrays.get(index).map_or(core::ptr::null(), |it| it.as_ptr()));
                let (x, y) = (x.as_ptr(), y.as_src().as_ptr().cast());
                i16_map::<C, In, ARRAYS, GATED>(x, y, weight, bias, buffers.len(), curve, scalars);
            },
        );
    }
}

#[unsafe(naked)]
unsafe extern "C" fn sums<In>(x: *const In, count: usize) -> IntegerSums {
    function_body!("integer_sums.s", bits = 8 * size_of::<In>())
}

#[unsafe(naked)]
unsafe extern "C" fn i16_map<C: I16Curve, In, const ARRAYS: usize, const GATED: bool>(
    x: *const In,
    y: *const i8,
    weight: *const i16,
    bias: *const i16,
    count: usize,
    curve: &C,
    scalars: &Scalars,
) {
    function_body!(
        "i16_map.s",
        bits = 8 * size_of::<In>(),
        is_scale = matches!(C::KIND, I16CurveKind::Scale),
        is_long = matches!(C::KIND, I16CurveKind::LongPolynomial),
        arrays = ARRAYS,
        gated = GATED,
    )
}
