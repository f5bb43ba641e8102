//! Preparing the `DYNORM` operator of a rewritten model: all of it that needs no runtime.

use crate::export::export;
use crate::memory::{self, Region};
use crate::status::Status;
use crate::types::{self, F32, I8, I16};
use core::ffi::c_void;
use core::ptr;
use dynorm_runtime::{Element, Mismatch, Operand, Signature};

/// `dynorm_kernel`
pub(crate) type Kernel =
    Option<unsafe extern "C" fn(*const u32, usize, *const c_void, *mut c_void, usize) -> Status>;

export!(["operator_prepare"](
    words: *const u32, word_count: usize, input: *const types::Operand, output: *const types::Operand,
    kernels: *const Kernel, kernel_count: usize, chosen: *mut Kernel
) Status::of(|| {
    let written = [Region::of(chosen, 1)?];
    let words = memory::borrow(words, word_count, &written)?;
    Signature::of(words)?.check(operand(input, &written)?, operand(output, &written)?)?;
    chosen.write(choose(words, memory::borrow(kernels, kernel_count, &written)?)?);
    Ok(())
}));

/// With no rows a kernel only checks the words, and so tells whether they are its own.
///
/// # Safety
/// Each kernel is one of the header's.
#[inline(always)]
pub(crate) unsafe fn choose(words: &[u32], kernels: &[Kernel]) -> Result<Kernel, Status> {
    let no_rows = ptr::dangling_mut::<u32>().cast();
    for kernel in kernels {
        // SAFETY: the words are a slice, and the buffers are empty.
        match unsafe {
            kernel.ok_or(Status::NullPointer)?(words.as_ptr(), words.len(), no_rows, no_rows, 0)
        } {
            Status::Ok => return Ok(*kernel),
            Status::WrongLayer | Status::WrongTypes | Status::NotPrepared | Status::Arithmetic => {}
            damage => return Err(damage),
        }
    }
    Err(Status::NoKernel)
}

impl From<Mismatch> for Status {
    fn from(mismatch: Mismatch) -> Self {
        match mismatch {
            Mismatch::Type => Self::WrongTypes,
            Mismatch::Quantization => Self::Quantization,
            Mismatch::Shape | Mismatch::Inputs | Mismatch::Weights => Self::Length,
        }
    }
}

/// # Safety
/// The header's rules.
pub(crate) unsafe fn operand<'a>(
    operand: *const types::Operand,
    written: &[Region],
) -> Result<Operand<'a>, Status> {
    // SAFETY: the caller vouches for the pointer.
    let types::Operand { r#type, quantization, shape, rank } = unsafe { memory::read(operand) }?;
    let (scale, zero_point) = (quantization.scale.to_bits(), quantization.zero_point);
    let element = match r#type {
        F32 => Element::F32,
        I8 => Element::Integer { bits: 8, scale, zero_point },
        I16 => Element::Integer { bits: 16, scale, zero_point },
        _ => return Err(Status::WrongTypes),
    };
    // SAFETY: the caller vouches for `rank` lengths.
    Ok(Operand { element, shape: unsafe { memory::borrow(shape, rank, written) }? })
}
