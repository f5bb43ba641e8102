//! The function for each layer, type and tier. On stable Rust, cbindgen cannot see a macro's.

const LAYERS: [&str; 8] = [
    "RmsNorm",
    "LayerNorm",
    "Dyt",
    "DyIsru",
    "Derf",
    "GroupedRmsNorm",
    "GroupedLayerNorm",
    "GroupNorm",
];
/// The end of the name, the activations and the weights.
const FLOATS: [[&str; 3]; 5] = [
    ["f32", "f32", "f32"],
    ["f16", "f16", "f16"],
    ["f16_wf32", "f16", "f32"],
    ["bf16", "bf16", "bf16"],
    ["bf16_wf32", "bf16", "f32"],
];
/// The end of the name, the input and the output.
const INTEGERS: [[&str; 3]; 3] =
    [["i8", "i8", "i8"], ["i16", "i16", "i16"], ["i16_i8", "i16", "i8"]];

const PREAMBLE: &str = r#"//! A function for each layer, type and tier, so that a program links only those that it calls.
//!
//! `cargo run -p generate` writes this file.
#![expect(clippy::undocumented_unsafe_blocks, reason = "each hands on its caller's promise")]

use crate::buffers::{Apart, ChannelsFirst, InPlace};
use crate::float::float;
use crate::integer;
use crate::layer::{dynorm_grouped_layer, dynorm_layer};
use crate::operator::{after_layout, stored_float};
use crate::status::dynorm_status;
use core::ffi::c_void;
use dynorm::{Derf, DyIsru, Dyt, Fast, LayerNorm, RmsNorm, bf16, f16};
use dynorm::{GroupNorm, GroupedLayerNorm, GroupedRmsNorm};
"#;

pub fn source() -> String {
    let mut source = PREAMBLE.to_owned();
    for layer in LAYERS {
        let name = c_name(layer);
        let described =
            if layer.starts_with("Group") { "dynorm_grouped_layer" } else { "dynorm_layer" };
        for (fast, suffix, tier) in [(false, "", "Precise"), (true, "_fast", "Fast")] {
            for [types, values, weights] in FLOATS {
                let (bits, cast) = if values == "f32" { ("f32", "") } else { ("u16", ".cast()") };
                let fast = if fast { ", Fast" } else { "" };
                source += &forms(
                    layer,
                    &format!("{layer} on {values}, with {weights} weights, in the {tier} tier"),
                    [
                        &format!("{name}_{types}{suffix}"),
                        &format!("layer: *const {described}"),
                        bits,
                        bits,
                    ],
                    |form, x, y| {
                        format!(
                            "float::<{form}, {values}, {layer}<{weights}{fast}>>(layer, {x}{cast}, {y}{cast}, len)"
                        )
                    },
                );
            }
            for [types, input, output] in INTEGERS {
                source += &forms(
                    layer,
                    &format!("A prepared {layer} from {input} to {output}, in the {tier} tier"),
                    [
                        &format!("{name}_{types}{suffix}"),
                        "words: *const u32, word_count: usize",
                        input,
                        output,
                    ],
                    |form, x, y| {
                        format!(
                            "integer::{name}::<{form}, _, _>(words, word_count, {x}, {y}, len, {fast})"
                        )
                    },
                );
            }
        }
        source += &operator_kernels(layer);
    }
    source
}

fn c_name(layer: &str) -> String {
    layer.replace("Grouped", "Grouped_").to_lowercase()
}

/// The same layers behind one signature, so that an operator can hold a list of them.
fn operator_kernels(layer: &str) -> String {
    let (name, mut source) = (c_name(layer), String::new());
    let arguments = "words, word_count, input.cast(), output.cast(), len";
    let layouts = [("Apart", ""), ("ChannelsFirst", "_channels_first")];
    for (form, suffix) in &layouts[..1 + usize::from(layer == "GroupNorm")] {
        let integers =
            INTEGERS.map(|[types, ..]| (types, format!("dynorm_{name}_{types}{suffix}")));
        let float = ("f32", format!("stored_float::<{form}, {layer}>"));
        for (types, run) in [float].into_iter().chain(integers) {
            let (call, layout) = match *suffix {
                "" => (format!("{run}({arguments})"), ""),
                _ => (
                    format!(
                        "after_layout(words, word_count, |words, word_count| {run}({arguments}))"
                    ),
                    ", with the channels first",
                ),
            };
            let words = "words: *const u32, word_count: usize";
            source += &function(
                &format!("The operator's kernel for {layer} in `{types}`{layout}."),
                &format!(
                    "operator_{name}_{types}{suffix}({words}, input: *const c_void, output: *mut c_void"
                ),
                &call,
            );
        }
    }
    source
}

/// A function for each form that the layer has on these types.
fn forms(
    layer: &str,
    doc: &str,
    [name, first, input, output]: [&str; 4],
    call: impl Fn(&str, &str, &str) -> String,
) -> String {
    let apart =
        |suffix| format!("{name}{suffix}({first}, input: *const {input}, output: *mut {output}");
    let mut source = function(&format!("{doc}."), &apart(""), &call("Apart", "input", "output"));
    if input == output {
        let start = format!("{name}_in_place({first}, values: *mut {output}");
        source +=
            &function(&format!("{doc}, in place."), &start, &call("InPlace", "values", "values"));
    }
    if layer == "GroupNorm" {
        let (doc, call) =
            (format!("{doc}, channels first."), call("ChannelsFirst", "input", "output"));
        source += &function(&doc, &apart("_channels_first"), &call);
    }
    source
}

fn function(doc: &str, start: &str, call: &str) -> String {
    format!(
        r#"
/// {doc}
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_{start}, len: usize) -> dynorm_status {{
    unsafe {{ {call} }}
}}
"#
    )
}
