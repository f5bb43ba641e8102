//! The sections of arithmetics 0 to 3, the same in versions 1 and 2. Each tier's [`Section`] has
//! the code of an arithmetic and the constants of the layer's kernel.

use super::fields::{Fields, Section};
use crate::error::Error;
use crate::kernel::integer::{Curve, Gate, GroupNorm, Grouped, Kernel, Norm, RowScale, Sigmoid};
use crate::layer::Kind;
use crate::math::fixed::{
    Argument, CubicTanh, Erf, Errors, Isru, PRECISIONS, PseudoFloat, Shape, Tanh, offered,
};
use core::marker::PhantomData;

/// # Safety
/// `Self` is `repr(C)` and has only 32-bit integers: the constants that `encode` gives, in that
/// order, and perhaps the input's zero point as the fifth.
pub(crate) unsafe trait Stored: Kernel<Weight = u32> {
    const KIND: Kind;
    /// The fraction bits of the normalized value.
    const FRACTION_BITS: i32 = 28;
    const ERRORS: Errors = RowScale::<i32, true>::ERRORS;
    /// The values that each of the five constants may have, as `i32`. No others can make a kernel
    /// overflow or shift too far.
    const RANGES: [(i32, i32); 5];

    fn encode(self) -> [i32; 5];
}

/// Views a section that [`load`] has checked as its kernel, in place. Assembly reads it there too.
#[inline(always)]
pub(crate) fn kernel<K: Stored>([_, constants @ ..]: &Section) -> &K {
    const { assert!(size_of::<K>() <= size_of::<[u32; 5]>() && align_of::<K>() == 4) };
    // SAFETY: the words are enough and aligned, and by `Stored`'s contract any are a `K`.
    unsafe { &*constants.as_ptr().cast() }
}

const ANY: (i32, i32) = (i32::MIN, i32::MAX);
const RESERVED: (i32, i32) = (0, 0);

/// The index of the first word of `section` that `K` does not allow.
#[inline(always)]
const fn first_invalid<K: Stored>(section: Section) -> Option<usize> {
    let [arithmetic, constants @ ..] = section;
    if arithmetic >= PRECISIONS.len() as u32 || const { offered(K::ERRORS) } >> arithmetic & 1 == 0
    {
        return Some(0);
    }
    let (mut constants, mut ranges) = (constants.as_slice(), K::RANGES.as_slice());
    while let ([value, later @ ..], [(least, most), later_ranges @ ..]) = (constants, ranges) {
        if (*value as i32) < *least || *value as i32 > *most {
            return Some(section.len() - constants.len());
        }
        (constants, ranges) = (later, later_ranges);
    }
    None
}

/// A valid section as the kernels take it, with the input's zero point in its reserved word.
///
/// It also forces the constants into the range in which every backend gives the same bits. The
/// assembly takes shortcuts that hold for all that preparing writes, so only a damaged section
/// changes.
#[inline(always)]
const fn loaded<K: Stored>(mut section: Section, zero_point: i32) -> Section {
    section[5] = zero_point as u32;
    match (K::KIND, &mut section) {
        // The assembly saturates the difference from the center where other loops clamp it. The two
        // agree only where the curve is flat. With this center and shift there is nothing to clamp.
        (Kind::Dyt | Kind::Derf, [_, center, shift, slope, offset, _]) => {
            let is_flat_when_clamped = (*center as i32).unsigned_abs() <= 1 << 17
                && (*slope as i32).unsigned_abs() >= 1 << 30
                && (*offset as i32).unsigned_abs() <= 1 << 27;
            if !is_flat_when_clamped {
                (*center, *shift) = (zero_point as u32, 16);
            }
            // The assembly also adds to the argument before clamping it, which must not overflow.
            if (*offset as i32).unsigned_abs() > 5 << 27 {
                *offset = 0;
            }
            // DyT has no shift, and the scalar loops save its instructions.
            if matches!(K::KIND, Kind::Dyt) {
                (*center, *offset) = (zero_point as u32, 0);
            }
        }
        // The same holds here, and the assembly reads neither a center nor an offset.
        (Kind::Gelu | Kind::GeluTanh | Kind::Silu, [_, center, shift, slope, offset, _]) => {
            (*center, *offset) = (zero_point as u32, 0);
            if (*slope as i32).unsigned_abs() < 1 << 30 {
                *shift = 16;
            }
        }
        // The assembly uses any number of bits of headroom, and other loops only 0, 1, 3, 7 or 11.
        (Kind::DyIsru, [_, _, _, headroom, ..]) => {
            *headroom = match *headroom {
                0 => 0,
                1..3 => 1,
                bits => (bits - 3) | 3,
            };
        }
        (
            Kind::RmsNorm
            | Kind::LayerNorm
            | Kind::GroupedRmsNorm
            | Kind::GroupedLayerNorm
            | Kind::GroupNorm,
            _,
        ) => {}
    }
    section
}

