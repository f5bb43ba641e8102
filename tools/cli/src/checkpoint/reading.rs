//! What a layer is: by a recording, or else by the table of architectures, or else by the rules.

use super::Stored;
use super::architectures::{Fact, Groups};
use super::layer::long_axes;
use super::recording::Recording;
use crate::files::about;
use crate::norm::{MAX_CHANNELS, Op};
use anyhow::Result;
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Kind {
    pub op: Op,
    /// What tells it.
    pub evidence: String,
}

/// What running the real module has shown.
#[derive(Clone)]
pub(super) struct Told {
    kind: Kind,
    pub scalars: BTreeMap<&'static str, f32>,
    pub channels: Option<usize>,
    groups: usize,
    pub unit_offset: bool,
    weight_scale: f32,
    pub gated: bool,
}

#[derive(Clone)]
pub(super) enum Reading {
    Told(Told),
    /// The rules apply. The doubt is why the table does not, if it has the layer.
    Assumed {
        doubt: Option<String>,
    },
    /// A norm that no layer of the library computes, and why.
    Unsupported(String),
    /// Not listed, but named in a note with this reason.
    PassedOver(&'static str),
    /// The table knows that it is something else.
    NoNorm,
    /// The rules take it for something else.
    Unlikely,
}

impl Reading {
    pub(super) fn of(layer: &Stored<'_>) -> Result<Self> {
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
            Some(Fact::Norm { groups, .. }) if !layer.has_shapes_for(groups) => {
                Self::guessed(layer, None)
            }
            Some(Fact::Unsure(doubt)) => Self::guessed(layer, Some(doubt)),
            Some(Fact::Norm { op, eps, unit_offset, groups, scale, gated, evidence }) => {
                let channels = layer.channels().unwrap_or(0);
                let groups = match groups {
                    Groups::Count(count) => Some(count),
                    Groups::Width(width) => {
                        channels.checked_div(width).filter(|count| count * width == channels)
                    }
                };
                let Some(groups) = groups else {
                    let reason =
                        format!("its {channels} channels do not divide into the config's groups");
                    return Ok(Self::Unsupported(reason));
                };
                Self::Told(Told {
                    kind: Kind { op, evidence },
                    scalars: [("eps", eps)].into(),
                    channels: None,
                    groups,
                    unit_offset,
                    weight_scale: scale.weight,
                    gated,
                })
            }
            None => Self::guessed(layer, None),
        };
        Ok(reading.within_limits(layer.channels()))
    }

    fn recorded(recording: &Recording, name: &str) -> Self {
        let Some(layer) = recording.layers.get(name) else {
            return recording
                .unsupported
                .get(name)
                .cloned()
                .map_or(Self::NoNorm, Self::Unsupported);
        };
        let told = Told {
            kind: Kind { op: layer.kind, evidence: "the recording".into() },
            scalars: layer.scalars(),
            channels: Some(layer.channels),
            groups: layer.groups.unwrap_or(1),
            unit_offset: false,
            weight_scale: 1.0,
            gated: false,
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
            false if doubt.is_none() => Self::Unlikely,
            _ => Self::Assumed { doubt },
        }
    }

    /// One LayerNorm over a whole image should not stop the export of the others.
    fn within_limits(self, channels: Option<usize>) -> Self {
        match (&self, channels) {
            (Self::Told(_) | Self::Assumed { .. }, Some(channels)) if channels > MAX_CHANNELS => {
                Self::Unsupported(format!(
                    "it has {channels} channels, and a layer has at most {MAX_CHANNELS}"
                ))
            }
            _ => self,
        }
    }
}

const UNKNOWN_TENSORS: &str = "its tensors are not called weight, gamma or scale";

impl Stored<'_> {
    fn has_shapes_for(&self, groups: Groups) -> bool {
        match (self.weight, self.bias) {
            (Some(weight), Some(bias)) => long_axes(weight) == long_axes(bias),
            _ => self.axes().is_empty() || groups != Groups::Count(1),
        }
    }

    pub(super) fn told(&self) -> Option<&Told> {
        if let Reading::Told(told) = &self.reading { Some(told) } else { None }
    }

    /// `None` if the checkpoint does not tell.
    pub fn kind(&self) -> Option<Kind> {
        match &self.reading {
            Reading::Told(told) => Some(told.kind.clone()),
            Reading::Assumed { .. } | Reading::Unlikely => self.guess_kind(),
            Reading::PassedOver(_) if self.has_scalar() => self.guess_kind(),
            _ => None,
        }
    }

    /// Why it is no layer of the library, unless the user says so.
    pub fn objection(&self) -> Option<&str> {
        match &self.reading {
            Reading::Unsupported(reason) => Some(reason),
            Reading::PassedOver(reason) => Some(reason),
            Reading::NoNorm => Some("it does not normalize"),
            _ => None,
        }
    }

    /// Whether the table has the layer, but not the config's options.
    pub(super) fn is_in_doubt(&self) -> bool {
        matches!(self.reading, Reading::Assumed { doubt: Some(_) })
    }

    /// A note, if only the rules tell what it is.
    pub fn assumption(&self) -> Option<String> {
        let why = match &self.reading {
            Reading::Told(_) | Reading::Unsupported(_) | Reading::NoNorm => return None,
            Reading::Assumed { doubt: Some(doubt) } => doubt.clone(),
            _ if self.checkpoint.architecture.is_some() => {
                "the table of architectures lacks some layers of this model".into()
            }
            _ => match self.checkpoint.config.root.get("model_type") {
                Some(name) => format!("the table of architectures lacks the model type {name}"),
                None => "no config.json gives a model type".into(),
            },
        };
        Some(format!(
            "the reading is assumed from names and shapes, since {why}; to confirm it, record the model with \
             `dynorm.torch.record(model, batches, path)`, and give that file in its place or as --samples"
        ))
    }

    /// The groups that it has as an `op`, if the checkpoint tells.
    pub fn groups(&self, op: Op) -> Option<usize> {
        let over_positions = |op| op == Op::GroupNorm;
        match self.told() {
            _ if op.is_element_wise() => Some(1),
            Some(told) if over_positions(told.kind.op) == over_positions(op) => Some(told.groups),
            _ if over_positions(op) => None,
            _ => self.guess_groups(),
        }
    }

    /// By the rules, a layer with a scalar of its own is no longer Gemma's norm.
    pub fn unit_offset(&self) -> bool {
        self.told().map_or_else(
            || self.config().unit_offset() && !self.has_scalar(),
            |told| told.unit_offset,
        )
    }

    /// What the module multiplies its weights by.
    pub fn weight_scale(&self) -> f32 {
        self.told().map_or(1.0, |told| told.weight_scale)
    }
}
