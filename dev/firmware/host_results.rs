//! For the build script: prepares a real layer, and records what the host computes.

#[path = "src/check/conversions.rs"]
mod conversions;
#[path = "src/check/fenced.rs"]
#[expect(dead_code, reason = "the host makes no faults")]
mod fenced;
#[path = "src/check/integer_activations.rs"]
mod integer_activations;
#[path = "src/check/integer_cases.rs"]
mod integer_cases;

use dynorm_reference::activations::{self, RealLayer};
use dynorm_reference::dynorm::{Layer, quant};
use dynorm_reference::{Case, Quantized};
use std::path::Path;
use std::{fs, io};

pub fn write(out: &Path) -> io::Result<()> {
    let [_, layer, _] = activations::smollm2();
    let mut digests = Vec::new();
    let unguarded: integer_cases::Guard = |call| {
        call();
        true
    };
    let mut record = |_, digest| {
        digests.push(digest);
        true
    };
    integer_cases::run_all(unguarded, &mut record);
    conversions::run_all(unguarded, &mut record);
    integer_activations::run_all(unguarded, &mut record);

    fs::write(out.join("model.rs"), model(&layer))?;
    fs::write(out.join("digests.rs"), format!("{digests:?}"))
}

/// One layer as floats, and prepared for i16 to i8, with one token's input to each.
fn model(real: &RealLayer) -> String {
    let (name, weight, channels) = (real.name, &real.weight, real.weight.len());
    let last_row = real.input.len() - channels;
    let (layer, steps) =
        Quantized::<i16, i8>::calibrated(Case::new(real.formula, weight), &real.input);
    let (row, steps, words) =
        (&real.input[last_row..], &steps[last_row..], layer.prepare().unwrap());
    let mut result = vec![0; channels];
    quant::RmsNorm::<i16, i8>::load(&words).unwrap().forward(steps, &mut result).unwrap();
    layer.check(&layer.expect(steps), &result).unwrap();
    format!(
        "pub const NAME: &str = {name:?};\n\
         pub const CHANNELS: usize = {channels};\n\
         pub static WEIGHT: [f32; CHANNELS] = {weight:?};\n\
         pub static ROW: [f32; CHANNELS] = {row:?};\n\
         pub static WORDS: &[u32] = &{words:?};\n\
         pub static ROW_IN_STEPS: [i16; CHANNELS] = {steps:?};\n\
         pub static HOST_RESULT: [i8; CHANNELS] = {result:?};\n"
    )
}
