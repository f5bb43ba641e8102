//! Recorded inputs of layers, and perhaps their outputs.

mod names;
mod rows;
mod verify;

pub use rows::{Chunk, Rows};
pub use verify::{gives_outputs, verify};

use crate::checkpoint::{Checkpoint, Formula, Recording, Stored};
use crate::console::suggest;
use crate::files::{self, Tensor, npy};
use anyhow::{Result, bail, ensure};
use rows::{Batch, batches_of, tensor_name};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A safetensors file with `<layer>.input` for each layer, or a NumPy array for one.
#[derive(Default)]
pub struct Samples {
    path: PathBuf,
    tensors: Option<BTreeMap<String, Tensor>>,
    /// The file's name for each layer that the checkpoint calls otherwise.
    renamed: BTreeMap<String, String>,
    recording: Option<Recording>,
    /// Whether the user named the file, and so expects every layer in it.
    required: bool,
}

impl Samples {
    /// The `given` file for this many layers. A recording is its own samples.
    pub fn open(
        given: Option<&Path>,
        checkpoint: &Checkpoint,
        layers: usize,
    ) -> Result<Option<Self>> {
        let Some(path) = given.or(checkpoint.is_recording().then_some(&checkpoint.path)) else {
            return Ok(None);
        };
        let mut samples = Self { path: path.into(), required: given.is_some(), ..Self::default() };
        if npy::is_array(path)? {
            ensure!(
                layers == 1,
                "{}: one array cannot serve {layers} layers; choose one with --layer, \
                 or give a safetensors file with `<layer>.input` for each",
                path.display()
            );
            return Ok(Some(samples));
        }
        let header = files::read_header(path)?;
        samples.recording = Recording::of(path, &header)?;
        let unsupported = samples.recording.iter().flat_map(|it| it.unsupported.keys());
        let recorded = header.tensors.keys().filter_map(|name| name.strip_suffix(".input"));
        let recorded = recorded.chain(unsupported.map(String::as_str)).collect();
        samples.renamed = names::pair(&checkpoint.layers()?, &recorded);
        samples.tensors = Some(header.tensors);
        Ok(Some(samples))
    }

    /// `None` only for a layer that its own recording has no samples of.
    pub fn of(&self, stored: &Stored<'_>, notes: &mut BTreeSet<String>) -> Result<Option<Rows>> {
        let (path, module, layer) = (self.path.display(), self.module(stored), &stored.name);
        let batches;
        match &self.tensors {
            None => batches = vec![Batch { input: npy::open_array(&self.path)?, output: None }],
            Some(tensors) => {
                if let Some((stored, recorded)) =
                    self.renamed.first_key_value().filter(|_| module != layer)
                {
                    notes.insert(format!("{path} has the layers under other names, such as `{recorded}` for `{stored}`"));
                }
                batches = batches_of(module, tensors)?;
                if batches.is_empty() && self.required {
                    let recording = self.recording.as_ref();
                    if let Some(reason) = recording.and_then(|it| it.unsupported.get(module)) {
                        bail!(
                            "{path}: it names `{module}` as unsupported: {reason}; choose the other layers with --layer"
                        );
                    }
                    let name = tensor_name(module, "input");
                    let inputs =
                        tensors.keys().map(String::as_str).filter(|name| name.ends_with("input"));
                    bail!("{path}: there is no tensor `{name}`{}", suggest(&name, inputs))
                }
            }
        }
        let rows = Rows::new(batches, layer)?;
        ensure!(
            rows.as_ref().is_none_or(|rows| rows.has_outputs() || names::is_sure(stored, module)),
            "{path}: `{module}` may be another layer than `{layer}`, and has no outputs to tell; \
             give the samples the checkpoint's names"
        );
        Ok(rows)
    }

    /// The samples that a plain checkpoint has beside the layer's weights.
    pub fn beside_weights(layer: &Stored<'_>) -> Result<Option<Rows>> {
        Rows::new(batches_of(&layer.name, &layer.checkpoint.tensors)?, &layer.name)
    }

    /// What the file says of the layer, if it is a recording.
    pub fn formula(&self, layer: &Stored<'_>) -> Formula {
        self.recording.as_ref().map(|it| it.formula(self.module(layer))).unwrap_or_default()
    }

    /// The file's name for the layer.
    fn module<'a>(&'a self, layer: &'a Stored<'_>) -> &'a String {
        self.renamed.get(&layer.name).unwrap_or(&layer.name)
    }
}
