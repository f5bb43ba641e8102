//! What preparing needs to know of a float layer.

/// A layer's parameters, as its user gave them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Formula {
    RmsNorm { eps: f32 },
    LayerNorm { eps: f32 },
    Dyt { alpha: f32, gain: f32 },
    DyIsru { beta: f32, gain: f32 },
    Derf { alpha: f32, shift: f32, gain: f32 },
}
