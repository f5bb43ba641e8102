//! Checkpoints that only the table of architectures reads rightly.

use crate::support::{Folder, assert_has, shaped, vector};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

/// With the files of `tests/checkpoints/NAME`.
fn saved(name: &str) -> Folder {
    let folder = Folder::new();
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/checkpoints").join(name);
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = format!("m/{}", entry.file_name().display());
        folder.write(&name, fs::read(entry.path()).unwrap());
    }
    folder
}

/// With weights of this shape for one layer.
fn made(config: &Value, layer: &str, shape: &[usize]) -> Folder {
    let (folder, ones) = (Folder::new(), vec![1.0; shape.iter().product()]);
    let tensors = [shaped(&format!("{layer}.weight"), shape, &ones), vector("head.bias", &[0.0])];
    folder.write("m/model.safetensors", crate::support::safetensors(&tensors));
    folder.write("m/config.json", config.to_string());
    folder
}

fn layers(folder: &Folder) -> Vec<Value> {
    let listing: Value =
        serde_json::from_str(&folder.ok("inspect m --json --without-gate").stdout).unwrap();
    listing["layers"].as_array().unwrap().clone()
}

/// The kind, the eps, the offset and the groups, if the table tells them.
fn reading(layer: &Value) -> Value {
    assert_eq!(layer["assumed"], false, "{layer}");
    json!([layer["kind"], layer["parameters"]["eps"], layer["unit_offset"], layer["groups"]])
}

#[track_caller]
fn read(config: Value, layer: &str, shape: &[usize]) -> Value {
    reading(&layers(&made(&config, layer, shape))[0])
}

/// Checks the readings, and that each layer gives the real module's results.
#[track_caller]
fn check(name: &str, expected: Value) {
    let folder = saved(name);
    let layers = layers(&folder);
    assert_eq!(Value::from_iter(layers.iter().map(reading)), expected);
    for layer in &layers {
        let (name, channels) = (layer["name"].as_str().unwrap(), layer["channels"].as_u64());
        let [x, y] = ["input", "output"].map(|part| {
            folder.tensor("m/recorded.safetensors", &format!("{name}.{part}"), f32::from_le_bytes)
        });
        let channels = channels.unwrap() as usize;
        folder.write_array("x.npy", &[1, x.len() / channels, channels], &x);
        folder.ok(&format!("run --weights m --layer {name} --input x.npy --output y.npy"));
        for (found, real) in folder.array::<f32>("y.npy").1.iter().zip(y) {
            assert!((found - real).abs() <= 1e-4 * (1.0 + real.abs()), "{name}: {found}, {real}");
        }
    }
    folder.ok("export m --samples m/recorded.safetensors -o norms.rs");
}

#[test]
fn the_kind_does_not_come_from_the_name() {
    let layer_norm = json!(["layernorm", 1e-5, false, 1]);
    check("vits", json!([layer_norm, layer_norm]));
    check("cohere", json!([layer_norm]));
    check("qwen2_vl", json!([["rmsnorm", 1e-5, false, 1], ["layernorm", 1e-6, false, 1]]));
    check("wav2vec2", json!([["groupnorm", 1e-5, false, 512], layer_norm]));
}

#[test]
fn weights_stored_less_one() {
    check("qwen3_5_text", json!([["rmsnorm", 1e-6, true, 1]]));
    check("nemotron", json!([["layernorm", 1e-5, true, 1]]));
    check("t5gemma", json!([["rmsnorm", 1e-6, true, 1]]));
}

#[test]
fn two_conventions_in_one_model() {
    let config = json!({"model_type": "qwen3_5_text"});
    assert_eq!(read(config.clone(), "model.layers.0.input_layernorm", &[8])[2], true);
    assert_eq!(read(config, "model.layers.0.linear_attn.norm", &[8])[2], false);
}

#[test]
fn what_is_no_norm_is_not_listed() {
    assert_eq!(layers(&saved("mobilebert")), [] as [Value; 0]);
    let speech = layers(&saved("speecht5"));
    assert_eq!(speech.len(), 6);
    assert!(speech.iter().all(|layer| reading(layer)[0] == "layernorm"));
}

#[test]
fn a_dense_layer_is_not_taken_for_its_neighbour() {
    let (config, norm) = (json!({"model_type": "git"}), "visual_projection.visual_projection.1");
    assert_eq!(read(config.clone(), norm, &[8])[0], "layernorm");
    for dense in [norm, "visual_projection.visual_projection.0"] {
        assert_eq!(layers(&made(&config, dense, &[8, 4])), [] as [Value; 0]);
    }
}

