//! What is known of a layer, and what is in doubt.

use super::formula::Formula;
use super::layer::Stored;
use super::reading::{Kind, Reading, Told};
use crate::norm::Op;

impl Stored<'_> {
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

    /// What the flags say, or else a recording, the table or a curve's own scalars.
    pub fn told_formula(&self) -> Formula {
        let given = &self.given;
        let (told, is_curve) = (self.told(), matches!(self.reading, Reading::Curve(_)));
        let own_op = self.kind().filter(|_| told.is_some() || is_curve).map(|kind| kind.op);
        let op = given.op.or(own_op);
        let plain = (is_curve || self.weight.is_none()).then_some(false);
        // Unless the shape or the table suggests groups, a norm's name means one of whole rows.
        let is_one_row = self.axes().is_empty() && self.likely().is_none_or(|it| it.groups == 1);
        let groups = self.groups(op.unwrap_or(Op::LayerNorm));
        Formula {
            op,
            eps: given.eps.or(told.and_then(Told::eps)),
            unit_offset: given.unit_offset.or(told.map(|told| told.unit_offset)).or(plain),
            groups: given.groups.or(groups.filter(|_| told.is_some() || is_one_row)),
        }
    }
}
