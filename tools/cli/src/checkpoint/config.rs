//! The `config.json` beside a model, as Hugging Face's libraries write it.

use crate::files::{self, about};
use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use std::path::{Path, PathBuf};

pub const RMS_NORM_KEYS: [&str; 2] = ["rms_norm_eps", "rms_norm_epsilon"];
/// Some models with RMSNorm use these too.
pub const LAYER_NORM_KEYS: [&str; 3] =
    ["layer_norm_eps", "layer_norm_epsilon", "layernorm_epsilon"];
const OTHER_KEYS: [&str; 2] = ["norm_eps", "norm_epsilon"];
/// The models that store `w − 1`. Gemma 3n stores `w`.
const UNIT_OFFSET: [&str; 5] = ["gemma", "gemma2", "gemma3", "gemma3_text", "recurrent_gemma"];
/// How the options of Megatron, NeMo and LitGPT say the same.
const UNIT_OFFSET_WORDS: [&str; 3] = ["unit_offset", "zero_centered", "norm_1p"];

#[derive(Default)]
pub struct Config {
    pub path: PathBuf,
    /// Empty if there is no file.
    pub root: Map<String, Value>,
}

impl Config {
    pub fn beside(model: &Path) -> Result<Self> {
        let path = model.with_file_name("config.json");
        let present = path.symlink_metadata().is_ok();
        Ok(Self { root: if present { files::json::read(&path)? } else { Map::new() }, path })
    }

    /// A model of several towers has a section for each.
    pub fn section(&self, layer: &str) -> Section<'_> {
        let towers =
            [("vision", "vision_config"), ("visual", "vision_config"), ("audio", "audio_config")];
        let own = towers.iter().filter(|(word, _)| layer.contains(word)).map(|&(_, key)| key);
        let nested = own.chain(["text_config"]).find_map(|key| self.root.get(key)?.as_object());
        Section { path: &self.path, values: nested.unwrap_or(&self.root) }
    }
}

/// What the config says about one layer.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    path: &'a Path,
    values: &'a Map<String, Value>,
}

impl Section<'_> {
    pub fn first_of(self, keys: &[&'static str]) -> Option<&'static str> {
        keys.iter().copied().find(|&key| self.values.get(key).is_some_and(|value| !value.is_null()))
    }

    pub fn is_one_of(self, model_types: &[&str]) -> bool {
        self.values
            .get("model_type")
            .and_then(Value::as_str)
            .is_some_and(|own| model_types.contains(&own))
    }

    pub fn unit_offset(self) -> bool {
        let says_so = |(key, value): (&String, &Value)| {
            *value == true && UNIT_OFFSET_WORDS.iter().any(|word| key.contains(word))
        };
        self.is_one_of(&UNIT_OFFSET) || self.values.iter().any(says_so)
    }

    /// `preferred` decides where the config has an eps for each kind of norm.
    pub fn eps(self, preferred: &[&'static str]) -> Result<Option<f32>> {
        let keys = [preferred, &RMS_NORM_KEYS, &LAYER_NORM_KEYS, &OTHER_KEYS].concat();
        let Some(key) = self.first_of(&keys) else { return Ok(None) };
        about(self.path, || {
            let value = &self.values[key];
            // YAML reads `1e-5` as a string, and a config made from it keeps that.
            let eps = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
            let eps = eps.with_context(|| format!("`{key}` is {value}, not a number"))? as f32;
            ensure!(
                eps.is_finite() && eps >= 0.0,
                "`{key}` is {value}, but must be finite and not negative"
            );
            Ok(Some(eps))
        })
    }
}