#[test]
fn eps_follows_the_config_where_the_model_does() {
    check("convnext", json!([["layernorm", 1e-6, false, 1], ["layernorm", 1e-12, false, 1]]));
    check("distilbert", json!([["layernorm", 1e-12, false, 1]]));
    let eps = |config| read(config, "model.norm", &[8])[1].clone();
    assert_eq!(eps(json!({"model_type": "llama"})), 1e-6);
    assert_eq!(eps(json!({"model_type": "llama", "rms_norm_eps": "1e-3"})), 1e-3);
    // Published Qwen2-VL configs are flat.
    assert_eq!(eps(json!({"model_type": "qwen2_vl", "rms_norm_eps": 1e-3})), 1e-3);
}

#[test]
fn bad_values_name_their_key() {
    let tower = json!({"model_type": "llava", "text_config": {"rms_norm_eps": -1}});
    made(&tower, "language_model.model.norm", &[8])
        .fails("inspect m", &["config.json", "`text_config.rms_norm_eps` is -1"]);
    made(&json!({"model_type": "zamba2", "mamba_ngroups": 0}), "model.layers.0.mamba.norm", &[8])
        .fails("inspect m", &["config.json", "`mamba_ngroups` is 0"]);
}

#[test]
fn weights_for_each_head() {
    let config = json!({"model_type": "chameleon", "num_attention_heads": 2, "hidden_size": 4});
    let layer = "model.layers.0.self_attn.q_norm";
    let folder = made(&config, layer, &[2, 2]);
    assert_eq!(reading(&layers(&folder)[0]), json!(["layernorm", 1e-5, false, 2]));
    folder.write_array("x.npy", &[4], &[10.0, 30.0, 900.0, 100.0]);
    folder.ok(&format!("run --weights m --layer {layer} --input x.npy --output y.npy"));
    let y = folder.array::<f32>("y.npy").1;
    assert!(y.iter().zip([-1.0, 1.0, 1.0, -1.0]).all(|(y, real)| (y - real).abs() < 1e-5));
}

#[test]
fn groups_within_a_row() {
    let (config, layer) =
        (json!({"model_type": "zamba2", "mamba_ngroups": 4}), "model.layers.7.mamba.norm");
    assert_eq!(read(config, layer, &[8]), json!(["rmsnorm", 1e-5, false, 4]));
}

#[test]
fn a_gated_norm_is_unsupported_unless_the_caller_applies_the_gate() {
    for (config, layer) in [
        (json!({"model_type": "mamba2", "n_groups": 1}), "backbone.layers.0.mixer.norm"),
        (json!({"model_type": "qwen3_next"}), "model.layers.0.linear_attn.norm"),
        (json!({"model_type": "kimi_linear"}), "model.layers.0.self_attn.o_norm"),
    ] {
        let folder = made(&config, layer, &[4]);
        assert_has(folder.layers("m")[0]["unsupported"].as_str().unwrap(), &["gate"]);
        for line in [
            "export m -o norms.rs".into(),
            format!("export m -o norms.rs --layer {layer} --op rmsnorm --eps 1e-5"),
            format!("run --weights m --layer {layer} --input clean.npy --output y.npy"),
            format!("fit m --layer {layer} --samples clean.npy"),
        ] {
            folder.fails(&line, &[layer, "unsupported", "--without-gate"]);
            folder.ok(&format!("{line} --without-gate"));
        }
        folder.ok("export m -o norms.rs --set *norm:without-gate");
    }
}

#[test]
fn a_model_with_its_own_code_is_not_taken_for_transformers() {
    let (code, export) = (json!({"AutoModel": "own.Model"}), "export m -o norms.rs");
    for (config, layer, key) in [
        (json!({"model_type": "gemma", "auto_map": code}), "model.norm", "`auto_map`"),
        (
            json!({"model_type": "llava", "text_config": {"model_type": "gemma", "auto_map": code}}),
            "language_model.model.norm",
            "`text_config.auto_map`",
        ),
        (
            json!({"model_type": "llava", "auto_map": code, "text_config": {"model_type": "gemma"}}),
            "language_model.model.norm",
            "`auto_map`",
        ),
        (json!({"model_type": "gemma", "llm": {"auto_map": code}}), "model.norm", "`llm`"),
        (
            json!({"model_type": "gemma", "configuration_files": ["config.4.0.0.json"]}),
            "model.norm",
            "`configuration_files`",
        ),
    ] {
        let folder = made(&config, layer, &[8]);
        assert_eq!(layers(&folder)[0]["assumed"], true);
        folder.fails(export, &[key]);
        assert_eq!(folder.advice(export), "--op=rmsnorm --eps=1e-6 --unit-offset=true");
    }
    let tokenizer = json!({"model_type": "gemma", "auto_map": {"AutoTokenizer": ["own.Words"]}});
    assert_eq!(read(tokenizer, "model.norm", &[8])[2], true);
    let tower = json!({"model_type": "llava", "text_config": {"auto_map": code}});
    assert_eq!(read(tower, "vision_tower.vision_model.post_layernorm", &[8])[0], "layernorm");
}

