//! Which files of a folder are the model.

use crate::support::*;
use serde_json::{Value, json};

const SHARDS: [&str; 2] = ["model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"];

fn write_layer(folder: &Folder, file: &str, layer: &str) {
    folder.write(&format!("m/{file}"), safetensors(&[vector(&format!("{layer}.weight"), &WEIGHT)]));
}

fn write_index(folder: &Folder, file: &str, map: &Value) {
    folder.write(&format!("m/{file}"), json!({"metadata": {}, "weight_map": map}).to_string());
}

/// With the layers `a` and `b` in a shard each.
fn sharded() -> Folder {
    let folder = Folder::new();
    write_layer(&folder, SHARDS[0], "a");
    write_layer(&folder, SHARDS[1], "b");
    let map = json!({"a.weight": SHARDS[0], "b.weight": SHARDS[1]});
    write_index(&folder, "model.safetensors.index.json", &map);
    folder
}

fn remove(folder: &Folder, file: &str) {
    std::fs::remove_file(folder.path("m").join(file)).unwrap();
}

#[test]
fn the_whole_file_wins_over_an_old_index() {
    let folder = sharded();
    write_layer(&folder, "model.safetensors", "new");
    assert_eq!(folder.listed("m", &["name"]), json!([["new"]]));
    SHARDS.iter().for_each(|shard| remove(&folder, shard));
    assert_eq!(folder.listed("m", &["name"]), json!([["new"]]));
}

#[test]
fn the_config_may_name_the_weights() {
    let folder = sharded();
    write_layer(&folder, "other.safetensors", "named");
    let name = |name: Value| {
        folder.write("m/config.json", json!({"transformers_weights": name}).to_string());
    };
    name(json!("other.safetensors"));
    assert_eq!(folder.listed("m", &["name"]), json!([["named"]]));
    for (wrong, cause) in [(json!("../minilm"), "outside"), (json!(1), "no file's name")] {
        name(wrong);
        folder.fails("inspect m", &["config.json", cause]);
    }
}

#[test]
fn a_file_beside_the_model_is_not_taken_for_it() {
    let folder = Folder::new();
    write_layer(&folder, "consolidated.safetensors", "a");
    assert_eq!(folder.listed("m", &["name"]), json!([["a"]]));
    write_index(&folder, "consolidated.safetensors.index.json", &json!({}));
    folder.fails("inspect m", &["both whole and in shards"]);

    folder.write("m/pytorch_model-1.bin", b"PK\x03\x04 and the rest");
    write_index(&folder, "pytorch_model.bin.index.json", &json!({"a": "pytorch_model-1.bin"}));
    folder.fails("inspect m", &["pytorch_model-1.bin", "PyTorch pickle"]);
    folder.write("m/pytorch_model.bin", b"PK\x03\x04 and the rest");
    folder.fails("inspect m", &["pytorch_model.bin: ", "PyTorch pickle"]);
}

#[test]
fn a_part_of_the_shards_is_refused() {
    let folder = sharded();
    folder.fails(&format!("inspect m/{}", SHARDS[1]), &[SHARDS[1], "one shard of several"]);
    remove(&folder, SHARDS[1]);
    folder.fails("inspect m", &[SHARDS[1], "is missing"]);
    remove(&folder, "model.safetensors.index.json");
    folder.fails("export m -o norms.rs", &[SHARDS[0], "one shard of several"]);
    write_layer(&folder, SHARDS[1], "b");
    folder.fails("inspect m", &["model.safetensors.index.json"]);

    write_layer(&folder, "model-00001-of-00001.safetensors", "a");
    assert_eq!(folder.layers("m/model-00001-of-00001.safetensors").len(), 1);
}

#[test]
fn a_tensor_that_the_index_omits_still_counts() {
    let folder = sharded();
    let tensors = [vector("b.weight", &WEIGHT), vector("a.bias", &BIAS)];
    folder.write(&format!("m/{}", SHARDS[1]), safetensors(&tensors));
    assert_eq!(folder.listed("m", &["name", "bias"]), json!([["a", true], ["b", false]]));
}

#[test]
fn an_adapter_that_may_replace_norms_is_refused() {
    let folder = sharded();
    folder.write("m/adapter_config.json", "{}");
    write_layer(&folder, "adapter_model.safetensors", "base_model.model.q_proj.lora_A");
    assert_eq!(folder.layers("m").len(), 2);
    write_layer(&folder, "adapter_model.safetensors", "base_model.model.a");
    folder.fails("inspect m", &["adapter", "merge_and_unload"]);
    assert_eq!(folder.layers("m/model.safetensors.index.json").len(), 2);
}

#[test]
fn a_model_of_another_format_is_named_with_the_next_step() {
    for (file, start, name, step) in [
        ("model.onnx", &b"\x08\x08\x12\x07pytorch"[..], "an ONNX model", "converted from"),
        ("model.gguf", b"GGUF\x03\0\0\0\0\0", "a GGUF model", "converted from"),
        ("model.pte", b"\x1c\0\0\0ET12eh00", "ExecuTorch", "dynorm.torch.record"),
        ("model.weights.h5", b"\x89HDF\r\n\x1a\n\0\0", "HDF5", "model.weights"),
        ("MODEL.KERAS", b"PK\x03\x04\x14\0\0\0\0\0", "a Keras model", "model.weights"),
        ("saved_model.pb", b"\x08\x01\x12\xa5\x9c\x02\n\x8a\x01", "TensorFlow", "dynorm.litert"),
        ("flax_model.msgpack", b"\x83\xaaembeddings", "Flax", "safetensors.flax"),
        ("model.tflite", b"\x1c\0\0\0TFL3\x14\0", "LiteRT", "dynorm.litert"),
    ] {
        let folder = Folder::new();
        folder.write(&format!("m/{file}"), start);
        folder.fails(&format!("inspect m/{file}"), &[name, step]);
        folder.fails("export m -o norms.rs", &[file, name, step]);
    }
}
