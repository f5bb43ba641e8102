//! The list of what is counted. `ONLY`, at build time, chooses among it.

use super::bench::{Bench, Kernel, Ranges, quantization, valid};
use super::calls::{ChannelsFirst, Forward, Function, Residual, ToI8};
use super::inputs::{real, steps};
use super::shapes::*;
use dynorm::{bf16, f16, fast, quant};
use dynorm_reference::{Activation, Number, Scaling, float_layer};

const FITTED: bool = true;
const I8: Ranges = (8.0, 127.0, FITTED);
const I16: Ranges = (8.0, 32_767.0, FITTED);
/// No fit reaches this range, and trying one would swamp a trace.
const WIDEST: Ranges = (8.0, 524_000.0, !FITTED);
/// √β, for the usual β of 301.
const KNEE: f32 = 17.35;

/// For DyISRU with inputs up to √β, where it is at 0.707 of its gain.
const fn to_the_knee((_, range, is_fitted): Ranges) -> Ranges {
    (KNEE, range * 1.4, is_fitted)
}

/// Whether `^name$` holds one of the lines of `ONLY`.
const fn is_chosen(framed: &str) -> bool {
    let Some(only) = option_env!("ONLY") else { return true };
    let (name, only) = (framed.as_bytes(), only.as_bytes());
    let (mut line, mut start, mut matched) = (0, 0, 0);
    while line <= only.len() {
        if line + matched == only.len() || only[line + matched] == b'\n' {
            return true;
        } else if start + matched < name.len() && name[start + matched] == only[line + matched] {
            matched += 1;
        } else if start < name.len() {
            (start, matched) = (start + 1, 0);
        } else {
            while line < only.len() && only[line] != b'\n' {
                line += 1;
            }
            (line, start, matched) = (line + 1, 0, 0);
        }
    }
    false
}

/// A kernel that is not chosen is not compiled.
macro_rules! if_chosen {
    ($name:expr, $work:expr) => {
        if const { is_chosen(concat!("^", $name, "$")) } {
            $work
        }
    };
}

/// Counts a layer, given with the arguments of its constructor, for one pair of types in one form.
macro_rules! layer {
    (
        $bench:ident, [$title:literal $layer:ident($($argument:ident),*) $($gain:ident)?],
        [$types:literal floats $type:ty, $weight:ty], [$suffix:literal $form:ident $shapes:tt $($tier:ident)?]
    ) => {
        if_chosen!(concat!($title, " ", $types, $suffix), {
            let kernel = &Kernel { name: concat!($title, " ", $types, $suffix), shapes: &$shapes };
            $bench.floats::<$type, $weight>(kernel, |case, measure| {
                measure(&$form(float_layer!(case, $layer($($argument),*) $($gain)?)$(.$tier())?));
                Ok(())
            })
        })
    };
    ($bench:ident, [$title:literal $($layer:tt)*], [$types:literal to_i8 $type:ty], [$suffix:literal $scaling:expr, $shapes:tt]) => {
        if_chosen!(concat!($title, " ", $types, $suffix), {
            let kernel = &Kernel { name: concat!($title, " ", $types, $suffix), shapes: &$shapes };
            $bench.floats_to_i8::<$type>(kernel, $scaling, |case, scaling, found, measure| {
                measure(&ToI8(float_layer!(case, $($layer)*), scaling, found.into()));
                Ok(())
            })
        })
    };
    (
        $bench:ident, [$title:literal $layer:ident $($parameters:tt)*],
        [$types:literal integers $in:ty, $out:ty, $ranges:expr $(, only $code:literal)?], [$suffix:literal $form:ident $shapes:tt $($tier:ident)?]
    ) => {
        if_chosen!(concat!($title, " ", $types, $suffix), {
            let kernel = &Kernel { name: concat!($title, " ", $types, $suffix), shapes: &$shapes };
            $bench.integers::<$in, $out>(kernel, $ranges, |words, add, measure| {
                measure(&$form(quant::$layer::<$in, $out>::load(words)?.with_residual(add)?$(.$tier())?$(.only::<$code>()?)?));
                Ok(())
            })
        })
    };
}

