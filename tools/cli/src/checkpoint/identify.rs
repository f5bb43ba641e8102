//! Identifying a layer: by a recording, or else by the table of architectures, or else by the rules.

use super::architectures::{Fact, Groups, Listed};
use super::contents::Checkpoint;
use super::layer::{LOG_BETA, LOG_BETA_RATIO, Stored, len, long_axes};
use super::reading::{Kind, Reading, Told};
use super::recording::Recording;
use crate::files::about;
use crate::norm::MAX_CHANNELS;
use anyhow::Result;

const GATED: &str = "it has a gate, which no layer of the library applies; give --without-gate \
    if your code applies it as the model does";
const UNKNOWN_TENSORS: &str = "its tensors are not called weight, gamma or scale";

impl<'a> Stored<'a> {
    pub(super) fn new(checkpoint: &'a Checkpoint, name: &str) -> Result<Self> {
        let mut layer = Self {
            name: name.into(),
            weight: None,
            bias: None,
            alpha: None,
            beta: None,
            shift: None,
            given: checkpoint.overrides.of(name),
            reading: Reading::ASSUMED,
            checkpoint,
        };
        let part = |part: &str| layer.part(part);
        // Quantizers and gates have a `scale` too.
        let scale = part("scale").filter(|&scale| {
            len(scale) > 1 && (layer.is_named_as_norm() || scale.0.contains("/scale"))
        });
        let weight = part("weight").or(part("gamma")).or(scale);
        // `beta` is DyISRU's scalar, or the older name of the bias, which comes with `gamma`.
        let is_bias = |beta| len(beta) != 1 || part("gamma").map(len) == Some(1);
        let (bias, beta) = match (part("bias"), part("beta")) {
            (None, Some(beta)) if is_bias(beta) => (Some(beta), None),
            parts => parts,
        };
        let beta = beta.or(part(LOG_BETA_RATIO)).or(part(LOG_BETA));
        (layer.alpha, layer.shift) = (part("alpha"), part("shift"));
        (layer.weight, layer.bias, layer.beta) = (weight, bias, beta);
        layer.reading = Reading::of(&layer)?;
        Ok(layer)
    }

    fn has_shapes_for(&self, groups: Groups) -> bool {
        match (self.weight, self.bias) {
            (Some(weight), Some(bias)) => long_axes(weight) == long_axes(bias),
            _ => self.axes().is_empty() || groups != Groups::Count(1),
        }
    }
}

impl Reading {
    const ASSUMED: Self = Self::Assumed { doubt: None, likely: None };

    fn of(layer: &Stored<'_>) -> Result<Self> {
        let checkpoint = layer.checkpoint;
        if let Some(recording) = &checkpoint.recording {
            return Ok(Self::recorded(recording, &layer.name));
        }
        let architecture = checkpoint.architecture.as_ref();
        let fact = architecture
            .map_or(Ok(None), |known| about(&checkpoint.config.path, || known.fact(&layer.name)))?;
        let has_values = layer.weight.or(layer.bias).is_some();
        let reading = match fact {
            Some(Fact::Unsupported(reason)) => Self::Unsupported(reason),
            _ if layer.is_batch_norm() => {
                Self::PassedOver("a BatchNorm, which folds into the layer before it")
            }
            Some(Fact::NoNorm) => Self::NoNorm,
            // The config stays as it was when a model's norms are swapped for DyT.
            Some(_) if layer.has_scalar() => Self::guessed(layer, None),
            Some(_) if !has_values => Self::PassedOver(UNKNOWN_TENSORS),
            // In a `Sequential` of another length, a dense layer may have a norm's number.
            Some(Fact::Norm(Listed { groups, .. })) if !layer.has_shapes_for(groups) => {
                Self::guessed(layer, None)
            }
            Some(Fact::Norm(Listed { gated: true, .. }) | Fact::Unsure { gated: true, .. })
                if !layer.given.without_gate =>
            {
                Self::Incomplete(GATED.into())
            }
            Some(Fact::Unsure { doubt, .. }) => Self::guessed(layer, Some(doubt)),
            Some(Fact::Norm(listed)) => Self::listed(listed, layer.channels().unwrap_or(0)),
            None => Self::guessed(layer, None),
        };
        Ok(match reading {
            Self::Told(_) | Self::Curve(_) | Self::Assumed { .. } => {
                layer.loss().map_or(reading.within_limits(layer.channels()), Self::Incomplete)
            }
            _ => reading,
        })
    }

    fn listed(listed: Listed, channels: usize) -> Self {
        let Listed { op, eps, unit_offset, groups, weight_scale, evidence, doubt, .. } = listed;
        let groups = match groups {
            Groups::Count(count) => Some(count),
            Groups::Width(width) => {
                channels.checked_div(width).filter(|count| count * width == channels)
            }
        };
        let Some(groups) = groups else {
            let reason = format!("its {channels} channels do not divide into the config's groups");
            return Self::Unsupported(reason);
        };
        let (kind, scalars) = (Kind { op, evidence }, [("eps", eps)].into());
        let told = Told { kind, scalars, channels: None, groups, unit_offset, weight_scale };
        match doubt {
            None => Self::Told(told),
            // No flag could settle the factor.
            Some(doubt) if weight_scale != 1.0 => {
                Self::Incomplete(format!("it may scale its weights, and {doubt}; record the model"))
            }
            doubt => Self::Assumed { doubt, likely: Some(told) },
        }
    }

    fn recorded(recording: &Recording, name: &str) -> Self {
        let Some(layer) = recording.layers.get(name) else {
            // A recording keeps no values of a layer that it cannot describe.
            return recording.unsupported.get(name).cloned().map_or(Self::NoNorm, Self::Incomplete);
        };
        let told = Told {
            kind: Kind { op: layer.kind, evidence: "the recording".into() },
            scalars: layer.scalars(),
            channels: Some(layer.channels),
            groups: layer.groups.unwrap_or(1),
            unit_offset: false,
            weight_scale: 1.0,
        };
        Self::Told(told).within_limits(Some(layer.channels))
    }

    fn guessed(layer: &Stored<'_>, doubt: Option<String>) -> Self {
        let is_bare = layer.weight.or(layer.bias).is_none() && !layer.has_scalar();
        match layer.may_be_norm() {
            true if layer.is_stray_scalar() => {
                Self::PassedOver("a lone scalar under a name that is no norm's")
            }
            false if is_bare && layer.is_named_as_norm() => Self::PassedOver(UNKNOWN_TENSORS),
            false if doubt.is_none() && layer.resembles_norm() => {
                Self::PassedOver("it may be a norm, with tensors of unusual names or shapes")
            }
            false if doubt.is_none() => Self::Unlikely,
            _ => layer.certain_curve().map_or(Self::Assumed { doubt, likely: None }, Self::Curve),
        }
    }

    /// One LayerNorm over a whole image should not stop the export of the others.
    fn within_limits(self, channels: Option<usize>) -> Self {
        channels.filter(|&channels| channels > MAX_CHANNELS).map_or(self, |channels| {
            Self::Unsupported(format!(
                "it has {channels} channels, and a layer has at most {MAX_CHANNELS}"
            ))
        })
    }
}
