use crate::support::*;
use serde_json::{Value, json};

fn names(folder: &Folder, model: &str) -> Vec<String> {
    folder.layers(model).iter().map(|layer| layer["name"].as_str().unwrap().into()).collect()
}

#[test]
fn a_layer_is_listed_for_people_and_for_scripts() {
    let folder = Folder::new();
    folder.write("config.json", r#"{"layer_norm_eps": 1e-12}"#);
    let table = folder.ok("inspect minilm").stdout;
    let row: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(
        row.join(" "),
        "embeddings.LayerNorm layernorm 384 f32 weight, bias, eps 1e-12 a guess: layer_norm_eps, a bias"
    );
    let right = json!({
        "name": "embeddings.LayerNorm", "kind": "layernorm", "evidence": "layer_norm_eps, a bias",
        "channels": 384, "type": "f32", "weight": true, "bias": true, "unit_offset": false,
        "parameters": {"eps": 1e-12}, "groups": 1, "assumed": true, "unsupported": null, "weight_scale": 1.0,
    });
    assert_eq!(folder.layers("minilm")[0], right);
}

#[test]
fn the_kind_is_told_only_where_the_clues_agree() {
    for (layer, bias, config, kind) in [
        ("input_layernorm", false, r#"{"rms_norm_eps": 1e-6}"#, Some("rmsnorm")),
        ("input_layernorm", false, "{}", None),
        ("input_layernorm", true, r#"{"rms_norm_eps": 1e-6}"#, None),
        ("input_layernorm", false, r#"{"model_type": "cohere", "layer_norm_eps": 1e-5}"#, None),
        (
            "layer_norm",
            false,
            r#"{"model_type": "t5", "layer_norm_epsilon": 1e-6}"#,
            Some("rmsnorm"),
        ),
        ("h.0.ln_1", true, "{}", Some("layernorm")),
        ("rms_1", false, "{}", Some("rmsnorm")),
        ("norm1", true, "{}", None),
        ("norm1", true, r#"{"layer_norm_eps": 1e-6}"#, Some("layernorm")),
        ("group_norm", true, r#"{"layer_norm_eps": 1e-6}"#, None),
        ("prelu", false, r#"{"rms_norm_eps": 1e-6}"#, None),
    ] {
        let tensors =
            [vector(&format!("{layer}.weight"), &WEIGHT), vector(&format!("{layer}.bias"), &BIAS)];
        let folder = Folder::with(&tensors[..1 + usize::from(bias)]);
        folder.write("config.json", config);
        assert_eq!(folder.layers("model")[0]["kind"].as_str(), kind, "{layer} {config}");
        assert_eq!(folder.ok("inspect model").stderr.contains("--op=KIND"), kind.is_none());
        assert_eq!(folder.layers("model --op dyt")[0]["kind"], kind.unwrap_or("dyt"));
    }
}

#[test]
fn each_tower_has_its_own_config() {
    let folder = Folder::with(&[
        vector("language_model.norm.weight", &WEIGHT),
        vector("vision_tower.norm.weight", &WEIGHT),
        vector("vision_tower.norm.bias", &BIAS),
    ]);
    let config = json!({
        "model_type": "gemma3",
        "text_config": {"model_type": "gemma3_text", "rms_norm_eps": 0.25},
        "vision_config": {"model_type": "siglip_vision_model", "layer_norm_eps": 0.5},
    });
    folder.write("config.json", config.to_string());
    let found = folder
        .layers("model")
        .into_iter()
        .map(|l| json!([l["kind"], l["parameters"]["eps"], l["unit_offset"]]));
    assert_eq!(
        found.collect::<Value>(),
        json!([["rmsnorm", 0.25, true], ["layernorm", 0.5, false]])
    );
}

#[test]
fn only_norms_are_listed_in_natural_order() {
    let folder = Folder::with(&[
        vector("blocks.10.norm.weight", &WEIGHT),
        vector("blocks.2.norm.alpha", &[0.5]),
        vector("blocks.2.gamma", &WEIGHT),
        vector("blocks.2.ls1.gamma", &WEIGHT),
        vector("bn.weight", &WEIGHT),
        vector("bn.running_mean", &BIAS),
        shaped("head.weight", &[1, 4], &WEIGHT),
        vector("head.bias", &[0.0]),
        vector("lora.alpha", &[8.0]),
        shaped("lora.down.weight", &[2, 2], &WEIGHT),
    ]);
    assert_eq!(names(&folder, "model"), ["blocks.2.norm", "blocks.10.norm"]);
}

#[test]
fn shards_are_read_through_their_index() {
    let folder = Folder::new();
    folder.write("hub/a.safetensors", safetensors(&[vector("norm.weight", &WEIGHT)]));
    folder.write(
        "hub/b.safetensors",
        safetensors(&[vector("norm.bias", &BIAS), vector("rms.weight", &BIAS)]),
    );
    folder.fails("inspect hub", &["hub", "name one"]);

    let index = |bias: &str| {
        let map = json!({"norm.weight": "a.safetensors", "norm.bias": bias, "rms.weight": "b.safetensors"});
        folder.write(
            "hub/model.safetensors.index.json",
            json!({"metadata": {}, "weight_map": map}).to_string(),
        );
    };
    index("b.safetensors");
    for model in ["hub", "hub/model.safetensors.index.json"] {
        assert_eq!(names(&folder, model), ["norm", "rms"]);
    }
    folder.ok("export hub --layer norm --op layernorm --eps 1e-5 -o norms.rs");
    assert_has(&folder.text("norms.rs"), &["1.0, -0.5, 2.0, 0.25,", "0.5, 0.0, -1.0, 0.125,"]);

    for (shard, cause) in
        [("a.safetensors", "`norm.bias` is not in"), ("gone", "gone"), ("../minilm", "outside")]
    {
        index(shard);
        folder.fails("inspect hub", &["index.json", cause]);
    }
}

#[cfg(unix)]
#[test]
fn a_cache_folder_leads_to_its_snapshot() {
    let (folder, cache) = (Folder::new(), "models--org--name");
    folder.write(&format!("{cache}/blobs/1"), safetensors(&[vector("norm.weight", &WEIGHT)]));
    let snapshot = |revision: &str, eps: f32| {
        folder.write(
            &format!("{cache}/snapshots/{revision}/config.json"),
            json!({"rms_norm_eps": eps}).to_string(),
        );
        let link = folder.path(&format!("{cache}/snapshots/{revision}/model.safetensors"));
        std::os::unix::fs::symlink("../../blobs/1", link).unwrap();
    };
    let eps = || folder.layers(cache)[0]["parameters"]["eps"].clone();
    snapshot("old", 0.5);
    assert_eq!(eps(), 0.5);
    snapshot("new", 0.25);
    folder.fails(&format!("inspect {cache}"), &[cache, "2 snapshots"]);
    folder.write(&format!("{cache}/refs/main"), "new\r\n");
    assert_eq!(eps(), 0.25);
    folder.write(&format!("{cache}/refs/main"), "../..");
    folder.fails(&format!("inspect {cache}"), &[cache, "not in snapshots"]);
}

#[test]
fn a_config_may_be_as_python_and_windows_save_it() {
    let folder = Folder::with(&[vector("norm.weight", &WEIGHT)]);
    let text =
        "{\r\n\"note\": \"é \\\" NaN\", \"limit\": [-Infinity, NaN], \"rms_norm_eps\": 2.5E-01}";
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let quoted = r#"{"rms_norm_eps": "25e-2"}"#;
    for config in [
        text.into(),
        marked.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        quoted.into(),
    ] {
        folder.write("config.json", config);
        assert_eq!(folder.layers("model")[0]["parameters"]["eps"], 0.25);
    }
    for (config, cause) in [
        (r#"{"rms_norm_eps": NaN}"#, "finite"),
        (r#"{"rms_norm_eps": true}"#, "number"),
        ("{", "truncated"),
        ("// eps\n{}", "comments"),
    ] {
        folder.write("config.json", config);
        folder.fails("inspect model", &["config.json", cause]);
    }
}

/// The limit is on address space, so mapping the file would not pass either.
#[cfg(target_os = "linux")]
#[test]
fn a_5_gb_checkpoint_needs_under_100_mb() {
    let folder = Folder::new();
    let mut header = serde_json::Map::new();
    let mut end = 0_u64;
    for (layer, (part, shape)) in (0..80).flat_map(|layer| {
        [("mlp", [8192, 4096]), ("rms_norm", [1, 4096])].map(|part| (layer, part))
    }) {
        let start = end;
        end += 2 * shape[0] * shape[1];
        header.insert(
            format!("layers.{layer}.{part}.weight"),
            json!({"dtype": "BF16", "shape": shape, "data_offsets": [start, end]}),
        );
    }
    assert!(end > 5 << 30);
    let header = Value::from(header).to_string();
    folder.write("sparse", [&(header.len() as u64).to_le_bytes(), header.as_bytes()].concat());
    let file = std::fs::File::options().write(true).open(folder.path("sparse")).unwrap();
    file.set_len(8 + header.len() as u64 + end).unwrap();

    let script = r#"ulimit -v 97000 && "$0" inspect sparse && "$0" export sparse --op rmsnorm --eps 1e-5 --unit-offset -o norms.h --in i16:1:0 --out i8:1:0"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_dynorm")]).current_dir(folder.path(""));
    assert_has(
        &String::from_utf8(shell.output().unwrap().stdout).unwrap(),
        &["layers.79.rms_norm", "80 layers"],
    );
}
