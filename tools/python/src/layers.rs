//! From words to the library's layers.

use dynorm::quant::{self, ForwardQuantized, Quantization, Recipe, Scales};
use dynorm::{Derf, DyIsru, Dyt, Error, Float, Integer, Layer, LayerNorm, Output, RmsNorm, Weight};
use dynorm::{GroupNorm, GroupedLayerNorm, GroupedRmsNorm};
use dynorm_operator::{Element, FloatLayer, Signature, split_layout};

macro_rules! construct {
    ($function:path, $first:ident, [$($scalar:ident),*]) => { $function($first, $($scalar),*) };
}

/// Evaluates `$body` with `$layer` as the library's layer for `$stored`.
macro_rules! with_layer {
    ($stored:expr, |$layer:ident| $body:expr) => {{
        let FloatLayer { kind, channels, parameter, shift, gain, groups, positions, weight, bias } =
            $stored;
        macro_rules! arm {
            ($type:ident, $scalars:tt) => {
                arm!($type, $scalars, Ok)
            };
            ($type:ident, $scalars:tt, $finish:expr) => {{
                let built = match weight {
                    Some(weight) => construct!($type::new, weight, $scalars),
                    None => construct!($type::unweighted, channels, $scalars),
                };
                let built = built.and_then($finish)?;
                let $layer = bias.map_or(Ok(built), |bias| built.with_bias(bias))?;
                $body
            }};
        }
        match kind {
            1 => arm!(RmsNorm, [parameter]),
            2 => arm!(LayerNorm, [parameter]),
            3 => arm!(Dyt, [parameter], |layer| layer.with_gain(gain)),
            4 => arm!(DyIsru, [parameter], |layer| layer.with_gain(gain)),
            5 => arm!(Derf, [parameter, shift], |layer| layer.with_gain(gain)),
            7 => arm!(GroupedRmsNorm, [groups, parameter]),
            8 => arm!(GroupedLayerNorm, [groups, parameter]),
            GROUP_NORM => arm!(GroupNorm, [groups, positions, parameter]),
            _ => Err(UNKNOWN_KIND),
        }
    }};
}

const GROUP_NORM: u32 = 9;
const UNKNOWN_KIND: Error = Error::WrongLayer { expected: "a layer", found: "something else" };

pub fn recipe(stored: FloatLayer<'_>) -> Result<Recipe<'_>, Error> {
    with_layer!(stored, |layer| Ok(layer.into()))
}

pub fn prepare<In: Integer, Out: Output<In>>(
    stored: FloatLayer<'_>,
    input: (f32, i32),
    output: (f32, i32),
    in_version_2: bool,
) -> Result<Vec<u32>, Error> {
    let input = Quantization::<In>::new(input.0, input.1)?;
    let output = Quantization::<Out>::new(output.0, output.1)?;
    // Preparing refuses more channels than this before it looks at the buffer.
    let mut words = vec![0; quant::prepared_len(stored.channels.min(1 << 16))];
    let recipe = if in_version_2 { recipe(stored)?.version_2() } else { recipe(stored)? };
    Ok(recipe.prepare(input, output, &mut words)?.to_vec())
}

pub fn run_float<T: Float>(words: &[u32], x: &[T], y: &mut [T], fast: bool) -> Result<(), Error>
where
    f32: Weight<T>,
{
    let (channels_first, words) = split_layout(words);
    let stored @ FloatLayer { channels, groups, positions, parameter, .. } =
        FloatLayer::decode(words)?;
    if !channels_first {
        return with_layer!(stored, |layer| match fast {
            true => layer.fast().forward(x, y),
            false => layer.forward(x, y),
        });
    }
    let layer = match stored.weight {
        _ if stored.kind != GROUP_NORM => Err(UNKNOWN_KIND),
        Some(weight) => GroupNorm::new(weight, groups, positions, parameter),
        None => GroupNorm::unweighted(channels, groups, positions, parameter),
    }?;
    // The tiers of a float GroupNorm are the same.
    stored.bias.map_or(Ok(layer), |bias| layer.with_bias(bias))?.forward_channels_first(x, y)
}

pub fn run_to_i8<T: Float>(
    words: &[u32],
    x: &[T],
    residual: Option<&mut [T]>,
    q: &mut [i8],
    scales: Scales<'_>,
    fast: bool,
) -> Result<(), Error>
where
    f32: Weight<T>,
{
    let run = |layer: &dyn ForwardQuantized<T>| match residual {
        Some(residual) => layer.forward_residual_quantized(x, residual, q, scales),
        None => layer.forward_quantized(x, q, scales),
    };
    with_layer!(FloatLayer::decode(words)?, |layer| match fast {
        true => run(&layer.fast()),
        false => run(&layer),
    })
}

pub fn run_prepared<In: Integer, Out: Output<In>>(
    words: &[u32],
    x: &[In],
    y: &mut [Out],
    fast: bool,
) -> Result<(), Error> {
    let (channels_first, words) = split_layout(words);
    macro_rules! run {
        ($type:ident) => {
            run!($type, forward)
        };
        ($type:ident, $form:ident) => {{
            let layer = quant::$type::<In, Out>::load(words)?;
            if fast { layer.fast().$form(x, y) } else { layer.$form(x, y) }
        }};
    }
    match Signature::of(words)?.kind {
        _ if channels_first => run!(GroupNorm, forward_channels_first),
        1 => run!(RmsNorm),
        2 => run!(LayerNorm),
        3 => run!(Dyt),
        4 => run!(DyIsru),
        5 => run!(Derf),
        7 => run!(GroupedRmsNorm),
        8 => run!(GroupedLayerNorm),
        GROUP_NORM => run!(GroupNorm),
        _ => Err(UNKNOWN_KIND),
    }
}

/// The bits of an integer layer's input and output, or nothing for floats.
pub fn integer_bits(layer: Signature) -> Option<(u8, u8)> {
    match (layer.input, layer.output) {
        (Element::Integer { bits: from, .. }, Element::Integer { bits: to, .. }) => {
            Some((from, to))
        }
        _ => None,
    }
}

/// Checks all of the words, by running them on no rows.
pub fn load(words: &[u32]) -> Result<Signature, Error> {
    let layer = Signature::of(words)?;
    match integer_bits(layer) {
        None => run_float::<f32>(words, &[], &mut [], false),
        Some((8, _)) => run_prepared::<i8, i8>(words, &[], &mut [], false),
        Some((_, 8)) => run_prepared::<i16, i8>(words, &[], &mut [], false),
        Some(_) => run_prepared::<i16, i16>(words, &[], &mut [], false),
    }?;
    Ok(layer)
}
