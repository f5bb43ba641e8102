//! How C describes a layer, and how that becomes one of the library's.

use crate::status::{Status, require};
use core::ffi::c_void;
use dynorm::{Derf, DyIsru, Dyt, Error, Fast, Float, LayerNorm, RmsNorm, bf16, f16};
use dynorm::{GroupNorm, GroupedLayerNorm, GroupedRmsNorm};

/// A kind of layer. Each computes `y = weight * n + bias`, with its own `n`.
pub type dynorm_kind = u32;
/// `n = x / sqrt(mean(x^2) + eps)`
pub const DYNORM_RMSNORM: dynorm_kind = 1;
/// `n = (x - mean(x)) / sqrt(var(x) + eps)`
pub const DYNORM_LAYERNORM: dynorm_kind = 2;
/// `n = gain * tanh(alpha * x)`
pub const DYNORM_DYT: dynorm_kind = 3;
/// `n = gain * x / sqrt(beta + x^2)`
pub const DYNORM_DYISRU: dynorm_kind = 4;
/// `n = gain * erf(alpha * x + shift)`
pub const DYNORM_DERF: dynorm_kind = 5;
/// RMSNorm of each group of channels in a row.
pub const DYNORM_GROUPED_RMSNORM: dynorm_kind = 7;
/// LayerNorm of each group of channels in a row.
pub const DYNORM_GROUPED_LAYERNORM: dynorm_kind = 8;
/// LayerNorm of each group of channels, over all the positions of a sample.
pub const DYNORM_GROUPNORM: dynorm_kind = 9;

/// The type of a tensor's values.
pub type dynorm_type = u32;
/// `float`
pub const DYNORM_F32: dynorm_type = 1;
/// The bits of an IEEE half, in a `uint16_t`.
pub const DYNORM_F16: dynorm_type = 2;
/// The bits of a bfloat16, in a `uint16_t`.
pub const DYNORM_BF16: dynorm_type = 3;
/// `int8_t`
pub const DYNORM_I8: dynorm_type = 4;
/// `int16_t`
pub const DYNORM_I16: dynorm_type = 5;
/// `int32_t`
pub const DYNORM_I32: dynorm_type = 6;

/// A layer's weights or biases, one for each channel. Integers serve only for preparing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dynorm_tensor {
    /// Null for weights of 1, or for no bias.
    pub data: *const c_void,
    /// The type of `data`.
    pub r#type: dynorm_type,
    /// An integer stands for `scale * (q - zero_point)`. Floats ignore both.
    pub scale: f32,
    /// 0 unless the type is `DYNORM_I8`.
    pub zero_point: i32,
}

/// A layer, to run in floats or to prepare for integers. A kind ignores the scalars of the others.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dynorm_layer {
    /// Which layer it is.
    pub kind: dynorm_kind,
    /// The length of a row.
    pub channels: usize,
    /// The weights.
    pub weight: dynorm_tensor,
    /// The biases.
    pub bias: dynorm_tensor,
    /// For RMSNorm and LayerNorm.
    pub eps: f32,
    /// For DyT and Derf.
    pub alpha: f32,
    /// For DyISRU.
    pub beta: f32,
    /// For Derf.
    pub shift: f32,
    /// For DyT, DyISRU and Derf. 0 gives the default: `sqrt(channels)` for DyISRU, and else 1.
    pub gain: f32,
}

/// A layer with groups. Of the scalars, it takes only eps.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dynorm_grouped_layer {
    /// Its kind is one of the three with groups.
    pub layer: dynorm_layer,
    /// It must divide the channels. A GroupNorm with one for each is InstanceNorm.
    pub groups: usize,
    /// The rows of a GroupNorm's sample. The other kinds ignore this.
    pub positions: usize,
}

/// [`dynorm_layer`] or [`dynorm_grouped_layer`].
pub(crate) trait Description: Copy {
    fn grouped(self) -> dynorm_grouped_layer;
}

impl Description for dynorm_layer {
    /// The 0 makes a kind with groups fail.
    #[inline(always)]
    fn grouped(self) -> dynorm_grouped_layer {
        dynorm_grouped_layer { layer: self, groups: 0, positions: 0 }
    }
}

impl Description for dynorm_grouped_layer {
    #[inline(always)]
    fn grouped(self) -> Self {
        self
    }
}

/// A type of a float layer's weights.
pub(crate) trait Element: Copy + 'static {
    const TYPE: dynorm_type;
}

