//! Integer scales that come from samples.

use crate::support::*;

const RMS_NORM: &str = "--op rmsnorm --eps 1e-5";

#[test]
fn an_i16_input_may_be_twice_its_samples() {
    let folder = Folder::with_norm();
    let doubled: Vec<_> = x().iter().map(|x| 2.0 * x).collect();
    folder.write_array("doubled.npy", &[6, 4], &doubled);
    for layer in [RMS_NORM, "--op dyt --alpha 0.1"] {
        let export = format!("export model -o norms.rs {layer}");
        let report = folder.ok(&format!("{export} --in i16 --out i8 --samples clean.npy")).stdout;
        let scale = |start| report.split(' ').find(|word| word.starts_with(start)).unwrap();
        let (input, output) = (scale("i16:"), scale("i8:"));
        let again = format!("{export} --in {input} --out {output} --samples doubled.npy");
        let report = folder.ok(&again).stdout;
        let error: f32 =
            report.lines().nth(1).unwrap().split_whitespace().nth(6).unwrap().parse().unwrap();
        let step: f32 = output.split(':').nth(1).unwrap().parse().unwrap();
        assert!(error <= step, "{report}");
    }
}

#[test]
fn real_outliers_need_an_i16_input() {
    let folder = Folder::new();
    let layer = "model.layers.12.input_layernorm";
    let export = format!("export smollm2 {RMS_NORM} --layer {layer} --samples smollm2 -o norms.rs");
    folder.write("scales.json", format!(r#"{{"{layer}": {{"in": "i8", "out": "i8"}}}}"#));
    for types in ["--in i8 --out i8", "--scales scales.json"] {
        folder.fails(&format!("{export} {types}"), &[layer, "mostly noise", "use --in i16"]);
    }
    folder.ok(&format!("{export} --in i16 --out i8"));
}

#[test]
fn scales_that_lose_the_layer_are_refused() {
    // So large a bias would pass for signal.
    let folder = Folder::with(&[vector("a.weight", &WEIGHT), vector("a.bias", &[20.0; 4])]);
    let with_outlier = |outlier: f32| [x(), vec![outlier, 0.0, 0.0, 0.0]].concat();
    for (samples, types, advice) in [
        (with_outlier(26_929.0), "--in i8 --out i8", "use --in i16"),
        (with_outlier(1e7), "--in i16 --out i16", "in floats"),
        (x(), "--in i16:100:0 --out i8", "scale of --in"),
        (x(), "--in i16 --out i8:0.001:0", "scale of --out"),
        (vec![0.0; 4], "--in i16 --out i8", "all 0"),
    ] {
        folder.write_array("x.npy", &[samples.len() / 4, 4], &samples);
        let export = format!("export model {RMS_NORM} --samples x.npy -o norms.rs {types}");
        folder.fails(&export, &["`a`", advice]);
    }
}
