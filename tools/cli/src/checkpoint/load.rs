//! Reading a layer's values.

use super::config::{LAYER_NORM_KEYS, RMS_NORM_KEYS};
use super::formula::Formula;
use super::layer::{LOG_BETA, LOG_BETA_RATIO, Named, Stored, len, long_axes};
use super::reading::Reading;
use crate::norm::{MAX_CHANNELS, Norm, Op};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;

/// A layer with its values.
pub struct Loaded {
    pub norm: Norm,
    /// Whether flags made it something else on purpose, so that the model's outputs are not its own.
    pub overridden: bool,
}

impl Stored<'_> {
    /// Refuses what no formula makes a layer of the library.
    pub fn check(&self) -> Result<()> {
        let (path, name) = (self.path().display(), &self.name);
        let is_overruled =
            self.given.op.is_some() && !matches!(self.reading, Reading::Incomplete(_));
        let objection = self.objection().filter(|_| !is_overruled).map(String::from);
        if let Some(reason) = objection.or_else(|| self.loss()) {
            bail!("{path}: `{name}` is unsupported: {reason}");
        }
        // Weights of several axes may be a dense layer's.
        if let Some((weight, tensor)) = self.weight.filter(|_| !self.axes().is_empty()) {
            let shape = format!("`{weight}` has the shape {:?}", tensor.shape);
            let fits_bias = self.bias.is_none_or(|bias| long_axes(bias) == self.axes());
            ensure!(fits_bias, "{path}: `{name}` is no normalization layer: {shape}");
            let is_likely = self.likely().is_some()
                || self.may_be_norm() && (self.has_scalar() || self.guess_groups().is_some());
            ensure!(
                is_likely || self.given.groups.is_some() && !self.told_formula().is_element_wise(),
                "{path}: `{name}` is no normalization layer, unless --groups says how it is grouped: {shape}"
            );
        }
        Ok(())
    }

    /// One of [`SCALARS`](super::SCALARS), if the checkpoint has it. Its eps may be a guess.
    pub fn parameter(&self, op: Option<Op>, name: &str) -> Result<Option<f32>> {
        self.parameter_at_width(op, name, self.channels())
    }

    fn parameter_at_width(
        &self,
        op: Option<Op>,
        name: &str,
        channels: Option<usize>,
    ) -> Result<Option<f32>> {
        if let Some(&value) = self.likely().and_then(|told| told.scalars.get(name)) {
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
        let value = tensor.map(|tensor| read(tensor, 1)).transpose()?.map(|values| values[0]);
        let factor = match name {
            "beta" if self.keeps_beta_as(LOG_BETA_RATIO) => channels,
            "beta" if self.keeps_beta_as(LOG_BETA) => Some(1),
            _ => return Ok(value),
        };
        Ok(value.zip(factor).map(|(log, factor)| (f64::from(log).exp() * factor as f64) as f32))
    }

    /// Reads the layer as a whole `formula`. `width` serves where it has neither weights nor biases.
    pub fn load(
        &self,
        formula: Formula,
        width: Option<usize>,
        notes: &mut BTreeSet<String>,
    ) -> Result<Loaded> {
        let (path, name, given) = (self.path().display(), &self.name, &self.given);
        let Formula { op: Some(op), unit_offset: Some(unit_offset), .. } = formula else {
            bail!("{path}: nothing tells what `{name}` computes")
        };
        let told_kind = self.kind().filter(|_| self.doubt().is_none());
        let is_own_kind = told_kind.as_ref().is_some_and(|kind| kind.op == op);
        notes.extend(match (told_kind, self.objection()) {
            (Some(kind), _) if !is_own_kind => Some(format!(
                "--op {op} replaces {}, which the checkpoint tells by {}",
                kind.op, kind.evidence
            )),
            (_, Some(reason)) => {
                Some(format!("--op {op} overrules why `{name}` is left out: {reason}"))
            }
            _ => None,
        });
        if unit_offset && given.unit_offset.is_none() {
            notes.insert("the model stores w − 1, so the weights are 1 + w".into());
        }
        let channels = self.channels().or(width).with_context(|| {
            format!("{path}: `{name}` has no weights to tell its width; give --channels")
        })?;
        ensure!(
            (1..=MAX_CHANNELS).contains(&channels),
            "{path}: `{name}` would have {channels} channels, and a layer has 1 to {MAX_CHANNELS}"
        );
        let groups = formula.groups.filter(|_| !op.is_element_wise()).unwrap_or(1);
        let own_gain = self.parameter(Some(op), "gain")?.filter(|_| is_own_kind);
        let norm = Norm {
            name: name.clone(),
            axes: self.axes(),
            groups,
            positions: given.positions.filter(|_| op == Op::GroupNorm),
            weight: self.weights(channels, unit_offset)?,
            bias: self.bias.map(|tensor| read(tensor, channels)).transpose()?,
            gain: given.gain.or(own_gain).filter(|_| op.is_element_wise()),
            ..Norm::plain(op, channels, self.parameters(op, formula.eps, channels)?)
        };
        let shortest = Norm { positions: norm.positions.or(Some(1)), ..norm.clone() };
        shortest.check().with_context(|| format!("{path}: `{name}`"))?;

        let is_changed = |(scalar, value)| {
            given.scalar(scalar).is_some()
                && self.parameter(Some(op), scalar).ok() != Some(Some(value))
        };
        let overridden = if self.doubt().is_some() {
            // These flags describe the model, unless they put a fitted curve in a norm's place.
            op.is_element_wise() && !self.has_scalar()
        } else {
            !is_own_kind
                || norm.scalars().any(is_changed)
                || self.groups(op) != Some(groups)
                || unit_offset != self.unit_offset()
        };
        Ok(Loaded { norm, overridden })
    }

    /// As the layer multiplies by them.
    fn weights(&self, channels: usize, unit_offset: bool) -> Result<Option<Vec<f32>>> {
        let mut weights = self.weight.map(|tensor| read(tensor, channels)).transpose()?;
        if unit_offset {
            weights.iter_mut().flatten().for_each(|weight| *weight += 1.0);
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

    fn parameters(&self, op: Op, eps: Option<f32>, channels: usize) -> Result<Vec<f32>> {
        let (path, name) = (self.path().display(), &self.name);
        let value = |&scalar: &&str| {
            let known = match self.given.scalar(scalar) {
                _ if scalar == "eps" => eps,
                None => self.parameter_at_width(Some(op), scalar, Some(channels))?,
                given => given,
            };
            known.with_context(|| {
                format!("{path}: `{name}` has no `{scalar}`, which {op} needs; give --{scalar}")
            })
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
