//! The `DYNORM` operator whose weights or biases are further inputs. Only a program that has one links this.

use crate::export::export;
use crate::kernel::CHECKED;
use crate::memory::{self, Region};
use crate::operator::{Kernel, choose, operand};
use crate::status::{Status, require};
use crate::types::{self, Values};
use core::ffi::c_void;
use core::slice;
use dynorm_runtime::Modulation;

/// The weights and the biases.
const MOST_FURTHER: usize = 2;

export!(["operator_prepare_modulated"](
    words: *const u32, word_count: usize, inputs: *const types::Operand, input_count: usize,
    output: *const types::Operand, kernels: *const Kernel, kernel_count: usize, chosen: *mut Kernel,
    scratch_count: *mut usize
) Status::of(|| {
    let written = [Region::of(chosen, 1)?, Region::of(scratch_count, 1)?];
    written[0].apart_from(&written[1..])?;
    let modulation = Modulation::read(memory::borrow(words, word_count, &written)?)?;
    require(input_count == 1 + modulation.count(), Status::Length)?;
    let input = operand(inputs, &written)?;
    let mut further = [input; MOST_FURTHER];
    let further = further.get_mut(..input_count - 1).unwrap_or_default();
    for (place, further) in further.iter_mut().enumerate() {
        *further = operand(inputs.add(1 + place), &written)?;
    }
    modulation.signature().check(input, operand(output, &written)?)?;
    modulation.check(input, further)?;
    chosen.write(choose(modulation.words(), memory::borrow(kernels, kernel_count, &written)?)?);
    scratch_count.write(modulation.scratch_len());
    Ok(())
}));

export!(["operator_run_modulated"](
    chosen: Kernel, words: *const u32, word_count: usize, inputs: *const Values, input_count: usize,
    output: *mut c_void, scratch: *mut u32, scratch_count: usize
) Status::of(|| {
    let kernel = chosen.ok_or(Status::NullPointer)?;
    let modulation = Modulation::read(memory::borrow(words, word_count, &[])?)?;
    require(input_count == 1 + modulation.count(), Status::Length)?;
    let (from, to) = (modulation.signature().input.bytes(), modulation.signature().output.bytes());
    let len = memory::read(inputs)?.len;
    let written = [Region::of(output.cast::<u8>(), len.saturating_mul(to))?, Region::of(scratch, scratch_count)?];
    written[0].apart_from(&written[1..])?;
    Region::of(words, word_count)?.apart_from(&written)?;

    let mut bytes = [&[][..]; 1 + MOST_FURTHER];
    for (bytes, input) in bytes.iter_mut().zip(memory::borrow(inputs, input_count, &written)?) {
        *bytes = memory::borrow(input.data.cast::<u8>(), input.len.saturating_mul(from), &written)?;
    }
    let (x, further) = (bytes[0].as_ptr(), bytes.get(1..input_count).unwrap_or_default());
    modulation.run(further, slice::from_raw_parts_mut(scratch, scratch_count), len, |words, part| {
        // Only weights and biases differ from the words that were checked, and any of those load.
        let (x, y) = (x.add(part.start * from).cast(), output.byte_add(part.start * to));
        let status = kernel(words.as_ptr(), words.len() | CHECKED, x, y, part.len());
        require(status == Status::Ok, status)
    })
}));
