//! The rows of the f32 layers and activations.

use super::constants::{Constants, Table};
use super::staging::staged;
use super::{Assembly, Scalar, function_body};
use crate::backend::curve_kinds::{is_gated, kind_of};
use crate::backend::returned_sums::sums_from;
use crate::element::{Float, Format, NEUTRAL_RUN, Stored};
use crate::kernel::float::{
    Curve, CurveKind, FloatLoops, Norm, Operands, Planes, Rescale, Row, Stage, StageBuffers, Sums,
};
use crate::lanes::{Spans, Src, Walk};

impl FloatLoops for Assembly {
    type Vector = f32;

    #[inline(always)]
    fn sums<T: Float, const CENTERED: bool>(
        row: Src<'_, T>,
        rescale: Option<&Rescale<f32>>,
    ) -> Sums<f32> {
        if !matches!(T::FORMAT, Format::F32) || rescale.is_some() {
            return Scalar::sums::<T, CENTERED>(row, rescale);
        }
        // SAFETY: the CPU has the vectors, and the row has this many f32.
        sums_from(unsafe { sums::<T, CENTERED>(row.as_ptr(), row.len()) })
    }

    #[inline(always)]
    fn map<C: Curve, S: Stage>(curve: &C, row: &Row<'_, S>) {
        if const {
            is_f32::<S>()
                && matches!(kind_of::<C, S>(), Some(CurveKind::Scale | CurveKind::Standardize))
        } {
            // Only RMSNorm's loop is short enough to earn a copy without biases.
            match const { matches!(C::KIND, Some(CurveKind::Scale)) }
                && row.weights().slices().1.is_none()
            {
                true => write(curve, row, curve, standardize::<C, S, false>),
                false => write(curve, row, curve, standardize::<C, S, true>),
            }
        } else if const { is_f32::<S>() }
            && let Some(constants) = Constants::of::<C, S>(curve)
        {
            write(curve, row, &constants, self::curve::<C, S>);
        } else {
            Scalar::map(curve, row);
        }
    }

    #[inline(always)]
    fn map_rows<C: Curve, S: Stage>(curve: C, operands: Operands<'_, S>) {
        if const { is_f32::<S>() }
            && let Some(constants) = Constants::of::<C, S>(&curve)
        {
            operands.for_each_row(
                #[inline(always)]
                |row| write(&curve, row, &constants, self::curve::<C, S>),
            );
        } else {
            Scalar::map_rows(curve, operands);
        }
    }

    #[inline(always)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        Scalar::map_planes(curve, planes);
    }

    #[inline(always)]
    fn normalize_columns<S: Stage, const CENTERED: bool>(
        norm: Norm<CENTERED>,
        planes: &Planes<'_, S>,
        driver: impl Fn(usize),
    ) {
        Scalar::normalize_columns(norm, planes, driver);
    }
}

const fn is_f32<S: Stage>() -> bool {
    S::IS_AFFINE && matches!((S::Input::FORMAT, S::Weight::FORMAT), (Format::F32, Format::F32))
}

/// A loop over `count` elements, at least a block. It returns whether it took a subnormal operand for zero.
type Loop<S, K> = unsafe extern "C" fn(
    x: *const <S as Stage>::Input,
    y: *const <S as Stage>::Output,
    weight: *const <S as Stage>::Weight,
    bias: *const <S as Stage>::Weight,
    count: usize,
    constants: &K,
) -> bool;

/// Runs a curve's loop over a row of f32. Neutral values stand in for the weights or biases that it lacks.
#[inline(always)]
fn write<C: Curve, S: Stage, K>(curve: &C, row: &Row<'_, S>, constants: &K, each: Loop<S, K>) {
    let ([ones, zeros], mut rest) = (S::Weight::NEUTRAL, (row.buffers(), row.weights().spans()));
    loop {
        let (buffers, (weight, bias)) = rest.part(0, NEUTRAL_RUN);
        let weights = [weight.unwrap_or(Src::new(ones)), bias.unwrap_or(Src::new(zeros))];
        // SAFETY: the CPU has the vectors. The loop writes all of its output, and reads as many weights.
        unsafe {
            staged(
                buffers,
                weights,
                #[inline(always)]
                |buffers @ (x, y), weights @ [weight, bias]| {
                    let (x, y) = (x.as_ptr(), y.as_src().as_ptr());
                    if each(x, y, weight.as_ptr(), bias.as_ptr(), buffers.len(), constants)
                        && cfg!(armv7_neon)
                    {
                        rewrite_subnormals(curve, row.stage, buffers, weights);
                    }
                },
            );
        }
        if rest.len() <= NEUTRAL_RUN {
            return;
        }
        rest = rest.part(NEUTRAL_RUN, usize::MAX);
    }
}

/// Computes with scalars each element that has a subnormal operand. The others keep their bits, which so do not
/// depend on their neighbours. A subnormal *result* that NEON flushes is within the contract.
#[cold]
#[inline(never)]
fn rewrite_subnormals<C: Curve, S: Stage>(
    curve: &C,
    stage: S,
    buffers: StageBuffers<'_, S>,
    [weight, bias]: [Src<'_, S::Weight>; 2],
) {
    let mut elements = Walk::new((buffers, (weight, bias)));
    while let Some(((x, y), (weight, bias))) = elements.exactly(1) {
        if [x.load(), weight.load(), bias.load()].into_iter().any(f32::is_subnormal) {
            stage.write(y, curve.at::<f32>(x.load()), (Some(weight), Some(bias)));
        }
    }
}

/// Returns the bits of the sum of the squares, and above them those of the values' sum. A lane adds 8 terms, or
/// without `CENTERED` 32, and then they go into an f64. That is within what `statistics.rs` allows.
#[unsafe(naked)]
unsafe extern "C" fn sums<T, const CENTERED: bool>(x: *const T, count: usize) -> u64 {
    function_body!("sums.s", centered = CENTERED, term_bits = if CENTERED { 3 } else { 5 })
}

#[unsafe(naked)]
unsafe extern "C" fn standardize<C: Curve, S: Stage, const BIASED: bool>(
    x: *const S::Input,
    y: *const S::Output,
    weight: *const S::Weight,
    bias: *const S::Weight,
    count: usize,
    curve: &C,
) -> bool {
    function_body!(
        "standardize.s",
        centered = matches!(C::KIND, Some(CurveKind::Standardize)),
        biased = BIASED
    )
}

#[unsafe(naked)]
unsafe extern "C" fn curve<C: Curve, S: Stage>(
    x: *const S::Input,
    y: *const S::Output,
    weight: *const S::Weight,
    bias: *const S::Weight,
    count: usize,
    constants: &Constants,
) -> bool {
    function_body!(
        "curve.s",
        degree = Table::of::<C>().degree,
        fast = C::FAST,
        shifted = matches!(C::KIND, Some(CurveKind::Erf)),
        cubic = matches!(C::KIND, Some(CurveKind::GeluTanh)),
        gated = is_gated::<C>(),
    )
}
