//! Collects tokens in a buffer of fixed size, normalizes them in place, and logs the results.
#![no_std]
#![no_main]

use cortex_m as _;
use defmt_semihosting as _;
use dynorm::{Backend, Error, Layer, RmsNorm, const_ok};
use heapless::Vec;

const CHANNELS: usize = 4;

// Both stay in flash. A wrong length or parameter fails the build.
static WEIGHT: [f32; CHANNELS] = [1.0, 0.5, 2.0, 1.0];
static NORM: RmsNorm = const_ok!(RmsNorm::new(&WEIGHT, 1e-5));

fn run() -> Result<(), Error> {
    let mut tokens: Vec<[f32; CHANNELS], 8> = Vec::new();
    tokens.extend([[300.0, -300.0, 300.0, 300.0], [0.0, 0.0, 0.0, 512.0]]);

    NORM.forward_in_place(tokens.as_flattened_mut())?;
    for token in &tokens {
        defmt::println!("{}", token);
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    defmt::println!("backend {}", Backend::detect());
    let result = run().inspect_err(|error| defmt::println!("{}", error));
    semihosting::process::exit(result.is_err().into())
}