macro_rules! elements {
    ($($element:ident $code:ident)*) => {$(
        impl Element for $element {
            const TYPE: dynorm_type = $code;
        }
    )*};
}

elements!(f32 DYNORM_F32 f16 DYNORM_F16 bf16 DYNORM_BF16);

/// A float layer of the library, in either tier.
pub(crate) trait Build: Copy + 'static {
    type Weight: Float + Element;
    const KIND: dynorm_kind;

    /// Checks the channels and the scalars, and only then asks for the arrays.
    fn build(
        layer: &dynorm_grouped_layer,
        arrays: impl FnOnce() -> Arrays<Self::Weight>,
    ) -> Result<Self, Status>;
}

/// The weights and the biases.
pub(crate) type Arrays<W> = Result<[Option<&'static [W]>; 2], Status>;

macro_rules! build {
    ($type:ident $scalars:tt, $kind:ident $(, $with_gain:ident $(, $finish:ident)?)?) => {
        build!(f32, Some, $type $scalars, $kind $(, $with_gain $(, $finish)?)?);
        // The library's layers without weights are f32.
        build!(f16, |_| None, $type $scalars, $kind $(, $with_gain $(, $finish)?)?);
        build!(bf16, |_| None, $type $scalars, $kind $(, $with_gain $(, $finish)?)?);
    };
    (
        $weight:ty, $from_unweighted:expr,
        $type:ident($($($field:ident).+),*), $kind:ident $(, $with_gain:ident $(, $finish:ident)?)?
    ) => {
        impl Build for $type<'static, $weight> {
            type Weight = $weight;
            const KIND: dynorm_kind = $kind;

            #[inline(always)]
            fn build(
                whole @ dynorm_grouped_layer { layer, .. }: &dynorm_grouped_layer,
                arrays: impl FnOnce() -> Arrays<$weight>,
            ) -> Result<Self, Status> {
                require((1..=isize::MAX as usize / 4).contains(&layer.channels), Status::Channels)?;
                let refused = |error| match error {
                    Error::Groups { .. } | Error::GroupLength { .. } => Status::Groups,
                    _ => Status::Parameter,
                };
                // This lets the compiler check the scalars once for both constructors.
                let channels = if $kind < DYNORM_GROUPED_RMSNORM { 1 } else { layer.channels };
                $type::unweighted(channels, $(whole.$($field).+),*).map_err(refused)?;
                let [weight, bias] = arrays()?;
                let built = match weight {
                    Some(weight) => Self::new(weight, $(whole.$($field).+),*).map_err(refused)?,
                    None => {
                        let unweighted = $type::unweighted(layer.channels, $(whole.$($field).+),*);
                        let unweighted = Some(unweighted.map_err(refused)?);
                        unweighted.and_then($from_unweighted).ok_or(Status::NullPointer)?
                    }
                };
                $($(let built = built.$finish();)?)?
                // The bits tell 0 without a float helper.
                $(let built = match layer.gain.to_bits() {
                    0 => built,
                    _ => built.$with_gain(layer.gain).map_err(refused)?,
                };)?
                bias.map_or(Ok(built), |bias| built.with_bias(bias).map_err(refused))
            }
        }

        impl Build for $type<'static, $weight, Fast> {
            type Weight = $weight;
            const KIND: dynorm_kind = $kind;

            #[inline(always)]
            fn build(
                layer: &dynorm_grouped_layer,
                arrays: impl FnOnce() -> Arrays<$weight>,
            ) -> Result<Self, Status> {
                $type::<$weight>::build(layer, arrays).map($type::fast)
            }
        }
    };
}

build!(RmsNorm(layer.eps), DYNORM_RMSNORM);
build!(LayerNorm(layer.eps), DYNORM_LAYERNORM);
build!(Dyt(layer.alpha), DYNORM_DYT, with_gain);
build!(DyIsru(layer.beta), DYNORM_DYISRU, with_gain, with_run_time_roots);
build!(Derf(layer.alpha, layer.shift), DYNORM_DERF, with_gain);
build!(GroupedRmsNorm(groups, layer.eps), DYNORM_GROUPED_RMSNORM);
build!(GroupedLayerNorm(groups, layer.eps), DYNORM_GROUPED_LAYERNORM);
build!(GroupNorm(groups, positions, layer.eps), DYNORM_GROUPNORM);
