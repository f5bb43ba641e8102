//! Checkpoints that the table of architectures does not cover.

use crate::support::*;
use serde_json::json;

const LAYER_NORM: &str = "--op layernorm --eps 0.25";

fn biased(name: &str) -> Vec<Tensor> {
    vec![vector(&format!("{name}.weight"), &WEIGHT), vector(&format!("{name}.bias"), &BIAS)]
}

fn with_config(tensors: &[Vec<Tensor>]) -> Folder {
    let folder = Folder::with(&tensors.concat());
    folder.write("config.json", r#"{"model_type": "new", "layer_norm_eps": 0.25}"#);
    folder
}

#[test]
fn rms_inside_another_word_tells_nothing() {
    let folder =
        with_config(&[biased("norms_1.0"), biased("pre_rmsnorm"), biased("transforms_norm")]);
    assert_eq!(
        folder.listed("model", &["kind"]),
        json!([["layernorm"], ["rmsnorm"], ["layernorm"]])
    );
}

#[test]
fn keras_names_and_layers_with_children_are_found() {
    let folder = with_config(&[
        vec![
            vector("a/layer_normalization/gamma:0", &WEIGHT),
            vector("a/layer_normalization/beta:0", &BIAS),
        ],
        vec![vector("b/rms_normalization/scale", &WEIGHT)],
        vec![vector("layer/gamma", &WEIGHT), vector("layer/beta", &BIAS)],
        biased("qat.norm"),
        vec![vector("qat.norm.activation_post_process.scale", &[0.1])],
    ]);
    let right = json!([
        ["a/layer_normalization", "layernorm", true],
        ["b/rms_normalization", "rmsnorm", false],
        ["layer", null, true],
        ["qat.norm", "layernorm", true],
    ]);
    assert_eq!(folder.listed("model", &["name", "kind", "bias"]), right);
}

#[test]
fn whatever_is_left_out_is_named() {
    let folder = with_config(&[
        biased("norm"),
        biased("bn"),
        vec![vector("bn.running_mean", &BIAS), vector("encode_positions.alpha", &[1.0])],
        vec![vector("odd_norm.g", &WEIGHT), vector("wide_norm.weight", &vec![1.0; 65_537])],
    ]);
    for line in ["inspect model", &format!("export model -o norms.rs {LAYER_NORM}")] {
        assert_has(
            &folder.ok(line).stderr,
            &["`bn`", "BatchNorm", "`encode_positions`", "`odd_norm`", "`wide_norm`"],
        );
    }
    assert_eq!(folder.text("norms.rs").matches("pub static").count(), 1);
    assert_eq!(
        folder.listed("model", &["name", "kind"]),
        json!([["norm", "layernorm"], ["wide_norm", null]])
    );
    let notes = folder.ok(&format!("export model -o norms.rs --layer *norm {LAYER_NORM}")).stderr;
    assert!(notes.contains("`odd_norm`") && !notes.contains("`bn`"));
    for layer in ["bn", "odd_norm", "wide_norm"] {
        folder.fails(&format!("export model -o norms.rs --layer {layer}"), &[layer, "unsupported"]);
    }
}

#[test]
fn a_norm_of_unusual_names_or_shapes_is_named_as_left_out() {
    let column = |name| shaped(name, &[1, 4, 1], &WEIGHT);
    let folder = Folder::with(&[
        vector("norm.alpha", &[0.5]),
        column("net.2.gamma"),
        column("net.2.beta"),
        vector("sublayer.0.a_2", &WEIGHT),
        vector("sublayer.0.b_2", &BIAS),
        column("to_out.1.g"),
        vector("each_channel_norm.alpha", &WEIGHT),
        vector("each_channel_norm.weight", &WEIGHT),
        shaped("dense.weight", &[2, 2], &WEIGHT),
        vector("dense.bias", &[0.0; 2]),
        vector("rotary.inv_freq", &WEIGHT),
        vector("ls1.gamma", &WEIGHT),
    ]);
    for line in ["inspect model", "export model -o norms.rs --channels 4"] {
        let notes = folder.ok(line).stderr;
        let named: Vec<_> = notes.split('`').skip(1).step_by(2).collect();
        assert_eq!(named, ["each_channel_norm", "net.2", "sublayer.0", "to_out.1"]);
    }
    folder.ok(&format!("export model -o norms.rs --layer net.2 {LAYER_NORM}"));
    assert_has(&folder.text("norms.rs"), &["with_bias"]);
}

#[test]
fn no_tensor_of_a_layer_is_dropped() {
    for (read, dropped, values) in [
        (&["scale"][..], "shift", &BIAS[..]),
        (&["scale"], "offset", &BIAS),
        (&["bias"], "weight_orig", &WEIGHT),
        (&["bias"], "parametrizations.weight.original", &WEIGHT),
        (&["weight", "alpha"], "gain", &[2.0]),
    ] {
        let len = |part| if part == "alpha" { 1 } else { 4 };
        let tensor = |part: &str, values| vector(&format!("model.norm.{part}"), values);
        let mut tensors: Vec<_> = read.iter().map(|&it| tensor(it, &WEIGHT[..len(it)])).collect();
        tensors.push(tensor(dropped, values));
        let folder = Folder::with(&tensors);
        for config in ["{}", r#"{"model_type": "llama"}"#] {
            folder.write("config.json", config);
            for flags in ["", &format!("--layer model.norm {LAYER_NORM}")] {
                folder
                    .fails(&format!("export model -o norms.rs {flags}"), &["unsupported", dropped]);
            }
        }
    }
}

#[test]
fn following_the_advice_spoils_no_other_layer() {
    let folder = Folder::with(
        &[
            biased("visual.0.norm1"),
            biased("visual.1.norm1"),
            vec![vector("text.norm.weight", &WEIGHT)],
        ]
        .concat(),
    );
    folder.write("config.json", r#"{"text_config": {"rms_norm_eps": 0.25}, "vision_config": {}}"#);
    let advice = "--set='text.norm:op=rmsnorm,eps=0.25,unit-offset=false' \
        --set='visual.*.norm1:op=KIND,eps=EPS,unit-offset=false'";
    folder.fails("export model -o norms.rs", &[advice]);
    assert_has(&folder.ok("inspect model").stderr, &[advice]);

    let set = "--set text.norm:op=rmsnorm,eps=0.25 \
        --set visual.*.norm1:op=layernorm,eps=0.5 --set visual.1.norm1:eps=2";
    folder.ok(&format!("export model -o norms.rs {set}"));
    assert_has(
        &folder.text("norms.rs"),
        &[
            "RmsNorm::new(&WEIGHT, 0.25)",
            "LayerNorm::new(&WEIGHT, 0.5)",
            "LayerNorm::new(&WEIGHT, 2.0)",
        ],
    );
    let right = json!([["rmsnorm", {"eps": 0.25}], ["layernorm", {"eps": 0.5}], ["layernorm", {"eps": 2.0}]]);
    assert_eq!(folder.listed(&format!("model {set}"), &["kind", "parameters"]), right);

    folder.fails("inspect model --set visual.0.norm:eps=1", &["did you mean `visual.0.norm1`"]);
    for (set, cause) in [
        ("a", "write it as"),
        ("a:op=b", "none of rmsnorm"),
        ("a:esp=1", "`esp`"),
        ("a:eps=x", "a number"),
    ] {
        folder.wrong_flags(&format!("inspect model --set {set}"), cause);
    }
}

#[test]
fn no_layer_of_the_exported_test_model_is_left_out() {
    let flags =
        "--set rms_norm:op=rmsnorm --set ln_1:op=layernorm --set dit*:op=dyt --set 0*:op=dyt";
    let export = "export every-kind.safetensors --channels 4 --eps 0.125 -o norms.h";
    let notes = Folder::new().ok(&format!("{export} {flags}")).stderr;
    assert!(!notes.contains("left out"), "{notes}");
}
