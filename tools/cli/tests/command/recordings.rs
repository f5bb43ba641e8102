//! Files of `dynorm.torch.record`, and samples that have outputs.

use crate::support::*;
use dynorm::{bf16, f16};
use serde_json::{Value, json};

/// As LLaMA computes it: `round` follows each step but the last, which `last` follows.
fn rms_norm(x: &[f32], eps: f32, round: fn(f32) -> f32, last: fn(f32) -> f32) -> Vec<f32> {
    let row = |row: &[f32]| {
        let factor = (row.iter().map(|x| x * x).sum::<f32>() / 4.0 + eps).sqrt().recip();
        row.iter().zip(WEIGHT).map(|(x, w)| last(round(x * factor) * (1.1 * w))).collect::<Vec<_>>()
    };
    x.chunks(4).flat_map(row).collect()
}

fn weight(layer: &str) -> Tensor {
    vector(&format!("{layer}.weight"), &WEIGHT.map(|w| 1.1 * w))
}

fn samples(layer: &str, outputs: &[f32]) -> Vec<Tensor> {
    vec![
        shaped(&format!("{layer}.input"), &[6, 4], &x()),
        shaped(&format!("{layer}.output"), &[6, 4], outputs),
    ]
}

fn exact(eps: f32) -> Vec<f32> {
    rms_norm(&x(), eps, |x| x, |x| x)
}

fn description() -> Value {
    json!({
        "version": 1,
        "layers": {"a": {"kind": "rmsnorm", "channels": 4, "eps": 0.25}},
        "unsupported": {"gated": "it has a gate"},
    })
}

fn recorded(description: &Value) -> Folder {
    let folder = Folder::new();
    folder.write(
        "model",
        recording(description, &[samples("a", &exact(0.25)), vec![weight("a")]].concat()),
    );
    folder
}

