//! A header for C99 and C++, with a function that runs each layer.
//!
//! No suffix here ends another, so distinct layers have distinct names.

use super::exported::{Exported, Form, WeightType};
use super::names;
use super::text::{WRITTEN_BY, wrap};
use crate::files::Element;
use crate::norm::{Norm, Op, Prepared};
use dynorm_runtime::c_name;

pub fn header(stem: &str, layers: &[Exported]) -> String {
    // Two headers of one name can meet in a program, but not two layers of one name.
    let first = layers.first().map_or("", |layer| &layer.identifier);
    let guard =
        format!("DYNORM_{}_H", names::identifier(&format!("export {stem} {first}")).to_uppercase());
    let items: String = layers.iter().map(item).collect();
    format!(
        "/* {WRITTEN_BY} */\n#ifndef {guard}\n#define {guard}\n\n#include \"dynorm.h\"\n{items}\n#endif\n"
    )
}

fn item(layer: &Exported) -> String {
    let (name, norm @ Norm { channels, fast, .. }) = (&layer.identifier, &layer.norm);
    let (data, types, arguments, [input, output]) = match &layer.form {
        Form::Float(stored) => (
            float(layer, *stored),
            stored.name().into(),
            if norm.lacks_positions() { "&layer".into() } else { format!("&{name}_layer") },
            [c_type(*stored); 2],
        ),
        Form::Integer(prepared) => {
            let (input, output) = (prepared.input.element(), prepared.output.element());
            let types =
                if input == output { input.to_string() } else { format!("{input}_{output}") };
            let c_types =
                [input, output].map(|side| if side == Element::I8 { "int8_t" } else { "int16_t" });
            (
                integer(name, prepared),
                types,
                format!("{name}_words, {}", prepared.words.len()),
                c_types,
            )
        }
    };
    let (summary, upper, tier) =
        (layer.summary(), name.to_uppercase(), if *fast { "_fast" } else { "" });
    let (parameter, setup) = if norm.lacks_positions() {
        let copy = format!(
            "    dynorm_grouped_layer layer = {name}_layer;\n    layer.positions = positions;\n"
        );
        (", size_t positions", copy)
    } else {
        ("", String::new())
    };
    let layouts = if norm.op == Op::GroupNorm { &["", "_channels_first"][..] } else { &[""] };
    let (kind, mut functions) = (c_name(norm.kind()), String::new());
    for layout in layouts {
        // The operator's kernels link one arithmetic, but run only `Precise`, and the layout of their words.
        let function = match &layer.form {
            Form::Integer(prepared)
                if let [precise, own] = prepared.arithmetics
                    && precise == own
                    && layout.is_empty() =>
            {
                format!("operator_{kind}_{types}_a{own}")
            }
            _ => format!("{kind}_{types}{tier}{layout}"),
        };
        functions += &format!(
            "static inline dynorm_status {name}_forward{layout}(const {input} *input, {output} *output, size_t len{parameter}) {{
{setup}    return dynorm_{function}({arguments}, input, output, len);
}}
"
        );
    }
    let positions = norm.positions.map(|count| format!("#define {upper}_POSITIONS {count}\n"));
    let positions = positions.unwrap_or_default();
    format!("\n/* {summary} */\n#define {upper}_CHANNELS {channels}\n{positions}{data}{functions}")
}

fn c_type(stored: WeightType) -> &'static str {
    if stored == WeightType::F32 { "float" } else { "uint16_t" }
}

fn float(layer: &Exported, stored: WeightType) -> String {
    let (name, norm) = (&layer.identifier, &layer.norm);
    let element = c_type(stored);
    let literal = |&value: &f32| {
        stored.half_bits(value).map_or(format!("{value:?}f"), |bits| format!("{bits:#06x}"))
    };
    let arrays = layer.arrays().map(|(part, values)| {
        array(&format!("{name}_{part}"), element, values.iter().map(literal))
    });

    // C++ has designated initializers only from C++20 on.
    let tensors = [("weight", &norm.weight), ("bias", &norm.bias)].map(|(part, values)| {
        let data = if values.is_some() { format!("{name}_{part}") } else { "NULL".into() };
        format!("    {{{data}, DYNORM_{}, 1.0f, 0}},\n", stored.name().to_uppercase())
    });
    let scalars = ["eps", "alpha", "beta", "shift", "gain"].map(|field| {
        let value =
            norm.scalars().find(|&(scalar, _)| scalar == field).map_or(0.0, |(_, value)| value);
        format!("/* {field} */ {value:?}f")
    });
    let (arrays, tensors, scalars) =
        (arrays.collect::<String>(), tensors.concat(), wrap(4, scalars.into_iter()));
    let (kind, channels) = (c_name(norm.kind()).to_uppercase(), norm.channels);
    let fields = format!("{{\n    DYNORM_{kind}, {channels},\n{tensors}{scalars}\n}}");
    if !norm.kind().has_groups() {
        return format!("{arrays}static const dynorm_layer {name}_layer = {fields};\n");
    }
    // The library refuses a GroupNorm of 0 positions, so they cannot be forgotten.
    let (groups, positions) = (norm.groups, norm.positions.unwrap_or(0));
    format!(
        "{arrays}static const dynorm_grouped_layer {name}_layer = {{{fields}, /* groups */ {groups}, /* positions */ {positions}}};\n"
    )
}

fn integer(name: &str, prepared: &Prepared) -> String {
    let upper = name.to_uppercase();
    let scales = [("INPUT", prepared.input), ("OUTPUT", prepared.output)].map(|(side, scale)| {
        let (_, scale, zero_point) = scale.parts();
        format!("#define {upper}_{side}_SCALE {scale:?}f\n#define {upper}_{side}_ZERO_POINT ({zero_point})\n")
    });
    let words = prepared.words.iter().map(|word| format!("{word:#010x}"));
    scales.concat() + &array(&format!("{name}_words"), "uint32_t", words)
}

fn array(name: &str, element: &str, items: impl ExactSizeIterator<Item = String>) -> String {
    let len = items.len();
    format!("static const {element} {name}[{len}] = {{\n{}\n}};\n", wrap(4, items))
}
