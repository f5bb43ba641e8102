//! What `dynorm.torch.record` says of the layers in its file.

use super::formula::{Formula, SCALARS};
use crate::files::{Header, about};
use crate::norm::Op;
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde::de::{Deserialize, Deserializer, Error};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

const VERSION: u64 = 1;
const DAMAGED: &str = "the recording's description is damaged";

#[derive(serde::Deserialize)]
pub struct Recording {
    pub(super) layers: BTreeMap<String, Recorded>,
    /// With the reason for each.
    #[serde(default)]
    pub unsupported: BTreeMap<String, String>,
}

#[derive(serde::Deserialize)]
pub(super) struct Recorded {
    #[serde(deserialize_with = "op")]
    pub kind: Op,
    pub channels: usize,
    pub groups: Option<usize>,
    eps: Option<f32>,
    alpha: Option<f32>,
    beta: Option<f32>,
    shift: Option<f32>,
    gain: Option<f32>,
}

fn op<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Op, D::Error> {
    let kind = String::deserialize(deserializer)?;
    Op::from_str(&kind, false).map_err(|_| Error::custom(format!("the kind `{kind}` is unknown")))
}

impl Recorded {
    pub fn scalars(&self) -> BTreeMap<&'static str, f32> {
        let Self { eps, alpha, beta, shift, gain, .. } = *self;
        let values = SCALARS.into_iter().zip([eps, alpha, beta, shift, gain]);
        values.filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

impl Recording {
    /// What it says of a module. Its weights are the effective ones, so it does not tell the offset.
    pub fn formula(&self, module: &str) -> Formula {
        self.layers.get(module).map_or_else(Formula::default, |layer| Formula {
            op: Some(layer.kind),
            eps: layer.eps,
            unit_offset: None,
            groups: layer.groups.or(Some(1)),
        })
    }

    /// `None` for any other safetensors file.
    pub fn of(path: &Path, header: &Header) -> Result<Option<Self>> {
        let Some(text) = &header.description else { return Ok(None) };
        about(path, || {
            let description: Value = serde_json::from_str(text).context(DAMAGED)?;
            let version =
                description.get("version").context("it has no version").context(DAMAGED)?;
            ensure!(
                *version == VERSION,
                "the recording has version {version}, and this dynorm reads version {VERSION}; update the command"
            );
            let recording = Self::deserialize(description).context(DAMAGED)?;
            for (name, layer) in &recording.layers {
                let (scalars, needed) = (layer.scalars(), layer.kind.parameters());
                let lacking = needed.iter().find(|scalar| !scalars.contains_key(*scalar));
                ensure!(lacking.is_none(), "{DAMAGED}: `{name}` has no {}", lacking.unwrap_or(&""));
            }
            Ok(Some(recording))
        })
    }
}
