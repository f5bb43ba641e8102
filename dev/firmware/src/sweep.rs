//! Runs every 16-bit float, and a stride of the f32, through the element-wise layers and the
//! activations. The results go to a file of the host, which judges them far sooner than this core could.

use crate::layers;
use dynorm::{bf16, f16};
use dynorm_reference::{Activation, Case, Formula, Number, Tier};
use semihosting::fs::File;
use semihosting::io::Write;
use zerocopy::IntoBytes;

const CHANNELS: usize = 128;

/// Returns whether all was written.
pub fn all(f32_stride: usize) -> bool {
    let Ok(mut file) = File::create(c"sweep.bin") else { return false };
    let halves = || 0..=u32::from(u16::MAX);
    sweep(&mut file, &mut halves(), |bits| f16::from_bits(bits as u16))
        && sweep(&mut file, &mut halves(), |bits| bf16::from_bits(bits as u16))
        && sweep(&mut file, &mut (0..=u32::MAX).step_by(f32_stride), f32::from_bits)
}

/// For each row of inputs, writes the results of each layer in each tier.
#[inline(never)]
fn sweep<T: Number>(
    file: &mut File,
    bits: &mut dyn Iterator<Item = u32>,
    value: fn(u32) -> T,
) -> bool {
    let (weight, mut y, mut written) = ([T::narrow(1.0); CHANNELS], [T::default(); CHANNELS], true);
    let mut bits = bits.peekable();
    while bits.peek().is_some() {
        let x: [T; CHANNELS] = core::array::from_fn(|_| value(bits.next().unwrap_or(0)));
        for formula in Formula::usual(CHANNELS).into_iter().filter(|formula| !formula.is_norm()) {
            for tier in Tier::ALL {
                let case = Case { tier, ..Case::new(formula, &weight) };
                layers::float(&case, &mut |(layer, _)| written &= layer.rows(&x, &mut y).is_ok());
                written &= file.write_all(y.as_bytes()).is_ok();
            }
        }
        for (activation, tier) in
            Activation::ALL.into_iter().flat_map(|it| Tier::ALL.map(|tier| (it, tier)))
        {
            layers::activation(activation, tier, &mut |(layer, _)| {
                written &= layer.rows(&x, &mut y).is_ok()
            });
            written &= file.write_all(y.as_bytes()).is_ok();
        }
    }
    written
}
