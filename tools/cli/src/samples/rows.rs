//! The samples of one layer, read a few rows at a time.

use crate::files::{Array, Tensor};
use crate::memory;
use crate::norm::Norm;
use anyhow::{Result, bail, ensure};
use std::collections::BTreeMap;

pub(super) fn tensor_name(module: &str, part: &str) -> String {
    if module.is_empty() { part.into() } else { format!("{module}.{part}") }
}

pub(super) fn batches_of(module: &str, tensors: &BTreeMap<String, Tensor>) -> Result<Vec<Batch>> {
    let array = |part: String| {
        let name = tensor_name(module, &part);
        tensors.get(&name).map(|tensor| tensor.floats(&name)).transpose()
    };
    let mut batches = Vec::new();
    for end in [String::new()].into_iter().chain((2_u64..).map(|it| format!("_{it}"))) {
        let Some(input) = array(format!("input{end}"))? else { break };
        batches.push(Batch { input, output: array(format!("output{end}"))? });
    }
    Ok(batches)
}

/// Samples of one length.
pub(super) struct Batch {
    pub input: Array,
    pub output: Option<Array>,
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
    pub(super) output: Option<&'a [f32]>,
}

impl Rows {
    pub(super) fn new(mut batches: Vec<Batch>, layer: &str) -> Result<Option<Self>> {
        for Batch { input, output } in &mut batches {
            let path = input.path.display();
            ensure!(input.element.is_float(), "{path}: samples are floats, not {}", input.element);
            ensure!(input.len() > 0, "{path}: there are no samples for `{layer}`");
            if let Some(Array { shape, .. }) = output.as_ref().filter(|it| it.len() != input.len())
            {
                bail!(
                    "{path}: `{layer}` has inputs of the shape {:?}, and outputs of {shape:?}",
                    input.shape
                );
            }
            // Two axes may be one sample of a GroupNorm where its outputs check that.
            if output.is_some() && input.shape.len() == 2 {
                input.shape.insert(0, 1);
            }
        }
        Ok((!batches.is_empty()).then_some(Self { batches }))
    }

    pub fn has_outputs(&self) -> bool {
        self.batches.iter().any(|batch| batch.output.is_some())
    }

    /// The inputs of each length.
    pub fn inputs(&self) -> impl Iterator<Item = &Array> {
        self.batches.iter().map(|batch| &batch.input)
    }

    /// The first inputs. A GroupNorm may have more, of other lengths.
    pub fn first(&self) -> &Array {
        &self.batches[0].input
    }

    pub fn len(&self) -> usize {
        self.inputs().map(Array::len).sum()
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