#[test]
fn own_code_leaves_the_gate_and_the_groups_in_question() {
    let config = json!({"model_type": "mamba2", "n_groups": 2, "auto_map": {"AutoModel": "a.B"}});
    let folder = made(&config, "backbone.layers.0.mixer.norm", &[8]);
    let export = "export m -o norms.rs --op rmsnorm --eps 1e-5";
    folder.fails(export, &["--without-gate"]);
    assert_eq!(folder.advice(&format!("{export} --without-gate")), "--groups=2");
}

#[test]
fn a_layer_that_the_table_lacks_may_share_its_models_offset() {
    let folder = made(&json!({"model_type": "qwen3_5_text"}), "extra.pre_norm", &[8]);
    assert_eq!(folder.advice("export m -o norms.rs --op rmsnorm --eps 1e-6"), "--unit-offset=BOOL");
}

#[test]
fn options_choose_the_norm() {
    let layer = "wav2vec2.feature_extractor.conv_layers.0.layer_norm";
    let config = |norm| json!({"model_type": "wav2vec2", "feat_extract_norm": norm});
    assert_eq!(read(config("group"), layer, &[8]), json!(["groupnorm", 1e-5, false, 8]));
    assert_eq!(read(config("layer"), layer, &[8]), json!(["layernorm", 1e-5, false, 1]));
    let unseen = made(&config("other"), layer, &[8]);
    assert_eq!(layers(&unseen)[0]["assumed"], true);
    assert_has(&unseen.ok("inspect m").stderr, &["assumed", "feat_extract_norm"]);
}

#[test]
fn the_config_chooses_a_tower() {
    let config = |tower| json!({"model_type": "llava", "text_config": {"model_type": tower}});
    for layer in ["language_model.model.norm", "model.language_model.layers.3.input_layernorm"] {
        assert_eq!(read(config("gemma2"), layer, &[8]), json!(["rmsnorm", 1e-6, true, 1]));
        assert_eq!(read(config("cohere"), layer, &[8]), json!(["layernorm", 1e-5, false, 1]));
        assert_eq!(layers(&made(&config("other"), layer, &[8]))[0]["assumed"], true);
    }
    let vision = "vision_tower.vision_model.encoder.layers.0.layer_norm1";
    assert_eq!(read(config("gemma2"), vision, &[8]), json!(["layernorm", 1e-5, false, 1]));
}

#[test]
fn prefixes_and_older_names() {
    for layer in ["vit.encoder.layer.11.layernorm_before", "module.layers.11.layernorm_before"] {
        assert_eq!(read(json!({"model_type": "vit"}), layer, &[8])[1], 1e-12);
    }
    let stranger = made(&json!({"model_type": "llama"}), "model.adapter.norm", &[8]);
    assert_eq!(layers(&stranger)[0]["assumed"], true);
}

#[test]
fn norms_without_tensors_are_named() {
    let folder = made(&json!({"model_type": "olmo"}), "model.embed_tokens", &[8, 8]);
    assert_has(&folder.ok("inspect m").stderr, &["no tensors", "layers.*.input_layernorm"]);
}

#[test]
fn every_line_of_the_table_is_read() {
    let folder = made(&json!({}), "norm", &[8]);
    for line in include_str!("../../src/checkpoint/architectures/table.jsonl").lines() {
        let entry: Value = serde_json::from_str(line).unwrap();
        folder.write("m/config.json", json!({"model_type": entry["type"]}).to_string());
        folder.ok("inspect m --json");
    }
}

#[test]
fn a_recording_of_the_first_version_stays_readable() {
    let folder = Folder::new();
    let notes =
        folder.ok("export recording-v1.safetensors --in i16 --out i8 --positions 3 -o n.rs");
    assert_has(&notes.stderr, &["`gated`", "`batch`", "`unreached`"]);
    let names = "RMS LAYER BARE AXES HEADS GROUP INSTANCE DYT DYISRU DERF".split(' ');
    names.for_each(|name| assert_has(&folder.text("n.rs"), &[&format!("static {name}:")]));
}
