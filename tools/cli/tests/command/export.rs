use crate::support::*;
use dynorm::quant::{self, Quantization, Recipe};
use dynorm::{Layer, LayerNorm};
use std::collections::BTreeSet;

/// The cells of the report's row for a layer.
fn row<'a>(report: &'a str, name: &str) -> Vec<&'a str> {
    let line = report.lines().find(|line| line.starts_with(name)).unwrap();
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

#[test]
fn floats_keep_every_bit_in_both_languages() {
    let weight = [0.1, -0.0, f32::MAX, f32::from_bits(1), 1e16, 1.0 + f32::EPSILON];
    let folder = Folder::with(&[vector("rms.weight", &weight)]);
    for file in ["norms.rs", "norms.h"] {
        assert_has(
            &folder.ok(&format!("export model --op rmsnorm --eps 0 -o {file}")).stdout,
            &["1 layer, 24 bytes"],
        );
        let source = folder.text(file);
        let bits = first_array(&source)
            .into_iter()
            .map(|item| item.trim_end_matches('f').parse::<f32>().unwrap().to_bits());
        assert_eq!(bits.collect::<Vec<_>>(), weight.map(f32::to_bits));
    }
    folder.fails(
        "export model --op rmsnorm --eps 0 -o norms.rs --weight-type f16",
        &["`rms`", "beyond f16"],
    );
}

#[test]
fn half_weights_halve_the_flash() {
    let folder = Folder::with_norm();
    for (stored, bits) in [
        ("f16", ["0x3c00", "0xb800", "0x4000", "0x3400"]),
        ("bf16", ["0x3f80", "0xbf00", "0x4000", "0x3e80"]),
    ] {
        assert_has(
            &folder
                .ok(&format!(
                    "export model --op rmsnorm --eps 1e-5 --weight-type {stored} -o norms.h"
                ))
                .stdout,
            &["16 bytes"],
        );
        assert_eq!(first_array(&folder.text("norms.h")), bits);
    }
}

