//! The integer layers, loaded at compile time from words in flash, against the host's results.

use crate::model::CHANNELS;
use dynorm::{Layer, const_ok, quant};

/// A prepared layer, a real row in its steps, and what the host made of that row in each tier.
struct Sample<In, Out> {
    words: &'static [u32],
    input: [In; CHANNELS],
    precise: [Out; CHANNELS],
    fast: [Out; CHANNELS],
}

include!(concat!(env!("OUT_DIR"), "/integer.rs"));

/// Checks the sample `$samples::$layer` in both tiers.
macro_rules! check_layer {
    ($samples:ident, $layer:ident, $sample:ident) => {{
        use $samples::{In, Out, $sample as SAMPLE};
        static LAYER: quant::$layer<In, Out> = const_ok!(quant::$layer::load(SAMPLE.words));
        let name = concat!(stringify!($layer), " ", stringify!($samples));
        [
            check(name, "Precise", &LAYER, &SAMPLE.input, &SAMPLE.precise),
            check(name, "Fast", &LAYER.fast(), &SAMPLE.input, &SAMPLE.fast),
        ]
    }};
}

macro_rules! check_layers {
    ($samples:ident) => {
        [
            check_layer!($samples, RmsNorm, RMSNORM),
            check_layer!($samples, LayerNorm, LAYERNORM),
            check_layer!($samples, Dyt, DYT),
            check_layer!($samples, DyIsru, DYISRU),
            check_layer!($samples, Derf, DERF),
        ]
    };
}

pub fn check_all() -> impl Iterator<Item = bool> {
    let checks = [check_layers!(i8_to_i8), check_layers!(i16_to_i8), check_layers!(i16_to_i16)];
    checks.into_iter().flatten().flatten()
}

// Inlined thirty times, its buffers could outgrow the RAM of a small core.
#[inline(never)]
fn check<In: Copy, Out: Copy + Default + Into<i32>>(
    name: &str,
    tier: &str,
    layer: &impl Layer<In, Out>,
    x: &[In],
    host: &[Out],
) -> bool {
    let mut y = [Out::default(); CHANNELS];
    defmt::unwrap!(layer.forward(x, &mut y));
    let mut y =
        y.into_iter().map(Into::into).map(|y: i32| y ^ i32::from(cfg!(feature = "wrong-result")));
    let wrong = host.iter().position(|&host| y.next() != Some(host.into()));
    match wrong {
        None => defmt::println!("{} {}: the host's bits", name, tier),
        Some(channel) => {
            defmt::println!("{} {}: channel {} differs from the host", name, tier, channel)
        }
    }
    wrong.is_none()
}
