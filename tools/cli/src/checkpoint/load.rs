//! Reading a layer's values, and filling in what the checkpoint does not hold.

use super::config::{LAYER_NORM_KEYS, RMS_NORM_KEYS};
use super::layer::{Named, len, long_axes};
use super::{Overrides, Stored, unknown_kinds};
use crate::norm::{MAX_CHANNELS, Norm, Op};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;

/// A layer with its values, and how far to trust it.
pub struct Loaded {
    pub norm: Norm,
    /// Whether flags made it something else than the checkpoint says.
    pub overridden: bool,
    /// What to tell the user, unless samples confirm the layer.
    pub assumption: Option<String>,
}

impl Stored<'_> {
    /// `given`, or else the kind that the checkpoint tells.
    pub fn op(&self, given: Option<Op>) -> Result<Op> {
        let (path, name) = (self.path().display(), &self.name);
        // A recording keeps no values of a layer that it cannot describe.
        let given = given.filter(|_| self.checkpoint.recording.is_none() || self.told().is_some());
        match (given.or(self.kind().map(|kind| kind.op)), self.objection()) {
            (Some(op), _) => Ok(op),
            (None, Some(reason)) => bail!("{path}: `{name}` is unsupported: {reason}"),
            (None, None) => bail!("{path}: it {}", unknown_kinds(&[self], &[])),
        }
    }

    /// One of [`SCALARS`](super::SCALARS), if the checkpoint has it.
    pub fn parameter(&self, op: Option<Op>, name: &str) -> Result<Option<f32>> {
        if let Some(&value) = self.told().and_then(|told| told.scalars.get(name)) {
            return Ok(Some(value));
        }
        let tensor = match name {
            "alpha" => self.alpha,
            "beta" => self.beta,
            "shift" => self.shift,
            "gain" => None,
            _ if op == Some(Op::LayerNorm) => return self.config().eps(&LAYER_NORM_KEYS),
            _ => return self.config().eps(&RMS_NORM_KEYS),
        };
        Ok(tensor.map(|tensor| read(tensor, 1)).transpose()?.map(|values| values[0]))
    }

    /// Reads the layer. `width` serves where it has neither weights nor biases. Whatever had to be
    /// filled in goes to `notes`.
    pub fn load(
        &self,
        overrides: &Overrides,
        width: Option<usize>,
        notes: &mut BTreeSet<String>,
    ) -> Result<Loaded> {
        let (path, name, given) = (self.path().display(), &self.name, overrides.of(&self.name));
        let (op, kind) = (self.op(given.op)?, self.kind());
        let is_own_kind = kind.as_ref().is_some_and(|kind| kind.op == op);
        match (kind, self.objection()) {
            (Some(kind), _) if !is_own_kind => notes.insert(format!(
                "--op {op} replaces {}, which the checkpoint tells by {}",
                kind.op, kind.evidence
            )),
            (None, Some(reason)) => {
                notes.insert(format!("--op {op} is not what `{name}` computes: {reason}"))
            }
            _ => false,
        };
        if self.kind().is_some_and(|kind| kind.evidence.ends_with("without its gate")) {
            notes.insert(format!(
                "`{name}` has a gate in the model, which this layer leaves to its caller"
            ));
        }
        if self.told().is_some_and(|told| told.gated) {
            notes.insert(
                "some layers are gated, and the gate is no part of the norm: apply it as the model \
                 does; `dynorm inspect` marks them"
                    .into(),
            );
        }
        let channels = self.channels().or(width).with_context(|| {
            format!("{path}: `{name}` has no weights to tell its width; give --channels")
        })?;
        let groups = self.checked_groups(op, given.groups)?;
        ensure!(
            (1..=MAX_CHANNELS).contains(&channels),
            "{path}: `{name}` would have {channels} channels, and a layer has 1 to {MAX_CHANNELS}"
        );
        let own_gain = self.parameter(Some(op), "gain")?.filter(|_| is_own_kind);
        let norm = Norm {
            name: name.clone(),
            axes: self.axes(),
            groups,
            positions: given.positions.filter(|_| op == Op::GroupNorm),
            weight: self.weights(channels, given.unit_offset, notes)?,
            bias: self.bias.map(|tensor| read(tensor, channels)).transpose()?,
            gain: given.gain.or(own_gain).filter(|_| op.is_element_wise()),
            ..Norm::plain(op, channels, self.parameters(op, &given, notes)?)
        };
        let shortest = Norm { positions: norm.positions.or(Some(1)), ..norm.clone() };
        shortest.recipe().with_context(|| format!("{path}: `{name}`"))?;

        let is_changed = |(scalar, value)| {
            given.scalar(scalar).is_some()
                && self.parameter(Some(op), scalar).ok() != Some(Some(value))
        };
        let overridden = !is_own_kind
            || norm.scalars().any(is_changed)
            || self.groups(op) != Some(groups)
            || given.unit_offset.is_some_and(|offset| offset != self.unit_offset());
        let is_all_given = given.op.is_some()
            && op.parameters().iter().all(|scalar| given.scalar(scalar).is_some());
        let assumption = self.assumption().filter(|_| !is_all_given || self.is_in_doubt());
        Ok(Loaded { norm, overridden, assumption })
    }

    /// Weights of several axes may be a dense layer's.
    fn checked_groups(&self, op: Op, given: Option<usize>) -> Result<usize> {
        let (path, name) = (self.path().display(), &self.name);
        let given = given.filter(|_| !op.is_element_wise());
        if let Some((weight, tensor)) = self.weight.filter(|_| !self.axes().is_empty()) {
            let shape = format!("`{weight}` has the shape {:?}", tensor.shape);
            let fits_bias = self.bias.is_none_or(|bias| long_axes(bias) == self.axes());
            ensure!(fits_bias, "{path}: `{name}` is no normalization layer: {shape}");
            let is_known = self.told().is_some() || self.may_be_norm() && self.groups(op).is_some();
            ensure!(
                is_known || given.is_some(),
                "{path}: `{name}` is no normalization layer, unless --groups says how it is grouped: {shape}"
            );
        }
        given.or(self.groups(op)).with_context(|| {
            format!("{path}: it does not tell the groups of `{name}`; give --groups")
        })
    }

    /// As the layer multiplies by them.
    fn weights(
        &self,
        channels: usize,
        unit_offset: Option<bool>,
        notes: &mut BTreeSet<String>,
    ) -> Result<Option<Vec<f32>>> {
        let mut weights = self.weight.map(|tensor| read(tensor, channels)).transpose()?;
        if unit_offset.unwrap_or(self.unit_offset()) {
            weights.iter_mut().flatten().for_each(|weight| *weight += 1.0);
            if unit_offset.is_none() {
                notes.insert(
                    "config.json names a model that stores w − 1, so the weights are 1 + w".into(),
                );
            }
        }
        let scale = self.weight_scale();
        if scale != 1.0 {
            weights
                .get_or_insert(vec![1.0; channels])
                .iter_mut()
                .for_each(|weight| *weight *= scale);
        }
        Ok(weights)
    }

    fn parameters(
        &self,
        op: Op,
        given: &Overrides,
        notes: &mut BTreeSet<String>,
    ) -> Result<Vec<f32>> {
        let (path, name) = (self.path().display(), &self.name);
        let value = |&scalar: &&str| {
            let known = given
                .scalar(scalar)
                .map_or_else(|| self.parameter(Some(op), scalar), |it| Ok(Some(it)))?;
            let value = match (known, scalar) {
                (Some(value), _) => return Ok(value),
                (None, "eps") => 1e-5,
                (None, "shift") => 0.0,
                (None, _) => {
                    bail!("{path}: `{name}` has no `{scalar}`, which {op} needs; give --{scalar}")
                }
            };
            notes.insert(format!(
                "the checkpoint does not tell {scalar}, so it is {value:?}; --{scalar} sets it"
            ));
            Ok(value)
        };
        op.parameters().iter().map(value).collect()
    }
}

/// Exactly `count` finite values. The length is checked before anything is read.
fn read(named: Named<'_>, count: usize) -> Result<Vec<f32>> {
    let (name, tensor) = named;
    let (path, shape) = (tensor.path.display(), &tensor.shape);
    ensure!(len(named) == count, "{path}: `{name}` has the shape {shape:?}, not [{count}]");
    let values = tensor.floats(name)?.read()?;
    if let Some(index) = values.iter().position(|value| !value.is_finite()) {
        bail!(
            "{path}: `{name}` has {} at index {index}; a layer's values must be finite",
            values[index]
        );
    }
    Ok(values)
}
