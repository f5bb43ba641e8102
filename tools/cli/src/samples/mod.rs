//! Recorded inputs of layers, and perhaps their outputs.

mod names;
mod verify;

pub use verify::verify;

use crate::checkpoint::{Checkpoint, Recording, Stored};
use crate::console::suggest;
use crate::files::{self, Array, Tensor, npy};
use crate::memory;
use crate::norm::Norm;
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A safetensors file with `<layer>.input` for each layer, or a NumPy array for one.
#[derive(Default)]
pub struct Samples {
    path: PathBuf,
    tensors: Option<BTreeMap<String, Tensor>>,
    /// The file's name for each layer that the checkpoint calls otherwise.
    renamed: BTreeMap<String, String>,
    /// The layers that a recording has no samples of, and why.
    unsupported: BTreeMap<String, String>,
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
        samples.unsupported =
            Recording::of(path, &header)?.map(|it| it.unsupported).unwrap_or_default();
        let recorded = header.tensors.keys().filter_map(|name| name.strip_suffix(".input"));
        let recorded = recorded.chain(samples.unsupported.keys().map(String::as_str)).collect();
        samples.renamed = names::pair(&checkpoint.layers()?, &recorded);
        samples.tensors = Some(header.tensors);
        Ok(Some(samples))
    }

    /// `None` only for a layer that its own recording has no samples of.
    pub fn of(&self, layer: &Stored<'_>, notes: &mut BTreeSet<String>) -> Result<Option<Rows>> {
        let (path, layer) = (self.path.display(), &layer.name);
        let mut batches = Vec::new();
        match &self.tensors {
            None => batches.push(Batch { input: npy::open_array(&self.path)?, output: None }),
            Some(tensors) => {
                let module = self.renamed.get(layer).unwrap_or(layer);
                if let Some((stored, recorded)) =
                    self.renamed.first_key_value().filter(|_| module != layer)
                {
                    notes.insert(format!("{path} has the layers under other names, such as `{recorded}` for `{stored}`"));
                }
                let prefix = if module.is_empty() { String::new() } else { format!("{module}.") };
                let array =
                    |name: String| tensors.get(&name).map(|it| it.floats(&name)).transpose();
                for end in [String::new()].into_iter().chain((2_u64..).map(|it| format!("_{it}"))) {
                    let Some(input) = array(format!("{prefix}input{end}"))? else { break };
                    batches.push(Batch { input, output: array(format!("{prefix}output{end}"))? });
                }
                if batches.is_empty() && self.required {
                    if let Some(reason) = self.unsupported.get(module) {
                        bail!(
                            "{path}: it names `{module}` as unsupported: {reason}; choose the other layers with --layer"
                        );
                    }
                    let name = prefix + "input";
                    let inputs =
                        tensors.keys().map(String::as_str).filter(|name| name.ends_with("input"));
                    bail!("{path}: there is no tensor `{name}`{}", suggest(&name, inputs))
                }
            }
        }
        for Batch { input, output } in &batches {
            ensure!(input.element.is_float(), "{path}: samples are floats, not {}", input.element);
            ensure!(input.len() > 0, "{path}: there are no samples for `{layer}`");
            if let Some(Array { shape, .. }) = output.as_ref().filter(|it| it.len() != input.len())
            {
                bail!(
                    "{path}: `{layer}` has inputs of the shape {:?}, and outputs of {shape:?}",
                    input.shape
                );
            }
        }
        Ok((!batches.is_empty()).then_some(Rows { batches }))
    }
}

/// Samples of one length.
struct Batch {
    input: Array,
    output: Option<Array>,
}

/// The samples of one layer. There is at least one.
pub struct Rows {
    batches: Vec<Batch>,
}

/// Whole rows or samples of finite values.
pub struct Chunk<'a> {
    /// The layer, with the positions of these samples.
    pub norm: &'a Norm,
    pub input: &'a [f32],
    output: Option<&'a [f32]>,
}

impl Rows {
    /// The first inputs. A GroupNorm may have more, of other lengths.
    pub fn first(&self) -> &Array {
        &self.batches[0].input
    }

    pub fn len(&self) -> usize {
        self.batches.iter().map(|batch| batch.input.len()).sum()
    }

    pub fn for_each_chunk(
        &self,
        norm: &Norm,
        mut take: impl FnMut(Chunk<'_>) -> Result<()>,
    ) -> Result<()> {
        let (path, layer) = (&self.first().path, &norm.name);
        let mut read = |batch: &Batch| {
            let (norm, mut before) = (&norm.fitted_to(&batch.input)?, 0);
            let mut outputs =
                batch.output.as_ref().map(|it| it.chunks(norm.sample_len())).transpose()?;
            for input in batch.input.chunks(norm.sample_len())? {
                let (input, output) =
                    (input?, outputs.as_mut().and_then(Iterator::next).transpose()?);
                if let Some(index) = input.iter().position(|x| !x.is_finite()) {
                    let (path, value, row) =
                        (path.display(), input[index], (before + index) / norm.channels);
                    bail!(
                        "{path}: the samples of `{layer}` have {value} in row {row}; they must be finite"
                    );
                }
                before += input.len();
                take(Chunk { norm, input: &input, output: output.as_deref() })?;
            }
            Ok(())
        };
        memory::holding(path, &format!("a sample of `{layer}`"), || {
            self.batches.iter().try_for_each(&mut read)
        })
    }
}
