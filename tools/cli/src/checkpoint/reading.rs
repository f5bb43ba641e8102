//! What a layer is taken for, and how surely.

use crate::norm::Op;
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
    pub kind: Kind,
    pub scalars: BTreeMap<&'static str, f32>,
    pub channels: Option<usize>,
    pub groups: usize,
    pub unit_offset: bool,
    pub weight_scale: f32,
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
