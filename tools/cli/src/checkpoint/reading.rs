//! What a layer is: by a recording, or else by the table of architectures, or else by the rules.

use super::Stored;
use super::architectures::{Fact, Groups, Listed};
use super::layer::long_axes;
use super::recording::Recording;
use crate::files::about;
use crate::norm::{MAX_CHANNELS, Op};
use anyhow::Result;
use std::collections::BTreeMap;

const GATED: &str = "it has a gate, which no layer of the library applies; give --without-gate \
    if your code applies it as the model does";
const UNKNOWN_TENSORS: &str = "its tensors are not called weight, gamma or scale";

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
    pub groups: usize,
    pub unit_offset: bool,
    weight_scale: f32,
}

impl Told {
    pub fn eps(&self) -> Option<f32> {
        self.scalars.get("eps").copied()
    }
}

#[derive(Clone)]
pub(super) enum Reading {
    Told(Told),
    /// DyT, DyISRU or Derf, whose tensors tell everything.
    Curve(Kind),
    /// Only a guess is possible.
    Assumed {
        /// Why the table does not apply, if it has the layer.
        doubt: Option<String>,
        /// What the table would say without the doubt.
        likely: Option<Told>,
    },
    /// A norm that no layer of the library computes, and why.
    Unsupported(String),
    /// The same, where any kind would lose a part of it, so that `--op` changes nothing.
    Incomplete(String),
    /// Not listed, but named in a note with this reason.
    PassedOver(&'static str),
    /// The table knows that it is something else.
    NoNorm,
    /// The rules take it for something else.
    Unlikely,
}

impl Reading {
    pub(super) const ASSUMED: Self = Self::Assumed { doubt: None, likely: None };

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

    /// What a recording or the table says, in doubt or not.
    pub(super) fn likely(&self) -> Option<&Told> {
        if let Reading::Assumed { likely, .. } = &self.reading {
            likely.as_ref()
        } else {
            self.told()
        }
    }

    /// It is a guess where there is a [`doubt`](Self::doubt).
    pub fn kind(&self) -> Option<Kind> {
        match (&self.reading, self.likely()) {
            (_, Some(told)) => Some(told.kind.clone()),
            (Reading::Curve(kind), _) => Some(kind.clone()),
            (Reading::Assumed { .. } | Reading::Unlikely, _) => self.guess_kind(),
            (Reading::PassedOver(_), _) if self.has_scalar() => self.guess_kind(),
            _ => None,
        }
    }

    /// Why it is no layer of the library, unless the user says so.
    pub fn objection(&self) -> Option<&str> {
        match &self.reading {
            Reading::Unsupported(reason) | Reading::Incomplete(reason) => Some(reason),
            Reading::PassedOver(reason) => Some(reason),
            Reading::NoNorm => Some("it does not normalize"),
            _ => None,
        }
    }

    /// Why the checkpoint allows only a guess at what it is.
    pub fn doubt(&self) -> Option<String> {
        Some(match &self.reading {
            Reading::Assumed { doubt: Some(doubt), .. } => doubt.clone(),
            Reading::Assumed { .. } | Reading::PassedOver(_) | Reading::Unlikely => {
                match self.checkpoint.config.root.get("model_type") {
                    _ if self.checkpoint.architecture.is_some() => {
                        "the table of architectures lacks some layers of this model".into()
                    }
                    Some(name) => format!("the table of architectures lacks the model type {name}"),
                    None => "no config.json gives a model type".into(),
                }
            }
            _ => return None,
        })
    }

    /// The groups that it has as an `op`, or a guess at them.
    pub fn groups(&self, op: Op) -> Option<usize> {
        let over_positions = |op| op == Op::GroupNorm;
        match self.likely() {
            _ if op.is_element_wise() => Some(1),
            Some(told) if over_positions(told.kind.op) == over_positions(op) => Some(told.groups),
            _ if over_positions(op) => None,
            _ => self.guess_groups(),
        }
    }

    /// By the rules, a layer with a scalar of its own is no longer Gemma's norm.
    pub fn unit_offset(&self) -> bool {
        self.likely().map_or_else(
            || self.config().unit_offset() && !self.has_scalar(),
            |told| told.unit_offset,
        )
    }

    /// What the module multiplies its weights by.
    pub fn weight_scale(&self) -> f32 {
        self.told().map_or(1.0, |told| told.weight_scale)
    }
}
