//! The header's structs and constants. Each has the fields of its `dynorm_` namesake, in their order.

use crate::status::Status;
use core::ffi::c_void;
use core::num::NonZero;
use dynorm::{Float, Formula, Kind, bf16, f16};

pub(crate) const F32: u32 = 1;
pub(crate) const F16: u32 = 2;
pub(crate) const BF16: u32 = 3;
pub(crate) const I8: u32 = 4;
pub(crate) const I16: u32 = 5;
pub(crate) const I32: u32 = 6;

/// A type of a float layer's weights, with its `dynorm_type`.
pub(crate) trait FloatType: Float {
    const TYPE: u32;
}

macro_rules! float_types {
    ($($float:ty: $code:ident),*) => {$(
        impl FloatType for $float {
            const TYPE: u32 = $code;
        }
    )*};
}

float_types!(f32: F32, f16: F16, bf16: BF16);

#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Quantization {
    pub(crate) scale: f32,
    pub(crate) zero_point: i32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Tensor {
    pub(crate) data: *const c_void,
    pub(crate) r#type: u32,
    pub(crate) scale: f32,
    pub(crate) zero_point: i32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub(crate) kind: u32,
    pub(crate) channels: usize,
    /// The weights and the biases.
    pub(crate) tensors: [Tensor; 2],
    eps: f32,
    alpha: f32,
    beta: f32,
    shift: f32,
    /// The bits of a float, which tell 0 without a float helper.
    gain: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct GroupedLayer {
    pub(crate) layer: Layer,
    groups: usize,
    positions: usize,
}

/// The 0 makes a kind with groups fail.
impl From<Layer> for GroupedLayer {
    #[inline(always)]
    fn from(layer: Layer) -> Self {
        Self { layer, groups: 0, positions: 0 }
    }
}

impl GroupedLayer {
    /// A slice of f32 could hold no more.
    pub(crate) const MOST_CHANNELS: usize = isize::MAX as usize / 4;

    /// The layer's kind, if it has one.
    #[inline(always)]
    pub(crate) fn kind(&self) -> Result<Kind, Status> {
        Kind::from_number(self.layer.kind).ok_or(Status::WrongLayer)
    }

    #[inline(always)]
    pub(crate) fn formula(&self, kind: Kind) -> Result<Formula, Status> {
        let Self { layer, groups, positions } = *self;
        macro_rules! parameter {
            ($($kind:ident $name:literal $family:ident $parameter:ident $i8:tt $i16:tt;)*) => {
                match kind {
                    $(Kind::$kind => layer.$parameter,)*
                    _ if kind.is_activation() => 0.0,
                    _ => return Err(Status::WrongLayer),
                }
            };
        }
        let parameter = dynorm_runtime::for_each_layer!(parameter);
        let gain = NonZero::new(layer.gain).map(|bits| f32::from_bits(bits.get()));
        Ok(Formula {
            kind,
            parameter,
            is_floor: false,
            shift: layer.shift,
            gain,
            groups,
            positions,
        })
    }
}

pub(crate) const SCALES_GIVEN: u32 = 1;
pub(crate) const SCALES_PER_ROW: u32 = 2;
pub(crate) const SCALES_PER_BLOCK: u32 = 3;

#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Scales {
    pub(crate) kind: u32,
    pub(crate) given: Quantization,
    pub(crate) found: *mut f32,
    pub(crate) count: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Operand {
    pub(crate) r#type: u32,
    pub(crate) quantization: Quantization,
    pub(crate) shape: *const i32,
    pub(crate) rank: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Values {
    pub(crate) data: *const c_void,
    pub(crate) len: usize,
}
