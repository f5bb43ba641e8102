//! What decides a layer's results beside its values.

use crate::norm::Op;

/// Every scalar that some kind of layer has.
pub const SCALARS: [&str; 5] = ["eps", "alpha", "beta", "shift", "gain"];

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
