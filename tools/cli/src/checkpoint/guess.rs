//! A guess at the parts of a layer's formula that nothing tells.

use super::formula::Formula;
use super::layer::Stored;
use crate::norm::{MAX_CHANNELS, Op};
use anyhow::Result;

impl Stored<'_> {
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
