//! What preparing needs to know of a float layer.

use crate::lanes::Grouping;

/// A layer's parameters, as its user gave them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Formula {
    RmsNorm { eps: f32 },
    LayerNorm { eps: f32 },
    Dyt { alpha: f32, gain: f32 },
    DyIsru { beta: f32, gain: f32 },
    Derf { alpha: f32, shift: f32, gain: f32 },
    GroupedRmsNorm { eps: f32, grouping: Grouping },
    GroupedLayerNorm { eps: f32, grouping: Grouping },
    GroupNorm { eps: f32, grouping: Grouping },
}

impl Formula {
    pub(crate) fn grouping(self) -> Option<Grouping> {
        match self {
            Self::GroupedRmsNorm { grouping, .. }
            | Self::GroupedLayerNorm { grouping, .. }
            | Self::GroupNorm { grouping, .. } => Some(grouping),
            _ => None,
        }
    }
}
