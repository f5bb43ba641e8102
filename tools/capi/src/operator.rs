//! The `DYNORM` operator of a rewritten model: all of it that needs no runtime.

use crate::buffers::Form;
use crate::layer::*;
use crate::memory::{self, Region};
use crate::prepare::dynorm_quantization;
use crate::status::{Status, dynorm_status, require};
use core::ffi::c_void;
use core::ptr;
use dynorm_operator::{Element, FloatLayer, Mismatch, Operand, Signature, split_layout};

/// An input or output of the operator.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dynorm_operand {
    /// `DYNORM_F32`, `DYNORM_I8` or `DYNORM_I16`.
    pub r#type: dynorm_type,
    /// Floats ignore this.
    pub quantization: dynorm_quantization,
    /// The length of each axis, outermost first.
    pub shape: *const i32,
    /// The number of axes.
    pub rank: usize,
}

/// One of the `dynorm_operator_<layer>_<types>` functions, perhaps with `_a<code>` after it. It takes the operator's words and their
/// number, the input, the output and their length.
pub type dynorm_kernel = Option<
    unsafe extern "C" fn(
        words: *const u32,
        word_count: usize,
        input: *const c_void,
        output: *mut c_void,
        len: usize,
    ) -> dynorm_status,
>;

/// Checks an operator's words against its tensors, and stores in `chosen` the one of `kernels` that
/// runs them. A program links only the kernels that it lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_operator_prepare(
    words: *const u32,
    word_count: usize,
    input: *const dynorm_operand,
    output: *const dynorm_operand,
    kernels: *const dynorm_kernel,
    kernel_count: usize,
    chosen: *mut dynorm_kernel,
) -> dynorm_status {
    // SAFETY: the caller vouches for each pointer, and each is checked before it is used.
    Status::of(|| unsafe {
        let written = Region::of(chosen, 1)?;
        let layer = Signature::of(memory::borrow(words, word_count, written)?)?;
        let (input, output) = (operand(input, written)?, operand(output, written)?);
        dynorm_operator::check(layer, input, output).map_err(|mismatch| match mismatch {
            Mismatch::Type => Status::WrongTypes,
            Mismatch::Quantization => Status::Quantization,
            Mismatch::Shape => Status::Length,
        })?;
        // With no rows a kernel only loads the words, and so tells whether they are its own.
        let no_rows = ptr::dangling_mut::<u32>().cast();
        for kernel in memory::borrow(kernels, kernel_count, written)? {
            match kernel.ok_or(Status::NullPointer)?(words, word_count, no_rows, no_rows, 0) {
                Status::Ok => {
                    chosen.write(*kernel);
                    return Ok(());
                }
                Status::WrongLayer
                | Status::WrongTypes
                | Status::NotPrepared
                | Status::Arithmetic => {}
                damage => return Err(damage),
            }
        }
        Err(Status::NoKernel)
    })
}

unsafe fn operand<'a>(
    operand: *const dynorm_operand,
    written: Region,
) -> Result<Operand<'a>, Status> {
    // SAFETY: the caller vouches for the pointer.
    let dynorm_operand { r#type, quantization, shape, rank } = unsafe { memory::read(operand) }?;
    let (scale, zero_point) = (quantization.scale.to_bits(), quantization.zero_point);
    let element = match r#type {
        DYNORM_F32 => Element::F32,
        DYNORM_I8 => Element::Integer { bits: 8, scale, zero_point },
        DYNORM_I16 => Element::Integer { bits: 16, scale, zero_point },
        _ => return Err(Status::WrongTypes),
    };
    // SAFETY: the caller vouches for `rank` lengths.
    Ok(Operand { element, shape: unsafe { memory::borrow(shape, rank, written) }? })
}

/// Runs the words of a float layer.
///
/// # Safety
/// The header's rules.
#[inline(always)]
pub(crate) unsafe fn stored_float<L: Build<Weight = f32>>(
    form: impl Form<f32, f32, L>,
    words: *const u32,
    word_count: usize,
    input: *const f32,
    output: *mut f32,
    len: usize,
) -> Status {
    const ABSENT: dynorm_tensor =
        dynorm_tensor { data: ptr::null(), r#type: DYNORM_F32, scale: 0.0, zero_point: 0 };
    // SAFETY: the caller vouches for each pointer.
    Status::of(|| unsafe {
        let written = Region::of(output, len)?;
        let FloatLayer { kind, channels, parameter, shift, gain, groups, positions, weight, bias } =
            FloatLayer::decode(memory::borrow(words, word_count, written)?)?;
        require(kind == L::KIND, Status::WrongLayer)?;
        let (eps, alpha, beta) = (parameter, parameter, parameter);
        let layer = dynorm_layer {
            kind,
            channels,
            weight: ABSENT,
            bias: ABSENT,
            eps,
            alpha,
            beta,
            shift,
            gain,
        };
        let whole = dynorm_grouped_layer { layer, groups, positions };
        form.run(&L::build(&whole, || Ok([weight, bias]))?, (input, output, len, written))
    })
}

/// Runs a kernel with the channels first, on what follows the word that says so.
///
/// # Safety
/// The header's rules.
#[inline(always)]
pub(crate) unsafe fn after_layout(
    words: *const u32,
    word_count: usize,
    kernel: impl FnOnce(*const u32, usize) -> Status,
) -> Status {
    let nothing = Region::of(ptr::dangling_mut::<u32>(), 0);
    // SAFETY: the caller vouches for the words.
    match nothing.and_then(|it| unsafe { memory::borrow(words, word_count, it) }).map(split_layout)
    {
        Ok((true, layer)) => kernel(layer.as_ptr(), layer.len()),
        Ok((false, _)) => Status::WrongLayer,
        Err(status) => status,
    }
}
