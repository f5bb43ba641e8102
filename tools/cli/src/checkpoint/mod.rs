//! A trained model or a recording of one: its tensors, its config, and the layers that they describe.

mod architectures;
mod config;
mod folder;
mod layer;
mod load;
mod overrides;
mod reading;
mod recording;
mod rules;
mod select;
mod shards;

pub use layer::Stored;
pub use load::Loaded;
pub use overrides::{Overrides, SET_HELP, SET_VALUE, Setting};
pub use reading::Kind;
pub use recording::Recording;
pub use select::unknown_kinds;

use crate::files::Tensor;
use anyhow::Result;
use architectures::Architecture;
use config::Config;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Every scalar that some kind of layer has.
pub const SCALARS: [&str; 5] = ["eps", "alpha", "beta", "shift", "gain"];

pub struct Checkpoint {
    /// The safetensors file, or the index of the shards.
    pub path: PathBuf,
    tensors: BTreeMap<String, Tensor>,
    /// Empty for a recording.
    config: Config,
    architecture: Option<Architecture>,
    recording: Option<Recording>,
}

impl Checkpoint {
    /// Takes a safetensors file, an index of shards, or the folder of either. Reads only headers.
    pub fn open(model: &Path) -> Result<Self> {
        let path = folder::locate(model)?;
        let header = shards::read(&path)?;
        let recording = Recording::of(&path, &header)?;
        let config = if recording.is_some() { Config::default() } else { Config::beside(&path)? };
        let architecture = Architecture::of(&config.root);
        Ok(Self { path, tensors: header.tensors, config, architecture, recording })
    }

    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    /// Every file that it was read from.
    pub fn files(&self) -> BTreeSet<&Path> {
        let shards = self.tensors.values().map(|tensor| &*tensor.path);
        shards.chain([&*self.path, &self.config.path]).collect()
    }
}
