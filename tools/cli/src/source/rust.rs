//! A Rust module, with a `static` for each layer. It has no inner attribute, so `include!` takes it too.
//!
//! A GroupNorm whose positions are unknown is a function of them.

use super::exported::{Exported, Form, WeightType};
use super::text::{WRITTEN_BY, wrap};
use crate::norm::{Op, Prepared};

pub fn module(layers: &[Exported]) -> String {
    format!("// {WRITTEN_BY}\n") + &layers.iter().map(item).collect::<String>()
}

/// The name of the layer's `static` or function.
pub fn name(layer: &Exported) -> String {
    if layer.norm.lacks_positions() {
        format!("{}_with_positions", layer.identifier)
    } else {
        layer.identifier.to_uppercase()
    }
}

fn item(layer: &Exported) -> String {
    let (path, types, arrays, built) = match &layer.form {
        Form::Float(stored) => float(layer, *stored),
        Form::Integer(prepared) => integer(layer, prepared),
    };
    let (tier, fast) = if layer.norm.fast { (", dynorm::Fast", ".fast()") } else { ("", "") };
    let (summary, name) = (layer.summary(), name(layer));
    let (mut own_type, mut built) = (format!("{path}<'static, {types}{tier}>"), built + fast);
    if let Form::Integer(prepared) = &layer.form {
        let [_, code] = prepared.arithmetics;
        own_type = format!("dynorm::quant::OneArithmetic<{own_type}, {code}>");
        built = format!("dynorm::const_ok!({built}.only())");
    }
    let definition = if layer.norm.lacks_positions() {
        format!(
            "pub const fn {name}(positions: usize) -> Result<{own_type}, dynorm::Error> {{
{arrays}    const {{ {built} }}.with_positions(positions)
}}"
        )
    } else {
        format!("pub static {name}: {own_type} = {{\n{arrays}    {built}\n}};")
    };
    // A weight may well be near a constant such as 1/π.
    format!(
        "
/// {summary}
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
{definition}
"
    )
}

/// The layer's path, its type arguments, its arrays, and the expression that builds it.
type Parts = (String, String, String, String);

fn float(layer: &Exported, stored: WeightType) -> Parts {
    let (norm, path) = (&layer.norm, format!("dynorm::{}", layer.norm.kind().name()));
    let element =
        if stored == WeightType::F32 { "f32".into() } else { format!("dynorm::{}", stored.name()) };
    let literal = |&value: &f32| match stored.half_bits(value) {
        Some(bits) => format!("{element}::from_bits({bits:#06x})"),
        None => format!("{value:?}"),
    };
    let arrays =
        layer.arrays().map(|(name, values)| array(name, &element, values.iter().map(literal)));

    let counts = match norm.op {
        // Where the positions are unknown, the caller's replace the 1.
        Op::GroupNorm => format!(", {}, {}", norm.groups, norm.positions.unwrap_or(1)),
        _ if norm.is_grouped() => format!(", {}", norm.groups),
        _ => String::new(),
    };
    let parameters =
        counts + &norm.parameters.iter().map(|value| format!(", {value:?}")).collect::<String>();
    let mut built = match norm.weight {
        Some(_) => format!("dynorm::const_ok!({path}::new(&WEIGHT{parameters}))"),
        None => format!("dynorm::const_ok!({path}::unweighted({}{parameters}))", norm.channels),
    };
    let bias = norm.bias.as_ref().map(|_| "with_bias(&BIAS)".to_owned());
    for call in bias.into_iter().chain(norm.gain.map(|gain| format!("with_gain({gain:?})"))) {
        built = format!("dynorm::const_ok!({built}.{call})");
    }
    (path, element.clone(), arrays.collect(), built)
}

fn integer(layer: &Exported, prepared: &Prepared) -> Parts {
    let path = format!("dynorm::quant::{}", layer.norm.kind().name());
    let types = format!("{}, {}", prepared.input.element(), prepared.output.element());
    let words = array("words", "u32", prepared.words.iter().map(|word| format!("{word:#010x}")));
    let built = format!("dynorm::const_ok!({path}::load(&WORDS))");
    (path, types, words, built)
}

fn array(name: &str, element: &str, items: impl ExactSizeIterator<Item = String>) -> String {
    let (name, len) = (name.to_uppercase(), items.len());
    format!("    static {name}: [{element}; {len}] = [\n{}\n    ];\n", wrap(8, items))
}