/// Checks the header's sections, converts them for the kernels, and copies each tier's code to `codes`.
#[inline(always)]
pub(crate) const fn load<K: Stored>(fields: &mut Fields, zero_point: i32) -> Result<(), Error> {
    let [precise, fast] = fields.sections;
    if let Some(place) = first_invalid::<K>(precise) {
        return Err(Error::Corrupt { word: Fields::PRECISE_AT + place });
    }
    if let Some(place) = first_invalid::<K>(fast) {
        return Err(Error::Corrupt { word: Fields::FAST_AT + place });
    }
    fields.codes = [precise[0] as u8, fast[0] as u8];
    fields.sections = [loaded::<K>(precise, zero_point), loaded::<K>(fast, zero_point)];
    // Helium doubles the common bias, so cut it to 30 bits.
    fields.common_bias = fields.common_bias << 2 >> 2;
    Ok(())
}

// SAFETY: its fields are those of `encode`, and all are `repr(C)`.
unsafe impl<const CENTERED: bool> Stored for Norm<CENTERED> {
    const KIND: Kind = if CENTERED { Kind::LayerNorm } else { Kind::RmsNorm };
    const RANGES: [(i32, i32); 5] = [
        (0, i32::MAX),
        (-PseudoFloat::EXPONENT_LIMIT, PseudoFloat::EXPONENT_LIMIT),
        (1 << 30, i32::MAX),
        (-46, -30),
        RESERVED,
    ];

    fn encode(self) -> [i32; 5] {
        let Self { eps, per_channel, .. } = self;
        [eps.mantissa as i32, eps.exponent, per_channel.mantissa as i32, per_channel.exponent, 0]
    }
}

// SAFETY: it is a transparent `Norm`.
unsafe impl<const CENTERED: bool> Stored for Grouped<CENTERED> {
    const KIND: Kind = if CENTERED { Kind::GroupedLayerNorm } else { Kind::GroupedRmsNorm };
    const RANGES: [(i32, i32); 5] = Norm::<CENTERED>::RANGES;

    fn encode(self) -> [i32; 5] {
        self.0.encode()
    }
}

// SAFETY: it is a transparent `Norm`.
unsafe impl Stored for GroupNorm {
    const KIND: Kind = Kind::GroupNorm;
    /// `1/len` goes down to 2^-20.
    const RANGES: [(i32, i32); 5] = {
        let [eps, eps_exponent, per_value, _, reserved] = Norm::<true>::RANGES;
        [eps, eps_exponent, per_value, (-50, -30), reserved]
    };

    fn encode(self) -> [i32; 5] {
        self.0.encode()
    }
}

/// A sigmoid shape, with the kind of layer that uses it.
pub(crate) trait LayerShape: Shape {
    const KIND: Kind;
}

impl LayerShape for Tanh {
    const KIND: Kind = Kind::Dyt;
}

impl LayerShape for Erf {
    const KIND: Kind = Kind::Derf;
}

// SAFETY: its fields are those of `encode`, and all are `repr(C)`.
unsafe impl<S: LayerShape> Stored for Sigmoid<S> {
    const KIND: Kind = S::KIND;
    const FRACTION_BITS: i32 = 30;
    const ERRORS: Errors = S::ERRORS;
    const RANGES: [(i32, i32); 5] = [ANY, (16, 29), ANY, ANY, RESERVED];

    fn encode(self) -> [i32; 5] {
        let Argument { center, shift, slope, offset } = self.0;
        [center, shift as i32, slope, offset, 0]
    }
}

/// A sigmoid shape, with the activation that it gates.
pub(crate) trait GateShape: Shape {
    const ACTIVATION: Kind;
    /// The shape's argument for an input of 1.
    const SLOPE: f64 = core::f64::consts::FRAC_1_SQRT_2;
}

impl GateShape for Erf {
    const ACTIVATION: Kind = Kind::Gelu;
}

impl GateShape for CubicTanh {
    const ACTIVATION: Kind = Kind::GeluTanh;
}

impl GateShape for Tanh {
    const ACTIVATION: Kind = Kind::Silu;
    const SLOPE: f64 = 0.5;
}

// SAFETY: it is a transparent `Sigmoid`.
unsafe impl<S: GateShape> Stored for Gate<S> {
    const KIND: Kind = S::ACTIVATION;
    const ERRORS: Errors = Self::ERRORS;
    const RANGES: [(i32, i32); 5] = Sigmoid::<Tanh>::RANGES;

    fn encode(self) -> [i32; 5] {
        Sigmoid::<Tanh>(self.0.0, PhantomData).encode()
    }
}

// SAFETY: its fields are those of `encode`, and all are `repr(C)`.
unsafe impl Stored for Isru {
    const KIND: Kind = Kind::DyIsru;
    const FRACTION_BITS: i32 = 30;
    const ERRORS: Errors = <Self as Curve>::ERRORS;
    const RANGES: [(i32, i32); 5] = [(0, 30), (0, 15), (0, 11), (1 << 28, 1 << 30), RESERVED];

    fn encode(self) -> [i32; 5] {
        [self.left as i32, self.right as i32, self.headroom as i32, self.beta, 0]
    }
}
