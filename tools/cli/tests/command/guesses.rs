//! Layers that nothing tells the formula of, and the flags that the refusal gives.

use crate::support::*;
use serde_json::json;

const EXPORT: &str = "export model -o norms.rs";
const COMMANDS: [&str; 3] = [
    EXPORT,
    "run --weights model --layer ln --input clean.npy --output y.npy",
    "fit model --layer ln --samples clean.npy",
];

fn with_layer_norm() -> Folder {
    Folder::with(&[vector("ln.weight", &WEIGHT), vector("ln.bias", &BIAS)])
}

#[test]
fn each_command_refuses_a_guess_and_takes_its_own_advice() {
    let folder = with_layer_norm();
    for line in COMMANDS {
        folder.fails(line, &["kind, eps or offset of `ln`", "no config.json", "torch.record"]);
        assert_eq!(folder.advice(line), "--op=layernorm --eps=EPS --unit-offset=false");
        folder.follow_advice(line, &[("EPS", "1e-3")]);
    }
    folder.write("config.json", r#"{"model_type": "new", "layer_norm_eps": 1e-12}"#);
    for line in COMMANDS {
        folder.fails(line, &[r#"lacks the model type "new""#]);
        folder.follow_advice(line, &[]);
    }
    assert_has(&folder.text("norms.rs"), &["LayerNorm::new(&WEIGHT, 1e-12)"]);
    let Output { stdout, stderr } = folder.ok("inspect model");
    assert_has(&stdout, &["a guess"]);
    assert_has(&stderr, &["assumed", &folder.advice(EXPORT)]);
}

#[test]
fn flags_settle_only_what_they_say() {
    let folder = with_layer_norm();
    folder.write("config.json", r#"{"layer_norm_eps": 0.25}"#);
    for (flags, rest) in [
        ("--op layernorm", "--eps=0.25"),
        ("--eps 1", "--op=layernorm --unit-offset=false"),
        ("--unit-offset", "--op=layernorm --eps=0.25"),
        ("--samples clean.npy", "--op=layernorm --eps=0.25 --unit-offset=false"),
    ] {
        assert_eq!(folder.advice(&format!("{EXPORT} {flags}")), rest);
    }
}

#[test]
fn a_sign_of_an_offset_needs_its_flag_for_every_layer() {
    let export = &format!("{EXPORT} --op rmsnorm --eps 1e-6");
    let near_zero = vector("a.weight", &[0.25, -0.25, 0.0, 0.5]);
    let folder = Folder::with(&[near_zero, vector("b.weight", &WEIGHT)]);
    assert_eq!(folder.advice(export), "--unit-offset=BOOL");
    folder.follow_advice(export, &[("BOOL", "true")]);
    assert_has(&folder.text("norms.rs"), &["1.25, 0.75, 1.0, 1.5,", "2.0, 0.5, 3.0, 1.25,"]);

    let folder = with_layer_norm();
    folder.write("config.json", r#"{"layernorm_zero_centered_gamma": true}"#);
    assert_eq!(folder.advice(export), "--unit-offset=true");
}

#[test]
fn the_advice_spares_told_layers_and_keeps_a_name_as_text() {
    let names = ["it's $(touch made) `touch made`", "-a:b,c=d", "line\nbreak\u{202e}", "é\\!", ""];
    for name in names.into_iter().chain(["model.layers.0.mlp.1.input_layernorm"]) {
        let weight = if name.is_empty() { "weight".into() } else { format!("{name}.weight") };
        let told = vector("model.layers.0.input_layernorm.weight", &WEIGHT);
        let folder = Folder::with(&[vector(&weight, &WEIGHT), told]);
        folder.write("config.json", r#"{"model_type": "llama", "rms_norm_eps": 0.25}"#);
        // At the top level, a tensor beside others is no layer unless it is asked for.
        let export = if name.is_empty() {
            format!("{EXPORT} --layer= --layer=model*")
        } else {
            EXPORT.into()
        };
        folder.follow_advice(&export, &[("KIND", "rmsnorm"), ("0.25", "0.5")]);
        assert_has(&folder.text("norms.rs"), &["(&WEIGHT, 0.25)", "(&WEIGHT, 0.5)"]);
        assert!(!folder.path("made").exists());
    }
}

#[test]
fn the_state_dicts_of_the_curves_need_no_flag() {
    for (parts, kind) in [
        (&["alpha", "weight", "bias"][..], "dyt"),
        (&["alpha", "gamma", "beta"], "dyt"),
        (&["alpha", "weight"], "dyt"),
        (&["alpha", "shift", "weight", "bias"], "derf"),
        (&["beta", "weight", "bias"], "dyisru"),
        (&["log_beta_ratio", "weight", "bias"], "dyisru"),
        (&["log_beta", "gamma", "beta"], "dyisru"),
    ] {
        for prefix in ["", "0.", "blocks.0.norm1."] {
            let is_scalar = |part: &str| part == parts[0] || part == "shift";
            let tensor = |&part: &&str| {
                vector(&format!("{prefix}{part}"), if is_scalar(part) { &[0.5] } else { &BIAS })
            };
            let folder = Folder::with(&parts.iter().map(tensor).collect::<Vec<_>>());
            assert_eq!(folder.listed("model", &["kind", "assumed"]), json!([[kind, false]]));
            assert_eq!(folder.ok(EXPORT).stderr, "");
        }
    }
}

#[test]
fn beta_follows_from_the_logarithm_that_the_modules_learn() {
    let log = |name| vector(name, &[2.0_f32.ln()]);
    let square = |name| shaped(name, &[2, 2], &WEIGHT);
    for (tensors, built) in [
        (vec![log("a.log_beta_ratio"), vector("a.weight", &WEIGHT)], "new(&WEIGHT, 8.0)"),
        (vec![log("a.log_beta_ratio"), square("a.weight"), square("a.bias")], "new(&WEIGHT, 8.0)"),
        (vec![log("norm.log_beta_ratio"), square("norm.weight")], "new(&WEIGHT, 8.0)"),
        (vec![log("blocks.0.a.log_beta_ratio")], "unweighted(3, 6.0)"),
        (vec![log("a/log_beta"), vector("a/gamma", &WEIGHT)], "new(&WEIGHT, 2.0)"),
    ] {
        let folder = Folder::with(&tensors);
        assert_eq!(folder.ok(&format!("{EXPORT} --channels 3")).stderr, "");
        assert_has(&folder.text("norms.rs"), &[&format!("DyIsru::{built}")]);
    }
}

#[test]
fn a_lone_scalar_is_not_taken_for_a_curve() {
    let folder = Folder::with(&[vector("swish.beta", &[1.0])]);
    assert_eq!(folder.advice(&format!("{EXPORT} --channels 4")), "--op=dyisru");
}
