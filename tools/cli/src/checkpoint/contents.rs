//! What a checkpoint's files hold.

use super::architectures::Architecture;
use super::config::Config;
use super::overrides::Overrides;
use super::recording::Recording;
use crate::files::Tensor;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub struct Checkpoint {
    /// The safetensors file, or the index of the shards.
    pub path: PathBuf,
    pub tensors: BTreeMap<String, Tensor>,
    /// Empty for a recording.
    pub(super) config: Config,
    pub(super) architecture: Option<Architecture>,
    pub(super) recording: Option<Recording>,
    pub(super) overrides: Overrides,
}

impl Checkpoint {
    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    /// Every file that it was read from.
    pub fn files(&self) -> BTreeSet<&Path> {
        let shards = self.tensors.values().map(|tensor| &*tensor.path);
        shards.chain([&*self.path, &self.config.path]).collect()
    }
}
