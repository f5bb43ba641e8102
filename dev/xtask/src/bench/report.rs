//! The tables and the chart of `docs/reference/performance.md`.

use super::results::Results;
use crate::chart::{self, Panel};
use crate::docs;
use anyhow::Result;

const LAYERS: [&str; 5] = ["RMSNorm", "LayerNorm", "DyT", "DyISRU", "Derf"];
const PEERS: [&str; 3] = ["rten", "rten inlined", "plain loop"];
const BACKENDS: [&str; 5] = ["avx512", "avx2", "neon", "sse2", "scalar"];

pub fn write(results: &Results) -> Result<()> {
    let awkward = ["768, 16 bytes off", "768, 4 bytes off", "768, one row"];
    let forms = ["forward", "in place", "residual", "channels first"];
    docs::fill(
        "docs/reference/performance.md",
        &[
            ("machine", format!("Measured on one core of: {}.\n", docs::machine()?)),
            ("peers", compare(results, &["64", "768", "4096"], "dynorm", &PEERS)),
            ("tract", compare(results, &["tract"], "dynorm", &["tract"])),
            ("awkward", compare(results, &awkward, "dynorm", &PEERS)),
            ("memory", memory(results)),
            ("backends", compare(results, &BACKENDS, "f32", &["f16", "bf16"])),
            ("integers", integers(results)),
            ("forms", compare(results, &["forms"], forms[0], &forms[1..])),
            ("to-i8", compare(results, &["to i8"], "to f32", &["given", "per row", "per block"])),
            ("groups", groups(results)),
            ("channels-last", channels_last(results)),
            ("functions", compare(results, &["functions"], "Precise", &["Fast"])),
        ],
    )?;
    docs::write("docs/reference/performance.svg", &chart(results))
}

/// A line for each layer and shape that has a time for `base`, with the others' times beside it.
fn compare(results: &Results, shapes: &[&str], base: &str, others: &[&str]) -> String {
    let tiers = |layer: &str| [layer.to_owned(), format!("{layer} Fast")];
    let layers: Vec<String> =
        LAYERS.into_iter().chain(["tanh", "rsqrt", "erf"]).flat_map(tiers).collect();
    let lines = shapes.iter().flat_map(|shape| layers.iter().map(move |layer| (shape, layer)));
    let lines = lines.filter_map(|(shape, layer)| {
        let ours = results.get(shape, layer, base)?;
        let name = if shapes.len() > 1 { format!("{layer}, {shape}") } else { layer.clone() };
        let others = others.iter().map(|other| beside(results.get(shape, layer, other), ours));
        Some([name, format!("{ours:.3}")].into_iter().chain(others).collect())
    });
    docs::table(&[&["", base], others].concat(), lines)
}

/// The best backend comes first, so that each ratio is its lead.
fn integers(results: &Results) -> String {
    let types = ["i8 → i8", "i16 → i8", "i16 → i16"];
    let ran = |backend: &&str| results.get(types[0], LAYERS[0], backend).is_some();
    let contenders: Vec<&str> = BACKENDS.into_iter().filter(ran).chain(["through f32"]).collect();
    compare(results, &types, contenders[0], &contenders[1..])
}

fn groups(results: &Results) -> String {
    let shapes = ["groups of 256", "groups of 4096"];
    let line = |layer: &str| {
        let time = |shape, contender| results.get(shape, "LayerNorm", contender);
        let cell = |shape| beside(time(shape, layer), time(shape, "LayerNorm").unwrap_or(f64::NAN));
        [layer.to_owned()].into_iter().chain(shapes.map(cell)).collect()
    };
    let layers = [
        "LayerNorm",
        "GroupedRmsNorm",
        "GroupedLayerNorm",
        "InstanceNorm",
        "GroupNorm",
        "GroupNorm, short planes",
    ];
    docs::table(&["", shapes[0], shapes[1]], layers.map(line))
}

fn channels_last(results: &Results) -> String {
    let shapes = ["32 × 256", "40 × 256", "64 × 768", "256 × 64"];
    let line = |(types, layer): (&str, &str)| {
        let time = |shape, layer| results.get(shape, types, layer);
        let cell = |shape| beside(time(shape, layer), time(shape, "LayerNorm").unwrap_or(f64::NAN));
        [format!("{layer} {types}")].into_iter().chain(shapes.map(cell)).collect()
    };
    let kernels = ["f32", "i8", "i16"]
        .into_iter()
        .flat_map(|types| [(types, "InstanceNorm"), (types, "GroupNorm")]);
    docs::table(&[&["Channels × positions"], &shapes[..]].concat(), kernels.map(line))
}

fn memory(results: &Results) -> String {
    let time = |layer, contender| results.get("768, 64 MB", layer, contender);
    let copy = time("copy", "memcpy").unwrap_or(f64::NAN);
    let line = |layer: &'static str| {
        let [ours, rten] = ["dynorm", "rten"].map(|contender| beside(time(layer, contender), copy));
        vec![layer.to_owned(), format!("{copy:.3}"), ours, rten]
    };
    docs::table(&["", "`memcpy`", "dynorm", "rten"], LAYERS.map(line))
}

fn beside(time: Option<f64>, base: f64) -> String {
    time.map_or(String::new(), |time| format!("{time:.3} ({:.2}×)", time / base))
}

fn chart(results: &Results) -> String {
    let panel = |layer: &'static str| {
        let contenders =
            ["dynorm"].into_iter().chain(PEERS).map(|name| (name, results.get("768", layer, name)));
        let mut bars: Vec<_> = contenders.collect();
        bars.insert(3, ("tract", results.get("tract", layer, "tract")));
        bars.push(("memcpy", results.get("768", "copy", "memcpy")));
        let bars = bars.into_iter().filter_map(|(name, time)| Some((name.to_owned(), time?)));
        Panel { title: layer.to_owned(), bars: bars.collect() }
    };
    chart::bars("Nanoseconds per element: f32, Precise, 768 channels", &LAYERS.map(panel))
}
