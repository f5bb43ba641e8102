//! What decides a layer's results beside its values: the part that is told, and a guess at the rest.

use super::Stored;
use super::reading::{Reading, Told};
use crate::norm::{MAX_CHANNELS, Op};
use anyhow::Result;

/// `None` is a part that is not known.
#[derive(Clone, Copy, Default)]
pub struct Formula {
    pub op: Option<Op>,
    pub eps: Option<f32>,
    /// Whether the weights are `1 + w`.
    pub unit_offset: Option<bool>,
    pub groups: Option<usize>,
}

impl Formula {
    /// With `other`'s parts where it has none.
    pub fn or(self, other: Self) -> Self {
        Self {
            op: self.op.or(other.op),
            eps: self.eps.or(other.eps),
            unit_offset: self.unit_offset.or(other.unit_offset),
            groups: self.groups.or(other.groups),
        }
    }

    /// An element-wise layer has neither eps nor groups.
    pub fn is_element_wise(self) -> bool {
        self.op.is_some_and(Op::is_element_wise)
    }

    pub fn is_whole(self) -> bool {
        let has_statistics = self.eps.is_some() && self.groups.is_some();
        self.op.is_some()
            && self.unit_offset.is_some()
            && (has_statistics || self.is_element_wise())
    }
}

impl Stored<'_> {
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

    /// With what names, shapes and the config suggest for the parts that `known` lacks.
    pub fn guess(&self, known: Formula) -> Result<Formula> {
        let op = known.op.or(self.kind().map(|kind| kind.op));
        let eps = if known.eps.is_none() { self.parameter(op, "eps")? } else { None };
        let groups = self.groups(op.unwrap_or(Op::LayerNorm));
        let unit_offset = self.unit_offset().then_some(true);
        Ok(known.or(Formula { op, eps, unit_offset, groups }))
    }

    /// Whether anything suggests that the stored weights are `w − 1`.
    pub fn may_have_offset(&self) -> bool {
        let architecture = self.checkpoint.architecture.as_ref();
        let is_unlisted = self.likely().is_none();
        let weight = self.weight.filter(|_| self.channels().is_some_and(|it| it <= MAX_CHANNELS));
        // Loading the layer reports what is wrong with its values.
        let weights = weight.and_then(|(name, tensor)| tensor.floats(name).ok()?.read().ok());
        let is_nearer_zero = |all: Vec<f32>| all.iter().sum::<f32>() < 0.5 * all.len() as f32;
        self.unit_offset()
            || is_unlisted && architecture.is_some_and(|known| known.has_offsets())
            || weights.is_some_and(is_nearer_zero)
    }
}