#[test]
fn given_scales_give_the_librarys_words() {
    let (input, output) =
        (Quantization::<i16>::new(0.01, 0).unwrap(), Quantization::<i8>::new(0.05, -3).unwrap());
    let recipe = Recipe::from(LayerNorm::new(&WEIGHT, 0.25).unwrap().with_bias(&BIAS).unwrap());
    let mut buffer = [0; quant::prepared_len(4)];
    let words = recipe.prepare(input, output, &mut buffer).unwrap();
    let words: Vec<_> = words.iter().map(|word| format!("{word:#010x}")).collect();

    let folder = Folder::with_norm();
    folder.write("scales.json", r#"{"norm": {"in": "i16:0.01", "out": "i8:0.05:-3"}}"#);
    for scales in ["--in i16:0.01:0 --out i8:0.05:-3", "--scales scales.json"] {
        for file in ["norms.rs", "norms.h"] {
            let report = folder
                .ok(&format!("export model --op layernorm --eps 0.25 {scales} -o {file}"))
                .stdout;
            assert_eq!(first_array(&folder.text(file)), words);
            assert_has(&report, &[&format!("{} bytes", 4 * words.len())]);
        }
    }
    assert_has(&folder.text("norms.h"), &["NORM_INPUT_SCALE 0.01f", "NORM_OUTPUT_ZERO_POINT (-3)"]);
    // Each links one arithmetic.
    assert_has(&folder.text("norms.h"), &["dynorm_operator_layernorm_i16_i8_a4("]);
    assert_has(&folder.text("norms.rs"), &[".only"]);
}

#[test]
fn samples_give_the_scales_and_the_error() {
    let folder = Folder::new();
    let export = |flags: &str| {
        folder.ok(&format!("export smollm2 --op rmsnorm --eps 1e-5 -o norms.rs {flags}")).stdout
    };
    let report = export("--samples smollm2 --in i16 --out i8");
    let x = folder.tensor("smollm2", "model.norm.input", f32::from_le_bytes);
    let y = folder.tensor("smollm2", "model.norm.output", f64::from_le_bytes);
    let step =
        (y.iter().copied().fold(0.0, f64::max) - y.iter().copied().fold(0.0, f64::min)) / 255.0;

    let [_, _, types, bytes, largest, noise] = row(&report, "MODEL_NORM")[..] else {
        panic!("{report}")
    };
    let scale = |place: usize| types.split(':').nth(place).unwrap().parse::<f64>().unwrap();
    assert_eq!(scale(1) as f32, x.iter().fold(0.0_f32, |peak, x| peak.max(x.abs())) / 16383.5);
    assert!((scale(3) / step - 1.0).abs() < 1e-6);
    assert_eq!(bytes, (88 + 2 * 576).to_string());
    // Rounding to a step errs by up to half of it, with a variance of step²/12.
    assert!((0.49..1.0).contains(&(largest.parse::<f64>().unwrap() / step)));
    let signal = y.iter().map(|y| y * y).sum::<f64>() / y.len() as f64;
    let noise: f64 = noise.trim_end_matches(" dB").parse().unwrap();
    assert!((noise - 10.0 * (signal / (step * step / 12.0)).log10()).abs() < 0.5);

    folder.write_array("x.npy", &[2, 4, 576], &x);
    let from_array = export("--samples x.npy --in i16 --out i8 --layer model.norm");
    assert_eq!(row(&from_array, "MODEL_NORM"), row(&report, "MODEL_NORM"));
    assert_eq!(row(&export("--samples smollm2"), "MODEL_NORM")[4..], ["0", "exact"]);
}

/// The vector backends differ from the scalar one in their last bits, and from CPU to CPU.
#[test]
fn calibrated_scales_do_not_depend_on_the_cpu() {
    let folder = Folder::new();
    folder.ok(
        "export smollm2 --op rmsnorm --eps 1e-5 --samples smollm2 --in i16 --out i16 -o norms.rs",
    );
    for layer in ["model.layers.0.input_layernorm", "model.layers.12.input_layernorm", "model.norm"]
    {
        let [x, weight] = ["input", "weight"]
            .map(|part| folder.tensor("smollm2", &format!("{layer}.{part}"), f32::from_le_bytes));
        let (mut y, mut outputs) = (x.clone(), quant::Calibrator::new());
        let scalar = dynorm::Backend::available().last().unwrap();
        dynorm::RmsNorm::new(&weight, 1e-5).unwrap().on(scalar).forward(&x, &mut y).unwrap();
        outputs.observe(&y).unwrap();
        let scale = outputs.symmetric::<i16>().unwrap().scale();
        assert_has(&folder.text("norms.rs"), &[&format!("to i16:{scale:?}:0")]);
    }
}

#[test]
fn layers_are_chosen_by_name_and_pattern() {
    let folder = Folder::new();
    let chosen = |flags: &str| {
        folder.ok(&format!("export smollm2 --op rmsnorm --eps 1e-5 -o norms.rs {flags}"));
        let source = folder.text("norms.rs");
        source
            .lines()
            .filter_map(|line| {
                Some(line.strip_prefix("pub static ")?.split_once(':')?.0.to_owned())
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(chosen("").len(), 3);
    assert_eq!(chosen("--layer *.layers.*norm").len(), 2);
    assert_eq!(chosen("--layer model.norm --layer *.norm --prefix lm"), ["LM_MODEL_NORM"]);
    folder.fails("export smollm2 -o norms.rs --layer *.mlp", &["no layer `*.mlp`"]);
    folder.fails("export smollm2 -o norms.rs", &["smollm2", "--set='model.norm:eps=EPS'"]);
    folder.fails("export smollm2 -o norms.txt", &["norms.txt", "--format"]);
}

#[test]
fn a_layer_without_weights_needs_its_width() {
    let folder = Folder::with(&[vector("norm.alpha", &[0.5])]);
    folder.fails("export model -o norms.rs", &["--channels"]);
    for width in ["--channels 4", "--samples clean.npy"] {
        folder.ok(&format!("export model -o norms.rs {width}"));
        assert_has(&folder.text("norms.rs"), &["Dyt::unweighted(4, 0.5)"]);
    }
}

#[test]
fn no_name_becomes_code_or_another_layers_identifier() {
    let names = [
        "a_b",
        "a-b",
        "A B",
        "a_b_2",
        "0",
        "int",
        "self",
        "dynorm",
        "é",
        "名",
        "x*/ INJECTED; /*",
        "x\nINJECTED;",
        "x\\",
        "x??/",
        "x\u{202e}\u{1b}[2J",
        "x\"; INJECTED; \"",
    ];
    let folder = Folder::with(&names.map(|name| vector(&format!("{name}.weight"), &WEIGHT)));
    for (file, before, after) in
        [("norms.rs", "pub static ", ':'), ("norms.h", "static inline dynorm_status ", '(')]
    {
        folder.ok(&format!("export model --op rmsnorm --eps 1e-5 -o {file}"));
        let source = folder.text(file);
        let identifiers =
            source.lines().filter_map(|line| Some(line.strip_prefix(before)?.split_once(after)?.0));
        let identifiers: BTreeSet<_> = identifiers.map(str::to_lowercase).collect();
        assert_eq!(identifiers.len(), names.len());
        for name in identifiers {
            assert!(
                name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.starts_with("dynorm"),
                "{name}"
            );
            assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'), "{name}");
        }
        assert!(
            source.is_ascii()
                && !source.contains(['\\', '?', '\u{1b}'])
                && !source.contains("INJECTED;")
        );
        assert_eq!(source.matches("*/").count(), source.matches("/* ").count());
    }
    assert!(!folder.ok("inspect model").stdout.contains(['\u{1b}', '\u{202e}']));
    folder.wrong_flags("export model -o norms.h --prefix a;b", "a prefix is");
}

#[test]
fn wrong_scales_and_samples_are_refused() {
    let folder = Folder::with(&[vector("rms_a.weight", &WEIGHT), vector("rms_b.weight", &WEIGHT)]);
    let entry = r#"{"in": "i8:1:0", "out": "i8:1:0"}"#;
    for (scales, cause) in [
        (format!(r#"{{"rms_a": {entry}}}"#), "no entry for `rms_b`"),
        (format!(r#"{{"rms_c": {entry}}}"#), "did you mean `rms_a`"),
        (format!(r#"{{"rms_a": {entry}, "rms_a": {entry}}}"#), "second entry"),
        (r#"{"rms_a": {"in": "i8:1:0", "output": "i8"}}"#.into(), "`output`"),
        (r#"{"rms_a": {"in": "i16:1:5", "out": "i8"}}"#.into(), "zero point"),
    ] {
        folder.write("scales.json", scales);
        folder.fails("export model -o norms.rs --scales scales.json", &["scales.json", cause]);
    }
    let export = "export model --op rmsnorm --eps 1e-5 -o norms.rs --in i16 --out i8";
    folder.fails(export, &["--samples"]);
    folder.fails(&format!("{export} --samples clean.npy"), &["clean.npy", "--layer"]);
    folder.fails(&format!("{export} --samples minilm"), &["minilm", "no tensor `rms_a.input`"]);
    folder.write_array("nan.npy", &[2, 4], &[0.0, 0.0, 0.0, 0.0, 0.0, f32::NAN, 0.0, 0.0]);
    folder.write_array("narrow.npy", &[4, 2], &[1.0; 8]);
    for (file, cause) in [
        ("nan.npy", "NaN in row 1"),
        ("narrow.npy", "4 channels"),
        ("empty.npy", "no samples"),
        ("i8.npy", "floats"),
    ] {
        folder.fails(&format!("{export} --layer rms_a --samples {file}"), &[file, cause]);
    }
}