#[test]
fn a_recording_needs_nothing_else() {
    let folder = recorded(&description());
    folder.write("config.json", r#"{"model_type": "gemma", "rms_norm_eps": 1}"#);
    let Output { stdout, stderr } = folder.ok("export model -o norms.rs --in i16 --out i8");
    assert_has(&stdout, &["1 layer", "dB"]);
    assert_eq!(stderr, "note: left out as unsupported (it has a gate): `gated`\n");
    let right = json!([["rmsnorm", false, null], [null, false, "it has a gate"]]);
    assert_eq!(folder.listed("model", &["kind", "assumed", "unsupported"]), right);
    folder.ok("fit model --layer a");
    folder.fails(
        "export model -o norms.rs --layer gated --op rmsnorm",
        &["`gated`", "it has a gate"],
    );
}

#[test]
fn a_recorded_curve_keeps_its_gain_and_needs_no_weights() {
    let layers = json!({"a": {"kind": "dyt", "channels": 4, "alpha": 0.5, "gain": 3}});
    let (folder, outputs) =
        (Folder::new(), x().iter().map(|x| 3.0 * (0.5 * x).tanh()).collect::<Vec<_>>());
    folder.write(
        "model",
        recording(&json!({"version": 1, "layers": layers}), &samples("a", &outputs)),
    );
    assert_eq!(folder.ok("export model -o norms.rs").stderr, "");
    assert_has(&folder.text("norms.rs"), &["Dyt::unweighted(4, 0.5)", "with_gain(3.0)"]);
}

#[test]
fn a_recording_that_cannot_be_trusted_is_refused() {
    for (pointer, value, cause) in [
        ("/version", json!(2), "version 2"),
        ("/layers/a/kind", json!("new"), "`new` is unknown"),
        ("/layers/a/eps", json!(null), "`a` has no eps"),
        ("/layers/a/channels", json!(2), "not [2]"),
        ("/layers/a/eps", json!(0.2501), "does not match"),
        ("/layers/a/kind", json!("layernorm"), "does not match"),
    ] {
        let mut description = description();
        *description.pointer_mut(pointer).unwrap() = value;
        let folder = recorded(&description);
        folder.fails("export model -o norms.rs", &["model: ", cause]);
        folder.fails("run --weights model --layer a --input clean.npy --output y.npy", &[cause]);
    }
}

#[test]
fn a_mismatch_is_a_note_only_where_flags_change_a_told_reading() {
    let folder = Folder::with(&[weight("norm")]);
    folder.write("config.json", r#"{"model_type": "llama", "rms_norm_eps": 0.5}"#);
    folder.write("samples", safetensors(&samples("norm", &exact(0.25))));
    let export = "export model -o norms.rs --samples samples";
    for flags in ["", "--op rmsnorm", "--eps 0.5", "--alpha 1"] {
        folder.fails(&format!("{export} {flags}"), &["samples: `norm`", "does not match"]);
    }
    folder.fails("fit model --layer norm --samples samples", &["does not match"]);
    for flags in ["--op dyt --alpha 1", "--set norm:eps=1", "--unit-offset"] {
        assert_has(&folder.ok(&format!("{export} {flags}")).stderr, &["note: ", "does not match"]);
    }
    assert_eq!(folder.ok(&format!("{export} --eps 0.25")).stderr, "");
}

#[test]
fn flags_that_describe_a_model_must_give_its_outputs() {
    let folder = Folder::with(&[weight("norm")]);
    folder.write("samples", safetensors(&samples("norm", &exact(0.25))));
    let export = "export model -o norms.rs --samples samples --op";
    for flags in ["rmsnorm --eps 1", "layernorm --eps 0.25", "rmsnorm --eps 0.25 --unit-offset"] {
        folder.fails(&format!("{export} {flags}"), &["does not match"]);
    }
    folder.ok(&format!("{export} rmsnorm --eps 0.25"));
    assert_has(&folder.ok(&format!("{export} dyt --alpha 1")).stderr, &["does not match"]);
}

/// A model of one layer, whose outputs with this eps are in `samples`.
fn sampled(stored: Tensor, inputs: &[f32], eps: f32) -> Folder {
    let (folder, shape) = (Folder::with(&[stored]), [inputs.len() / 4, 4]);
    let outputs = rms_norm(inputs, eps, |x| x, |x| x);
    let tensors = [shaped("a.input", &shape, inputs), shaped("a.output", &shape, &outputs)];
    folder.write("samples", safetensors(&tensors));
    folder
}

fn times(factor: f32) -> Vec<f32> {
    x().iter().map(|x| factor * x).collect()
}

#[test]
fn outputs_tell_the_kind_the_eps_and_the_offset() {
    let less_one = vector("a.weight", &WEIGHT.map(|w| 1.1 * w - 1.0));
    for (stored, eps) in [(weight("a"), 1e-3), (less_one, 1e-6)] {
        let folder = sampled(stored, &times(0.01), eps);
        folder.ok("export model -o norms.rs --samples samples");
        assert_has(&folder.text("norms.rs"), &[&format!("RmsNorm::new(&WEIGHT, {eps:?})")]);
        folder
            .ok("run --weights model --layer a --samples samples --input clean.npy --output y.npy");
        let right: Vec<_> = exact(eps).into_iter().map(f64::from).collect();
        assert_within(&folder.array::<f32>("y.npy").1, &right, 2e-6);
        folder.ok("fit model --layer a --samples samples");
    }
}

#[test]
fn outputs_that_fit_two_readings_settle_neither() {
    let export = "export model -o norms.rs --samples samples";
    let large = sampled(weight("a"), &times(100.0), 1e-6);
    large.fails(export, &["more than one reading"]);
    assert_eq!(large.advice(export), "--eps=EPS");
    large.write("config.json", r#"{"rms_norm_eps": 1e-5}"#);
    assert_eq!(large.advice(export), "--eps=1e-5");

    let centred = sampled(weight("a"), &[0.01, -0.01, 0.03, -0.03], 1e-5);
    assert_eq!(centred.advice(export), "--op=KIND");
    centred.follow_advice(export, &[("KIND", "rmsnorm")]);
}

#[test]
fn a_recording_as_samples_tells_what_its_outputs_cannot() {
    let folder = Folder::with(&[vector("a.weight", &WEIGHT.map(|w| 1.1 * w - 1.0))]);
    let layers = json!({"a": {"kind": "rmsnorm", "channels": 4, "eps": 3e-9}});
    let description = json!({"version": 1, "layers": layers});
    folder.write("samples", recording(&description, &samples("a", &exact(3e-9))));
    folder.ok("export model -o norms.rs --samples samples");
    assert_has(&folder.text("norms.rs"), &["RmsNorm::new(&WEIGHT, 3e-9)", "2.2,"]);
}

#[test]
fn inputs_alone_do_not_serve_a_layer_of_another_prefix() {
    let folder = Folder::with(&[weight("text.norm")]);
    let export = "export model -o norms.rs --op rmsnorm --eps 1e-5 --samples samples";
    folder.write("samples", safetensors(&samples("vision.norm", &x())[..1]));
    folder.fails(export, &["`vision.norm` may be another layer than `text.norm`"]);
    folder.write("samples", safetensors(&samples("module.text.norm", &x())[..1]));
    folder.ok(export);
}

#[test]
fn outputs_of_half_precision_confirm_a_right_reading_and_no_other() {
    let halves: [fn(f32) -> f32; 2] = [|x| f16::from_f32(x).into(), |x| bf16::from_f32(x).into()];
    for (round, last) in halves.into_iter().flat_map(|half| [(half, half), (half, |x| x)]) {
        let folder = Folder::with(&[weight("rms")]);
        folder.write("samples", safetensors(&samples("rms", &rms_norm(&x(), 0.25, round, last))));
        let export = "export model -o norms.rs --samples samples";
        folder.write("config.json", r#"{"rms_norm_eps": 0.25}"#);
        assert_eq!(folder.ok(export).stderr, "");
        folder.write("config.json", r#"{"rms_norm_eps": 0.125}"#);
        folder.fails(export, &["does not match"]);
    }
}

#[test]
fn real_outputs_confirm_real_layers() {
    let folder = Folder::new();
    for (file, first, model_type, key, eps, wrong) in [
        ("smollm2", "model.layers.0.input_layernorm", "llama", "rms_norm_eps", 1e-5, 1e-6),
        ("minilm", "embeddings.LayerNorm", "bert", "layer_norm_eps", 1e-12, 1e-5),
    ] {
        // Only the first layer's rows are small enough for their outputs to tell eps.
        for (model_type, layer) in [(model_type, "*"), ("new", first)] {
            let export = format!("export {file} --samples {file} --layer {layer} -o norms.rs");
            let configure = |eps: f64| {
                folder
                    .write("config.json", json!({"model_type": model_type, key: eps}).to_string());
            };
            configure(eps);
            assert_eq!(folder.ok(&export).stderr, "");
            configure(wrong);
            folder.fails(&export, &["does not match"]);
        }
    }
}

#[test]
fn samples_may_have_another_prefix_but_not_another_layers_name() {
    let folder = Folder::with(&[weight("bert.layers.0.rms"), weight("bert.rms")]);
    folder.write("config.json", r#"{"rms_norm_eps": 0.25}"#);
    let record = |names: &[&str]| {
        let tensors: Vec<_> = names.iter().flat_map(|name| samples(name, &exact(0.25))).collect();
        folder.write("samples", safetensors(&tensors));
    };
    let export = "export model -o norms.rs --samples samples";
    for names in [
        ["layers.0.rms", "rms"],
        ["model.bert.layers.0.rms", "model.bert.rms"],
        ["net.layers.0.rms", "net.rms"],
    ] {
        record(&names);
        assert_has(&folder.ok(export).stderr, &["under other names"]);
    }
    record(&["rms", "layers.1.rms"]);
    folder.fails(export, &["no tensor `bert.layers.0.rms.input`"]);
    record(&["layers.0.rms", "text.rms", "vision.rms"]);
    folder.fails(export, &["no tensor `bert.rms.input`"]);
}

#[test]
fn a_group_norm_is_checked_at_each_length() {
    let layers = json!({"gn": {"kind": "groupnorm", "channels": 1, "eps": 0}});
    let folder = Folder::new();
    let record = |last: f32| {
        let tensors = [
            shaped("gn.input", &[1, 2, 1], &[1.0, 3.0]),
            shaped("gn.output", &[1, 2, 1], &[-1.0, 1.0]),
            shaped("gn.input_2", &[1, 4, 1], &[0.0, 0.0, 8.0, 8.0]),
            shaped("gn.output_2", &[1, 4, 1], &[-1.0, -1.0, 1.0, last]),
        ];
        folder.write("model", recording(&json!({"version": 1, "layers": layers}), &tensors));
    };
    record(1.0);
    let export = "export model -o norms.h --in i16 --out i8";
    folder.fails(export, &["[2, 4] positions", "--positions"]);
    folder.ok(&format!("{export} --positions 2"));
    assert_has(
        &folder.text("norms.h"),
        &["GN_POSITIONS 2", &format!("GN_INPUT_SCALE {:?}f", 16.0_f32 / 32767.0)],
    );
    record(2.0);
    folder.fails("export model -o norms.h", &["does not match"]);
}

#[test]
fn a_recording_of_version_1_keeps_its_results() {
    let (folder, file) = (Folder::new(), "recording-v1.safetensors");
    for layer in
        ["rms", "layer", "bare", "axes", "heads", "group", "instance", "dyt", "dyisru", "derf"]
    {
        let [x, y] = ["input", "output"]
            .map(|part| folder.tensor(file, &format!("{layer}.{part}"), f32::from_le_bytes));
        let positions = if ["group", "instance"].contains(&layer) { 3 } else { 1 };
        folder.write_array("x.npy", &[x.len() / 8 / positions, positions, 8], &x);
        let notes = folder
            .ok(&format!("run --weights {file} --layer {layer} --input x.npy --output y.npy"))
            .stderr;
        assert_eq!(notes, "");
        let right: Vec<_> = y.into_iter().map(f64::from).collect();
        assert_within(&folder.array::<f32>("y.npy").1, &right, 5e-6);
    }
}
