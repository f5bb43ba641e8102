//! A trained model or a recording of one: its tensors, its config, and the layers that they describe.

mod architectures;
mod config;
mod folder;
mod formula;
mod layer;
mod load;
mod overrides;
mod reading;
mod recording;
mod rules;
mod select;
mod shards;

pub use formula::Formula;
pub use layer::Stored;
pub use load::Loaded;
pub use overrides::{Overrides, SET_HELP, SET_VALUE, Setting};
pub use reading::Kind;
pub use recording::Recording;
pub use select::{matches, numbers_as_wildcards};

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
    pub tensors: BTreeMap<String, Tensor>,
    /// Empty for a recording.
    config: Config,
    architecture: Option<Architecture>,
    recording: Option<Recording>,
    overrides: Overrides,
}

impl Checkpoint {
    /// Takes a safetensors file, an index of shards, or the folder of either. Reads only headers.
    pub fn open(model: &Path, overrides: &Overrides) -> Result<Self> {
        let path = folder::locate(model)?;
        let header = shards::read(&path)?;
        let recording = Recording::of(&path, &header)?;
        let config = if recording.is_some() { Config::default() } else { Config::beside(&path)? };
        let architecture = Architecture::of(&config.root);
        let (tensors, overrides) = (header.tensors, overrides.clone());
        let checkpoint = Self { path, tensors, config, architecture, recording, overrides };
        // A slip in a pattern would leave its layers as they were.
        checkpoint.overrides.patterns().try_for_each(|it| checkpoint.fitting(it).map(drop))?;
        Ok(checkpoint)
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
