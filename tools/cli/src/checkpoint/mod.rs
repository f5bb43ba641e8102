//! A trained model or a recording of one: its tensors, its config, and the layers that they describe.

mod architectures;
mod config;
mod contents;
mod facts;
mod folder;
mod formula;
mod guess;
mod identify;
mod layer;
mod load;
mod names;
mod overrides;
mod reading;
mod recording;
mod rules;
mod select;
mod shards;

pub use contents::Checkpoint;
pub use formula::{Formula, SCALARS};
pub use layer::Stored;
pub use load::Loaded;
pub use names::{matches, numbers_as_wildcards};
pub use overrides::{Overrides, SET_HELP, SET_VALUE, Setting};
pub use reading::Kind;
pub use recording::Recording;

use anyhow::Result;
use architectures::Architecture;
use config::Config;
use std::path::Path;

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
}
