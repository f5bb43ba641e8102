use crate::support::*;
use dynorm::{bf16, f16};
use safetensors::Dtype;

const RUN: &str = "run --weights model --layer norm --output y.npy";

/// Simpson's rule, since `std` has no erf.
fn erf(x: f64) -> f64 {
    let at = |step: i32| (-(x * f64::from(step) / 1000.0).powi(2)).exp();
    let sum: f64 = (0..500).map(|i| at(2 * i) + 4.0 * at(2 * i + 1) + at(2 * i + 2)).sum();
    sum * x / 3000.0 * std::f64::consts::FRAC_2_SQRT_PI
}

/// The flags of each layer, and its results on `x()`.
fn layers() -> [(&'static str, Vec<f64>); 6] {
    let results = |n: fn(f64, &[f64]) -> f64| {
        let x: Vec<f64> = x().into_iter().map(f64::from).collect();
        let at = |i: usize| {
            f64::from(WEIGHT[i % 4]) * n(x[i], &x[i - i % 4..][..4]) + f64::from(BIAS[i % 4])
        };
        (0..x.len()).map(at).collect()
    };
    fn standardized(x: f64, row: &[f64], mean: f64) -> f64 {
        (x - mean) / (row.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / 4.0 + 0.25).sqrt()
    }
    [
        ("--op rmsnorm --eps 0.25", results(|x, row| standardized(x, row, 0.0))),
        (
            "--op layernorm --eps 0.25",
            results(|x, row| standardized(x, row, row.iter().sum::<f64>() / 4.0)),
        ),
        ("--op dyt --alpha -0.75", results(|x, _| (-0.75 * x).tanh())),
        ("--op dyt --alpha 0.5 --gain 1.5", results(|x, _| 1.5 * (0.5 * x).tanh())),
        ("--op dyisru --beta 3", results(|x, _| 2.0 * x / (3.0 + x * x).sqrt())),
        ("--op derf --alpha 0.5 --shift -2.5e-1", results(|x, _| erf(0.5 * x - 0.25))),
    ]
}

#[test]
fn each_layer_follows_its_formula_in_each_type_and_tier() {
    let folder = Folder::with_norm();
    for (flags, right) in layers() {
        for (tier, bound, steps) in [("", 2e-6, 1.0), ("--fast", 2e-3, 2.0)] {
            let run = |types: &str| folder.ok(&format!("{RUN} {flags} {tier} {types}"));
            let in_steps = |scale: f64, zero: f64| -> Vec<f64> {
                right.iter().map(|y| (y / scale).round() + zero).collect()
            };
            run("--input clean.npy");
            assert_within(&folder.array::<f32>("y.npy").1, &right, bound);
            run("--input i8.npy --in i8:0.25:0 --out i8:0.05:-7");
            assert_within(&folder.array::<i8>("y.npy").1, &in_steps(0.05, -7.0), steps);
            run("--input i16.npy --in i16:0.25:0 --out i8:0.05:9");
            assert_within(&folder.array::<i8>("y.npy").1, &in_steps(0.05, 9.0), steps);
            run("--input i16.npy --in i16:0.25:0 --out i16:0.001:0");
            assert_within(&folder.array::<i16>("y.npy").1, &in_steps(0.001, 0.0), steps);
        }
    }
}

#[test]
fn fast_is_another_tier() {
    let folder = Folder::with_norm();
    let [precise, fast] = ["", "--fast"].map(|tier| {
        folder.ok(&format!("{RUN} --op dyt --alpha 1 --input clean.npy {tier}"));
        folder.read("y.npy")
    });
    assert_ne!(precise, fast);
}

#[test]
fn real_layers_give_their_recorded_outputs() {
    let folder = Folder::new();
    for (file, layer, channels, flags) in [
        ("smollm2", "model.layers.12.input_layernorm", 576, "--op rmsnorm --eps 1e-5"),
        ("minilm", "embeddings.LayerNorm", 384, "--eps 1e-12"),
    ] {
        // Enough rows for several chunks.
        let x = folder.tensor(file, &format!("{layer}.input"), f32::from_le_bytes).repeat(30);
        folder.write_array("x.npy", &[x.len() / channels, channels], &x);
        folder.ok(&format!(
            "run --weights {file} --layer {layer} {flags} --input x.npy --output y.npy"
        ));
        let right = folder.tensor(file, &format!("{layer}.output"), f64::from_le_bytes).repeat(30);
        assert_within(&folder.array::<f32>("y.npy").1, &right, 5e-6);
    }
}

#[test]
fn arrays_as_numpy_saves_them_give_the_same_result() {
    let folder = Folder::with_norm();
    let run = |name: &str, types: &str| {
        folder.ok(&format!("{RUN} --op layernorm --eps 1e-5 --input {name}.npy {types}"))
    };
    let floats = |name| {
        run(name, "");
        folder.array::<f32>("y.npy")
    };
    let (shape, clean) = floats("clean");
    assert_eq!(shape, [2, 3, 4]);
    for name in
        ["f16", "f64", "fortran", "big-endian", "f16-big-endian-fortran", "version-2", "version-3"]
    {
        assert_eq!(floats(name), (shape.clone(), clean.clone()), "{name}");
    }
    assert_eq!(floats("rank-5-fortran"), (vec![2, 1, 3, 1, 4], clean.clone()));
    assert_eq!(floats("rank-1"), (vec![4], clean[..4].into()));
    assert_eq!(floats("empty"), (vec![0, 3, 4], vec![]));

    let [clean, other] = ["i16", "i16-big-endian-fortran"].map(|name| {
        run(name, "--in i16:0.25:0 --out i16:0.001:0");
        folder.read("y.npy")
    });
    assert_eq!(clean, other);
}

#[test]
fn each_way_to_store_a_layer_gives_the_same_result() {
    let run = |tensors: &[Tensor], config: &str, flags: &str| {
        let folder = Folder::with(tensors);
        folder.write("config.json", config);
        folder.ok(&format!("{RUN} --input clean.npy {flags}"));
        folder.read("y.npy")
    };
    let stored = |dtype, bytes: fn(f32) -> Vec<u8>| {
        ("norm.weight".into(), dtype, vec![4], WEIGHT.into_iter().flat_map(bytes).collect())
    };
    let (weight, bias) = (vector("norm.weight", &WEIGHT), vector("norm.bias", &BIAS));
    let plain = |flags| run(&[weight.clone(), bias.clone()], "{}", flags);

    let right = plain("--op layernorm --eps 0.25");
    let config = r#"{"model_type": "stablelm", "layer_norm_eps": 0.25}"#;
    for weight in [
        stored(Dtype::F16, |w| f16::from_f32(w).to_le_bytes().into()),
        stored(Dtype::BF16, |w| bf16::from_f32(w).to_le_bytes().into()),
        stored(Dtype::F64, |w| f64::from(w).to_le_bytes().into()),
        shaped("norm.weight", &[1, 4, 1, 1], &WEIGHT),
    ] {
        assert_eq!(run(&[weight, bias.clone()], config, ""), right);
    }
    assert_eq!(
        run(&[vector("norm.gamma", &WEIGHT), vector("norm.beta", &BIAS)], config, ""),
        right
    );

    let with =
        |scalars: &[Tensor]| run(&[&[weight.clone(), bias.clone()], scalars].concat(), "{}", "");
    assert_eq!(with(&[vector("norm.alpha", &[0.7])]), plain("--op dyt --alpha 0.7"));
    assert_eq!(with(&[shaped("norm.beta", &[], &[9.0])]), plain("--op dyisru --beta 9"));
    let derf = [vector("norm.alpha", &[0.7]), vector("norm.shift", &[0.1])];
    assert_eq!(with(&derf), plain("--op derf --alpha 0.7 --shift 0.1"));
    let ones = run(&[vector("norm.weight", &[1.0; 4])], "{}", "--op dyt --alpha 0.7");
    assert_eq!(run(&derf[..1], "{}", ""), ones);

    let right = run(&[weight], "{}", "--op rmsnorm --eps 0.25");
    let less_one = [vector("norm.weight", &WEIGHT.map(|w| w - 1.0))];
    let gemma = r#"{"model_type": "gemma2", "rms_norm_eps": 0.25}"#;
    assert_eq!(run(&less_one, gemma, ""), right);
    assert_eq!(run(&less_one, "{}", "--op rmsnorm --eps 0.25 --unit-offset"), right);
    assert_eq!(run(&[vector("norm.weight", &WEIGHT)], gemma, "--unit-offset=false"), right);
}

#[test]
fn nothing_is_assumed() {
    let folder = Folder::with_norm();
    let run = |flags: &str| folder.ok(&format!("{RUN} --input clean.npy {flags}")).stderr;
    assert_has(&run("--op dyt --alpha 1 --beta 2"), &["--beta changes nothing"]);
    assert_eq!(run("--op rmsnorm --eps 1e-5"), "");
    for (flags, lacking) in [
        ("--op rmsnorm", "--eps"),
        ("--op derf --alpha 1", "--shift"),
        ("--op rmsnorm --eps 1e-5 --alpha 1", "give --op too"),
    ] {
        folder.fails(&format!("{RUN} --input clean.npy {flags}"), &[lacking]);
    }
    folder.fails(&format!("{RUN} --input clean.npy"), &["model", "--op"]);
    folder.fails(&format!("{RUN} --input clean.npy --op dyt"), &["--alpha"]);
    folder.fails(&format!("{RUN} --input clean.npy --op dyisru"), &["--beta"]);
}

#[test]
fn wrong_types_and_parameters_are_refused() {
    let folder = Folder::with_norm();
    folder.write("config.json", r#"{"model_type": "llama"}"#);
    let fails = |flags: &str, texts| folder.fails(&format!("{RUN} {flags}"), texts);
    fails("--input i16.npy", &["i16.npy", "--in"]);
    fails("--input clean.npy --in i8:1:0 --out i8:1:0", &["clean.npy", "holds f32"]);
    fails("--input i16.npy --in i8:1:0 --out i8:1:0", &["holds i16, and --in says i8"]);
    fails("--input i8.npy --in i8:1:0 --out i16:1:0", &["not i16"]);
    fails("--input i8.npy --in i8:1:0 --out i8:1e-9:0", &["`norm`", "too fine"]);
    fails("--input clean.npy --eps -1e-5", &["eps must be"]);
    for (scale, cause) in [
        ("i16:1:3", "zero point"),
        ("i8:0:0", "positive"),
        ("i8:0,5:0", "0,5"),
        ("u8:1:0", "u8"),
        ("i8", "give the scale"),
    ] {
        folder.wrong_flags(&format!("{RUN} --input i8.npy --in {scale} --out i8:1:0"), cause);
    }
    folder.wrong_flags(&format!("{RUN} --input i8.npy --in i8:1:0"), "--out");
}