/// Counts each of the layers, for each of the types, in each of the forms.
macro_rules! each {
    ($bench:ident, [$($layer:tt)*], $types:tt, $forms:tt) => { $(each!(@types $bench, $layer, $types, $forms);)* };
    (@types $bench:ident, $layer:tt, main_types, $forms:tt) => {
        each!(@types $bench, $layer, [
            ["f32" floats f32, f32]
            ["f16" floats f16, f16]
            ["i8" integers i8, i8, I8]
            ["i16" integers i16, i16, I16]
        ], $forms)
    };
    (@types $bench:ident, $layer:tt, [$($types:tt)*], $forms:tt) => { $(each!(@forms $bench, $layer, $types, $forms);)* };
    (@forms $bench:ident, $layer:tt, $types:tt, both_tiers) => {
        each!(@forms $bench, $layer, $types, [["" Forward [ROW, ROWS]] [", Fast" Forward [ROW, ROWS] fast]])
    };
    (@forms $bench:ident, $layer:tt, $types:tt, [$($form:tt)*]) => { $(layer!($bench, $layer, $types, $form);)* };
}

macro_rules! each_ungrouped {
    ($bench:ident, $types:tt, $forms:tt) => {
        each!($bench, [
            ["RMSNorm" RmsNorm(eps)]
            ["LayerNorm" LayerNorm(eps)]
            ["DyT" Dyt(alpha) gain]
            ["DyISRU" DyIsru(beta) gain]
            ["Derf" Derf(alpha, shift) gain]
        ], $types, $forms)
    };
}

macro_rules! functions {
    ($bench:ident, $($name:literal: $input:expr => $function:expr;)*) => {
        $(if_chosen!($name, $bench.function($name, $input, &Function($function)));)*
    };
}

/// Counts each activation in each type. An integer one is calibrated on inputs from −8 to its greatest.
macro_rules! activations {
    (float $bench:ident, $name:expr, $input:expr, $layer:expr) => {
        if_chosen!($name, $bench.function($name, $input, &Forward($layer)))
    };
    (integer $bench:ident, $name:expr, $kind:ident<$type:ty>, $greatest:literal) => {
        if_chosen!($name, {
            // The micro:bit's stack has room for one kernel's words.
            #[inline(never)]
            fn count(bench: &mut Bench) {
                let sides = Activation::$kind.calibrated::<$type, $type>(-8.0, $greatest);
                let words = valid(Activation::$kind.prepare(true, sides));
                bench.function($name, steps, &Forward(valid(quant::$kind::<$type>::load(&words))))
            }
            count($bench)
        })
    };
    ($bench:ident, $($title:literal $kind:ident),*) => {$(
        activations!(float $bench, concat!($title, " f32"), real, dynorm::$kind::new());
        activations!(float $bench, concat!($title, " f32, Fast"), real, dynorm::$kind::new().fast());
        activations!(float $bench, concat!($title, " f16"), |draw| f16::narrow(real(draw)), dynorm::$kind::new());
        activations!(integer $bench, concat!($title, " i8"), $kind<i8>, 8.0);
        activations!(integer $bench, concat!($title, " i16"), $kind<i16>, 8.0);
        activations!(integer $bench, concat!($title, " i8, fine output"), $kind<i8>, 0.5);
        activations!(integer $bench, concat!($title, " i16, fine output"), $kind<i16>, 0.5);
    )*};
}

pub fn all(bench: &mut Bench) {
    layers(bench);
    activations(bench);
    others(bench);
}

// Each part has a frame of its own, since the micro:bit has only 16 KB.
#[inline(never)]
fn activations(bench: &mut Bench) {
    activations!(bench, "GELU" Gelu, "GELU tanh" GeluTanh, "SiLU" Silu);
}

