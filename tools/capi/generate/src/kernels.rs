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

use crate::buffers::{Apart, ChannelsFirst, InPlace, Part, Residual};
use crate::float::{float, float_to_i8};
use crate::integer;
use crate::layer::{dynorm_grouped_layer, dynorm_layer};
use crate::operator::{after_layout, stored_float};
use crate::scales::dynorm_scales;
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
                let doc =
                    format!("{layer} on {values}, with {weights} weights, in the {tier} tier");
                let (name, first) =
                    (format!("{name}_{types}{suffix}"), format!("layer: *const {described}"));
                let generics = format!("{values}, {layer}<{weights}{fast}>");
                source += &forms(layer, &doc, [&name, &first, bits, bits], |form, x, y| {
                    let form = form.replace("(residual)", &format!("(residual{cast})"));
                    format!(
                        "float::<{generics}, {values}>({form}, layer, {x}{cast}, {y}{cast}, len)"
                    )
                });
                source += &forms_to_i8(&doc, [&name, &first, bits], &generics, cast);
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
                            "integer::{name}::<{fast}, _, _, _>({form}, words, word_count, {x}, {y}, len)"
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

/// The codes that version 2 can give this layer.
fn arithmetics(layer: &str, output: &str) -> &'static [u8] {
    match (layer, output) {
        ("Dyt" | "Derf", "i8") => &[0, 2, 3, 4, 5],
        ("Dyt" | "Derf", _) => &[0, 2, 3],
        ("DyIsru", "i8") => &[0, 3, 4, 5],
        ("DyIsru", _) => &[0, 3, 6],
        (_, "i8") => &[0, 1, 3, 4],
        _ => &[0, 1, 3],
    }
}

/// The same layers behind one signature, so that an operator can hold a list of them.
fn operator_kernels(layer: &str) -> String {
    let (name, mut source) = (c_name(layer), String::new());
    let arguments = "words, word_count, input.cast(), output.cast(), len";
    let layouts = [("Apart", ""), ("ChannelsFirst", "_channels_first")];
    for (form, suffix) in &layouts[..1 + usize::from(layer == "GroupNorm")] {
        let mut kernels = vec![("f32", String::new(), format!("stored_float::<{layer}>({form}, "))];
        for [types, input, output] in INTEGERS {
            kernels.push((types, String::new(), format!("dynorm_{name}_{types}{suffix}(")));
            kernels.extend(arithmetics(layer, output).iter().map(|code| {
                let run = format!("integer::{name}_only::<{code}, {input}, {output}>({form}, ");
                (types, code.to_string(), run)
            }));
        }
        for (types, code, run) in kernels {
            let (call, layout) = match *suffix {
                "" => (format!("{run}{arguments})"), ""),
                _ => (
                    format!(
                        "after_layout(words, word_count, |words, word_count| {run}{arguments}))"
                    ),
                    ", with the channels first",
                ),
            };
            let [ending, only] = ["_a", ". It links and runs only arithmetic "].map(|start| {
                if code.is_empty() { String::new() } else { format!("{start}{code}") }
            });
            let words = "words: *const u32, word_count: usize";
            source += &function(
                &format!("The operator's kernel for {layer} in `{types}`{layout}{only}."),
                &format!(
                    "operator_{name}_{types}{suffix}{ending}({words}, input: *const c_void, output: *mut c_void"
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
    let (x, y) = (format!("input: *const {input}"), format!("output: *mut {output}"));
    let (apart, values) = (format!("{x}, {y}"), format!("values: *mut {output}"));
    let is_element_wise = ["Dyt", "DyIsru", "Derf"].contains(&layer);
    let part = |buffers| format!("first_channel: usize, {buffers}");
    let forms = [
        (true, "", "", "Apart", apart.clone()),
        (input == output, "_in_place", ", in place", "InPlace", values.clone()),
        (true, "_channels_first", ", channels first", "ChannelsFirst", apart.clone()),
        (
            true,
            "_residual",
            ", after `residual += input`",
            "Residual(residual)",
            format!("{x}, residual: *mut {input}, {y}"),
        ),
        (
            is_element_wise,
            "_part",
            ", on a part of a row",
            "Part(first_channel, Apart)",
            part(&apart),
        ),
        (
            is_element_wise && input == output,
            "_part_in_place",
            ", on a part of a row, in place",
            "Part(first_channel, InPlace)",
            part(&values),
        ),
    ];
    let each = forms.into_iter().filter(|form| form.0).map(|(_, suffix, how, form, buffers)| {
        let (x, y) =
            if form.contains("InPlace") { ("values", "values") } else { ("input", "output") };
        function(
            &format!("{doc}{how}."),
            &format!("{name}{suffix}({first}, {buffers}"),
            &call(form, x, y),
        )
    });
    each.collect()
}

/// A float layer's functions that quantize, without and with a residual.
fn forms_to_i8(doc: &str, [name, first, input]: [&str; 3], generics: &str, cast: &str) -> String {
    let (residual, sum) =
        (format!("residual: *mut {input}, "), format!("Some(Residual(residual{cast}))"));
    let forms =
        [("", "", "", "None"), ("_residual", ", after `residual += input`", &residual, &sum)];
    let each = forms.into_iter().map(|(suffix, how, residual, sum)| {
        let buffers = format!("input: *const {input}, {residual}output: *mut i8");
        function(
            &format!("{doc}{how}, to i8."),
            &format!("{name}{suffix}_to_i8({first}, {buffers}, scales: *const dynorm_scales"),
            &format!("float_to_i8::<{generics}>(layer, input{cast}, {sum}, output, scales, len)"),
        )
    });
    each.collect()
}

/// Never inlined, each is the only caller of its form, which can then be inlined into it.
fn function(doc: &str, start: &str, call: &str) -> String {
    format!(
        r#"
/// {doc}
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_{start}, len: usize) -> dynorm_status {{
    unsafe {{ {call} }}
}}
"#
    )
}