#[inline(never)]
fn layers(bench: &mut Bench) {
    each_ungrouped!(bench, main_types, both_tiers);
    each_ungrouped!(bench, [
        ["f16, f32 weights" floats f16, f32]
        ["bf16" floats bf16, bf16]
        ["bf16, f32 weights" floats bf16, f32]
        ["i16, widest range" integers i16, i16, WIDEST]
    ], both_tiers);
    each_ungrouped!(bench, [
        ["i16 to i8" integers i16, i8, I8]
        ["i8, one arithmetic" integers i8, i8, I8, only 4]
    ], [["" Forward [ROW]]]);
    each!(bench, [["DyISRU" DyIsru]], [
        ["i8, up to √β" integers i8, i8, to_the_knee(I8)]
        ["i8, up to 8·√β" integers i8, i8, (8.0 * KNEE, 160.0, FITTED)]
        ["i8, up to 100·√β" integers i8, i8, (100.0 * KNEE, 250.0, FITTED)]
        ["i16, up to √β" integers i16, i16, to_the_knee(I16)]
        ["i16, up to 8·√β" integers i16, i16, (8.0 * KNEE, I16.1, FITTED)]
    ], [["" Forward [ROW]]]);
    each_ungrouped!(bench, main_types, [
        [", residual" Residual [ROW, ROWS]]
        [", channels first" ChannelsFirst [MANY_CHANNELS, FEW_CHANNELS]]
    ]);
    each!(bench, [
        ["Grouped RMSNorm" GroupedRmsNorm(groups, eps)]
        ["Grouped LayerNorm" GroupedLayerNorm(groups, eps)]
    ], main_types, [["" Forward [GROUPS]]]);
    each!(bench, [["GroupNorm" GroupNorm(groups, positions, eps)]], main_types, [
        ["" Forward [FOUR_CHANNELS, INSTANCES, THREE_INSTANCES, THREE_CHANNELS, FIVE_CHANNELS, ONE_GROUP]]
        [", channels first" ChannelsFirst [ONE_PLANE, FOUR_PLANES]]
    ]);
    each!(bench, [["GroupNorm" GroupNorm]], [["i8, one arithmetic" integers i8, i8, I8, only 4]], [
        ["" Forward [INSTANCES]]
    ]);
    each!(bench, [
        ["RMSNorm" RmsNorm(eps)]
        ["LayerNorm" LayerNorm(eps)]
        ["DyT" Dyt(alpha) gain]
    ], [["f32 to i8" to_i8 f32] ["f16 to i8" to_i8 f16]], [
        [", given scale" Scaling::Given(quantization(4.0 / I8.1)), [ROW]]
        [", scale per row" Scaling::PerRow, [ROW]]
        [", scale per block" Scaling::PerBlock, [ROW]]
    ]);
    each!(bench, [["GroupNorm" GroupNorm(groups, positions, eps)]], [["f32 to i8" to_i8 f32]], [
        [", given scale" Scaling::Given(quantization(4.0 / I8.1)), [FOUR_CHANNELS]]
    ]);
}

#[inline(never)]
fn others(bench: &mut Bench) {
    if cfg!(target_abi = "eabihf") && option_env!("BOARD") == Some("mps2-an386") {
        if_chosen!("prepare", bench.preparing(KNEE));
    }

    let (bytes, halves) = (quantization::<i8>(8.0 / I8.1), quantization::<i16>(8.0 / I16.1));
    functions! { bench,
        "quantize i8": real => move |x: &[f32], y: &mut [i8]| bytes.quantize(x, y);
        "quantize i16": real => move |x: &[f32], y: &mut [i16]| halves.quantize(x, y);
        "dequantize i8": steps => move |x: &[i8], y: &mut [f32]| bytes.dequantize(x, y);
        "dequantize i16": steps => move |x: &[i16], y: &mut [f32]| halves.dequantize(x, y);
        "tanh_slice f32": real => dynorm::tanh_slice;
        "tanh_slice f32, Fast": real => fast::tanh_slice;
        "erf_slice f32": real => dynorm::erf_slice;
        "erf_slice f32, Fast": real => fast::erf_slice;
        "rsqrt_slice f32": |draw| real(draw).abs() => dynorm::rsqrt_slice;
        "rsqrt_slice f32, Fast": |draw| real(draw).abs() => fast::rsqrt_slice;
        "tanh_slice i16": steps => quant::tanh_slice;
        "erf_slice i16": steps => quant::erf_slice;
    }
}
